"""What a table of Huff and Puff sends to a page. After a change, run `python -m scripts.wire`."""

from typing import Annotated, Literal, TypedDict

from boopuff.core.engine.rules import Json
from boopuff.core.spec.wire import events_in
from boopuff.games.huff import board_facts, box
from boopuff.games.huff.rules import events
from boopuff.games.huff.rules.options import OPTIONS

EVENTS = events_in(events)
ANSWERS = (box.BoxContents,)
BoardFacts = board_facts.BoardFacts


class Pig(TypedDict):
    #: None once it has left the track.
    space: int | None
    house: list[str]


class View(TypedDict):
    """`Game.view()`."""

    game: Literal["huff"]
    options: Annotated[Json, OPTIONS]
    turn: int
    to_move: str | None
    stage: str | None
    #: The last roll.
    die: int | None
    #: The pigs whose houses stand, in the order in which they finished.
    built: list[str]
    winners: list[str]
    pigs: dict[str, Pig]
    pile: list[str]


class Reveal(TypedDict):
    """Huff and Puff has no secrets."""
