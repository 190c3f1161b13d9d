"""`expert`: keeps a belief over walls, doors and Hubi, and plans for the team."""

from collections.abc import Sequence
from random import Random

from boopuff.core.engine.bots import Advice, Adviser
from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.hubi.bots.doors import DoorPlan
from boopuff.games.hubi.bots.hunt import HuntPlan
from boopuff.games.hubi.bots.memory import Memory
from boopuff.games.hubi.bots.weights import DoorWeights, HuntWeights

#: After this many rounds without progress, cleverness has failed, and the plain way cannot go in circles.
_IDLE_ROUNDS = 4


class Expert(Adviser):
    """It does not look at the clock: the quickest way is the safest too."""

    _doors, _hunt = DoorWeights(), HuntWeights()

    def __init__(self) -> None:
        self._memory = Memory()

    def advise(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> Advice:
        self._memory.catch_up(view, events)
        known = self._memory.known
        if known.awake:
            return self._next_step(HuntPlan(known, self._memory.hubi, self._hunt))
        return self._next_step(DoorPlan(known, self._memory.idle_rounds, self._doors))

    def _next_step(self, plan: DoorPlan | HuntPlan) -> Advice:
        return plan.straight() if self._memory.idle_rounds >= _IDLE_ROUNDS else plan.best()
