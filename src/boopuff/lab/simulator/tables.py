"""Results as tables with remarks, which the terminal, the reports and notebooks all show."""

from collections.abc import Sequence
from html import escape
from textwrap import fill
from typing import NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.games import GAMES
from boopuff.lab.simulator.figures import Column, Figure, difference_columns, shown_columns
from boopuff.lab.simulator.plan import spelt

_INTERVAL, _NOTHING = "95% interval", "–"
_WIDTH = 110
_SEAT_GAP = "The seat gap is how much more often the first seat finishes a game than the last."
_INTERRUPTED = "The run was interrupted; these are the games that it had finished."


class Table(NamedTuple):
    title: str
    #: The headings come first.
    rows: list[list[str]]
    #: How many columns hold names; the rest hold figures.
    names: int
    remarks: list[str]

    def to_text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        lines = [
            "  ".join(
                cell.ljust(width) if place < self.names else cell.rjust(width)
                for place, (cell, width) in enumerate(zip(row, widths, strict=True))
            )
            for row in self.rows
        ]
        remarks = (
            fill(remark, _WIDTH, break_long_words=False, break_on_hyphens=False) for remark in self.remarks
        )
        return "\n".join([self.title, "", *lines, "", *remarks])

    def grid(self) -> str:
        """Just the rows, as HTML."""

        def cell(tag: str, place: int, text: str) -> str:
            side = "left" if place < self.names else "right"
            return f'<{tag} style="text-align: {side}">{escape(text)}</{tag}>'

        rows = (
            "".join(cell("td" if number else "th", place, text) for place, text in enumerate(row))
            for number, row in enumerate(self.rows)
        )
        return f'<table class="numbers">{"".join(f"<tr>{row}</tr>" for row in rows)}</table>'

    def to_html(self) -> str:
        return f"<h3>{escape(self.title)}</h3>{self.grid()}<p>{escape(' '.join(self.remarks))}</p>"


def headline(summary: Json) -> str:
    return f"{_game(summary)}: {_counted(summary['games'], 'game')}"


def run_table(summary: Json) -> Table:
    study, columns = GAMES[summary["game"]].study(), {"Wins": "win_rate"}
    if study.team or sum(summary["wins"].values()) > summary["won"]:
        columns[study.finish.heading] = study.finish.json_key
    rows = [["Seat", "Bot", *(word for title in columns for word in (title, _INTERVAL))]]
    for colour, bot in summary["bots"].items():
        shares = (
            _share(summary[key][colour], summary[f"{key}_interval"][colour]) for key in columns.values()
        )
        rows.append([colour, bot, *(cell for cells in shares for cell in cells)])
    remarks = [*length_remarks(summary), *filter(None, [summary["note"]]), _options([summary])]
    return Table(f"{headline(summary)} from seed {summary['seed']}", rows, 2, remarks)


def length_remarks(summary: Json) -> list[str]:
    """Whole sentences on the games' length and on those that nobody won."""
    study, lines = GAMES[summary["game"]].study(), []
    if turns := summary["turns"]:
        minutes = summary["minutes"]
        lines += [
            f"A game takes {summary['mean_turns']:,.1f} turns on average{_within(summary, 'turns')}, "
            f"or about {summary['mean_minutes']:,.1f} minutes.",
            f"Half end by turn {turns['median']:,} ({minutes['median']:,.1f} minutes), "
            f"and nine in ten by turn {turns['p90']:,} ({minutes['p90']:,.1f} minutes).",
        ]
    if 0 < summary["won"] < summary["games"]:
        lines.append(
            f"The games that were won took {summary['mean_turns_to_win']:,.1f} {study.turns_to_win}"
            f"{_within(summary, 'turns_to_win')}."
        )
    if summary["lost"]:
        lines.append(f"{study.lost.capitalize()}: {summary['lost']:,}.")
    if summary["cut_off"]:
        lines.append(f"{_cut_off(summary)} The true lengths are longer.")
    return [*lines, _INTERRUPTED] if summary["interrupted"] else lines


def sweep_tables(summary: Json) -> list[Table]:
    """The cells, and then how they differ from the first, if there are several."""
    cells, game = summary["cells"], GAMES[summary["game"]]
    names, rows = len(summary["values"][0]), _sweep_rows(summary, shown_columns(summary))
    for heading, key in (game.study().lost.capitalize(), "lost"), ("Cut off", "cut_off"):
        if any(cell[key] for cell in cells):
            for row, text in zip(rows, [heading, *(f"{cell[key]:,}" for cell in cells)], strict=True):
                row.append(text)
    remarks = [
        "± is half the width of the 95% interval. Turns and minutes are means.",
        *([] if game.study().team else [_SEAT_GAP]),
        *([f"{_INTERRUPTED} The last row has {cells[-1]['games']:,}."] if summary["interrupted"] else []),
        *_bots(cells),
        _options(cells),
    ]
    title = f"{game.title}: {_counted(cells[0]['games'], 'game')} a row from seed {summary['seed']}"
    headings, _, *later = _sweep_rows(summary, difference_columns(summary), "+")
    paired = ["Each game is paired with the first row's game of the same seed. Wins differ by points."]
    differences = Table("Difference from the first row", [headings, *later], names, paired)
    return [Table(title, rows, names, remarks), *([differences] if later else [])]


def _sweep_rows(summary: Json, columns: list[Column], sign: str = "") -> list[list[str]]:
    rows = [[*summary["values"][0], *(column.heading for column in columns)]]
    for cell, values in enumerate(summary["values"]):
        figures = (_give_or_take(column.figures[cell], sign, is_share=column.is_share) for column in columns)
        rows.append([*values.values(), *figures])
    return rows


def _shared(runs: Sequence[Json], key: str) -> Json:
    """The options or the bots that are the same in all runs that have them."""
    every = {name: value for run in runs for name, value in run[key].items()}
    return {name: it for name, it in every.items() if all(run[key].get(name, it) == it for run in runs)}


def _bots(runs: Sequence[Json]) -> list[str]:
    seats = ", ".join(f"{bot} as {colour}" for colour, bot in _shared(runs, "bots").items())
    return [f"Bots: {seats}."] if seats else []


def _options(runs: Sequence[Json]) -> str:
    settings = " ".join(f"{name}={spelt(value)}" for name, value in _shared(runs, "options").items())
    return f"Options{' in every row' * (len(runs) > 1)}: {settings}"


def comparison_table(summary: Json) -> Table:
    study, bots = GAMES[summary["game"]].study(), summary["bots"]
    if bots[0] == bots[1]:  # as with two instances of one class
        bots = [f"{bots[0]} (first)", f"{bots[1]} (second)"]
    lengths = (
        {"Turns": "mean_turns", study.turns_to_win.capitalize(): "mean_turns_to_win"} if study.team else {}
    )
    rows = [["Bot", "Wins", _INTERVAL, *lengths]]
    for side, bot in enumerate(bots):
        turns = (summary[key][side] for key in lengths.values())
        score = _share(summary["scores"][side], summary["score_intervals"][side])
        rows.append([bot, *score, *(_NOTHING if mean is None else f"{mean:,.1f}" for mean in turns)])
    if summary["partner"]:
        remarks = [f"Each bot took every seat, with {summary['partner']} in the others."]
    else:
        remarks = [
            "Each bot played as the team." if study.team else "Each bot took every seat against the other."
        ]
    if summary["games"]:
        points = [100 * share for share in (summary["difference"], *summary["difference_interval"])]
        remarks.append(_verdict(bots, "wins more often", "points", *points))
    if study.team and summary["turns_difference_interval"]:
        longer = summary["turns_difference"], *summary["turns_difference_interval"]
        remarks.append(_verdict(bots[::-1], "is quicker", "turns", *longer))
    remarks += [_cut_off(summary)] * bool(summary["cut_off"]) + [_INTERRUPTED] * summary["interrupted"]
    remarks.append(_options([summary]))
    challenge = f", challenge {summary['challenge']}" if summary["challenge"] else ""
    title = f"{_game(summary)}{challenge}: {_counted(summary['games'], 'seed')} from {summary['seed']}"
    return Table(title, rows, 1, remarks)


def _verdict(bots: list[str], does: str, unit: str, lead: float, low: float, high: float) -> str:
    """A sentence on the lead of the first bot, told from the side of whichever has it."""
    leader = bots[0]
    if lead < 0:
        leader, lead, low, high = bots[1], -lead, -high, -low
    figures = f"{lead:.1f} {unit} ({_INTERVAL} {low:.1f} to {high:.1f})"
    if low > 0:
        return f"{leader} {does}, by {figures}."
    return f"It is not shown that either {does}" + (
        f": {leader} leads by {figures}." if lead else ": they are level."
    )


def _game(summary: Json) -> str:
    game = GAMES[summary["game"]]
    named = (f"{name} {summary['options'][name]}" for name in game.study().headline_options)
    return " ".join([game.title, *(f"({words})" for words in named)])


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _cut_off(summary: Json) -> str:
    return f"Cut off after turn {summary['max_turns']:,}, neither won nor lost: {summary['cut_off']:,}."


def _within(summary: Json, name: str) -> str:
    interval = summary[f"mean_{name}_interval"]
    return f" ({_INTERVAL} {interval[0]:,.1f}–{interval[1]:,.1f})" if interval else ""


def _share(share: float | None, interval: Sequence[float]) -> list[str]:
    return [_NOTHING] * 2 if share is None else [f"{share:.1%}", f"{100 * interval[0]:.1f}–{interval[1]:.1%}"]


def _give_or_take(figure: Figure, sign: str, *, is_share: bool) -> str:
    """`sign` is '+' for a difference."""
    value, interval = figure
    if value is None:
        return _NOTHING
    scale, unit = (100, "" if sign else "%") if is_share else (1, "")
    reach = f" ± {(interval[1] - interval[0]) * scale / 2:.1f}" if interval else ""
    return f"{value * scale:{sign}z,.1f}{unit}{reach}"
