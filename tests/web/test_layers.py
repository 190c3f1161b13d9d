"""The browser code's layers: imports point down, and only a game's folder names it."""

import re
from pathlib import Path

import boopuff
from tests.core.test_layers import naming_a_game

WEB = Path(boopuff.__file__).parent / "web"
#: From the top. A file may import from its own layer and from those below it.
LAYERS = [
    {"main.js", "boot.js"},
    {"screens"},
    {"games"},
    {"table"},
    {"backends"},
    {"page", "sound"},
    {"draw.js"},
]
#: Each group's folders know nothing of each other; its `index.js` is the way in.
SEPARATE = ("games", "backends")
_IMPORT = re.compile(r'(?:\bfrom |\bimport\(|^import )"(\.[^"]+\.js)"', re.MULTILINE)


def imports():
    for file in sorted(WEB.rglob("*.js")):
        for target in _IMPORT.findall(file.read_text("utf-8")):
            # What does not exist is a file of types, which all may name.
            if (found := (file.parent / target).resolve()).exists():
                yield file.relative_to(WEB), found.relative_to(WEB.resolve())


def depth(path):
    (found,) = [at for at, layer in enumerate(LAYERS) if path.parts[0] in layer]
    return found


def test_imports_point_down():
    found = [*imports()]
    assert len(found) > 100
    assert [f"{file} imports {target}" for file, target in found if depth(target) < depth(file)] == []


def test_no_shared_code_or_style_names_a_game():
    files = [file for file in WEB.rglob("*") if file.suffix in (".js", ".css")]
    shared = {str(it): it.read_text("utf-8") for it in files if not it.is_relative_to(WEB / "games")}
    assert naming_a_game(shared) == {}


def test_a_game_or_a_back_end_is_reached_only_through_its_index():
    def allowed(file, target):
        group, folder, *inside = target.parts
        return not inside or file.parts[:2] in ((group, folder), (group, "index.js"))

    reaching = [(file, target) for file, target in imports() if target.parts[0] in SEPARATE]
    assert [f"{file} imports {target}" for file, target in reaching if not allowed(file, target)] == []
