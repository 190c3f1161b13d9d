"""Events: the public facts of a game, in the order in which the table learnt them."""

from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar, dataclass_transform

_E = TypeVar("_E")


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everyone at the table saw or heard. Immutable, and never holds a secret."""

    type: ClassVar[str]

    def to_json(self) -> dict[str, Any]:
        """The event as a JSON-ready object with a `type`."""
        names: tuple[str, ...] = self.__match_args__
        plain: dict[str, object] = {"type": self.type}
        for name in names:
            value = getattr(self, name)
            plain[name] = _plain(value) if isinstance(value, _NESTED) else value
        return plain


@dataclass_transform(frozen_default=True)
def event(cls: type[_E]) -> type[_E]:
    """Declares a kind of event."""
    return dataclass(frozen=True, slots=True)(cls)


_NESTED = (tuple, Event)


def _plain(value: object) -> object:
    if isinstance(value, Event):
        return value.to_json()
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


Events = tuple[Event, ...]

#: The command that tables and stand-ins answer with `TakenBack`.
TAKE_BACK = "take back"


@event
class TakenBack(Event):
    """The view has gone back to an earlier moment. This is told at a table, and is no part of a history."""

    type = "taken_back"
