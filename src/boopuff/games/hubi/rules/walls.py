"""The five kinds of wall, and who gets through them."""

from typing import Final, Literal

#: A door that has been opened counts as a kind of its own.
Wall = Literal["free", "mouse hole", "rabbit window", "solid", "door", "open door"]

FREE: Final = "free"
MOUSE_HOLE: Final = "mouse hole"
RABBIT_WINDOW: Final = "rabbit window"
SOLID: Final = "solid"
DOOR: Final = "door"
OPEN_DOOR: Final = "open door"

#: How many of each the box holds.
BOX: dict[Wall, int] = {FREE: 14, MOUSE_HOLE: 4, RABBIT_WINDOW: 4, SOLID: 2, DOOR: 3}
#: For text that has been checked to name one.
WALL_NAMED: dict[str, Wall] = {wall: wall for wall in BOX}

PASSABLE: dict[str, frozenset[Wall]] = {
    "mouse": frozenset({FREE, OPEN_DOOR, MOUSE_HOLE}),
    "rabbit": frozenset({FREE, OPEN_DOOR, RABBIT_WINDOW}),
}

#: One wall for each of `board.SLOTS`.
Walls = tuple[Wall, ...]


def with_wall(walls: Walls, slot: int, wall: Wall) -> Walls:
    return (*walls[:slot], wall, *walls[slot + 1 :])
