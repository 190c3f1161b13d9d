"""All of a game of Hubi at one moment, secrets included."""

from typing import NamedTuple

from boopuff.core.engine.chance import Chance
from boopuff.games.hubi.rules.ghost import Ghost
from boopuff.games.hubi.rules.walls import Walls


class House(NamedTuple):
    """The part that seldom changes."""

    walls: Walls = ()
    known: frozenset[int] = frozenset()
    #: The rooms whose residents have answered.
    spent: frozenset[int] = frozenset()
    #: The slot of the door that the last tip was about.
    tipped: int | None = None


class State(NamedTuple):
    to_move: str | None
    actions: tuple[str, ...]
    chance: Chance | None
    turn: int
    #: Whose turn it is, as an index into the players and `rooms`.
    seat: int
    #: Whether the turn's bonus move has been given.
    bonus_given: bool
    rooms: tuple[int, ...]
    house: House
    ghost: Ghost | None
    #: What the waiting chance step decides; see `Hubi.step`.
    question: str = ""
