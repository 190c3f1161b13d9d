"""The expert's opinion of a move in Huff and Puff."""

from collections.abc import Sequence

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.spec.study import Opinion
from boopuff.games.huff.bots.expert import Search
from boopuff.games.huff.bots.reasons import explained


class Critic:
    def judge(self, view: Json, events: Sequence[Event], legal_actions: list[str], action: str) -> Opinion:
        chances = self._chances(view, legal_actions)
        better = max(legal_actions, key=chances.__getitem__)
        return Opinion(explained(better, view, legal_actions), chances[better] - chances[action])

    def _chances(self, view: Json, legal_actions: list[str]) -> dict[str, float]:
        """Of winning, after each action."""
        return Search(view).chances(legal_actions)
