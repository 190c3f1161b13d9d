"""What an encoding provides. Observations are joined from ready-made runs of 32-bit floats, for speed."""

from array import array
from collections.abc import Collection, Iterable, Sequence
from typing import Any, Protocol, TypeVar

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json, Learner, Rules

_T = TypeVar("_T")

#: Any change to actions, observations or rewards needs a new one.
VERSION = 2
#: The turn after which an episode is truncated, unless it is given another.
MAX_TURNS = 1000


class Memory(Learner, Protocol):
    """What an encoding keeps of the events. Often just the game's `Knowledge`."""

    def view(self) -> Json: ...


class Encoding(Protocol):
    """It is shown views and events, and never a state, so it has no secret to give away."""

    #: The names of the actions and of the chance outcomes, by number.
    actions: tuple[str, ...]
    outcomes: tuple[str, ...]
    #: The parts of an observation in order, with their shapes.
    layout: dict[str, tuple[int, ...]]
    #: The most actions and chance steps that one turn can have.
    actions_a_turn: int
    chances_a_turn: int
    #: The most chance steps before the first turn.
    chances_to_deal: int

    @property
    def rules(self) -> Rules[Any]: ...

    def memory(self) -> Memory:
        """What `observe` is shown before the first event."""

    def observe(self, memory: Any, colour: str) -> bytearray: ...

    def rewards(self, events: Sequence[Event]) -> list[float]:
        """For a game that is over, in turn order."""

    def draw(self, view: Json, events: Sequence[Event] = ()) -> str:
        """The view as text. Without events it is OpenSpiel's observation string, and cannot change."""


def floats(values: Iterable[float]) -> bytes:
    return array("f", values).tobytes()


def marks(marked: Collection[object], among: Iterable[object]) -> bytes:
    return floats([item in marked for item in among])


def one_hots(among: Sequence[_T]) -> dict[_T | None, bytes]:
    """None has all zeros."""
    return {item: marks((item,), among) for item in (*among, None)}
