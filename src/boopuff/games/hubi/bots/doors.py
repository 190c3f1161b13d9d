"""The expert's plan while Hubi sleeps: find the doors, and open them in pairs.

The team shares out the found doors and the unknown walls. The piece to move then searches its own next
turns, weighing what it may find on the way against keeping its partner waiting.
"""

from collections import Counter
from math import inf

from boopuff.core.engine.bots import Advice
from boopuff.games.hubi.bots.belief import door_chances, hidden_doors
from boopuff.games.hubi.bots.posts import door_to_open, posts, spare_post
from boopuff.games.hubi.bots.ways import seat_to_move, ways_of_team
from boopuff.games.hubi.rules.board import EXITS, HELP, ROOMS, SLOTS
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.games.hubi.rules.tips import residents_beside

#: The turns searched, without and with bonus moves. An action has at most nine outcomes, so these are the
#: budget: 9 ** 3 nodes, and under 9 ** 4.
_HORIZON = {False: 3, True: 2}

# Worths are in walls tried: without a tip, trying any wall is worth about 1.
_DISCOUNT = 0.5
_MOST_FOR_A_WALL = 3.0
#: Even where no door can be, a known wall helps in the hunt.
_ANY_WALL = 0.05
_NEARER_TO_A_PARTNER = 0.5
#: For each wall that a tip rules out.
_TIP = 0.22
#: For each turn that a partner waits at a door; less for a piece that has no partner yet.
_DELAY = 1.5
_SPARE_DELAY = 0.3
_BEYOND_THE_HORIZON = 0.6

_TIPS = {
    precise: [residents_beside(slot, precise=precise) for slot in range(len(SLOTS))]
    for precise in (True, False)
}
#: One more bit beside those of the slots tried.
_ASKED = 1 << len(SLOTS)


class DoorPlan:
    def __init__(self, known: Knowledge, idle_rounds: int) -> None:
        self._known = known
        seat, team = seat_to_move(known), ways_of_team(known)
        self._room, self._ways = known.rooms[seat], team[seat]
        far = [ways.routes(room).cost for ways, room in zip(team, known.rooms, strict=True)]
        hidden = hidden_doors(known.walls, known.options.level)
        plan = posts(known, team, idle_rounds)
        explorers = [far[other] for other in range(len(team)) if other != seat and other not in plan]
        self._worth = self._worth_of_walls(hidden, far[seat], explorers)
        self._tip = self._worth_of_a_tip(hidden)
        self._lures: dict[int, list[tuple[float, int]]] = {}
        self._horizon = _HORIZON[known.options.bonus_moves]

        self.post = plan.get(seat)
        if self.post is None and not (hidden and self._worth):
            self.post = spare_post(known, far[seat], [*plan.values()])
        self._to_post = self._ways.routes(self.post.room).cost if self.post else [inf] * len(ROOMS)
        needs = self.post.partner_needs if self.post else None
        self._due, self._delay = (0.0, _SPARE_DELAY) if needs is None else (needs, _DELAY)

    def best(self) -> Advice:
        """The best of the actions that have a reason."""
        known, room = self._known, self._room
        if door_to_open(known, room):
            return self.straight()
        bonus = known.options.bonus_moves and not known.bonus_move
        worths = self._actions(room, 0, 0, bonus, self.post is not None)
        ranked = map(self._explain, sorted(worths, key=lambda action: -worths[action]))
        return next(filter(None, ranked), None) or self.straight()

    def straight(self) -> Advice:
        """The next step to the post, or else to the best wall, with nothing done on the way."""
        room, post = self._room, self.post
        if direction := door_to_open(self._known, room):
            return Advice(direction, "open door", (room, EXITS[room][direction].beyond))
        if post:
            door = (post.room, post.opposite)
            if room == post.room:
                return Advice(HELP, "wait at door", door)
            return Advice(self._ways.step(room, post.room), "to door", door)
        # A fair house has a door, found or not, in the walls round any piece.
        _, goal = self._lures_from(room)[0]
        for direction, (slot, _) in EXITS[room].items():
            if slot == goal:
                return self._toward(direction, goal)
        side = min(SLOTS[goal], key=self._ways.routes(room).cost.__getitem__)
        return self._toward(self._ways.step(room, side), goal)

    def turns_lost(self, action: str, better: str) -> float:
        """Roughly what an action costs the team beside a better one. Trying a wall is a turn's work."""
        known, room, awaited = self._known, self._room, self.post is not None
        if door_to_open(known, room) == better != action:
            return len(known.rooms)
        worths = self._actions(room, 0, 0, known.options.bonus_moves and not known.bonus_move, awaited)
        idle = self._after_turn(room, 0, 0, awaited)
        return worths.get(better, idle) - worths.get(action, idle)

    def _worth_of_walls(
        self, hidden: int, far: list[float], explorers: list[list[float]]
    ) -> dict[int, float]:
        """For each unknown wall that the piece can get to."""
        known = self._known
        chances = door_chances(known.walls, known.key_chips, known.options.level)
        scale = known.walls.count(None) / max(1, hidden)
        worth = {}
        for slot, (a, b) in enumerate(SLOTS):
            if known.walls[slot] is None and (mine := min(far[a], far[b])) < inf:
                worth[slot] = _ANY_WALL + min(_MOST_FOR_A_WALL, chances[slot] * scale)
                if any(other[a] < mine or other[b] < mine for other in explorers):
                    worth[slot] *= _NEARER_TO_A_PARTNER
        return worth

    def _worth_of_a_tip(self, hidden: int) -> float:
        if not hidden:
            return 0
        known, options = self._known, self._known.options
        slots = known.key_chips or [slot for slot, wall in enumerate(known.walls) if wall is None]
        ruled_out = 0.0
        for precise, chance in ((True, options.precise_chance), (False, 1 - options.precise_chance)):
            alike = Counter(_TIPS[precise][slot] for slot in slots).values()
            ruled_out += chance * (len(slots) - sum(count * count for count in alike) / len(slots))
        return _TIP * options.help_chance * ruled_out / hidden

    def _lures_from(self, room: int) -> list[tuple[float, int]]:
        """The unknown walls, the best first: each one's worth, less for each turn to get there."""
        if room not in self._lures:
            far = self._ways.routes(room).cost
            self._lures[room] = sorted(
                [
                    (worth * _DISCOUNT ** min(far[SLOTS[slot][0]], far[SLOTS[slot][1]]), slot)
                    for slot, worth in self._worth.items()
                ],
                reverse=True,
            )
        return self._lures[room]

    def _actions(self, room: int, turn: int, tried: int, bonus: bool, awaited: bool) -> dict[str, float]:
        """The worth of each action. `bonus` is whether one can be earned; `awaited`, whether at the post."""
        known, passes, then = self._known, self._ways.passes, self._after_turn
        now, worths = _DISCOUNT**turn, {}
        for direction, (slot, beyond) in EXITS[room].items():
            chance = passes[slot]
            if known.walls[slot] is None:
                if not tried >> slot & 1:
                    more = tried | 1 << slot
                    through = then(beyond, turn, more, awaited) if chance else 0
                    shut = then(room, turn, more, awaited)
                    worths[direction] = now * self._worth[slot] + chance * through + (1 - chance) * shut
            elif chance:
                worths[direction] = then(beyond, turn, tried, awaited)
                if bonus:
                    worths[direction] = max(self._actions(beyond, turn, tried, False, awaited).values())
                    if awaited and not self._to_post[beyond] and turn >= self._due:
                        opened = then(beyond, turn, tried, False) - self._delay * (turn - self._due)
                        worths[direction] = max(worths[direction], opened)
        if self._tip and room not in known.spent and not tried & _ASKED:
            worths[HELP] = now * self._tip + then(room, turn, tried | _ASKED, awaited)
        elif awaited and not self._to_post[room]:
            worths[HELP] = then(room, turn, tried, awaited)
        return worths

    def _after_turn(self, room: int, turn: int, tried: int, awaited: bool) -> float:
        turn, late = turn + 1, 0.0
        if awaited and not self._to_post[room] and turn >= self._due:
            awaited, late = False, turn - self._due
        if turn < self._horizon and (
            worths := self._actions(room, turn, tried, self._known.options.bonus_moves, awaited)
        ):
            return max(worths.values()) - self._delay * late
        if awaited:
            late = max(0, turn + self._to_post[room] - self._due)
        for lure, slot in self._lures_from(room):
            if not tried >> slot & 1:
                return _BEYOND_THE_HORIZON * _DISCOUNT**turn * lure - self._delay * late
        return -self._delay * late

    def _explain(self, action: str) -> Advice | None:
        known, room, post = self._known, self._room, self.post
        if action == HELP:
            return Advice(HELP, "ask", (room,)) if self._tip and room not in known.spent else self.straight()
        slot, beyond = EXITS[room][action]
        if post and self._to_post[beyond] < self._to_post[room] and not self._has_chip(slot):
            return Advice(action, "to door", (post.room, post.opposite))
        here, ahead = self._ways.routes(room).cost, self._ways.routes(beyond).cost
        nearer = (
            goal
            for _, goal in self._lures_from(beyond)
            if min(ahead[side] for side in SLOTS[goal]) < min(here[side] for side in SLOTS[goal])
        )
        goal = next(nearer, None)
        if known.walls[slot] is None and (self._has_chip(slot) or not self._has_chip(goal)):
            goal = slot
        return None if goal is None else self._toward(action, goal)

    def _toward(self, direction: str, goal: int) -> Advice:
        slot, beyond = EXITS[self._room][direction]
        if slot == goal or self._has_chip(slot):
            return Advice(
                direction, "try key chip" if self._has_chip(slot) else "explore", (self._room, beyond)
            )
        return Advice(direction, "to key chip" if self._has_chip(goal) else "explore", SLOTS[goal])

    def _has_chip(self, slot: int | None) -> bool:
        return self._known.options.chips and slot in self._known.key_chips
