"""What a sweep shows of its cells. Its tables, its CSV file and its plots all have these columns."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.games import GAMES
from boopuff.lab.simulator.intervals import wilson


class Figure(NamedTuple):
    value: float | None = None
    interval: Sequence[float] | None = None


class Column(NamedTuple):
    heading: str
    #: In the CSV file.
    name: str
    #: One for each cell.
    figures: list[Figure]
    is_share: bool = False
    #: The player whose wins these are. A team's have none.
    colour: str | None = None


def cell_columns(summary: Json) -> list[Column]:
    study, cells = GAMES[summary["game"]].study(), summary["cells"]
    columns = [
        *_win_columns(summary, lambda colour: [*map(partial(_wins, colour), cells)]),
        Column("Turns", "mean_turns", _figures(cells, "mean_turns")),
        Column("Minutes", "mean_minutes", _figures(cells, "mean_minutes")),
        Column(study.turns_to_win.capitalize(), "turns_to_win", _figures(cells, "mean_turns_to_win")),
    ]
    gap = Column("Seat gap", "seat_gap", _figures(cells, "seat_gap"), is_share=True)
    return columns if study.team else [*columns, gap]


def shown_columns(summary: Json) -> list[Column]:
    """The turns to a win say nothing new where every game was won."""
    all_won = all(cell["won"] == cell["games"] for cell in summary["cells"])
    return [column for column in cell_columns(summary) if not (all_won and column.name == "turns_to_win")]


def difference_columns(summary: Json) -> list[Column]:
    """Each cell less the first."""
    differences = [each or {} for each in summary["differences"]]

    def win_differences(colour: str | None) -> list[Figure]:
        return [_win_difference(colour, each) for each in differences]

    turns = Column("Turns", "mean_turns", _figures(differences, "mean_turns"))
    columns = [*_win_columns(summary, win_differences), turns]
    return [column._replace(name=f"{column.name}_difference") for column in columns]


def _win_columns(summary: Json, figures: Callable[[str | None], list[Figure]]) -> list[Column]:
    if GAMES[summary["game"]].study().team:
        return [Column("Won", "win_rate", figures(None), True)]
    colours = dict.fromkeys(colour for cell in summary["cells"] for colour in cell["bots"])
    return [Column(f"{it.title()} wins", f"win_rate_{it}", figures(it), True, it) for it in colours]


def _wins(colour: str | None, cell: Json) -> Figure:
    """A colour's win is the first finish, also where the game goes on until all have finished."""
    finishes = cell[GAMES[cell["game"]].study().finish.json_key]
    if not cell["games"] or (colour and colour not in finishes):
        return Figure()
    won = round((finishes[colour] or 0) * cell["won"]) if colour else cell["won"]
    return Figure(won / cell["games"], wilson(won, cell["games"]))


def _win_difference(colour: str | None, difference: Json) -> Figure:
    rates = difference.get("win_rate", {})
    key = colour or next(iter(rates), None)
    return Figure(rates[key], difference["win_rate_interval"][key]) if key in rates else Figure()


def _figures(cells: Sequence[Json], key: str) -> list[Figure]:
    return [Figure(cell.get(key), cell.get(f"{key}_interval")) for cell in cells]
