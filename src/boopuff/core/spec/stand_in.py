"""A stand-in replaces the electronic part of a boxed game. It is played beside the real board."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from boopuff.core.engine.events import Event
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.spec.narration import Narration
from boopuff.core.spec.wire import Wire

#: The page sends these to every stand-in: when `due` has come, and when it has said all that it had to.
TICK, SPEECH_ENDED = "tick", "speech ended"


class StandIn(Protocol):
    """It has no clock: `now` is the host's, in seconds."""

    @property
    def match(self) -> Match | None:
        """The game that it is running, if it runs one."""

    def options(self) -> Json:
        """With the seed, these make the same stand-in again. The table stores them when it begins."""

    def view(self) -> Json: ...

    def board_facts(self) -> Mapping[str, object]:
        """What the page needs besides the view, from public facts."""

    def legal_actions(self) -> list[str]: ...

    def do(self, action: str, now: float) -> tuple[Sequence[Event], Json]:
        """Carries out an action, or refuses it. Returns its events, and the outcome that `redo` will need."""

    def redo(self, entry: Json) -> Sequence[Event]:
        """Applies a stored outcome, with its `action`. Returns what should be told again after a reload."""

    def can_take_back(self) -> bool: ...

    def due(self) -> float | None:
        """When a tick will next make something happen."""


class StandInSpec(NamedTuple):
    #: The kind of its tables. No game may have the same name.
    name: str
    #: Makes one from a seed and options, or refuses them.
    make: Callable[[int, Mapping[str, object]], StandIn]
    narration: Narration
    wire: Callable[[], Wire] | None = None
