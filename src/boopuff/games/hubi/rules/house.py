"""A house: dealing one, and judging whether it can be played."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from boopuff.core.engine.chance import Chance
from boopuff.core.errors import BoopuffError, label
from boopuff.games.hubi.rules.board import ANIMAL, CORNER, EXITS, ROOMS, SIDE, SLOTS
from boopuff.games.hubi.rules.house_text import SIGN_OF, bad_house
from boopuff.games.hubi.rules.levels import LEVELS
from boopuff.games.hubi.rules.walls import BOX, DOOR, FREE, OPEN_DOOR, PASSABLE, Wall, Walls, with_wall

#: A house that is being built: None is an empty slot.
Plan = Sequence[Wall | None]

# Plain tuples unpack faster, and every deal walks the house many times.
_WAYS = tuple(tuple(map(tuple, exits.values())) for exits in EXITS)


class Flaw(NamedTuple):
    """Why a house is unfair, told of the piece that can get to the fewest rooms."""

    kind: Literal["shut_in", "out_of_reach", "shut_door"]
    piece: str
    #: The rooms that it can get to.
    reached: set[int]
    #: The slots that stop it.
    blocked: list[int]


def next_wall(dealt: Walls, doors: int) -> Chance:
    """The chance step that fills the next slot. Every door is used; the other walls need not be."""
    return _next_wall(tuple(sorted(dealt)), doors)


@lru_cache(maxsize=4096)
def _next_wall(dealt: Walls, doors: int) -> Chance:
    left: dict[str, int] = {wall: count - dealt.count(wall) for wall, count in (BOX | {DOOR: doors}).items()}
    doors_left = left.pop(DOOR)
    plain_slots = len(SLOTS) - len(dealt) - doors_left
    weights = {wall: plain_slots * count for wall, count in left.items()}
    return Chance(weights | {DOOR: doors_left * sum(left.values())})


def reach(walls: Plan, piece: str, start: int) -> set[int]:
    """The rooms that a piece can walk to from `start` with the walls as they stand."""
    passable = PASSABLE[ANIMAL[piece]]
    reached, todo = {start}, [start]
    for room in todo:
        for slot, beyond in _WAYS[room]:
            if beyond not in reached and walls[slot] in passable:
                reached.add(beyond)
                todo.append(beyond)
    return reached


def is_fair(walls: Walls, players: Sequence[str]) -> bool:
    """Whether these pieces can open every door, and can then each reach every room."""
    return all(len(rooms) == len(ROOMS) for rooms in _explore(walls, players).values())


def _explore(walls: Walls, players: Sequence[str]) -> dict[str, set[int]]:
    """Where each piece can get, once the team has opened all the doors that it can."""
    while True:
        reached = {piece: reach(walls, piece, CORNER[piece]) for piece in players}
        openable = [
            slot for slot, wall in enumerate(walls) if wall == DOOR and _two_can_meet_at(slot, reached)
        ]
        if not openable:
            return reached
        for slot in openable:
            walls = with_wall(walls, slot, OPEN_DOOR)


def _two_can_meet_at(slot: int, reached: dict[str, set[int]]) -> bool:
    a, b = SLOTS[slot]
    return any(a in reached[p] and b in reached[q] for p in reached for q in reached if p != q)


def find_flaw(plan: Plan, players: Sequence[str]) -> Flaw | None:
    """None if the walls so far are fair. A door gets the blame only if nothing else is in the way."""
    # No wall is kinder than a free passage, so what is unfair with those is unfair with any.
    walls = tuple(wall or FREE for wall in plan)
    if is_fair(walls, players):
        return None
    unlocked = tuple(OPEN_DOOR if wall == DOOR else wall for wall in walls)
    doors_to_blame = is_fair(unlocked, players)
    explored = _explore(walls if doors_to_blame else unlocked, players)
    piece, reached = min(explored.items(), key=lambda each: len(each[1]))
    blocked = [slot for slot, (a, b) in enumerate(SLOTS) if (a in reached) != (b in reached)]
    if doors_to_blame:
        return Flaw("shut_door", piece, reached, [slot for slot in blocked if walls[slot] == DOOR][:1])
    return Flaw("shut_in" if len(reached) < len(ROOMS) / 2 else "out_of_reach", piece, reached, blocked)


def level_of(plan: Plan) -> int:
    """A built house has the level of its number of doors."""
    return min(max(plan.count(DOOR), LEVELS[0]), LEVELS[-1])


def check_house(plan: Plan, level: int, players: Sequence[str]) -> None:
    """Refuses walls that do not fit the level or the box, or are unfair."""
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
    if flaw := find_flaw(plan, players):
        raise _unfair(flaw)


def _unfair(flaw: Flaw) -> BoopuffError:
    piece, name = flaw.piece, f"the {flaw.piece} {ANIMAL[flaw.piece]}"
    match flaw.kind:
        case "shut_in":
            room = CORNER[piece]
            return _unfair_at(room, f"{name} is shut in around room {room}", piece, key="house_shut_in")
        case "out_of_reach":
            room = min(set(ROOMS) - flaw.reached)
            return _unfair_at(room, f"{name} can never reach room {room}", piece, key="house_out_of_reach")
        case "shut_door":
            room, beyond = SLOTS[flaw.blocked[0]]
            reason = f"no two pieces can stand on the two sides of the door between rooms {room} and {beyond}"
            return _unfair_at(room, reason, piece, key="house_shut_door")


def _unfair_at(room: int, reason: str, piece: str, key: str) -> BoopuffError:
    row, column = divmod(room, SIDE)
    return BoopuffError(
        "unfair_house",
        f"This house is unfair: {reason} (rooms count from 0, row by row). Move a wall.",
        key,
        option="house",
        room=room,
        row=row + 1,
        column=column + 1,
        piece=piece,
        name=label(f"hubi.piece.{piece}"),
    )
