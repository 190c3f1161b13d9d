"""The shapes that a game or a stand-in sends to a page.

Each has a module `wire.py` that fits `Wire`. The server's OpenAPI document and web/wire.ts are made from
these, and tests/server/test_wire.py holds what is really sent to them. A shape is a `TypedDict` or an event,
built of JSON's types, tuples of one type, unions and `Literal`. Its docstring and `#:` comments go into both.
`Annotated[Json, OPTIONS]` stands for a game's options that are no secret.
"""

from collections.abc import Sequence
from types import ModuleType
from typing import Protocol

from boopuff.core.engine.events import Event


class Wire(Protocol):
    """A module, which also has the types `View`, `BoardFacts` and `Reveal`, and any queries' `ANSWERS`."""

    @property
    def EVENTS(self) -> Sequence[type[Event]]:  # noqa: N802
        """Every kind of event that it can tell."""


def events_in(*modules: ModuleType) -> list[type[Event]]:
    """The kinds of event that these modules define."""
    return [
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Event) and kind.__module__ == module.__name__
    ]
