"""Hubi as numbers and as text."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from struct import Struct
from typing import Any

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json, Rules
from boopuff.core.spec.encoding import floats, marks, one_hots
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.board import CLOCKWISE, DIRECTIONS, HELP, ROOMS, SIDE, SLOTS
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.games.hubi.rules.steps import Hubi
from boopuff.games.hubi.rules.tips import rooms_of, slots_between, tip_after
from boopuff.games.hubi.rules.walls import BOX, DOOR, FREE, MOUSE_HOLE, OPEN_DOOR, RABBIT_WINDOW, SOLID, Wall
from boopuff.games.hubi.study.recall import Recall

_SIGNS = {FREE: ".", MOUSE_HOLE: "m", RABBIT_WINDOW: "r", SOLID: "#", DOOR: "D", OPEN_DOOR: "/"}
_COLOUR, _ROOM, _WALL = one_hots(CLOCKWISE), one_hots(ROOMS), one_hots(tuple(_SIGNS))
_TWO, _THREE = Struct("2f").pack, Struct("3f").pack
_NONE: frozenset[int] = frozenset()
_NO_GHOST_OR_TIP = floats([0] * (2 + len(SLOTS) + len(ROOMS)))
_CELL = 7


class HubiEncoding:
    actions: tuple[str, ...] = (*DIRECTIONS, HELP)
    outcomes: tuple[str, ...] = (
        *BOX,
        *(f"room {room}" for room in ROOMS),
        *(f"door {a}-{b}" for a, b in SLOTS),
        *("helps", "no idea", "precise", "vague", "free tip", "no free tip"),
    )
    actions_a_turn = 2
    chances_a_turn = 8
    #: Unfair houses are dealt again, but 200 deals in a row will not be seen.
    chances_to_deal = 200 * len(SLOTS)

    def __init__(self, rules: Hubi) -> None:
        self.rules: Rules[Any] = rules
        self._start = rules.knowledge()
        self.layout: dict[str, tuple[int, ...]] = {
            "me": (len(CLOCKWISE),),
            "to_move": (len(CLOCKWISE),),
            "pieces": (len(CLOCKWISE), len(ROOMS)),
            "walls": (len(SLOTS), len(_SIGNS)),
            "key_chips": (len(SLOTS),),
            "spent": (len(ROOMS),),
            "ghost_chips": (len(ROOMS),),
            "searched": (len(ROOMS),),
            "hubi_seen": (len(ROOMS),),
            "hubi_awake": (1,),
            "bonus_move": (1,),
            "clock": (1,),
            "guard_time": (1,),
            "unease": (1,),
            "door_tip": (len(SLOTS),),
            "hubi_tip": (len(ROOMS),),
        }
        #: What was last observed of the house, with its numbers. Most moves change none of it.
        self._house: tuple[object, bytes] = (None, b"")

    def memory(self) -> Recall:
        return Recall(self._start)

    def observe(self, memory: Recall, colour: str) -> bytearray:
        known = memory.known
        house = known.walls, known.key_chips, known.spent, known.ghost_chips, known.searched, known.seen
        if house != self._house[0]:
            self._house = house, _house(known)
        options = known.options
        return bytearray().join(
            (
                _COLOUR[colour],
                _COLOUR[known.to_move],
                _pieces(options.players, known.rooms),
                self._house[1],
                _THREE(
                    known.awake, known.bonus_move, known.turn / options.midnight if options.midnight else 0
                ),
                _ghost_and_tip(memory) if memory.ghost or known.tip else _NO_GHOST_OR_TIP,
            )
        )

    def rewards(self, events: Sequence[Event]) -> list[float]:
        return [1.0 if isinstance(events[-1], said.HubiCaught) else -1.0] * len(self.rules.players)

    def draw(self, view: Json, events: Sequence[Event] = ()) -> str:
        """Pieces by their initials, H for Hubi, * for a chip, and ? for a wall that nobody has tried."""
        walls = {tuple(rooms): "*" for rooms in view["chips"]["key"]}
        walls |= {tuple(wall["rooms"]): _SIGNS[wall["wall"]] for wall in view["walls"]}
        lines = []
        for row in (ROOMS[first : first + SIDE] for first in ROOMS[::SIDE]):
            beside = [walls.get((room, room + 1), "?") for room in row[:-1]]
            lines.append("".join(_cell(view, r) + wall for r, wall in zip(row, [*beside, ""], strict=True)))
            lines.append(" ".join(walls.get((room, room + SIDE), "?").center(_CELL) for room in row))
        now = f"{view['to_move']} to move" if view["to_move"] else "nobody to move"
        hubi = "caught" if view["winners"] else "awake" if view["hubi_awake"] else "asleep"
        spent = " ".join(map(str, view["spent"])) or "none"
        status = f"Turn {view['turn']}, {view['sky']}: {now}. Hubi is {hubi}. Spent residents: {spent}."
        return "\n".join(line.rstrip() for line in (*lines[:-1], status, *_tip(events)))


def _house(known: Knowledge) -> bytes:
    chips = known.options.chips
    return b"".join(
        (
            _walls(known.walls),
            _slots(known.key_chips if chips else _NONE),
            _rooms(known.spent),
            _rooms(known.ghost_chips if chips else _NONE),
            _rooms(known.searched),
            _ROOM[known.seen],
        )
    )


def _ghost_and_tip(recall: Recall) -> bytes:
    known, ghost, tip = recall.known, recall.ghost, recall.fresh_tip
    options, guard_time, unease = known.options, 0.0, 0.0
    if ghost:
        guard_time = max(0, ghost.stays_until - known.turn) / max(1, options.guard * len(options.players))
        unease = min(1, ghost.unease / options.patience)
    slots = slots_between(tip.between) if isinstance(tip, said.DoorTip) else _NONE
    rooms = rooms_of(tip.resident) if isinstance(tip, said.HubiTip) else _NONE
    return _TWO(guard_time, unease) + _slots(slots) + _rooms(rooms)


def _tip(events: Sequence[Event]) -> list[str]:
    tip = reduce(tip_after, events, None)
    if isinstance(tip, said.DoorTip):
        return ["Tip: a door is between {} and {}.".format(*tip.between)]
    return [f"Tip: Hubi is with {tip.resident}."] if tip else []


def _cell(view: Json, room: int) -> str:
    pieces = "".join(colour[0].upper() for colour, there in view["pieces"].items() if there == room)
    ghost = "H" if room == view["hubi_seen"] else "*" if room in view["chips"]["ghost"] else ""
    return f"[{pieces + ghost:^{_CELL - 2}}]"


@lru_cache(maxsize=64)
def _walls(walls: tuple[Wall | None, ...]) -> bytes:
    return b"".join(map(_WALL.__getitem__, walls))


@lru_cache(maxsize=4096)
def _pieces(players: tuple[str, ...], rooms: tuple[int, ...]) -> bytes:
    room_of = dict(zip(players, rooms, strict=True))
    return b"".join([_ROOM[room_of.get(colour)] for colour in CLOCKWISE])


@lru_cache(maxsize=4096)
def _rooms(marked: frozenset[int]) -> bytes:
    return marks(marked, ROOMS)


@lru_cache(maxsize=1024)
def _slots(marked: frozenset[int]) -> bytes:
    return marks(marked, range(len(SLOTS)))
