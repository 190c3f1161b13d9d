"""A sweep: one run for each value of an option or a bot, or each pair of two, all on the same seeds."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from boopuff.core.engine.rules import Json, Rules
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.options import option_name
from boopuff.games import GAMES, game_name, rules_of
from boopuff.lab.bots import name_of
from boopuff.lab.extras import MissingExtraError
from boopuff.lab.seating import Seating, read_seating
from boopuff.lab.simulator.differences import Differences
from boopuff.lab.simulator.plan import MAX_TURNS, Plan, read_plan, settle_seed
from boopuff.lab.simulator.play import Outcome, Played
from boopuff.lab.simulator.run import Workers, check_bots, workers_of
from boopuff.lab.simulator.simulation import tally
from boopuff.lab.simulator.tables import sweep_tables

_MOST_OPTIONS = 2
#: Sweeps the bot of every seat that has no other.
_BOT = "bot"


class Cell(NamedTuple):
    #: What the value of each swept option is called.
    values: dict[str, str]
    plan: Plan


class Sweep:
    """The runs of a sweep. `to_json` is its public face."""

    def __init__(self, summary: Json, commands: list[str]) -> None:
        self._summary, self._commands = summary, commands

    def to_json(self) -> Json:
        """What `boopuff simulate --sweep --json` prints: the `cells`, their `values` and `differences`."""
        return self._summary

    def to_html(self) -> str:
        """One self-contained page with plots. Needs the extra `lab`."""
        from boopuff.lab.simulator.report import of_sweep, page

        return page(*of_sweep(self._summary, self._commands))

    def __repr__(self) -> str:
        return "\n\n".join(table.to_text() for table in sweep_tables(self._summary))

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
    bots: Seating = (),
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    max_turns: int = MAX_TURNS,
    executor: Executor | None = None,
    workers: int | None = None,
) -> Sweep:
    """`simulate`, once for each value that `over` lists for one or two options.

    'bot' sweeps the bot of the seats that `bots` leaves free, and a colour sweeps that seat's bot.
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
    names = [_BOT if name == "bots" else str(name) for name in map(option_name, over)]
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
        seats = {name: values.pop(name) for name in names if name in (_BOT, *GAMES[game_name(game)].pieces)}
        seated = _seated(rules_of(game, {**options, **values}), bots, seats)
        cells.append(
            Cell(labels, read_plan(game, games, seated, seed, max_turns, {**options, **values}, keep))
        )
    return cells


def _seated(rules: Rules[Any], bots: Seating, swept: dict[str, Any]) -> Seating:
    everywhere = swept.pop(_BOT, None)
    seated = read_seating(bots, rules) | read_seating(swept, rules)
    if everywhere is None:
        return seated
    if not (free := [colour for colour in rules.players if colour not in seated]):
        raise _bad_sweep("every seat has its bot already. Give bots by colour, and leave a seat free")
    return seated | read_seating(everywhere, rules, free)


def _label(value: Any) -> str:
    if isinstance(value, list | tuple):
        return " ".join(map(_label, value))
    return name_of(value) if callable(value) or hasattr(value, "choose") else str(value)


def _labelled(name: str, values: Iterable[object]) -> dict[str, object]:
    if isinstance(values, Mapping):
        labelled = {str(label): value for label, value in values.items()}
    elif isinstance(values, Iterable) and not isinstance(values, str):
        labelled = {}
        for number, value in enumerate(values, 1):
            label = _label(value)  # Two instances of one bot have the same.
            labelled[f"{label} ({number})" if label in labelled else label] = value
    else:
        labelled = {}
    if not labelled:
        raise _bad_sweep(f"{name} has no list of values. Give one")
    return labelled


def run_cells(cells: list[Cell], workers: Workers, on_played: Callable[[int, Played], object]) -> Sweep:
    """One cell after another, each on all workers. After Ctrl-C the later ones are left out."""
    summaries: list[Json] = []
    firsts: list[Outcome] = []
    differences = [Differences(cell.plan, cells[0].plan, firsts) for cell in cells[1:]]

    def add(number: int, played: Played) -> None:
        (differences[number - 1].add if number else firsts.append)(played.outcome)
        on_played(number, played)

    for number, cell in enumerate(cells):
        summaries.append(tally(cell.plan, workers, partial(add, number)).to_json())
        if summaries[-1]["interrupted"]:
            break
    played = cells[: len(summaries)]
    summary = {
        "game": cells[0].plan.game,
        "seed": cells[0].plan.seed,
        "interrupted": summaries[-1]["interrupted"],
        "values": [cell.values for cell in played],
        "cells": summaries,
        "differences": [None, *(each.to_json() for each in differences)][: len(played)],
    }
    return Sweep(summary, [cell.plan.command() for cell in played])


def _bad_sweep(reason: str) -> BoopuffError:
    return BoopuffError("bad_option", f"This sweep cannot be run: {reason}.")
