"""Results as tables with remarks, which the terminal, the reports and notebooks all show."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.games import GAMES
from boopuff.lab.simulator.intervals import wilson

_INTERVAL, _NOTHING = "95% interval", "–"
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
        return "\n".join([self.title, "", *lines, "", *self.remarks])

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


class Figure(NamedTuple):
    """One measure of a sweep's cell."""

    value: float | None
    interval: Sequence[float] | None
    is_share: bool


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
    remarks = [*length_remarks(summary), *filter(None, [summary["note"]])]
    return Table(f"{headline(summary)} from seed {summary['seed']}", rows, 2, remarks)


def length_remarks(summary: Json) -> list[str]:
    """Whole sentences on the games' length and on those that nobody won."""
    study, lines = GAMES[summary["game"]].study(), []
    if turns := summary["turns"]:
        lines.append(
            f"A game takes {summary['mean_turns']:,.1f} turns on average{_within(summary, 'turns')}."
        )
        lines.append(f"Half end by turn {turns['median']:,}, and nine in ten by turn {turns['p90']:,}.")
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


def cell_figures(cell: Json) -> dict[str, Figure]:
    """What a sweep shows of a cell, by heading."""
    study, first = GAMES[cell["game"]].study(), next(iter(cell["bots"]))
    # Whoever finishes first counts, also where the game goes on until all have won.
    wins = cell["won"] if study.team else round((cell[study.finish.json_key][first] or 0) * cell["won"])
    share = Figure(wins / cell["games"] if cell["games"] else None, wilson(wins, cell["games"]), True)
    return {
        "Won" if study.team else "First seat wins": share,
        study.turns_to_win.capitalize(): Figure(
            cell["mean_turns_to_win"], cell["mean_turns_to_win_interval"], False
        ),
        "Seat gap": Figure(cell["seat_gap"], cell["seat_gap_interval"], True),
    }


def sweep_table(summary: Json) -> Table:
    cells, game = summary["cells"], GAMES[summary["game"]]
    endings = {game.study().lost.capitalize(): "lost", "Cut off": "cut_off"}
    endings = {heading: key for heading, key in endings.items() if any(cell[key] for cell in cells)}
    rows = [[*summary["values"][0], *cell_figures(cells[0]), *endings]]
    for values, cell in zip(summary["values"], cells, strict=True):
        counts = (f"{cell[key]:,}" for key in endings.values())
        rows.append([*values.values(), *map(_give_or_take, cell_figures(cell).values()), *counts])
    remarks = [
        "± is half the width of the 95% interval.",
        "The seat gap is how much more often the first seat finishes a game than the last.",
        *filter(None, [cells[0]["note"]]),
        *([f"{_INTERRUPTED} The last row has {cells[-1]['games']:,}."] if summary["interrupted"] else []),
    ]
    bots = ", ".join(dict.fromkeys(cells[0]["bots"].values()))
    games = _counted(cells[0]["games"], "game")
    title = f"{game.title} played by {bots}: {games} a row from seed {summary['seed']}"
    return Table(title, rows, len(summary["values"][0]), remarks)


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


def _give_or_take(figure: Figure) -> str:
    value, interval, is_share = figure
    if value is None:
        return _NOTHING
    reach = f" ± {(interval[1] - interval[0]) * (50 if is_share else 0.5):.1f}" if interval else ""
    return f"{value:.1%}{reach}" if is_share else f"{value:,.1f}{reach}"
