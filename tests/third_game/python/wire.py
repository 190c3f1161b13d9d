"""What a table of Snail Race sends to a page. After a change, run `python -m scripts.wire`."""

from typing import Annotated, Literal, TypedDict

from boopuff.games.snails import rules

from boopuff.core.engine.rules import Json
from boopuff.core.spec.wire import events_in

EVENTS = events_in(rules)
ANSWERS = ()


class View(TypedDict):
    """`Game.view()`."""

    game: Literal["snails"]
    options: Annotated[Json, rules.OPTIONS]
    turn: int
    to_move: str | None
    winners: list[str]
    #: Each snail's leaf.
    places: dict[str, int]


class BoardFacts(TypedDict):
    """Its board needs only the view."""


class Reveal(TypedDict):
    """Snail Race has no secrets."""
