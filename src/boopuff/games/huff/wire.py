"""What a table of Huff and Puff sends to a page. After a change, run `python -m scripts.wire`."""

from typing import Literal, TypedDict

from boopuff.core.spec.wire import events_in
from boopuff.games.huff import aids, box
from boopuff.games.huff.rules import events

EVENTS = events_in(events)
ANSWERS = (box.BoxContents,)
Aids = aids.Aids


class PublicOptions(TypedDict):
    players: list[str]
    older_players: bool
    wood_chance: float
    #: The kind of each space.
    board: list[str]
    quick: bool
    gentle_wolf: bool
    #: Bricks, for the pigs that have any.
    head_start: dict[str, int]
    play_on: bool


class Pig(TypedDict):
    #: None once it has left the track.
    space: int | None
    house: list[str]


class View(TypedDict):
    """`Game.view()`."""

    game: Literal["huff"]
    options: PublicOptions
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
