"""`buddy`: a strong partner that leaves the best moments to the child."""

from boopuff.core.engine.bots import Advice
from boopuff.games.hubi.bots.doors import DoorPlan
from boopuff.games.hubi.bots.expert import Expert
from boopuff.games.hubi.bots.hunt import HuntPlan
from boopuff.games.hubi.bots.ways import seat_to_move, ways_of_team
from boopuff.games.hubi.bots.weights import DoorWeights, HuntWeights
from boopuff.games.hubi.rules.board import HELP
from boopuff.games.hubi.rules.ghost import at_end_of_turn
from boopuff.games.hubi.rules.walls import OPEN_DOOR

#: It offers a door or a chip for this many rounds, and then does the deed itself.
_OFFER_ROUNDS = 2
#: After this many rounds without progress it offers nothing, so that nobody waits for anybody for ever.
_IDLE_ROUNDS = 6
#: How often it lets Hubi get away rather than take the catch from the child.
_ESCAPES = 2
#: The turns that it keeps in hand before midnight; with bonus moves, `_WITH_BONUS_MOVES` of them.
_TURNS_FOR_A_DOOR = 15
_TURNS_FOR_A_HUNT = 22
_WITH_BONUS_MOVES = 0.6


class Buddy(Expert):
    """Plays the expert's plan, but waits at doors and holds back while there is time to spare."""

    # Its partner is a child, so it counts on no perfect timing, and it asks more often.
    _doors = DoorWeights(
        discount=0.5,
        beyond_the_horizon=0.6,
        nearer_to_a_partner=0.5,
        partner_behind=0,
        tip=0.22,
        tip_power=1,
        partner_slowness=1,
        spare_delay=0.3,
        haste=0,
    )
    _hunt = HuntWeights(
        discount=0.55, next_room=0.7, second_try=0.3, company=0.03, tip=1, trusts_partner=False
    )

    def _next_step(self, plan: DoorPlan | HuntPlan) -> Advice:
        memory = self._memory
        # A child is helped by a partner who is where it said it would be.
        advice = plan.straight() if isinstance(plan, DoorPlan) and plan.post else super()._next_step(plan)
        if advice.reason == "catch" and self._leaves_the_catch():
            # With more pieces there is another to make the catch.
            return Advice(HELP, "swap" if len(memory.known.rooms) == 2 else "leave it to you", advice.places)
        if advice.reason in ("open door", "try key chip") and self._leaves_the_wall(advice.places):
            return Advice(HELP, "leave it to you", advice.places)
        return advice

    def _leaves_the_wall(self, sides: tuple[int, ...]) -> bool:
        """To a partner who is at it or, for a chip, a step away."""
        memory, known = self._memory, self._memory.known
        if memory.idle_rounds >= _IDLE_ROUNDS or not self._has_time():
            return False
        players, mover = known.options.players, seat_to_move(known)
        near = [
            memory.arrived[players[seat]]
            for seat, (ways, room) in enumerate(zip(ways_of_team(known), known.rooms, strict=True))
            if seat != mover and min(ways.routes(room).turns[side] for side in sides) <= 1
        ]
        if not near:
            return False
        since = max(min(near), memory.arrived[players[mover]], memory.progress)
        return known.turn - since < _OFFER_ROUNDS * len(players)

    def _leaves_the_catch(self) -> bool:
        memory, known = self._memory, self._memory.known
        if memory.idle_rounds >= _IDLE_ROUNDS:
            return False
        if memory.escapes < _ESCAPES and self._has_time():
            return True
        # Otherwise only while he is sure to be there in a round's time, and a round is left after that.
        size, midnight = len(known.rooms), known.options.midnight
        if midnight is not None and known.turn + 2 * size > midnight:
            return False
        for ghost in memory.hubi:
            for turn in range(known.turn, known.turn + size):
                ghost, refuges = at_end_of_turn(ghost, known.rooms, turn, known.options.patience)
                if refuges:
                    return False
        return True

    def _has_time(self) -> bool:
        known, options = self._memory.known, self._memory.known.options
        turns = _TURNS_FOR_A_HUNT + _TURNS_FOR_A_DOOR * (options.level - known.walls.count(OPEN_DOOR))
        needed = turns * (_WITH_BONUS_MOVES if options.bonus_moves else 1)
        return options.midnight is None or known.turn + needed <= options.midnight
