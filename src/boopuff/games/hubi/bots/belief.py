"""What the public facts make likely: the walls, the doors and Hubi's room."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from boopuff.core.engine.events import Event
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.ghost import Ghost, at_end_of_turn, waking_rooms, walked_in_on
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.games.hubi.rules.tips import rooms_of
from boopuff.games.hubi.rules.walls import BOX, DOOR, OPEN_DOOR, PASSABLE, Wall

KnownWalls = tuple[Wall | None, ...]
#: Each state that Hubi may be in, unease included, with its chance. Empty while he sleeps.
Whereabouts = dict[Ghost, float]


def hidden_doors(walls: KnownWalls, level: int) -> int:
    return level - walls.count(DOOR) - walls.count(OPEN_DOOR)


@lru_cache(maxsize=64)
def door_chances(walls: KnownWalls, chips: frozenset[int], level: int) -> tuple[float, ...]:
    """For each slot, the chance of a door not yet found. One lies under a chip; the rest lie anywhere."""
    hidden, unknown = hidden_doors(walls, level), walls.count(None)
    tipped = 1 / len(chips) if chips else 0
    anywhere = (hidden - bool(chips)) / max(1, unknown - bool(chips))
    return tuple(
        0 if wall else anywhere + (slot in chips) * tipped * (1 - anywhere) for slot, wall in enumerate(walls)
    )


def pass_chances(walls: KnownWalls, doors: Sequence[float], animal: str) -> tuple[float, ...]:
    """For each slot, the chance that this animal gets through alone, going by the walls left in the box."""
    passable = PASSABLE[animal]
    left = {wall: count - walls.count(wall) for wall, count in BOX.items() if wall != DOOR}
    share = sum(count for wall, count in left.items() if wall in passable) / sum(left.values())
    return tuple(
        float(wall in passable) if wall else share * (1 - door)
        for wall, door in zip(walls, doors, strict=True)
    )


def whereabouts_after(hubi: Whereabouts, known: Knowledge, event: Event, *, just_moved: bool) -> Whereabouts:
    """Bayes' rule for one event, given what was `known` before it. A turn that ends in silence counts too."""
    options = known.options
    if isinstance(event, said.HubiWoke):
        return _scaled({Ghost(room): 1.0 for room in waking_rooms(known.rooms)})
    if not hubi:
        return hubi
    after: Whereabouts = defaultdict(float)
    match event:
        case said.HubiTip():
            rooms = rooms_of(event.resident)
            return _scaled({ghost: chance for ghost, chance in hubi.items() if ghost.room in rooms})
        case said.HubiFound():
            for ghost, chance in hubi.items():
                if ghost.room == event.room:
                    after[walked_in_on(ghost, known.turn, options.guard * len(known.rooms))] += chance
        case said.HubiMoved():
            for ghost, chance in _unseen_only_in_empty_rooms(hubi, known).items():
                _, refuges = at_end_of_turn(ghost, known.rooms, known.turn, options.patience)
                for room in refuges:
                    after[Ghost(room)] += chance / len(refuges)
        case said.Turn() if not just_moved:
            for ghost, chance in _unseen_only_in_empty_rooms(hubi, known).items():
                stayed, refuges = at_end_of_turn(ghost, known.rooms, known.turn, options.patience)
                if not refuges:
                    after[stayed] += chance
        case said.BonusMove():
            after = _unseen_only_in_empty_rooms(hubi, known)
        case _:
            return hubi
    return _scaled(after)


def whereabouts_ahead(hubi: Whereabouts, known: Knowledge) -> Whereabouts:
    """Where he may be once this turn has ended, moved or not. The chances leave out that he is found now."""
    ahead: Whereabouts = defaultdict(float)
    for ghost, chance in _unseen_only_in_empty_rooms(hubi, known).items():
        stayed, refuges = at_end_of_turn(ghost, known.rooms, known.turn, known.options.patience)
        for each in [*map(Ghost, refuges)] or [stayed]:
            ahead[each] += chance / (len(refuges) or 1)
    return ahead


def _unseen_only_in_empty_rooms(hubi: Whereabouts, known: Knowledge) -> Whereabouts:
    return {ghost: chance for ghost, chance in hubi.items() if ghost.found or ghost.room not in known.rooms}


def _scaled(weights: Whereabouts) -> Whereabouts:
    total = sum(weights.values())
    return {ghost: weight / total for ghost, weight in weights.items()}
