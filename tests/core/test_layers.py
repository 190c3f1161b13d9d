"""The shared layers know games only through their specs, and a first table loads only what it needs."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import boopuff
from boopuff.core.spec.registry import GAMES, kinds
from boopuff.speech.catalogues import _written

PACKAGE = Path(boopuff.__file__).parent
A_GAME = re.compile(rf"(?<![a-z])(?:{'|'.join(kinds())})(?![a-z])", re.IGNORECASE)
#: The solver is for one game.
MAY_NAME_A_GAME = ("lab/solver/", "lab/solvable.py")


def shared(layer):
    files = {file.relative_to(PACKAGE).as_posix(): file for file in (PACKAGE / layer).rglob("*.py")}
    return {name: f.read_text("utf-8") for name, f in files.items() if not name.startswith(MAY_NAME_A_GAME)}


def without_docstrings(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = None
    return ast.unparse(tree)


def naming_a_game(codes):
    assert codes
    return {name: found for name, code in codes.items() if (found := A_GAME.findall(code))}


@pytest.mark.parametrize("layer", ["core", "speech", "table", "server", "lab", "cli"])
def test_no_shared_python_names_a_game(layer):
    assert naming_a_game({name: without_docstrings(code) for name, code in shared(layer).items()}) == {}


def test_no_shared_line_is_a_games():
    sections = _written("boopuff.speech.catalogues", "en")
    assert naming_a_game({name: " ".join(entries) for name, entries in sections.items()}) == {}


@pytest.mark.parametrize("game", GAMES)
def test_a_first_table_loads_no_bot_and_nothing_of_the_lab_or_the_terminal(game):
    start = f"from boopuff import table; table.create({game!r}, {{}}).update('host', 0)"
    code = f"{start}; import sys; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert f"boopuff.games.{game}.spec" in loaded.split()
    assert (
        re.findall(r"\S*games\.\w+\.(?:bots|encoding|drawing|study|builder)\S*|tomllib|numpy", loaded) == []
    )
