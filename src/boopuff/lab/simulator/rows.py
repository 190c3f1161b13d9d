"""The rows of the CSV files: one a game for a run or a comparison, and one a cell for a sweep."""

from collections.abc import Iterator

from boopuff.core.engine.rules import Json
from boopuff.games import GAMES
from boopuff.lab.simulator.figures import cell_columns, difference_columns
from boopuff.lab.simulator.plan import Plan
from boopuff.lab.simulator.play import Outcome

_COUNTS = ("games", "won", "lost", "cut_off")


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


def line_up_header(plan: Plan) -> list[str]:
    return ["line_up", *plan.bots]


def line_up_row(number: int, plan: Plan) -> list[object]:
    """Which bot played each colour in a game of a comparison."""
    return [number, *map(_as_text, plan.bot_names().values())]


def sweep_rows(summary: Json) -> Iterator[list[object]]:
    """The header comes first."""
    columns = [*cell_columns(summary), *difference_columns(summary)]
    table: dict[str, list[object]] = {key: [cell[key] for cell in summary["cells"]] for key in _COUNTS}
    for column in columns:
        table[column.name] = [figure.value for figure in column.figures]
        if column.name != "mean_minutes":  # an estimate, with no interval
            for side, end in enumerate(("low", "high")):
                table[f"{column.name}_{end}"] = [it.interval and it.interval[side] for it in column.figures]
    yield [*summary["values"][0], *table]
    for values, *row in zip(summary["values"], *table.values(), strict=True):
        yield [*map(_as_text, values.values()), *row]


def _as_text(label: str) -> str:
    """A spreadsheet would run a name such as '@track.txt' as a formula."""
    return f"'{label}" if label.startswith(("=", "+", "-", "@")) else label
