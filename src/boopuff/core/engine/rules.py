"""What a game must provide. Replay, search, the solver and the adapters need nothing else."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, Self, TypeVar

from boopuff.core.engine.chance import Chance
from boopuff.core.engine.events import Event, Events
from boopuff.core.errors import BoopuffError

Json = dict[str, Any]


class State(Protocol):
    """All of a game at one moment, secrets included. Immutable, with no random generator.

    Next to act is chance if `chance` is set, else the player `to_move`, else nobody: the game is over.
    """

    @property
    def to_move(self) -> str | None: ...
    @property
    def actions(self) -> tuple[str, ...]: ...
    @property
    def chance(self) -> Chance | None: ...
    @property
    def turn(self) -> int: ...


class Learner(Protocol):
    """Immutable, and built from events alone, so it cannot hold a secret."""

    def after(self, event: Event) -> Self: ...


_L = TypeVar("_L", bound=Learner)


def after_events(learner: _L, events: Iterable[Event]) -> _L:
    """What it knows after these further events."""
    for event in events:
        learner = learner.after(event)
    return learner


class Knowledge(Learner, Protocol):
    """What the table knows."""

    def view(self) -> Json: ...

    def is_news(self, event: Event) -> bool:
        """Whether this event would teach the table something hidden or random."""


S = TypeVar("S", bound=State)


class Rules(Protocol[S]):
    """One game with its options settled."""

    name: str
    #: The colours in turn order.
    players: tuple[str, ...]

    def __init__(self, options: Mapping[str, object]) -> None:
        """Reads the options, or refuses them with a `BoopuffError`."""

    def resolved(self) -> Json:
        """Every option with its resolved value, JSON-ready. A given house makes it a secret."""

    def start(self) -> tuple[S, Events]: ...

    def step(self, state: S, name: str) -> tuple[S, Events]:
        """Applies one of `state.actions` or `state.chance.outcomes`; the caller has checked that it is."""

    def winners(self, state: S) -> tuple[str, ...]: ...

    def why_illegal(self, state: S, action: str) -> BoopuffError | None:
        """Why a well-formed action is not allowed now; None for words that are no action at all."""

    def knowledge(self) -> Knowledge:
        """What the table knows before the first event."""

    def reveal(self, state: S) -> Json: ...
