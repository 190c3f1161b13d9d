"""The `perfect` bot, and the critic that knows the solution."""

from collections.abc import Sequence
from random import Random

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.huff.study.critic import Critic
from boopuff.lab.solver import solve


class PerfectBot:
    """Plays the action of the highest solved value. Given the options, it solves them at once."""

    def __init__(self, options: Json | None = None) -> None:
        self._options = options
        self._solution = None if options is None else solve(options)

    def choose(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> str:
        if self._solution is None or view["options"] != self._options:
            self._solution, self._options = solve(view["options"]), view["options"]
        if len(legal_actions) == 1:
            return legal_actions[0]
        return max(legal_actions, key=self._solution.action_values(view).__getitem__)


class PerfectCritic(Critic):
    def __init__(self, options: Json) -> None:
        self._solution = solve(options)

    def _chances(self, view: Json, legal_actions: list[str]) -> dict[str, float]:
        return self._solution.action_values(view)
