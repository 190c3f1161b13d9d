"""What a table of Hubi sends to a page. After a change, run `python -m scripts.wire`."""

from typing import Annotated, Literal, TypedDict

from boopuff.core.engine.rules import Json
from boopuff.core.spec.wire import events_in
from boopuff.games.hubi import board_facts
from boopuff.games.hubi.builder import plans, queries, stored
from boopuff.games.hubi.rules import events, walls
from boopuff.games.hubi.rules.options import OPTIONS

EVENTS = events_in(events)
ANSWERS = (queries.BoxContents, queries.Verdict, plans.Built, stored.StoredHouse)
BoardFacts = board_facts.BoardFacts


class Wall(TypedDict):
    rooms: tuple[int, int]
    wall: walls.Wall


class Chips(TypedDict):
    """Where the tips allow a door and Hubi to be. Both are empty with the option `chips` off."""

    #: Each is the two rooms beside a wall.
    key: list[tuple[int, int]]
    ghost: list[int]


class View(TypedDict):
    """`Game.view()`."""

    game: Literal["hubi"]
    options: Annotated[Json, OPTIONS]
    turn: int
    to_move: str | None
    bonus_move: bool
    winners: list[str]
    #: Each piece's room.
    pieces: dict[str, int]
    #: Those that have been found.
    walls: list[Wall]
    #: The directions in which a known wall will never let the piece to move through.
    barred: list[str]
    #: By room.
    residents: list[str]
    #: The rooms whose residents have been asked.
    spent: list[int]
    hubi_awake: bool
    #: His room, while he is revealed.
    hubi_seen: int | None
    chips: Chips
    sky: Literal["day", "sunset", "stars", "night", "midnight"]


class Reveal(TypedDict):
    """The secrets, once the game is over."""

    house: str
    #: His room, if he has woken.
    hubi: int | None
    walls: list[Wall]
    #: The rooms that he has been in, in order.
    trail: list[int]
