"""The expert's opinion of a move in Hubi, from what the table knew then."""

from collections.abc import Sequence
from random import Random

from boopuff.core.engine.bots import Advice
from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.spec.study import Opinion
from boopuff.games.hubi.bots.doors import DoorPlan
from boopuff.games.hubi.bots.expert import Expert
from boopuff.games.hubi.bots.hunt import HuntPlan


class Critic(Expert):
    _plan: DoorPlan | HuntPlan

    def judge(self, view: Json, events: Sequence[Event], legal_actions: list[str], action: str) -> Opinion:
        better = self.advise(view, events, legal_actions, Random(0))
        return Opinion(better, self._plan.turns_lost(action, better.action))

    def _next_step(self, plan: DoorPlan | HuntPlan) -> Advice:
        # The expert's way out of going in circles is no judge of a single move.
        self._plan = plan
        return plan.best()
