"""Two bots on the same seeds, through every seat, so that neither luck nor starting decides."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.games import GAMES, game_name
from boopuff.lab.bots import AnyBot, checked, name_of
from boopuff.lab.challenges import read_challenge
from boopuff.lab.seating import listed_bots
from boopuff.lab.seeds import HELD_OUT
from boopuff.lab.simulator.differences import is_win
from boopuff.lab.simulator.intervals import CONFIDENCE, difference_interval, mean, mean_interval, wilson
from boopuff.lab.simulator.plan import CUT_OFF, MAX_TURNS, Plan, read_plan
from boopuff.lab.simulator.play import Played
from boopuff.lab.simulator.run import Workers, check_bots, run, workers_of
from boopuff.lab.simulator.tables import comparison_table


class Trial(NamedTuple):
    """One game that counts for a bot, on every seed."""

    #: An index into the plans.
    plan: int
    seat: str


class Pairing(NamedTuple):
    bots: list[AnyBot]
    partner: AnyBot | None
    challenge: str | None
    #: Every line-up that is needed, once.
    plans: list[Plan]
    #: For each bot, a trial in each seat.
    trials: list[list[Trial]]


class Comparison:
    """The tally of a comparison. `to_json` is its public face."""

    def __init__(self, pairing: Pairing) -> None:
        self._pairing, self._team = pairing, GAMES[pairing.plans[0].game].study().team
        self._interrupted = False
        self._cut_off = 0
        #: These three tally each seed's sums over the seats. In a pair, the first bot comes first.
        self._wins: Counter[tuple[int, ...]] = Counter()
        self._turns: list[Counter[int]] = [Counter(), Counter()]
        self._turn_differences: Counter[int] = Counter()
        self._turns_to_win: list[Counter[int]] = [Counter(), Counter()]

    def to_json(self) -> Json:
        """What `boopuff compare --json` prints; docs/lab.md describes the keys."""
        bots, partner, challenge, plans, trials = self._pairing
        plan, seats, seeds = plans[0], len(trials[0]), self._wins.total()
        wins = [sum(pair[side] * count for pair, count in self._wins.items()) / seats for side in (0, 1)]
        differences: Counter[int] = Counter()
        for (first, second), count in self._wins.items():
            differences[first - second] += count
        # A bot that meets itself plays the very same games, so there is nothing to be unsure of.
        interval = [0.0, 0.0] if trials[0] == trials[1] else difference_interval(differences, seats)
        return {
            "game": plan.game,
            "options": plan.options,
            "challenge": challenge,
            "bots": [name_of(bot) for bot in bots],
            "partner": None if partner is None else name_of(partner),
            "seed": plan.seed,
            "max_turns": plan.max_turns,
            "games": seeds,
            "games_played": seeds * len(plans),
            "cut_off": self._cut_off,
            "interrupted": self._interrupted,
            "confidence": CONFIDENCE,
            "scores": [won / seeds if seeds else None for won in wins],
            "score_intervals": [wilson(won, seeds) for won in wins],
            "difference": mean(differences, seats),
            "difference_interval": interval,
            "mean_turns": [mean(tally, seats) for tally in self._turns],
            "mean_turns_to_win": [mean(tally) for tally in self._turns_to_win],
            "turns_difference": mean(self._turn_differences, seats),
            "turns_difference_interval": mean_interval(self._turn_differences, seats),
        }

    def __repr__(self) -> str:
        return comparison_table(self.to_json()).to_text()

    def _repr_html_(self) -> str:
        """For notebooks."""
        return comparison_table(self.to_json()).to_html()

    def _add(self, games: Sequence[Played]) -> None:
        wins, turns = [0, 0], [0, 0]
        for side, trials in enumerate(self._pairing.trials):
            for plan, seat in trials:
                outcome = games[plan].outcome
                turns[side] += outcome.turns
                if is_win(outcome, seat, team=self._team):
                    wins[side] += 1
                    self._turns_to_win[side][outcome.turns] += 1
            self._turns[side][turns[side]] += 1
        self._wins[tuple(wins)] += 1
        self._turn_differences[turns[0] - turns[1]] += 1
        self._cut_off += sum(game.outcome.result == CUT_OFF for game in games)


def compare(
    game: str,
    bots: Sequence[AnyBot],
    *,
    games: int = 1000,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    partner: AnyBot | None = None,
    challenge: str | None = None,
    max_turns: int = MAX_TURNS,
    executor: Executor | None = None,
    workers: int | None = None,
) -> Comparison:
    """Plays `games` seeds, with each of two bots in every seat.

    The other seats go to `partner`; without one, to the bot itself in a team game, and else to its rival.
    A `challenge` sets the options, the partner and the seed. Ctrl-C returns the seeds so far.
    """
    pairing = read_pairing(game, bots, games, seed, max_turns, options or {}, partner, challenge)
    check_bots(pairing.plans)
    return run_pairing(pairing, workers_of(executor, workers), lambda games: None)


def read_pairing(
    game: str,
    bots: Sequence[AnyBot],
    games: int,
    seed: int | None,
    max_turns: int,
    options: Mapping[str, object],
    partner: AnyBot | None,
    challenge: str | None,
    keep: str | None = None,
) -> Pairing:
    game = game_name(game)
    study, entrants = GAMES[game].study(), listed_bots(bots)
    if len(entrants) != 2:
        raise BoopuffError("bad_bots", f"A comparison needs two bots, and has {len(entrants)}. Give two.")
    if challenge is not None:
        if partner is not None or max_turns != MAX_TURNS:
            raise BoopuffError("bad_option", "A challenge fixes its partner and turns. Give neither.")
        challenge, (options, partner) = read_challenge(game, challenge, options)
        seed = HELD_OUT.start if seed is None else seed
    entrants = [checked(bot, game) for bot in entrants]
    partner = None if partner is None else checked(partner, game)
    base = read_plan(game, games, (), seed, max_turns, options, keep)._replace(timed=0)
    plans: list[Plan] = []

    def trial(bot: AnyBot, rival: AnyBot, seat: str) -> Trial:
        others = partner if partner is not None else bot if study.team else rival
        plan = base._replace(bots=dict.fromkeys(base.bots, others) | {seat: bot})
        if plan not in plans:
            plans.append(plan)
        return Trial(plans.index(plan), seat)

    trials = [[trial(bot, rival, seat) for seat in base.bots] for bot, rival in (entrants, entrants[::-1])]
    return Pairing(entrants, partner, challenge, plans, trials)


def run_pairing(
    pairing: Pairing, workers: Workers, on_seed: Callable[[Sequence[Played]], object]
) -> Comparison:
    comparison = Comparison(pairing)

    def add(games: Sequence[Played]) -> None:
        comparison._add(games)
        on_seed(games)

    comparison._interrupted = not run(pairing.plans, workers, add)
    return comparison
