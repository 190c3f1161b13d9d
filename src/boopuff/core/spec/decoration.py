"""Decoration: what varies from game to game and changes no rule, such as tonight's treat."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

#: What was chosen of each kind, such as {"treat": "pie"}.
Decoration = dict[str, str]


class Decorations(NamedTuple):
    """All that a game can be decorated with."""

    #: The choices of each kind.
    choices: Mapping[str, Sequence[str]]
    #: Given a line, the decoration and what the table knows: the line to say in its place.
    retell: Callable[[str, Decoration, Any], str]

    def choose(self, table_id: str, number: int) -> Decoration:
        """The decoration of a table's game of that number. Each choice comes once before any comes again.

        Everyone sees it, so it must not follow from the seed, which it would help to guess.
        """
        return {
            kind: sorted(names, key=lambda name: _rank(table_id, name))[number % len(names)]
            for kind, names in self.choices.items()
        }

    def known(self, carried: object) -> Decoration:
        """The part of a record's decoration that this release can draw."""
        if not isinstance(carried, Mapping):
            return {}
        return {kind: carried[kind] for kind, names in self.choices.items() if carried.get(kind) in names}


def _rank(table_id: str, name: str) -> bytes:
    """A hash and no shuffle, so that a saved game looks the same under every version of Python."""
    return hashlib.shake_128(f"{table_id} {name}".encode()).digest(8)
