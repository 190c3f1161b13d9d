"""A copy of the package with Snail Race added, by the very steps of CONTRIBUTING.md."""

import os
import shutil
from pathlib import Path

import boopuff

HERE = Path(__file__).parent
#: The only edits to shared files: in each, a line to find and what it becomes.
REGISTRATION = {
    "games/__init__.py": (
        "register(HUFF)",
        "register(HUFF)\nfrom boopuff.games.snails.spec import SPEC as SNAILS\nregister(SNAILS)",
    ),
    "web/games/index.js": (
        "export const games = [",
        'import { game as snails } from "./snails/game.js";\nexport const games = [snails, ',
    ),
}


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert text.count(old) == 1
    file.write_text(text.replace(old, new), "utf-8")


def add_dutch(folder):
    """A new language for an installed copy, with a little of each kind of thing translated."""
    package = folder / "boopuff"
    edit(package / "speech/__init__.py", '"fr": "Français"', '"fr": "Français", "nl": "Nederlands"')
    for name, text in {
        "speech/lines/nl/page.toml": '[labels]\n"start.just_me" = "Alleen ik"',
        "speech/lines/nl/spellings.toml": '[spellings]\nred = ["rood"]',
        "games/snails/speech/lines/nl/game.toml": '[labels]\n"snails.do.crawl" = "kruipen"',
        "web/clips/nl/index.json": "{}",
    }.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_text(text, "utf-8")


def install(folder):
    """Returns the environment in which a Python process finds that copy."""
    package = folder / "boopuff"
    shutil.copytree(Path(boopuff.__file__).parent, package, ignore=shutil.ignore_patterns("clips"))
    shutil.copytree(HERE / "python", package / "games" / "snails")
    shutil.copytree(HERE / "web", package / "web" / "games" / "snails")
    for name, (old, new) in REGISTRATION.items():
        edit(package / name, old, new)
    return os.environ | {"PYTHONPATH": str(folder), "BOOPUFF_DATA_DIR": str(folder / "data")}
