from boopuff.games.snails.rules import CLOCKWISE

from boopuff.core.spec.narration import Range
from boopuff.speech.terms import range_of


def ranges() -> dict[str, Range]:
    return {"snail": range_of("snail", CLOCKWISE)}


def pictures(term: str) -> list[str]:
    return [f"snails-{term}"]
