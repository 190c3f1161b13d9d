"""A house as the page holds it. Each wall is named by its two rooms, so no order of slots is shared."""

from typing import TypedDict

from boopuff.core.parsing.values import bad_option
from boopuff.core.parsing.words import pick
from boopuff.games.hubi.rules.board import SLOT_BETWEEN, SLOTS
from boopuff.games.hubi.rules.house import Plan
from boopuff.games.hubi.rules.walls import BOX, WALL_NAMED, Wall


class BuiltWall(TypedDict):
    rooms: tuple[int, int]
    wall: str


class Built(TypedDict):
    #: Those that are placed so far.
    walls: list[BuiltWall]
    #: The team for which it is judged.
    players: list[str]


def write_plan(plan: Plan) -> list[BuiltWall]:
    return [{"rooms": rooms, "wall": wall} for rooms, wall in zip(SLOTS, plan, strict=True) if wall]


def read_plan(walls: object) -> list[Wall | None]:
    wanted = "a list of walls, each with two rooms that lie side by side and have no other wall"
    if not isinstance(walls, list):
        raise bad_option("walls", walls, wanted)
    plan: list[Wall | None] = [None] * len(SLOTS)
    for placed in walls:
        match placed:
            case {"rooms": [int(a), int(b)], "wall": wall} if (a, b) in SLOT_BETWEEN:
                if plan[slot := SLOT_BETWEEN[a, b]] is None:
                    plan[slot] = WALL_NAMED[pick(wall, BOX, "wall", "bad_house")]
                    continue
        raise bad_option("walls", placed, wanted)
    return plan
