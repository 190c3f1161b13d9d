"""`boopuff compare`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from boopuff.cli.files import check_writable
from boopuff.cli.outputs import CsvFile, KeptRecords
from boopuff.cli.running import (
    JsonFlag,
    KeepFlag,
    MaxTurnsFlag,
    RecordsFlag,
    SchedulerFlag,
    SeedFlag,
    WorkersFlag,
    games_to_keep,
    playing,
    print_results,
)
from boopuff.cli.settings import BOTS_HELP, GameArgument, SetFlag, options_help, read_settings
from boopuff.core.parsing.words import either
from boopuff.files import expanded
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
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")] = None,
    records: RecordsFlag = None,
    keep: KeepFlag = None,
) -> None:
    """Find out which of two bots is better: on the same seeds, through every seat."""
    from boopuff.lab.simulator.comparison import read_pairing, run_pairing
    from boopuff.lab.simulator.play import Played
    from boopuff.lab.simulator.rows import game_header, game_row, line_up_header, line_up_row

    options, chosen = read_settings(settings), games_to_keep(keep, records)
    pairing = read_pairing(game, bot or [], games, seed, max_turns, options, partner, challenge, chosen)
    if csv:
        check_writable(csv := expanded(csv), "CSV file")
    plans, kept = pairing.plans, KeptRecords(records)
    header = game_header(plans[0])
    with CsvFile(csv) as rows, playing(plans, games, workers, scheduler) as (pool, advance):
        rows.write([*line_up_header(plans[0]), *header])

        def on_seed(games: Sequence[Played]) -> None:
            advance()
            for number, (plan, played) in enumerate(zip(plans, games, strict=True), 1):
                rows.write([*line_up_row(number, plan), *game_row(played.outcome, len(header))])
                kept.add(played.record, f"line-up-{number}-")

        comparison = run_pairing(pairing, pool, on_seed)
    kept.tell()
    print_results(comparison, as_json=as_json)
