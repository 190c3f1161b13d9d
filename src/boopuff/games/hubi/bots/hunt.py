"""The expert's plan once Hubi is awake: be where two pieces can reach him before he flees."""

from collections import defaultdict
from collections.abc import Iterable
from math import log

from boopuff.core.engine.bots import Advice
from boopuff.games.hubi.bots.belief import Whereabouts, whereabouts_ahead
from boopuff.games.hubi.bots.ways import seat_to_move, ways_of_team
from boopuff.games.hubi.bots.weights import HuntWeights
from boopuff.games.hubi.rules.board import AROUND, EXITS, HELP, ROOMS
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.games.hubi.rules.tips import resident

#: The worth of a catch now, beside the weights' 1 for a catch in the next turn.
_CATCH = 2.0


class HuntPlan:
    """Weighs each action with its bonus move or, without those, with the next piece's reply."""

    def __init__(self, known: Knowledge, hubi: Whereabouts, weights: HuntWeights) -> None:
        self._known, self._hubi, self._weights = known, hubi, weights
        self._seat, self._team = seat_to_move(known), ways_of_team(known)
        self._room, self._ways = known.rooms[self._seat], self._team[self._seat]
        #: For each room, the turns after this one for which he stays at least, with their chances.
        self._stays: dict[int, list[tuple[int, float]]] = defaultdict(list)
        for ghost, chance in hubi.items():
            calm = known.options.patience - ghost.unease - 1
            self._stays[ghost.room].append((max(0, calm, ghost.stays_until - known.turn), chance))
        self._chances = {room: sum(chance for _, chance in stays) for room, stays in self._stays.items()}
        self._prospects: dict[int, dict[int, float]] = {}

    def best(self) -> Advice:
        """The best of the actions that have a reason."""
        known, room = self._known, self._room
        if known.seen == room:
            return self.straight()
        worths = self._actions(room, (), bonus=known.options.bonus_moves and not known.bonus_move)
        ranked = map(self._explain, sorted(worths, key=lambda action: -worths[action]))
        return next(filter(None, ranked), None) or self.straight()

    def straight(self) -> Advice:
        """A step toward the likeliest room, whatever the partners do."""
        if self._known.seen == self._room:
            return Advice(HELP, "guard", (self._room,))
        far = self._ways.routes(self._room).cost
        goal = max(self._chances, key=lambda room: self._chances[room] * self._weights.discount ** far[room])
        return self._advice(self._ways.step(self._room, goal), goal)

    def turns_lost(self, action: str, better: str) -> float:
        """Roughly what an action costs the team beside a better one: the delay that is worth as much."""
        known, room = self._known, self._room
        worths = self._actions(room, (), bonus=known.options.bonus_moves and not known.bonus_move)
        idle = self._standing(room, ())
        return len(known.rooms) * log(
            worths.get(action, idle) / worths.get(better, idle), self._weights.discount
        )

    def _actions(self, room: int, entered: tuple[int, ...], *, bonus: bool) -> dict[str, float]:
        known, worths = self._known, {}
        stay = self._standing(room, entered)
        for direction, (slot, beyond) in EXITS[room].items():
            if chance := self._ways.passes[slot]:
                if beyond == known.seen and beyond in known.rooms:
                    through = _CATCH
                elif bonus and known.walls[slot]:
                    # What follows counts on not finding him there; a piece that does stays with him.
                    through = self._prospect(beyond).get(beyond, 0)
                    through += max(self._actions(beyond, (beyond,), bonus=False).values())
                else:
                    through = self._standing(beyond, entered)
                worths[direction] = chance * through + (1 - chance) * stay
        worths[HELP] = stay if room in known.spent else self._asking(room, entered, stay)
        return worths

    def _standing(self, room: int, entered: tuple[int, ...]) -> float:
        prospect = self._prospect(room)
        found = 0 if room in entered else prospect.get(room, 0)
        if self._weights.trusts_partner and not self._known.options.bonus_moves:
            return (0 if self._known.seen == room else found) + self._best_reply(room)
        return found + self._in_order(w for there, w in prospect.items() if there not in (room, *entered))

    def _best_reply(self, room: int) -> float:
        """The worth of the next piece's best action, if this turn ends in `room` without finding him."""
        known, size, players = self._known, len(self._team), self._known.options.players
        rooms = (*known.rooms[: self._seat], room, *known.rooms[self._seat + 1 :])
        hubi = whereabouts_ahead(self._hubi, known._replace(rooms=rooms))
        seen = known.seen if any(ghost.found for ghost in hubi) else None
        then = known._replace(
            rooms=rooms, turn=known.turn + 1, to_move=players[(self._seat + 1) % size], seen=seen
        )
        reply = HuntPlan(then, hubi, self._weights._replace(trusts_partner=False))
        return float(
            self._weights.discount ** (1 / size) * max(reply._actions(reply._room, (), bonus=False).values())
        )

    def _asking(self, room: int, entered: tuple[int, ...], unhelped: float) -> float:
        options, helped = self._known.options, 0.0
        for precise, chance in ((True, options.precise_chance), (False, 1 - options.precise_chance)):
            by_tip = defaultdict(list)
            for there, worth in self._prospect(room).items():
                if there not in entered:
                    by_tip[resident(there, precise=precise)].append(worth)
            helped += chance * sum(map(self._in_order, by_tip.values()))
        return unhelped + self._weights.tip * options.help_chance * (helped - unhelped)

    def _prospect(self, room: int) -> dict[int, float]:
        """If this turn ends in `room`: for each room, the chance that he is there times the hope then."""
        if room in self._prospects:
            return self._prospects[room]
        known, weights, size = self._known, self._weights, len(self._team)
        rooms = [room if seat == self._seat else at for seat, at in enumerate(known.rooms)]
        routes = [ways.routes(at) for ways, at in zip(self._team, rooms, strict=True)]
        # A piece's first action comes this many turns from now, less one round.
        ahead = [(seat - self._seat - 1) % size + 1 - size for seat in range(size)]
        discount = weights.discount ** (1 / size)
        arrivals = [
            sorted([(ahead[seat] + size * routes[seat].cost[there], seat) for seat in range(size)])
            for there in ROOMS
        ]
        hope = [discount ** arrival[1][0] for arrival in arrivals]
        prospect = self._prospects[room] = {}
        for there, stays in self._stays.items():
            (_, one), (_, two) = arrivals[there][:2]
            first, second = sorted(max(0, ahead[s] + size * routes[s].turns[there]) for s in (one, two))
            sure = routes[one].chance[there] * routes[two].chance[there]
            guarded = 0 if known.seen == there else first + known.options.guard * size
            # His unease does not rise until somebody is near.
            undisturbed = (
                0 if any(at == there or at in AROUND[there] for at in rooms) else max(0, first - 2 * size)
            )
            again = weights.second_try * sum([hope[beside] for beside in AROUND[there]]) / len(AROUND[there])
            caught = max(again, sure * discount**second + (1 - sure) * again)
            company = weights.company * sum([discount**when for when, _ in arrivals[there]])
            prospect[there] = 0
            for turns, chance in stays:
                turns += int(undisturbed)
                in_time = first <= turns and second <= max(turns, guarded)
                prospect[there] += chance * (company + (caught if in_time else again))
        return prospect

    def _explain(self, action: str) -> Advice | None:
        known, room = self._known, self._room
        if action == HELP:
            useful = room not in known.spent and len(self._chances) > 1 and known.options.help_chance
            if useful or self._weights.trusts_partner:
                return Advice(HELP, "ask" if useful else "wait", (room,))
            return None
        here, ahead = (self._ways.routes(at).cost for at in (room, EXITS[room][action].beyond))
        goals = {
            goal: chance * self._weights.discount ** ahead[goal]
            for goal, chance in self._chances.items()
            if ahead[goal] < here[goal]
        }
        return self._advice(action, max(goals, key=goals.__getitem__)) if goals else None

    def _advice(self, direction: str, goal: int) -> Advice:
        known = self._known
        if known.seen is None:
            return Advice(
                direction, "to ghost chip" if known.ghost_chips and known.options.chips else "search", (goal,)
            )
        catches = goal in known.rooms and goal == EXITS[self._room][direction].beyond
        return Advice(direction, "catch" if catches else "to hubi", (goal,))

    def _in_order(self, worths: Iterable[float]) -> float:
        total = 0.0
        for worth in sorted(worths):
            total = total * self._weights.next_room + worth
        return total
