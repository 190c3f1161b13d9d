"""Slots and terms. A `{slot}` in a line's key ranges over terms.

A term, such as 'white owl', is a row of each language's `[words]`, which gives its forms.
"""

from collections.abc import Iterable

from boopuff.core.spec.narration import Range


def slug(*terms: str) -> str:
    """Terms as they are written in a key."""
    return "+".join(terms).replace(" ", "-")


def range_of(slot: str, terms: Iterable[object], family: str = "") -> Range:
    """The range of a slot that names one term. `family` goes before each in `[words]`, but not in a key."""
    return {slug(str(term)): {slot: f"{family}{term}"} for term in terms}
