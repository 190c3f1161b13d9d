"""The few moves of a game that mattered most."""

from contextlib import suppress
from html import escape
from typing import NamedTuple

from boopuff import speech
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.library.game import Game
from boopuff.core.spec.study import Critic, Opinion
from boopuff.games import GAMES, load_match
from boopuff.lab.solvable import SOLVED_GAME

__all__ = ["Review", "review"]

_MOST = 4
#: A move that gives away less did not matter: in turns, and in chance of winning.
_LEAST_TURNS, _LEAST_CHANCE = 0.5, 0.001


class Mistake(NamedTuple):
    #: Counted from 1, as `replay` counts the moves.
    number: int
    #: Before the move.
    view: Json
    action: str
    opinion: Opinion


class Review:
    """The moves that mattered, in the order of play. `to_json` is its public face."""

    def __init__(self, game: str, mistakes: list[Mistake], *, exact: bool) -> None:
        """`exact` says whether the costs are the solver's."""
        self.game, self.mistakes, self.exact = game, mistakes, exact

    def to_json(self) -> Json:
        """What `boopuff replay --review --json` prints; docs/lab.md describes the keys."""
        return {
            "game": self.game,
            "exact": self.exact,
            "unit": "turns" if GAMES[self.game].study().team else "chance",
            "moves": [*map(self._move, self.mistakes)],
        }

    def __repr__(self) -> str:
        return "\n".join([self._heading(), *map(self._verdict, self.mistakes)])

    def _repr_html_(self) -> str:
        """For notebooks: each move under the board that it was played on."""
        picture, parts = GAMES[self.game].study().picture, [f"<p>{escape(self._heading())}</p>"]
        for mistake in self.mistakes:
            board = picture(mistake.view).to_svg(f"Turn {mistake.view['turn']}") if picture else ""
            parts.append(f"<figure>{board}<figcaption>{escape(self._verdict(mistake))}</figcaption></figure>")
        return "".join(parts)

    def _move(self, mistake: Mistake) -> Json:
        number, view, action, (better, cost) = mistake
        lines = speech.catalogue("en")["lines"]
        said = (lines[key] for key in speech.advise(self.game, better, view, own_plan=False))
        return {
            "number": number,
            "turn": view["turn"],
            "player": view["to_move"],
            "action": action,
            "better": better.action,
            "cost": cost,
            "reason": better.reason,
            "why": " ".join(line["texts"][0] for line in said),
        }

    def _heading(self) -> str:
        if not self.mistakes:
            return "No move gave anything away."
        return f"The moves that mattered most, {'by the solver' if self.exact else 'as expert sees it'}:"

    def _verdict(self, mistake: Mistake) -> str:
        move, team = self._move(mistake), GAMES[self.game].study().team
        cost = (
            f"{move['cost']:.1f} turns" if team else f"{100 * move['cost']:.1f} points of the chance to win"
        )
        return "Turn {turn}: {player} played {action}, which cost {}. Better: {better}. {why}".format(
            cost, **move
        )


def review(game: Game) -> Review:
    """Up to four moves of a game that cost most. Each is judged before its luck, by what the table knew."""
    if not isinstance(game, Game):
        raise BoopuffError("bad_record", "A review needs a Game. Open a record with boopuff.load first.")
    recorded, study = load_match(game.record()), GAMES[game.name].study()
    solver = _solver(recorded)
    critic = solver or (study.critic() if study.critic else None)
    if critic is None:
        raise BoopuffError("no_review", f"The game {game.name} has no expert to review it. Just replay it.")
    deal, *moves = recorded.moves()
    match, mistakes = Match(recorded.rules, recorded.seed, deal), []
    for number, move in enumerate(moves, 1):
        if len(legal := match.legal_actions()) > 1:
            view = match.view()
            opinion = critic.judge(view, match.history, legal, move[0])
            if opinion.cost >= (_LEAST_TURNS if study.team else _LEAST_CHANCE):
                mistakes.append(Mistake(number, view, move[0], opinion))
        match.follow(move)
    worst = sorted(mistakes, key=lambda mistake: -mistake.opinion.cost)[:_MOST]
    return Review(game.name, sorted(worst, key=lambda mistake: mistake.number), exact=solver is not None)


def _solver(match: Match) -> Critic | None:
    """None where the solver refuses the options, or its extra is not installed."""
    if match.name == SOLVED_GAME:
        with suppress(BoopuffError):
            from boopuff.lab.solver.perfect import PerfectCritic

            return PerfectCritic(match.view()["options"])
    return None
