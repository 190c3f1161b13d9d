"""A sweep: one run for each value of one option, or each pair of values of two, all on the same seeds."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.options import option_name
from boopuff.lab.extras import MissingExtraError
from boopuff.lab.seating import Seating
from boopuff.lab.simulator.plan import MAX_TURNS, Plan, read_plan, settle_seed
from boopuff.lab.simulator.play import Played
from boopuff.lab.simulator.run import Workers, check_bots, workers_of
from boopuff.lab.simulator.simulation import tally
from boopuff.lab.simulator.tables import sweep_table

_MOST_OPTIONS = 2


class Cell(NamedTuple):
    #: What the value of each swept option is called.
    values: dict[str, str]
    plan: Plan


class Sweep:
    """The runs of a sweep. `to_json` is its public face."""

    def __init__(self, summary: Json, commands: list[str]) -> None:
        self._summary, self._commands = summary, commands

    def to_json(self) -> Json:
        """What `boopuff simulate --sweep --json` prints: `cells`, and the swept `values` of each."""
        return self._summary

    def to_html(self) -> str:
        """One self-contained page with plots. Needs the extra `lab`."""
        from boopuff.lab.simulator.report import of_sweep, page

        return page(*of_sweep(self._summary, self._commands))

    def __repr__(self) -> str:
        return sweep_table(self._summary).to_text()

    def _repr_html_(self) -> str | None:
        """The report, for notebooks."""
        with suppress(MissingExtraError):
            from boopuff.lab.simulator.report import of_sweep

            return of_sweep(self._summary, self._commands)[1]
        return None


def sweep(
    game: str,
    over: Mapping[str, Iterable[object]],
    *,
    games: int = 1000,
    bots: Seating = "random",
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    max_turns: int = MAX_TURNS,
    executor: Executor | None = None,
    workers: int | None = None,
) -> Sweep:
    """`simulate`, once for each value that `over` lists for one or two options.

    In place of a list, a mapping gives long values short names.
    """
    cells = read_cells(game, over, games, bots, seed, max_turns, options or {})
    check_bots([cell.plan for cell in cells])
    return run_cells(cells, workers_of(executor, workers), lambda number, played: None)


def read_cells(
    game: str,
    over: Mapping[str, Iterable[object]],
    games: int,
    bots: Seating,
    seed: int | None,
    max_turns: int,
    options: Mapping[str, object],
    keep: str | None = None,
) -> list[Cell]:
    """Every cell is checked before the first is played."""
    seed, options = settle_seed(seed, options)
    names = [str(option_name(name)) for name in over]
    if not 0 < len(names) <= _MOST_OPTIONS:
        raise _bad_sweep(f"it names {len(names)} options. Name one or two")
    for name in names:
        if name == "seed":
            raise _bad_sweep("all its cells share their seeds. Give more games instead")
        if [*names, *map(option_name, options)].count(name) > 1:
            raise _bad_sweep(f"the option {name} is given twice. Give it once")
    cells = []
    for choice in product(*(_labelled(name, values).items() for name, values in over.items())):
        labels, values = (dict(zip(names, side, strict=True)) for side in zip(*choice, strict=True))
        cells.append(Cell(labels, read_plan(game, games, bots, seed, max_turns, {**options, **values}, keep)))
    return cells


def _labelled(name: str, values: Iterable[object]) -> dict[str, object]:
    if isinstance(values, Mapping):
        labelled = {str(label): value for label, value in values.items()}
    elif isinstance(values, Iterable) and not isinstance(values, str):
        labelled = {" ".join(map(str, v)) if isinstance(v, list | tuple) else str(v): v for v in values}
    else:
        labelled = {}
    if not labelled:
        raise _bad_sweep(f"{name} has no list of values. Give one")
    return labelled


def run_cells(cells: list[Cell], workers: Workers, on_played: Callable[[int, Played], object]) -> Sweep:
    """One cell after another, each on all workers. After Ctrl-C the later ones are left out."""
    summaries: list[Json] = []
    for number, cell in enumerate(cells):
        summaries.append(tally(cell.plan, workers, partial(on_played, number)).to_json())
        if summaries[-1]["interrupted"]:
            break
    played = cells[: len(summaries)]
    summary = {
        "game": cells[0].plan.game,
        "seed": cells[0].plan.seed,
        "interrupted": summaries[-1]["interrupted"],
        "values": [cell.values for cell in played],
        "cells": summaries,
    }
    return Sweep(summary, [cell.plan.command() for cell in played])


def _bad_sweep(reason: str) -> BoopuffError:
    return BoopuffError("bad_option", f"This sweep cannot be run: {reason}.")
