"""What the buddies have asked of the piece to move, so that a hint never says otherwise."""

from collections.abc import Collection, Iterator, Sequence
from math import inf
from random import Random

from boopuff.core.engine.bots import Advice
from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.hubi.bots.buddy import Buddy
from boopuff.games.hubi.bots.memory import Memory
from boopuff.games.hubi.bots.posts import door_to_open
from boopuff.games.hubi.bots.ways import Ways, seat_to_move, ways_of_team
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.board import EXITS, HELP, SLOT_BETWEEN
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.games.hubi.rules.walls import DOOR


class Listener:
    """A buddy's words follow from the history alone, so they are worked out again and never stored."""

    def __init__(self, buddies: Collection[str]) -> None:
        self._buddies = {piece: Buddy() for piece in buddies}
        self._memory = Memory(tracks_hubi=False)

    def request(self, view: Json, events: Sequence[Event]) -> Advice | None:
        self._memory.catch_up(view, events)
        known = self._memory.known
        if known.to_move in self._buddies:
            return None
        person = _Person(known, self._buddies)
        answers = (person.answer(words) for words in self._last_words(view, events, known))
        return next(filter(None, answers), None)

    def _last_words(self, view: Json, events: Sequence[Event], known: Knowledge) -> Iterator[Advice]:
        """What each buddy said at its last action, the latest first."""
        unheard = set(self._buddies)
        for at in reversed(range(len(events))):
            event = events[at]
            if not unheard or isinstance(event, said.HubiMoved | said.HubiWoke):
                return
            if isinstance(event, said.Turn | said.BonusMove) and event.piece in unheard:
                unheard.remove(event.piece)
                yield self._buddies[event.piece].advise(view, events[: at + 1], [], Random(0))


class _Person:
    """The piece to move, which a person plays."""

    def __init__(self, known: Knowledge, buddies: Collection[str]) -> None:
        seat, team = seat_to_move(known), ways_of_team(known)
        self._known, self._room, self._ways = known, known.rooms[seat], team[seat]
        #: The other pieces that are not buddies: each one's ways, and its room.
        self._others: list[tuple[Ways, int]] = [
            (team[other], known.rooms[other])
            for other, piece in enumerate(known.options.players)
            if other != seat and piece not in buddies
        ]

    def answer(self, words: Advice) -> Advice | None:
        """What a buddy's words ask of this piece; None if nothing, or if they are out of date."""
        if words.reason in ("swap", "leave it to you") and self._known.seen is not None:
            # Where a third piece is on its way, the catch is left to that one.
            return None if self._others else self._make_room(self._known.seen)
        if self._known.awake or door_to_open(self._known, self._room):
            return None
        if words.reason in ("to door", "wait at door"):
            return self._come_to_the_door(*words.places)
        return self._try_the_wall(*words.places) if words.reason == "leave it to you" else None

    def _make_room(self, hubi: int) -> Advice | None:
        """Step out, let the buddy in, and then come back for the catch."""
        known, exits = self._known, EXITS[self._room]
        if self._room == hubi:
            way = next(
                way for way, (slot, _) in exits.items() if self._ways.passes[slot] == 1 and known.walls[slot]
            )
            return Advice(way, "swap", (exits[way].beyond,))
        if known.bonus_move and hubi not in known.rooms:
            return Advice(HELP, "leave it to you", (hubi,))
        return None

    def _come_to_the_door(self, buddys_side: int, free_side: int) -> Advice | None:
        door = (free_side, buddys_side)
        if self._known.walls[SLOT_BETWEEN[door]] != DOOR or not self._is_nearest_to(free_side):
            return None
        if self._room == free_side:
            return Advice(HELP, "wait at door", door)
        return Advice(self._ways.step(self._room, free_side), "to door", door)

    def _try_the_wall(self, *sides: int) -> Advice | None:
        slot = SLOT_BETWEEN[sides[0], sides[1]]
        side = min(sides, key=self._ways.routes(self._room).cost.__getitem__)
        if slot not in self._known.key_chips or not self._is_nearest_to(side):
            return None
        if self._room != side:
            return Advice(self._ways.step(self._room, side), "to key chip", sides)
        way = next(way for way, exit in EXITS[side].items() if exit.slot == slot)
        return Advice(way, "try key chip", (side, EXITS[side][way].beyond))

    def _is_nearest_to(self, goal: int) -> bool:
        mine = self._ways.cost(self._room, goal)
        return mine < inf and all(mine <= ways.cost(room, goal) for ways, room in self._others)
