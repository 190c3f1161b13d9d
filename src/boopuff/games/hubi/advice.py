"""The reasons that a hint or a buddy's plan can give in Hubi."""

from typing import Literal

from boopuff.core.engine.events import Event
from boopuff.games.hubi.rules import events as said

Reason = Literal[
    "ask",  # this resident may have a tip
    "explore",  # try a wall that nobody knows, or walk toward one
    "to key chip",
    "try key chip",
    "to door",  # walk to a free side of a found door
    "wait at door",  # stay; the partner should come round to the other side
    "open door",
    "search",  # Hubi is awake, and nothing says where
    "to ghost chip",
    "to hubi",  # he is revealed
    "wait",  # stay, since any step would make the catch less likely
    "guard",  # stay with him
    "catch",
    "leave it to you",  # the buddy holds back, so that the child makes the discovery or the catch
    "swap",  # the child steps out, the buddy guards Hubi, and the child comes back to catch him
]


def is_progress(event: Event) -> bool:
    """Three turns with no such event bring a little child a hint."""
    if isinstance(event, said.Move):
        return event.new and event.passed
    return isinstance(event, said.DoorTip | said.DoorOpened | said.HubiFound) or (
        isinstance(event, said.Asked) and event.answer in ("tip", "guard him")
    )
