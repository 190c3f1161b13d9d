"""`boopuff simulate`."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from boopuff.cli.files import check_writable, write_file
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
from boopuff.cli.settings import BOTS_HELP, GameArgument, SetFlag, options_help, read_settings, read_sweeps
from boopuff.core.errors import BoopuffError
from boopuff.files import expanded

if TYPE_CHECKING:
    from boopuff.lab.simulator import Results, Sweep
    from boopuff.lab.simulator.plan import Plan
    from boopuff.lab.simulator.play import Played
    from boopuff.lab.simulator.sweeps import Cell

EPILOG = options_help()


def simulate(
    game: GameArgument,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help=f"{BOTS_HELP} Give it once for all seats, once a seat in turn order, or as COLOUR=NAME.",
            show_default="child",
        ),
    ] = None,
    seed: SeedFlag = None,
    settings: SetFlag = None,
    as_json: JsonFlag = False,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each game, or each cell of a sweep.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write one HTML page with plots.")
    ] = None,
    max_turns: MaxTurnsFlag = 20_000,
    workers: WorkersFlag = None,
    scheduler: SchedulerFlag = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OPTION=A,B,C",
            help="Run once for each value of an option, of `bot`, or of a colour's bot. Give one or two.",
        ),
    ] = None,
    records: RecordsFlag = None,
    keep: KeepFlag = None,
) -> None:
    """Let bots play many games, and measure them. Ctrl-C prints the results so far."""
    from boopuff.lab.simulator.plan import read_plan
    from boopuff.lab.simulator.sweeps import read_cells

    asked = games, bot or [], seed, max_turns, read_settings(settings), games_to_keep(keep, records)
    cells = read_cells(game, read_sweeps(sweep), *asked) if sweep else []
    plan = cells[0].plan if cells else read_plan(game, *asked)
    csv, report = (expanded(path) if path else None for path in (csv, report))
    _check_outputs(csv, report)
    kept = KeptRecords(records)

    results: Results | Sweep
    with CsvFile(csv) as rows:
        if cells:
            results = _sweep(cells, workers, scheduler, rows, kept)
        else:
            results = _run(plan, workers, scheduler, rows, kept)
    kept.tell()
    try:
        print_results(results, as_json=as_json)
    finally:  # Neither is lost because the other cannot be written.
        if report and (cells or results.to_json()["games"]):
            write_file(report, "report", results.to_html())


def _check_outputs(csv: Path | None, report: Path | None) -> None:
    if report:
        check_writable(report, "report")
        import_module("boopuff.lab.simulator.report")
        if csv and csv.resolve() == report.resolve():
            raise BoopuffError("bad_option", "--csv and --report name the same file. Give each its own.")
    if csv:
        check_writable(csv, "CSV file")


def _run(
    plan: "Plan", workers: int | None, scheduler: str | None, rows: CsvFile, kept: KeptRecords
) -> "Results":
    from boopuff.lab.simulator.rows import game_header, game_row
    from boopuff.lab.simulator.simulation import tally

    header = game_header(plan)
    with playing([plan], plan.games, workers, scheduler) as (pool, advance):
        rows.write(header)

        def on_played(played: "Played") -> None:
            advance()
            rows.write(game_row(played.outcome, len(header)))
            kept.add(played.record)

        return tally(plan, pool, on_played)


def _sweep(
    cells: list["Cell"], workers: int | None, scheduler: str | None, rows: CsvFile, kept: KeptRecords
) -> "Sweep":
    from boopuff.lab.simulator.rows import sweep_rows
    from boopuff.lab.simulator.sweeps import run_cells

    plans = [cell.plan for cell in cells]
    with playing(plans, len(plans) * plans[0].games, workers, scheduler) as (pool, advance):

        def on_played(number: int, played: "Played") -> None:
            advance()
            kept.add(played.record, f"row-{number + 1}-")

        swept = run_cells(cells, pool, on_played)
    for row in sweep_rows(swept.to_json()):
        rows.write(row)
    return swept
