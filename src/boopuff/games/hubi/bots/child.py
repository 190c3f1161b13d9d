"""`child`: follows the chips and the known walls, and slips now and then."""

from collections.abc import Iterable, Sequence
from math import inf
from random import Random

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.parsing.values import chance
from boopuff.games.hubi.bots.belief import hidden_doors
from boopuff.games.hubi.bots.memory import Memory
from boopuff.games.hubi.bots.posts import door_to_open, posts, spare_post
from boopuff.games.hubi.bots.ways import Ways, seat_to_move, ways_of_team
from boopuff.games.hubi.rules.board import EXITS, HELP, ROOMS, SLOTS
from boopuff.games.hubi.rules.knowledge import Knowledge


class Child:
    """Opens a found door, else goes to the nearest chip, else asks, else looks round.

    `mistakes` is the share of its actions that are random. With `chips` off it forgets the tips.
    """

    def __init__(self, mistakes: float = 0.2) -> None:
        self._mistakes = chance("mistakes", mistakes)
        self._memory = Memory(tracks_hubi=False)

    def choose(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> str:
        if rng.random() < self._mistakes:
            return rng.choice(legal_actions)
        self._memory.catch_up(view, events)
        known = self._memory.known
        if not known.options.chips:
            known = known._replace(key_chips=frozenset(), ghost_chips=frozenset())
        return _seek_hubi(known, rng) if known.awake else _seek_doors(known, rng)


def _seek_doors(known: Knowledge, rng: Random) -> str:
    seat, team = seat_to_move(known), ways_of_team(known)
    room, ways = known.rooms[seat], team[seat]
    if direction := door_to_open(known, room):
        return direction
    post = posts(known, team).get(seat)
    if post is None and hidden_doors(known.walls, known.options.level):
        if not known.key_chips and room not in known.spent:
            return HELP
        unknown = [slot for slot, wall in enumerate(known.walls) if wall is None]
        for slots in (sorted(known.key_chips), unknown):
            if here := [way for way, (slot, _) in EXITS[room].items() if slot in slots]:
                return rng.choice(here)
            if step := _toward(ways, room, (side for slot in slots for side in SLOTS[slot]), rng):
                return step
    post = post or spare_post(known, ways.routes(room).cost, ())
    return HELP if post is None or post.room == room else ways.step(room, post.room)


def _seek_hubi(known: Knowledge, rng: Random) -> str:
    seat = seat_to_move(known)
    room, ways = known.rooms[seat], ways_of_team(known)[seat]
    if known.seen is not None:
        return HELP if known.seen == room else ways.step(room, known.seen)
    if not known.ghost_chips and room not in known.spent:
        return HELP
    goals = sorted(known.ghost_chips) or [goal for goal in ROOMS if goal not in known.searched]
    return _toward(ways, room, goals, rng) or HELP


def _toward(ways: Ways, room: int, goals: Iterable[int], rng: Random) -> str | None:
    """A step to the nearest of some other rooms; None if there is no way to any."""
    far = ways.routes(room).cost
    nearest = min(goals, key=lambda goal: (far[goal], rng.random()), default=None)
    return None if nearest is None or far[nearest] == inf else ways.step(room, nearest)
