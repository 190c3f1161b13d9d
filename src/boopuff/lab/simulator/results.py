"""What the games add up to. Only whole numbers are summed, so how the work is shared cannot change it."""

from collections import Counter
from contextlib import suppress
from statistics import fmean, linear_regression

from boopuff.core.engine.rules import Json
from boopuff.games import GAMES
from boopuff.lab.extras import MissingExtraError
from boopuff.lab.program import program
from boopuff.lab.simulator.intervals import (
    CONFIDENCE,
    difference_interval,
    mean,
    mean_interval,
    percentile,
    wilson,
)
from boopuff.lab.simulator.plan import CUT_OFF, LOST, WON, Plan
from boopuff.lab.simulator.play import Played
from boopuff.lab.simulator.tables import run_table

_PERCENTILES = {"min": 0, "p10": 10, "median": 50, "p90": 90, "max": 100}


class Results:
    """The tally of a run. `to_json` is its public face."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._study = plan, GAMES[plan.game].study()
        self._interrupted = False
        self._results: Counter[str] = Counter()
        self._lengths: Counter[int] = Counter()
        self._won_lengths: Counter[int] = Counter()
        #: The turns and the seconds of each game that was timed.
        self._timed: list[tuple[int, int]] = []
        self._wins: Counter[str] = Counter()
        self._finishes: Counter[str | None] = Counter()
        milestones = self._study.milestones.count(plan.options) if self._study.milestones else 0
        self._milestones: list[Counter[int]] = [Counter() for _ in range(milestones)]

    def to_json(self) -> Json:
        """What `boopuff simulate --json` prints; docs/lab.md describes the keys."""
        plan, games, won = self._plan, self._results.total(), self._results[WON]
        colours, finish = list(plan.bots), self._study.finish.json_key
        first, last = self._finishes[colours[0]], self._finishes[colours[-1]]
        gaps = Counter({1: first, -1: last, 0: won - first - last})
        seat_gap = {"seat_gap": mean(gaps), "seat_gap_interval": difference_interval(gaps)}
        return {
            "game": plan.game,
            "options": plan.options,
            "bots": plan.bot_names(),
            "seed": plan.seed,
            "max_turns": plan.max_turns,
            "games": games,
            "interrupted": self._interrupted,
            "won": won,
            "lost": self._results[LOST],
            "cut_off": self._results[CUT_OFF],
            "confidence": CONFIDENCE,
            "wins": {colour: self._wins[colour] for colour in colours},
            "win_rate": {colour: self._wins[colour] / games if games else None for colour in colours},
            "win_rate_interval": {colour: wilson(self._wins[colour], games) for colour in colours},
            finish: {colour: self._finishes[colour] / won if won else None for colour in colours},
            f"{finish}_interval": {colour: wilson(self._finishes[colour], won) for colour in colours},
            **({} if self._study.team else seat_gap),
            **_lengths("turns", self._lengths),
            **_lengths("turns_to_win", self._won_lengths),
            **self._minutes(),
            "note": self._note(),
        }

    def to_html(self) -> str:
        """One self-contained page with plots. Needs the extra `lab`."""
        from boopuff.lab.simulator.report import page

        return page(*self._report())

    def __repr__(self) -> str:
        return run_table(self.to_json()).to_text()

    def _repr_html_(self) -> str | None:
        """The report, for notebooks."""
        with suppress(MissingExtraError):
            return self._report()[1]
        return None

    def _report(self) -> tuple[str, str]:
        from boopuff.lab.simulator.report import of_run

        played = self._plan._replace(games=self._results.total())
        return of_run(self.to_json(), played.command(), self._lengths, self._milestones)

    def _add(self, played: Played) -> None:
        outcome = played.outcome
        if played.seconds is not None:
            self._timed.append((outcome.turns, played.seconds))
        self._results[outcome.result] += 1
        self._lengths[outcome.turns] += 1
        if outcome.result == WON:
            self._won_lengths[outcome.turns] += 1
        self._finishes[outcome.finisher] += 1
        for colour in outcome.winners:
            self._wins[colour] += 1
        for found, turn in zip(self._milestones, outcome.milestones, strict=False):
            found[turn] += 1

    def _minutes(self) -> Json:
        """A straight line through the timed games converts the turns of all games into minutes."""
        if not self._timed:
            return {"mean_minutes": None, "minutes": None, "timed_games": 0}
        turns, seconds = zip(*self._timed, strict=True)
        slope, start = linear_regression(turns, seconds) if len(set(turns)) > 1 else (0, fmean(seconds))

        def minutes(turns: float) -> float:
            return round((start + slope * turns) / 60, 2)

        marks = {key: percentile(self._lengths, _PERCENTILES[key]) for key in ("p10", "median", "p90")}
        return {
            "mean_minutes": minutes(mean(self._lengths) or 0),
            "minutes": {key: minutes(turn) for key, turn in marks.items()},
            "timed_games": len(self._timed),
        }

    def _note(self) -> str | None:
        first, *others = self._plan.bots.values()
        if all(bot == first for bot in others):
            return None
        return (
            "Each bot kept its seat, and seats matter. "
            f"To find out which bot is better, use {program()} compare."
        )


def _lengths(name: str, tally: Counter[int]) -> Json:
    percentiles = (
        {key: percentile(tally, percent) for key, percent in _PERCENTILES.items()} if tally else None
    )
    return {
        f"mean_{name}": mean(tally),
        f"mean_{name}_interval": mean_interval(tally, least=1.0),
        name: percentiles,
    }
