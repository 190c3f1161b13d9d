"""The few moves of a game that mattered most."""

from contextlib import suppress
from typing import NamedTuple

from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.spec.study import Critic, Opinion
from boopuff.games import GAMES
from boopuff.lab.solvable import SOLVED_GAME

_MOST = 4
#: A move that gives away less did not matter: in turns, and in chance of winning.
_LEAST_TURNS, _LEAST_CHANCE = 0.5, 0.001


class Slip(NamedTuple):
    #: Counted from 1, as `replay` counts the moves.
    number: int
    #: Before the move.
    view: Json
    action: str
    opinion: Opinion


class Review(NamedTuple):
    #: Whether the costs are the solver's.
    exact: bool
    #: In the order of play.
    slips: list[Slip]


def review(recorded: Match) -> Review:
    """Each move is judged before its luck, by what the table knew."""
    study = GAMES[recorded.name].study()
    solver = _solver(recorded)
    critic = solver or (study.critic() if study.critic else None)
    if critic is None:
        raise BoopuffError(
            "no_review", f"The game {recorded.name} has no expert to review it. Just replay it."
        )
    deal, *moves = recorded.moves()
    match, slips = Match(recorded.rules, recorded.seed, deal), []
    for number, move in enumerate(moves, 1):
        if len(legal := match.legal_actions()) > 1:
            view = match.view()
            opinion = critic.judge(view, match.history, legal, move[0])
            if opinion.cost >= (_LEAST_TURNS if study.team else _LEAST_CHANCE):
                slips.append(Slip(number, view, move[0], opinion))
        match.follow(move)
    worst = sorted(slips, key=lambda slip: -slip.opinion.cost)[:_MOST]
    return Review(solver is not None, sorted(worst, key=lambda slip: slip.number))


def _solver(match: Match) -> Critic | None:
    """None where the solver refuses the options, or its extra is not installed."""
    if match.name == SOLVED_GAME:
        with suppress(BoopuffError):
            from boopuff.lab.solver.perfect import PerfectCritic

            return PerfectCritic(match.view()["options"])
    return None
