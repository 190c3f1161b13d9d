"""What the players' hands must do so that the real board matches the compass."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from boopuff.core.engine.events import Event
from boopuff.games.hubi.rules.events import Move
from boopuff.games.hubi.rules.walls import DOOR, Wall

WallWork = Literal["put", "open", "pull", "shut"]
_LINES = {
    "put": "compass.put.{}",
    "open": "compass.open",
    "pull": "compass.back.pull.{}",
    "shut": "compass.back.shut",
}


class Chore(TypedDict):
    """One move, to be made on the real board or unmade there."""

    piece: str
    #: The rooms on the two sides of the wall. If the piece `walks`, it goes from the first to the second.
    rooms: list[int]
    walks: bool
    wall: Wall
    #: None if the wall stays as it is.
    work: WallWork | None


def chore_of(events: Iterable[Event], *, undo: bool = False) -> Chore | None:
    """The chore that one press's events bring, or that taking them back does. Asking for help brings none."""
    move = next((event for event in events if isinstance(event, Move)), None)
    if move is None:
        return None
    work: WallWork | None = None
    if move.new:
        work = "pull" if undo else "put"
    elif move.wall == DOOR and move.passed:
        work = "shut" if undo else "open"
    rooms = [move.beyond, move.room] if undo else [move.room, move.beyond]
    return {"piece": move.piece, "rooms": rooms, "walks": move.passed, "wall": move.wall, "work": work}


def wall_lines(chores: Iterable[Chore]) -> list[str]:
    """What to say about the walls of these chores."""
    return [_LINES[it["work"]].format(it["wall"].replace(" ", "-")) for it in chores if it["work"]]
