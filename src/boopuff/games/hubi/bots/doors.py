"""The expert's plan while Hubi sleeps: find the doors, and open them in pairs.

The team shares out the found doors and the unknown walls. The piece to move then searches its own next
turns, weighing what it may find on the way against keeping its partner waiting.
"""

from collections import Counter
from math import inf

from boopuff.core.engine.bots import Advice
from boopuff.games.hubi.bots.belief import door_chances, hidden_doors
from boopuff.games.hubi.bots.posts import Post, door_to_open, posts, spare_post
from boopuff.games.hubi.bots.ways import Ways, seat_to_move, ways_of_team
from boopuff.games.hubi.bots.weights import DoorWeights
from boopuff.games.hubi.rules.board import EXITS, HELP, ROOMS, SLOTS
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.games.hubi.rules.tips import residents_beside

#: The turns searched, without and with bonus moves. An action has at most nine outcomes, so these are the
#: budget: 9 ** 3 nodes, and under 9 ** 4.
_HORIZON = {False: 3, True: 2}

# These are in walls tried, as the weights are.
_MOST_FOR_A_WALL = 3.0
#: Even where no door can be, a known wall helps in the hunt.
_ANY_WALL = 0.05
#: For each turn that a partner waits at a door.
_DELAY = 1.5
#: Each turn that a partner needs to get behind a wall leaves this share of `partner_behind`.
_A_TURN_AWAY = 0.5

_TIPS = {
    precise: [residents_beside(slot, precise=precise) for slot in range(len(SLOTS))]
    for precise in (True, False)
}
#: One more bit beside those of the slots tried.
_ASKED = 1 << len(SLOTS)


def _after_post(far: list[float], ways: Ways, post: Post | None) -> list[float]:
    """The turns that a piece needs to each room, if it goes to its post first."""
    return [far[post.room] + turns for turns in ways.routes(post.room).cost] if post else far


class DoorPlan:
    def __init__(self, known: Knowledge, idle_rounds: int, weights: DoorWeights) -> None:
        self._known, self._weights = known, weights
        seat, team = seat_to_move(known), ways_of_team(known)
        self._room, self._ways = known.rooms[seat], team[seat]
        far = [ways.routes(room).cost for ways, room in zip(team, known.rooms, strict=True)]
        hidden = hidden_doors(known.walls, known.options.level)
        plan = posts(known, team, idle_rounds)
        explorers = [far[other] for other in range(len(team)) if other != seat and other not in plan]
        partners = [
            _after_post(far[other], team[other], plan.get(other))
            for other in range(len(team))
            if other != seat
        ]
        self._worth = self._worth_of_walls(
            hidden, far[seat], explorers, [*map(min, zip(*partners, strict=True))]
        )
        self._tip = self._worth_of_a_tip(hidden)
        self._lures: dict[int, list[tuple[float, int]]] = {}
        self._horizon = _HORIZON[known.options.bonus_moves]

        self.post = plan.get(seat)
        if self.post is None and not (hidden and self._worth):
            self.post = spare_post(known, far[seat], [*plan.values()])
        self._to_post = self._ways.routes(self.post.room).cost if self.post else [inf] * len(ROOMS)
        needs = self.post.partner_needs if self.post else None
        self._due, self._delay = (
            (0.0, weights.spare_delay) if needs is None else (needs * weights.partner_slowness, _DELAY)
        )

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
        self, hidden: int, far: list[float], explorers: list[list[float]], partner_needs: list[float]
    ) -> dict[int, dict[int, float]]:
        """For each unknown wall that the piece can get to: the worth of trying it from either room."""
        known, weights = self._known, self._weights
        chances = door_chances(known.walls, known.key_chips, known.options.level)
        scale = known.walls.count(None) / max(1, hidden)
        behind = [weights.partner_behind * _A_TURN_AWAY**turns for turns in partner_needs]
        worths = {}
        for slot, (a, b) in enumerate(SLOTS):
            if known.walls[slot] is None and (mine := min(far[a], far[b])) < inf:
                door = min(_MOST_FOR_A_WALL, chances[slot] * scale)
                worth = _ANY_WALL + door
                if any(other[a] < mine or other[b] < mine for other in explorers):
                    worth *= weights.nearer_to_a_partner
                worths[slot] = {a: worth + door * behind[b], b: worth + door * behind[a]}
        return worths

    def _worth_of_a_tip(self, hidden: int) -> float:
        if not hidden:
            return 0
        known, options = self._known, self._known.options
        slots = known.key_chips or [slot for slot, wall in enumerate(known.walls) if wall is None]
        ruled_out = 0.0
        for precise, chance in ((True, options.precise_chance), (False, 1 - options.precise_chance)):
            alike = Counter(_TIPS[precise][slot] for slot in slots).values()
            ruled_out += chance * (len(slots) - sum(count * count for count in alike) / len(slots))
        return float(self._weights.tip * options.help_chance * ruled_out / hidden**self._weights.tip_power)

    def _lures_from(self, room: int) -> list[tuple[float, int]]:
        """The unknown walls, the best first: each one's worth, less for each turn to get there."""
        if room not in self._lures:
            near = [self._weights.discount**turns for turns in self._ways.routes(room).cost]
            lures = [
                (max([worth * near[side] for side, worth in sides.items()]), slot)
                for slot, sides in self._worth.items()
            ]
            self._lures[room] = sorted(lures, reverse=True)
        return self._lures[room]

    def _actions(self, room: int, turn: int, tried: int, bonus: bool, awaited: bool) -> dict[str, float]:
        """The worth of each action. `bonus` is whether one can be earned; `awaited`, whether at the post."""
        known, passes, then = self._known, self._ways.passes, self._after_turn
        now, worths = self._weights.discount**turn, {}
        for direction, (slot, beyond) in EXITS[room].items():
            chance = passes[slot]
            if known.walls[slot] is None:
                if not tried >> slot & 1:
                    more = tried | 1 << slot
                    through = then(beyond, turn, more, awaited) if chance else 0
                    shut = then(room, turn, more, awaited)
                    worths[direction] = now * self._worth[slot][room] + chance * through + (1 - chance) * shut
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
        weights, turn, late = self._weights, turn + 1, 0.0
        if awaited and not self._to_post[room] and turn >= self._due:
            awaited, late = False, turn - self._due
        lag = weights.haste * self._to_post[room] if awaited else 0
        if turn < self._horizon and (
            worths := self._actions(room, turn, tried, self._known.options.bonus_moves, awaited)
        ):
            return max(worths.values()) - self._delay * late - lag
        if awaited:
            late = max(0, turn + self._to_post[room] - self._due)
        for lure, slot in self._lures_from(room):
            if not tried >> slot & 1:
                return weights.beyond_the_horizon * weights.discount**turn * lure - self._delay * late - lag
        return -self._delay * late - lag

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
