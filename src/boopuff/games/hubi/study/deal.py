"""A house that fits what the table has found and been told, drawn by its true odds."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from boopuff.core.engine.events import Event
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.board import SLOT_BETWEEN, SLOTS
from boopuff.games.hubi.rules.house import is_fair
from boopuff.games.hubi.rules.steps import Hubi
from boopuff.games.hubi.rules.tips import slots_between
from boopuff.games.hubi.rules.walls import BOX, DOOR, Wall, Walls

#: Two or three are usual. The limit is for a history that no fair house fits.
_MOST_TRIES = 20_000


def draw_deal(rules: Hubi, events: Sequence[Event], rng: Random) -> Walls | None:
    """The unknown walls are dealt from what is left in the box, again and again until the house is fair."""
    found = {_slot(event): event.wall for event in events if isinstance(event, said.Move) and event.new}
    unknown = [slot for slot in range(len(SLOTS)) if slot not in found]
    used = [*found.values()]
    hidden_doors = rules.options.level - used.count(DOOR)
    box = [wall for wall, count in BOX.items() if wall != DOOR for _ in range(count - used.count(wall))]
    if not 0 <= hidden_doors <= len(unknown):
        return None
    # The odds that a slot has a door at all, before any tip.
    door_odds = {slot: hidden_doors / len(unknown) for slot in unknown if hidden_doors}
    door_odds |= {slot: 1.0 for slot, wall in found.items() if wall == DOOR}
    if not (tipped := _last_tipped_door(events, rules.options.level, door_odds)):
        return None
    for _ in range(_MOST_TRIES):
        (door,) = rng.choices([*tipped], [*tipped.values()])
        walls: dict[int, Wall] = found | {door: DOOR} if door in unknown else found.copy()
        empty = [slot for slot in unknown if slot != door]
        doors = hidden_doors - (door in unknown)
        dealt: list[Wall] = [DOOR] * doors
        dealt += rng.sample(box, len(empty) - doors)
        rng.shuffle(dealt)
        walls |= zip(empty, dealt, strict=True)
        house = tuple(walls[slot] for slot in range(len(SLOTS)))
        if is_fair(house, rules.players):
            return house
    return None


def _last_tipped_door(events: Sequence[Event], doors: int, door_odds: dict[int, float]) -> dict[int, float]:
    """The slots that the last door tip may have meant, with their weights; -1 if there was no tip.

    Tips stay with one door until it is found, so only this door can be both tipped and still hidden.
    """
    weights, tried = {-1: 1.0}, {-1}
    for event in events:
        if isinstance(event, said.Move) and event.new:
            tried.add(_slot(event))
            doors -= event.wall == DOOR
        elif isinstance(event, said.DoorTip):
            candidates = sorted(slots_between(event.between) & door_odds.keys() - tried)
            before, weights = weights, defaultdict(float)
            for door, weight in before.items():
                if door in tried:
                    for slot in candidates:
                        weights[slot] += weight * door_odds[slot] / doors
                elif door in candidates:
                    weights[door] += weight
    return weights


def _slot(move: said.Move) -> int:
    return SLOT_BETWEEN[move.room, move.beyond]
