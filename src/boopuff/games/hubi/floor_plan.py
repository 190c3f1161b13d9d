"""The printed board, as a page needs it for drawing."""

from typing import TypedDict

from boopuff.games.hubi.rules.board import CORNER, EXITS, SIDE, SLOTS


class FloorPlan(TypedDict):
    """Rooms are numbered row by row."""

    #: The rooms in a row, and in a column.
    side: int
    #: Each inner wall, as its two rooms.
    slots: list[list[int]]
    #: By room: the room beyond each of its inner walls, by direction.
    exits: list[dict[str, int]]
    #: The room in which each piece starts.
    corners: dict[str, int]


FLOOR_PLAN: FloorPlan = {
    "side": SIDE,
    "slots": [[*rooms] for rooms in SLOTS],
    "exits": [{direction: way.beyond for direction, way in ways.items()} for ways in EXITS],
    "corners": CORNER,
}
