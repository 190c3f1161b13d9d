"""What a computer player is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json


class Bot(Protocol):
    """A computer player. It is given only what a player at the table knows."""

    def choose(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> str:
        """One of `legal_actions`. `events` is the whole public history, and must not be changed."""


class Advice(NamedTuple):
    """An action with the thought behind it."""

    action: str
    #: One of the game's `advice.Reason`; speech has a line for each.
    reason: str
    #: The rooms or spaces that the thought is about, for the page to point at.
    places: tuple[int, ...] = ()


class Adviser(ABC):
    """A bot that can say why: the expert for hints, and the buddy for its plans."""

    @abstractmethod
    def advise(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> Advice:
        """Its choice, with the reason."""

    def choose(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> str:
        return self.advise(view, events, legal_actions, rng).action


class BuddyListener(Protocol):
    """Hears a game's buddies out, so that a hint agrees with them."""

    def request(self, view: Json, events: Sequence[Event]) -> Advice | None:
        """What their words ask of the piece to move, if anything."""


class RandomBot:
    """Uniform over the legal actions."""

    def choose(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> str:
        return rng.choice(legal_actions)
