"""A house: dealing one, and judging whether it can be played."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from boopuff.core.engine.chance import Chance
from boopuff.core.errors import BoopuffError, label
from boopuff.games.hubi.rules.board import ANIMAL, CORNER, EXITS, ROOMS, SIDE, SLOTS
from boopuff.games.hubi.rules.house_text import SIGN_OF, bad_house
from boopuff.games.hubi.rules.walls import BOX, DOOR, FREE, OPEN_DOOR, PASSABLE, Walls, with_wall

# Plain tuples unpack faster, and every deal walks the house many times.
_WAYS = tuple(tuple(map(tuple, exits.values())) for exits in EXITS)


class ShutDoor(NamedTuple):
    """No two pieces can ever stand on its two sides."""

    slot: int


class OutOfReach(NamedTuple):
    """A piece can never get to a room."""

    piece: str
    room: int


def next_wall(dealt: Walls, doors: int) -> Chance:
    """The chance step that fills the next slot. Every door is used; the other walls need not be."""
    return _next_wall(tuple(sorted(dealt)), doors)


@lru_cache(maxsize=4096)
def _next_wall(dealt: Walls, doors: int) -> Chance:
    left = {wall: count - dealt.count(wall) for wall, count in (BOX | {DOOR: doors}).items()}
    doors_left = left.pop(DOOR)
    plain_slots = len(SLOTS) - len(dealt) - doors_left
    weights = {wall: plain_slots * count for wall, count in left.items()}
    return Chance(weights | {DOOR: doors_left * sum(left.values())})


def reach(walls: Sequence[str | None], piece: str, start: int) -> set[int]:
    """The rooms that a piece can walk to from `start` with the walls as they stand."""
    passable = PASSABLE[ANIMAL[piece]]
    reached, todo = {start}, [start]
    for room in todo:
        for slot, beyond in _WAYS[room]:
            if beyond not in reached and walls[slot] in passable:
                reached.add(beyond)
                todo.append(beyond)
    return reached


def unfairness(walls: Walls, players: Sequence[str]) -> ShutDoor | OutOfReach | None:
    """Why these pieces could not finish a game in this house; None if it is fair."""
    while True:
        reached = {piece: reach(walls, piece, CORNER[piece]) for piece in players}
        locked = [slot for slot, wall in enumerate(walls) if wall == DOOR]
        if not locked:
            break
        openable = [slot for slot in locked if _two_can_meet_at(slot, reached)]
        if not openable:
            return ShutDoor(locked[0])
        for slot in openable:
            walls = with_wall(walls, slot, OPEN_DOOR)
    for piece, rooms in reached.items():
        if len(rooms) < len(ROOMS):
            return OutOfReach(piece, min(set(ROOMS) - rooms))
    return None


def _two_can_meet_at(slot: int, reached: dict[str, set[int]]) -> bool:
    a, b = SLOTS[slot]
    return any(a in reached[p] and b in reached[q] for p in reached for q in reached if p != q)


def check_house(plan: Sequence[str | None], level: int, players: Sequence[str]) -> None:
    """Refuses walls that do not fit the level or the box, or are unfair. None is an empty slot."""
    if not (doors := plan.count(DOOR)) <= level <= doors + plan.count(None):
        reason = f"level {level} has {level} of 'D' (door), and it has {doors}. Change one or the other"
        raise bad_house(reason, key="house_doors", level=level, doors=doors)
    for wall, most in BOX.items():
        if (count := plan.count(wall)) > most:
            raise bad_house(
                f"it has {count} of {SIGN_OF[wall]!r} ({wall}), and the box holds {most}. "
                "Swap some for other walls",
                key="house_too_many",
                wall=wall,
                name=label(f"hubi.wall.{wall}"),
                count=count,
                most=most,
            )
    # No wall is kinder than a free passage, so what is unfair with those is unfair with any.
    match unfairness(tuple(wall or FREE for wall in plan), players):
        case ShutDoor(slot):
            first, second = SLOTS[slot]
            reason = (
                f"no two pieces can stand on the two sides of the door between rooms {first} and {second}"
            )
            raise _unfair(reason, first, key="house_shut_door", slot=slot)
        case OutOfReach(piece, room):
            reason = f"the {piece} {ANIMAL[piece]} can never reach room {room}"
            raise _unfair(
                reason, room, key="house_out_of_reach", piece=piece, name=label(f"hubi.piece.{piece}")
            )


def _unfair(reason: str, room: int, key: str, **values: object) -> BoopuffError:
    message = f"This house is unfair: {reason} (rooms count from 0, row by row). Move a wall."
    row, column = divmod(room, SIDE)
    return BoopuffError(
        "unfair_house", message, key, option="house", room=room, row=row + 1, column=column + 1, **values
    )
