"""What a game gives the lab: its statistics, challenges, picture and more. Every part has a default."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from boopuff.core.engine.bots import Advice
from boopuff.core.engine.events import Event
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.graphics.picture import Picture


def _first_winner(match: Match) -> str | None:
    return next(iter(match.winners), None)


class Finish(NamedTuple):
    """Who brought a won game to its end, and what that is called."""

    by: Callable[[Match], str | None] = _first_winner
    json_key: str = "finish_share"
    csv_column: str = "finished_by"
    heading: str = "Finishes"


class Milestones(NamedTuple):
    """Things that are found in the course of a game, one after another."""

    #: What one is called, such as 'door'.
    noun: str
    #: How many a game with these options has.
    count: Callable[[Json], int]
    #: The turns in which they were found.
    turns: Callable[[Sequence[Event]], tuple[int, ...]]


class Challenge(NamedTuple):
    """Fixed options on which bots are scored. Published scores depend on them, so they never change."""

    options: Json
    #: The bot in the other seats. With none, a bot plays as the whole team.
    partner: str | None = None


class Opinion(NamedTuple):
    """What the expert would have played instead."""

    better: Advice
    #: What the move that was played gave away: turns in a team game, else chance of winning.
    cost: float


class Critic(Protocol):
    def judge(self, view: Json, events: Sequence[Event], legal_actions: list[str], action: str) -> Opinion:
        """Its opinion of an action, given only what a bot is given."""


class Study(NamedTuple):
    #: Whether all win or lose together.
    team: bool = False
    finish: Finish = Finish()
    milestones: Milestones | None = None
    #: The options that a report's title names.
    headline_options: tuple[str, ...] = ()
    #: What a report calls a game that nobody won, and the turns of one that was won.
    lost: str = "lost"
    turns_to_win: str = "turns to a win"
    #: For a game with a secret deal: its chance outcomes, drawn by their odds given the rules and events.
    #: None if no deal fits.
    draw_deal: Callable[[Any, Sequence[Event], Random], Sequence[str] | None] | None = None
    #: For `replay --review`.
    critic: Callable[[], Critic] | None = None
    #: The public board, from a view.
    picture: Callable[[Json], Picture] | None = None
    challenges: Mapping[str, Challenge] = MappingProxyType({})
