"""What a tip says, which places it leaves open, and how long it holds."""

from functools import cache

from boopuff.core.engine.events import Event
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.board import RESIDENTS, ROOMS, SLOT_BETWEEN, SLOTS
from boopuff.games.hubi.rules.walls import DOOR

Tip = said.DoorTip | said.HubiTip


def resident(room: int, *, precise: bool) -> str:
    """'white owl', or just 'owl'."""
    return RESIDENTS[room] if precise else RESIDENTS[room].split()[1]


def residents_beside(slot: int, *, precise: bool) -> tuple[str, str]:
    """The residents on the two sides of a wall, sorted so that their order gives nothing away."""
    first, second = sorted(resident(room, precise=precise) for room in SLOTS[slot])
    return first, second


@cache
def slots_between(residents: tuple[str, str]) -> frozenset[int]:
    """The walls that a door tip may mean."""
    precise = residents[0] in RESIDENTS
    return frozenset(s for s in range(len(SLOTS)) if residents_beside(s, precise=precise) == residents)


@cache
def rooms_of(named: str) -> frozenset[int]:
    """The rooms that a tip about Hubi may mean."""
    return frozenset(room for room in ROOMS if resident(room, precise=named in RESIDENTS) == named)


def tip_after(tip: Tip | None, event: Event) -> Tip | None:
    """The last tip stands until Hubi moves, or a door is found where it points."""
    match event:
        case said.Move():
            if event.wall == DOOR and event.new and isinstance(tip, said.DoorTip):
                return None if SLOT_BETWEEN[event.room, event.beyond] in slots_between(tip.between) else tip
        case said.DoorTip() | said.HubiTip():
            return event
        case said.HubiWoke() | said.HubiMoved():
            return None
    return tip
