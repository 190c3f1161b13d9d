"""A worker's job: some games of a plan, each from its own seed and with new bots."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from boopuff.core.engine.chance import stream
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json, Rules
from boopuff.core.errors import BoopuffError
from boopuff.games import GAMES, rules_of
from boopuff.lab.bots import BotFaultError, choice_of, make_bot
from boopuff.lab.minutes import length_of
from boopuff.lab.simulator.plan import CUT_OFF, EVERY_GAME, LOST, WON, Plan


class Outcome(NamedTuple):
    """How one game went."""

    seed: int
    #: 'won', 'lost' (over with no winner) or 'cut off' (at `max_turns`).
    result: str
    turns: int
    winners: tuple[str, ...]
    #: Who brought a won game to its end.
    finisher: str | None
    #: The turns of the game's milestones, such as the doors that were found.
    milestones: tuple[int, ...]


class Played(NamedTuple):
    outcome: Outcome
    #: Only for the games that the plan keeps.
    record: Json | None
    #: How long it would take on the page. Only for the games that the plan times.
    seconds: int | None


class Batch(NamedTuple):
    #: For each seed, its game under each plan.
    rounds: list[list[Played]]
    seconds: float
    #: What stopped the round after the last.
    fault: BoopuffError | None


def play_batch(plans: Sequence[Plan], first: int, count: int) -> Batch:
    """The plans differ in their bots alone."""
    began = time.perf_counter()
    rules = rules_of(plans[0].game, plans[0].options)
    rounds: list[list[Played]] = []
    fault = None
    try:
        for number in range(first, first + count):
            rounds.append([_play(plan, rules, number) for plan in plans])
    except BoopuffError as error:
        fault = error
    return Batch(rounds, time.perf_counter() - began, fault)


def _play(plan: Plan, rules: Rules[Any], number: int) -> Played:
    match = Match(rules, plan.seed_of(number))
    seats = {
        colour: (make_bot(bot, plan.game), stream(match.seed, f"bot {colour}"))
        for colour, bot in plan.bots.items()
    }
    while (colour := match.to_move) is not None and match.turn <= plan.max_turns:
        bot, rng = seats[colour]
        try:
            match.play(choice_of(bot, match, rng))
        except BotFaultError as fault:
            raise _fault(plan, match, colour, str(fault)) from fault
    outcome = _outcome(match, plan.max_turns)
    kept = plan.keep is not None and plan.keep in (EVERY_GAME, outcome.result, outcome.finisher)
    seconds = round(length_of(match).seconds) if number < plan.timed else None
    return Played(outcome, match.record() if kept else None, seconds)


def _outcome(match: Match, max_turns: int) -> Outcome:
    study = GAMES[match.name].study()
    milestones = study.milestones.turns(match.history) if study.milestones else ()
    if not match.over:
        return Outcome(match.seed, CUT_OFF, max_turns, (), None, milestones)
    winners = tuple(match.winners)
    return Outcome(
        match.seed, WON if winners else LOST, match.turn, winners, study.finish.by(match), milestones
    )


def _fault(plan: Plan, match: Match, colour: str, what: str) -> BoopuffError:
    if all(isinstance(bot, str) for bot in plan.bots.values()):
        again = f"run: {plan._replace(games=1, seed=match.seed).command()}"
    else:  # No command can name a Python object.
        again = f"give games=1 and seed={match.seed}."
    return BoopuffError(
        "faulty_bot",
        f"The bot {plan.bot_names()[colour]}, playing {colour} in turn {match.turn} of the game with seed "
        f"{match.seed}, {what}. To see it again, {again}",
    )
