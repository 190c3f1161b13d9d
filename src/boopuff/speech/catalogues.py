"""A language's catalogue, made from the shared TOML files and each game's. docs/voices.md describes them."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import product

from boopuff.core.engine.rules import Json
from boopuff.core.spec.narration import Vocabulary
from boopuff.core.spec.registry import GAMES

ENGLISH = "en"
_SLOT = re.compile(r"\{(\w+)\}")
_FORM = re.compile(r"\{(\w+)\.(\w+)\}")
_SENTENCE_START = re.compile(r"(?:^|(?<!\.)[.!?]\s)\{\w+\.\w+\}")


def _files_beside(module: str, language: str) -> list[Traversable]:
    folder = files(module.rpartition(".")[0]) / "lines" / language
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted((file for file in found if file.name.endswith(".toml")), key=str)


def files_of(language: str) -> list[Traversable]:
    """The shared files of one language, then each game's."""
    modules = (__name__, *(game.vocabulary().__name__ for game in GAMES.values()))
    return [file for module in modules for file in _files_beside(module, language)]


def _merged(files: Iterable[Traversable]) -> dict[str, Json]:
    merged: dict[str, Json] = {"voices": {}, "words": {}, "lines": {}, "labels": {}, "spellings": {}}
    for file in files:
        for section, entries in tomllib.loads(file.read_text("utf-8")).items():
            merged[section] |= entries
    return merged


@cache
def _written(module: str, language: str) -> dict[str, Json]:
    return _merged(_files_beside(module, language))


def source(language: str) -> dict[str, Json]:
    """All the files of one language, merged, with their templates as they are written."""
    return _merged(files_of(language))


def build(language: str) -> Json:
    """English gives the keys and everything but the words, and stands in for what is not translated."""
    return _build(language, tuple(GAMES))


@cache
def _build(language: str, games: tuple[str, ...]) -> Json:
    english = source(ENGLISH)
    translated = {key: line["texts"] for key, line in _all_lines(language, games)}
    return {
        "language": language,
        "voices": english["voices"],
        "lines": {
            key: line | {"texts": translated.get(key, line["texts"])}
            for key, line in _all_lines(ENGLISH, games)
        },
        "labels": english["labels"] | source(language)["labels"],
    }


def _all_lines(language: str, games: Iterable[str]) -> Iterator[tuple[str, Json]]:
    """A game's slots and words serve its own lines only. The shared lines have no slots."""
    yield from _lines(language, __name__, None)
    for game in games:
        vocabulary = GAMES[game].vocabulary()
        yield from _lines(language, vocabulary.__name__, vocabulary)


def _lines(language: str, module: str, vocabulary: Vocabulary | None) -> Iterator[tuple[str, Json]]:
    """Every line that the templates make. A key with fewer slots comes later, and so overrides."""
    written, ranges = _written(module, language), vocabulary.ranges() if vocabulary else {}
    for template in sorted(written["lines"], key=lambda template: -template.count("{")):
        line, slots = written["lines"][template], _SLOT.findall(template)
        if not isinstance(line, dict):
            line = {"texts": [line] if isinstance(line, str) else line}
        for values in product(*(ranges[slot] for slot in slots)):
            chosen = dict(zip(slots, values, strict=True))
            named = {name: term for slot in slots for name, term in ranges[slot][chosen[slot]].items()}
            filled = line | {"texts": [_fill(text, named, written["words"]) for text in line["texts"]]}
            if language == ENGLISH:
                filled["voice"] = line.get("voice", "narrator").format_map(named)
            if "pictures" in line:
                filled["pictures"] = [
                    s for name in line["pictures"] for s in _symbols(name, named, vocabulary)
                ]
            yield template.format_map(chosen), filled


def _fill(text: str, named: dict[str, str], words: Json) -> str:
    """Puts in each `{slot.form}`, with a capital letter where it begins a sentence."""
    starts = {found.end() for found in _SENTENCE_START.finditer(text)}

    def form(found: re.Match[str]) -> str:
        word: str = words[named[found[1]]][found[2]]
        return word[:1].upper() + word[1:] if found.end() in starts else word

    return _FORM.sub(form, text)


def _symbols(picture: str, named: dict[str, str], vocabulary: Vocabulary | None) -> list[str]:
    slot = _SLOT.fullmatch(picture)
    return vocabulary.pictures(named[slot[1]]) if slot and vocabulary else [picture]
