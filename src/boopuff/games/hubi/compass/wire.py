"""What the compass sends to a page. After a change, run `python -m scripts.wire`."""

from typing import Literal, TypedDict

from boopuff.core.engine.events import TakenBack
from boopuff.core.spec.wire import events_in
from boopuff.games.hubi import wire as game
from boopuff.games.hubi.compass import events, stand_in

EVENTS = [*game.EVENTS, *events_in(events), TakenBack]
BoardFacts = stand_in.BoardFacts
Reveal = game.Reveal


class Face(TypedDict):
    """The device itself."""

    #: The level, or 0 for off.
    switch: int
    stage: str
    registered: list[str]
    lamps: dict[str, Literal["off", "on", "blinking"]]
    asleep: bool
    speaking: bool
    #: The room in which each piece starts.
    corners: dict[str, int]
    #: The seconds for which help is held to hear the last turn again.
    long_press: float
    #: These two count from the next game on.
    bonus_moves: bool
    chips: bool


class BeforeGame(TypedDict):
    compass: Face


class InGame(game.View):
    compass: Face


View = BeforeGame | InGame
