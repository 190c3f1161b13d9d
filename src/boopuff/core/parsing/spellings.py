"""Colours, spaces and walls as they are typed in other languages.

Each `lines/LANGUAGE/spellings.toml` lists, for an English word, what else means it.
"""

import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable


def meanings(word: str) -> list[str]:
    """The English words that a lower-case word may stand for. Accents may be left out."""
    return _english_by_spelling().get(_without_accents(word), [])


def _without_accents(word: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFD", word) if not unicodedata.combining(sign))


def _files() -> Iterator[Traversable]:
    package = files("boopuff")
    for folder in (package, *(package / "games").iterdir()):
        lines = folder / "speech" / "lines"
        for language in lines.iterdir() if lines.is_dir() else ():
            if (file := language / "spellings.toml").is_file():
                yield file


@cache
def _english_by_spelling() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for file in sorted(_files(), key=str):
        for english, spellings in tomllib.loads(file.read_text("utf-8"))["spellings"].items():
            for spelling in spellings:
                found.setdefault(_without_accents(spelling), []).append(english)
    return found
