"""Reading what people type: any letter case, stray spaces, near misses."""

import difflib
import re
import reprlib
from collections.abc import Collection, Iterable

from boopuff.core.errors import BoopuffError, label

_SHOWN = 40
_SEPARATORS = re.compile(r"[\s,;\ufeff]+")


def tidy(text: str) -> str:
    """Lower case, with single spaces between words."""
    return " ".join(text.replace("\ufeff", " ").lower().split())


def split_words(text: str) -> list[str]:
    """The words of a list typed with spaces, commas, semicolons or line breaks between them."""
    words = (word.strip("\"'") for word in _SEPARATORS.split(text))
    return [word for word in words if word]


def quote(value: object) -> str:
    """A value as an error message shows it: short, and with control characters escaped."""
    if isinstance(value, str):
        return repr(value if len(value) <= _SHOWN else value[:_SHOWN] + "…")
    try:
        return reprlib.repr(value)
    except ValueError:  # an integer with too many digits to print
        return "a huge number"


def shorten(value: object) -> str:
    """What was given, as a refusal's values hold it: like `quote`, with no quotation marks around text."""
    return quote(value)[1:-1] if isinstance(value, str) else quote(value)


def either(words: Iterable[str]) -> str:
    """'a, b or c'."""
    *most, last = words
    return f"{', '.join(most)} or {last}" if most else last


def suggest(word: object, known: Collection[str]) -> str:
    """The cure for a wrong word: the nearest right one, if any is near, and all of them."""
    near = difflib.get_close_matches(tidy(word)[:_SHOWN], known, n=1) if isinstance(word, str) else []
    guess = f"Did you mean {near[0]!r}? " if near else ""
    return f"{guess}Choose {either(known)}."


def match_word(word: object, known: Collection[str]) -> str | None:
    """The known word that `word` spells, in any of our languages."""
    if not isinstance(word, str):
        return None
    if (tidied := tidy(word)) in known:
        return tidied
    # Imported here because it reads files, which English never needs.
    from boopuff.core.parsing.spellings import meanings

    return next((english for english in meanings(tidied) if english in known), None)


def pick(word: object, known: Collection[str], what: str, code: str) -> str:
    """As `match_word`, but anything else is refused as an unknown `what`."""
    if (found := match_word(word, known)) is not None:
        return found
    message = f"There is no {what} {quote(word)}. {suggest(word, known)}"
    choices = [label(f"colour.{each}") for each in known] if code == "unknown_colour" else [*known]
    raise BoopuffError(code, message, key="unknown_word", given=shorten(word), choices=choices)
