"""What a `{slot}` in the key of a line of Huff and Puff ranges over, and the pictures of what lines name."""

from boopuff.core.spec.narration import Range
from boopuff.games.huff.rules import building, houses, track
from boopuff.speech.terms import range_of, slug


def ranges() -> dict[str, Range]:
    loose = (element for element in houses.ELEMENTS if building.falls(houses.material_of(element), True))
    parts = (f"{n + 1} {part}" for part, most in houses.PLAN.items() for n in range(most))
    return {
        "pig": range_of("pig", track.CLOCKWISE, "huff "),
        "pips": range_of("pips", track.DIE, "pips "),
        "material": range_of("material", houses.MATERIALS),
        "element": range_of("element", houses.ELEMENTS),
        "loose": range_of("loose", loose),
        "parts": range_of("parts", parts),
    }


def pictures(term: str) -> list[str]:
    """The art's symbols for a term."""
    first, _, last = term.partition(" ")
    if term in houses.MATERIALS:
        return [f"space-{term}"]
    if first == "pips":
        return [f"die-{last}"]
    if first.isdigit():
        return [f"slot-{last}"] * int(first)
    return [slug(term)]
