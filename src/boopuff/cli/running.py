"""What `simulate` and `compare` share: their flags, their workers and their way of printing."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Protocol

import typer

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.values import whole

if TYPE_CHECKING:
    from boopuff.lab.simulator.plan import Plan
    from boopuff.lab.simulator.run import Workers

_INTERRUPTED = 130
_MOST_WORKERS = 1024

SeedFlag = Annotated[
    int | None, typer.Option(metavar="S", help="The same seed gives the same games.", show_default="any")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]
MaxTurnsFlag = Annotated[int, typer.Option(metavar="N", help="Cut a game off after this turn.")]
WorkersFlag = Annotated[
    int | None, typer.Option(metavar="N", help="How many processes play.", show_default="one a core")
]
SchedulerFlag = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
]
RecordsFlag = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Save the records of the games that --keep chooses.")
]
KeepFlag = Annotated[
    str | None,
    typer.Option(metavar="WHICH", help="won, lost, cut-off, or a colour that finished.", show_default="all"),
]


class Tally(Protocol):
    def to_json(self) -> Json: ...


def games_to_keep(keep: str | None, records: Path | None) -> str | None:
    if keep and not records:
        raise BoopuffError("bad_option", "--keep needs a place for the records. Add --records FOLDER.")
    return (keep or "all") if records else None


@contextmanager
def playing(
    plans: Sequence["Plan"], steps: int, workers: int | None, scheduler: str | None
) -> Iterator[tuple["Workers", Callable[[], None]]]:
    """Checks the bots, and gives the workers and a function that moves the progress bar on by one step."""
    from boopuff.lab.progress import progress_bar
    from boopuff.lab.simulator.pool import cluster, cores, local
    from boopuff.lab.simulator.run import Workers, check_bots

    if workers is not None:
        whole("workers", workers, 1, _MOST_WORKERS)
        if scheduler is not None:
            raise BoopuffError("bad_option", "A cluster has its own workers. Give --workers or --scheduler.")
    with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the JSON.
        check_bots(plans)
        pool = local(min(workers or cores(), plans[0].games)) if scheduler is None else cluster(scheduler)
        games, done = sum(plan.games for plan in plans), count(1)
        with pool as (executor, size), progress_bar(f"Playing {games:,} games") as show:
            yield Workers(executor, size), lambda: show(next(done) / steps)


def print_results(results: Tally, *, as_json: bool) -> None:
    """Ends the command as Ctrl-C does, if that cut the run short."""
    summary = results.to_json()
    print(json.dumps(summary, indent=2) if as_json else results)
    if summary["interrupted"]:
        raise typer.Exit(_INTERRUPTED)
