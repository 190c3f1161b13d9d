"""The rows of the CSV files: one a game for a run, and one a cell for a sweep."""

from collections.abc import Iterator

from boopuff.core.engine.rules import Json
from boopuff.games import GAMES
from boopuff.lab.simulator.plan import Plan
from boopuff.lab.simulator.play import Outcome
from boopuff.lab.simulator.tables import cell_figures

_COUNTS = ("games", "won", "lost", "cut_off", "mean_turns")
_FIGURES = ("win_rate", "turns_to_win", "seat_gap")


def game_header(plan: Plan) -> list[str]:
    study = GAMES[plan.game].study()
    header = ["seed", "result", "turns", "winners", study.finish.csv_column]
    if milestones := study.milestones:
        header += [f"{milestones.noun}_{n + 1}_found" for n in range(milestones.count(plan.options))]
    return header


def game_row(outcome: Outcome, width: int) -> list[object]:
    seed, result, turns, winners, finisher, milestones = outcome
    row: list[object] = [seed, result, turns, " ".join(winners), finisher, *milestones]
    return row + [None] * (width - len(row))


def sweep_rows(summary: Json) -> Iterator[list[object]]:
    """The header comes first."""
    yield [
        *summary["values"][0],
        *_COUNTS,
        *(name + end for name in _FIGURES for end in ("", "_low", "_high")),
    ]
    for values, cell in zip(summary["values"], summary["cells"], strict=True):
        row = [*map(_as_text, values.values()), *(cell[key] for key in _COUNTS)]
        for value, interval, _ in cell_figures(cell).values():
            row += [value, *(interval or (None, None))]
        yield row


def _as_text(label: str) -> str:
    """A spreadsheet would run a name such as '@track.txt' as a formula."""
    return f"'{label}" if label.startswith(("=", "+", "-", "@")) else label
