"""A copy of the package with Snail Race added, by the very steps of CONTRIBUTING.md."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import boopuff
from scripts import node, page
from scripts.launch import ROOT

HERE = Path(__file__).parent
#: The only edits to shared files: in each, a line to find and what it becomes.
REGISTRATION = {
    "games/__init__.py": (
        "register(HUFF)",
        "register(HUFF)\nfrom boopuff.games.snails.spec import SPEC as SNAILS\nregister(SNAILS)",
    ),
}
PAGE_REGISTRATION = ("= [hubi, ", "= [snails, hubi, ")


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert text.count(old) == 1
    file.write_text(text.replace(old, new), "utf-8")


def add_dutch(folder):
    """A new language for an installed copy, with a little of each kind of thing translated."""
    package = folder / "boopuff"
    edit(package / "speech/__init__.py", '"fr": "Français"', '"fr": "Français", "nl": "Nederlands"')
    for name, text in {
        "speech/lines/nl/page.toml": '[labels]\n"setup.just_me" = "Alleen ik"',
        "speech/lines/nl/spellings.toml": '[spellings]\nred = ["rood"]',
        "games/snails/speech/lines/nl/game.toml": '[labels]\n"snails.do.crawl" = "kruipen"',
        "clips/nl/index.json": "{}",
    }.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_text(text, "utf-8")


def add_page(folder, environment):
    """Checks the types of the page with Snail Race in it and builds it, for an installed copy."""
    web = shutil.copytree(page.WEB, folder / "web")
    shutil.copytree(HERE / "web", web / "games" / "snails")
    index = web / "games" / "index.ts"
    edit(index, *PAGE_REGISTRATION)
    index.write_text(
        f'import {{ game as snails }} from "./snails/game";\n{index.read_text("utf-8")}', "utf-8"
    )
    (folder / "node_modules").symlink_to(node.packages())
    (folder / "src").symlink_to(folder)
    for name in ("vite.config.ts", "tsconfig.json"):
        shutil.copy(ROOT / name, folder)
    wire = [sys.executable, "-c", "from scripts import wire; print(wire.declarations())"]
    (web / "wire.ts").write_bytes(
        subprocess.check_output(wire, cwd=ROOT, env=environment | {"PYTHONUTF8": "1"})
    )
    subprocess.run(node.tool("typescript/bin/tsc"), cwd=folder, check=True)
    subprocess.run(page.vite("build", "--logLevel", "warn"), cwd=folder, check=True)


def install(folder):
    """Returns the environment in which a Python process finds that copy."""
    package = folder / "boopuff"
    shutil.copytree(Path(boopuff.__file__).parent, package, ignore=shutil.ignore_patterns("*.mp3", "page"))
    shutil.copytree(HERE / "python", package / "games" / "snails")
    for name, (old, new) in REGISTRATION.items():
        edit(package / name, old, new)
    return os.environ | {"PYTHONPATH": str(folder), "BOOPUFF_DATA_DIR": str(folder / "data")}
