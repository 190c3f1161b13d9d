"""`boopuff compare`."""

from typing import Annotated

import typer

from boopuff.cli.running import (
    JsonFlag,
    MaxTurnsFlag,
    SchedulerFlag,
    SeedFlag,
    WorkersFlag,
    playing,
    print_results,
)
from boopuff.cli.settings import BOTS_HELP, GameArgument, SetFlag, options_help, read_settings
from boopuff.core.parsing.words import either
from boopuff.games import GAMES

EPILOG = options_help()
_CHALLENGES = " ".join(
    f"For {name}: {either(challenges)}."
    for name, game in GAMES.items()
    if (challenges := game.study().challenges)
)


def compare(
    game: GameArgument,
    bot: Annotated[list[str] | None, typer.Option(metavar="NAME", help=f"Give two. {BOTS_HELP}")] = None,
    partner: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="The bot in the other seats. Without one, a bot plays as the team, or against the other.",
        ),
    ] = None,
    challenge: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"Fixed options and held-out seeds. {_CHALLENGES}"),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many seeds to play in every seat.")] = 1000,
    seed: SeedFlag = None,
    settings: SetFlag = None,
    as_json: JsonFlag = False,
    max_turns: MaxTurnsFlag = 20_000,
    workers: WorkersFlag = None,
    scheduler: SchedulerFlag = None,
) -> None:
    """Find out which of two bots is better: on the same seeds, through every seat."""
    from boopuff.lab.simulator.comparison import read_pairing, run_pairing

    options = read_settings(settings)
    pairing = read_pairing(game, bot or [], games, seed, max_turns, options, partner, challenge)
    with playing(pairing.plans, games, workers, scheduler) as (pool, advance):
        comparison = run_pairing(pairing, pool, advance)
    print_results(comparison, as_json=as_json)
