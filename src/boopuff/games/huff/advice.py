"""The reasons that a hint can give in Huff and Puff."""

from typing import Literal

from boopuff.core.engine.events import Event
from boopuff.games.huff.rules import events as said

Reason = Literal[
    "roll",
    "finish",  # this element completes the house
    "build",  # the house has room for it
    "rare",  # there are few doors and walls
    "wait for better",  # pass, and keep the place for something sturdier
    "leader",  # blow at, or take from, the house that is nearest to done
    "flimsy",  # blow at the house that has most to lose
    "spare",  # leave the other house alone, or blow where less can fall
]


def is_progress(event: Event) -> bool:
    """Three turns with no such event bring a little child a hint."""
    if isinstance(event, said.Blew):
        return bool(event.fallen)
    return isinstance(event, said.Took | said.Stole | said.Removed)
