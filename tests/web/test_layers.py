"""The browser code's layers: imports point down, and only a game's folder names it."""

import re

from scripts.page import WEB
from tests.core.test_layers import naming_a_game

#: From the top. A file may import from its own layer and from those below it.
LAYERS = [
    {"main.ts", "internals.ts"},
    {"screens"},
    {"games"},
    {"table"},
    {"backends"},
    {"ui", "sound", "family"},
    {"wire.ts"},
]
#: Each group's folders know nothing of each other; its `index.ts` is the way in.
SEPARATE = ("games", "backends")
#: What all layers may name: the types by which they talk to each other.
CONTRACTS = ("types.ts", "wire.ts")
_IMPORT = re.compile(r'(?:^(?:import|export) [^;"]*|\bimport\()"(\..+?)"', re.MULTILINE)


def _is_product(file):
    return not file.name.endswith(".test.ts") and not file.name.startswith(("test-", "internals.", "wire."))


def imports():
    for file in filter(_is_product, sorted(WEB.rglob("*.ts"))):
        for target in _IMPORT.findall(file.read_text("utf-8")):
            for name in (f"{target}.ts", f"{target}/index.ts"):
                if (found := (file.parent / name).resolve()).exists():
                    pair = file.relative_to(WEB), found.relative_to(WEB)
                    if not any(str(path) in CONTRACTS for path in pair):
                        yield pair


def depth(path):
    (found,) = [at for at, layer in enumerate(LAYERS) if path.parts[0] in layer]
    return found


def test_imports_point_down():
    found = [*imports()]
    assert len(found) > 100
    assert [f"{file} imports {target}" for file, target in found if depth(target) < depth(file)] == []


def test_no_shared_code_or_style_names_a_game():
    files = [file for file in WEB.rglob("*") if file.suffix in (".ts", ".css") and _is_product(file)]
    shared = {str(it): it.read_text("utf-8") for it in files if not it.is_relative_to(WEB / "games")}
    assert naming_a_game(shared) == {}


def test_a_game_or_a_back_end_is_reached_only_through_its_index():
    def allowed(file, target):
        group, folder, *inside = target.parts
        return not inside or file.parts[:2] in ((group, folder), (group, "index.ts"))

    reaching = [(file, target) for file, target in imports() if target.parts[0] in SEPARATE]
    assert [f"{file} imports {target}" for file, target in reaching if not allowed(file, target)] == []
