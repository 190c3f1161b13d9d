"""The printed board: rooms, residents, wall slots and pieces."""

from typing import NamedTuple

SIDE = 4
ROOMS = range(SIDE * SIDE)

CLOCKWISE = ("green", "red", "yellow", "blue")
CORNER = {"green": 0, "red": 3, "yellow": 15, "blue": 12}
ANIMAL = {"green": "rabbit", "red": "mouse", "yellow": "mouse", "blue": "rabbit"}

_STEPS = {"sea": (-1, 0), "forest": (0, 1), "mountains": (1, 0), "village": (0, -1)}
DIRECTIONS = tuple(_STEPS)
HELP = "help"

# fmt: off
RESIDENTS = (
    "white owl",       "black centipede", "white toad",      "black owl",
    "black toad",      "white bat",       "black bat",       "white centipede",
    "white centipede", "black bat",       "white bat",       "black toad",
    "black owl",       "white toad",      "black centipede", "white owl",
)
# fmt: on


def _beside(room: int, down: int, right: int) -> int | None:
    row, column = room // SIDE + down, room % SIDE + right
    return row * SIDE + column if 0 <= row < SIDE and 0 <= column < SIDE else None


def _slots_of_row(row: int) -> list[tuple[int, int]]:
    rooms = ROOMS[row * SIDE : (row + 1) * SIDE]
    return [(room, room + 1) for room in rooms[:-1]] + [(r, r + SIDE) for r in rooms if r + SIDE in ROOMS]


#: The 24 inner wall slots, each as its two rooms, in the order in which a house's text names them.
SLOTS = tuple(slot for row in range(SIDE) for slot in _slots_of_row(row))
SLOT_BETWEEN = {rooms: slot for slot, (a, b) in enumerate(SLOTS) for rooms in ((a, b), (b, a))}


class Exit(NamedTuple):
    slot: int
    beyond: int


#: For each room, the directions that lead to another room.
EXITS = tuple(
    {
        direction: Exit(SLOT_BETWEEN[room, beyond], beyond)
        for direction, step in _STEPS.items()
        if (beyond := _beside(room, *step)) is not None
    }
    for room in ROOMS
)
ACTIONS = tuple((*exits, HELP) for exits in EXITS)

#: For each room, the up to eight rooms around it.
AROUND = tuple(
    tuple(
        beside
        for down in (-1, 0, 1)
        for right in (-1, 0, 1)
        if (beside := _beside(room, down, right)) is not None and beside != room
    )
    for room in ROOMS
)


def side_of(room: int) -> str:
    """The landscape that tells a room from its twin, which always lies opposite."""
    outer = [side for side in ("sea", "mountains", "village", "forest") if side not in EXITS[room]]
    return outer[0] if outer else "sea" if room < len(ROOMS) // 2 else "mountains"
