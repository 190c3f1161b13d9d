"""How each cell of a sweep differs from the first, game by game on the same seeds."""

from collections import Counter
from collections.abc import Sequence

from boopuff.core.engine.rules import Json
from boopuff.games import GAMES
from boopuff.lab.simulator.intervals import difference_interval, mean, mean_interval
from boopuff.lab.simulator.plan import WON, Plan
from boopuff.lab.simulator.play import Outcome


def is_win(outcome: Outcome, colour: str, *, team: bool) -> bool:
    """Among rivals, whoever finishes first wins, also where the game goes on until all have finished."""
    return outcome.result == WON and (team or outcome.finisher == colour)


class Differences:
    def __init__(self, plan: Plan, first: Plan, first_outcomes: Sequence[Outcome]) -> None:
        self._team, self._firsts = GAMES[plan.game].study().team, iter(first_outcomes)
        self._wins = {colour: Counter[int]() for colour in plan.bots if self._team or colour in first.bots}
        self._turns = Counter[int]()

    def add(self, outcome: Outcome) -> None:
        """Games come in the order of their seeds."""
        first, team = next(self._firsts), self._team
        self._turns[outcome.turns - first.turns] += 1
        for colour, tally in self._wins.items():
            tally[is_win(outcome, colour, team=team) - is_win(first, colour, team=team)] += 1

    def to_json(self) -> Json:
        return {
            "win_rate": {colour: mean(tally) for colour, tally in self._wins.items()},
            "win_rate_interval": {colour: difference_interval(tally) for colour, tally in self._wins.items()},
            "mean_turns": mean(self._turns),
            "mean_turns_interval": mean_interval(self._turns),
        }
