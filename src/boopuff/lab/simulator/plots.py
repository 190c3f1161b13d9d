"""The report's plots, each as the text of an SVG."""

import io
import math
from collections import Counter
from itertools import accumulate, cycle

from boopuff.core.engine.rules import Json
from boopuff.core.graphics.picture import PIECE_COLOURS
from boopuff.lab.extras import needs
from boopuff.lab.simulator.figures import Column
from boopuff.lab.simulator.figures import Figure as Measure
from boopuff.lab.simulator.intervals import percentile

with needs("lab", "The report"):
    from matplotlib import rc_context
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

_INK, _FAINT, _PURPLE = "#2b2540", "#e6e1ee", "#7460b8"
_LINES = ((_PURPLE, "-"), ("#c4671b", "--"), ("#17807e", "-."), ("#b03a70", ":"), (_INK, "-"))
_MARKERS = "os^Dv*P"
_BARS = 50
_LONGEST_LABEL = 36


def game_lengths(lengths: Counter[int]) -> str:
    axes = _axes(3.0, "Turns", "Share of games")
    # One endless game must not squeeze all the others into a single bar.
    first, last, games = min(lengths), min(max(lengths), 3 * percentile(lengths, 90)), lengths.total()
    width = math.ceil((last - first + 1) / _BARS)
    bars: Counter[int] = Counter()
    for turns, count in lengths.items():
        if turns <= last:
            bars[(turns - first) // width] += count
    middles = [first + bar * width + (width - 1) / 2 for bar in bars]
    axes.bar(middles, [count / games for count in bars.values()], width * 0.88, color=_PURPLE)
    median = percentile(lengths, 50)
    axes.axvline(median, color=_INK, linestyle="--", linewidth=1, label=f"Median: {median:,} turns")
    axes.legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 1))
    notes = [f"{width:,} to a bar"] if width > 1 else []
    if longer := games - bars.total():
        notes.append(f"not shown: {longer:,} longer, up to {max(lengths):,}")
    axes.set_xlabel(f"Turns ({'; '.join(notes)})" if notes else "Turns")
    axes.set_xlim(0, (last + width) * 1.02)
    return _svg(axes, "lengths")


def by_seat(summary: Json, key: str, label: str) -> str:
    """A bar a seat, with its interval."""
    bots = summary["bots"]
    axes = _axes(0.9 + 0.45 * len(bots), label, "")
    for row, colour in enumerate(bots):
        share, (low, high) = summary[key][colour], summary[f"{key}_interval"][colour]
        axes.barh(row, share, 0.6, color=PIECE_COLOURS[colour])
        axes.errorbar((low + high) / 2, row, xerr=(high - low) / 2, color=_INK, capsize=4, linewidth=1.2)
        axes.text(high + 0.012, row, f"{share:.1%}", verticalalignment="center", color=_INK)
    axes.set_yticks(range(len(bots)), [_literal(f"{colour}: {bot}") for colour, bot in bots.items()])
    axes.set(xlim=(0, 1.09), ylim=(len(bots) - 0.5, -0.5), xticks=[0, 0.25, 0.5, 0.75, 1])
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(False)
    axes.grid(axis="x", color=_FAINT)
    return _svg(axes, key)


def milestones(noun: str, tallies: list[Counter[int]], games: int) -> str:
    """The share of games in which each had been found, by turn."""
    axes = _axes(3.0, "Turn", "Share of games")
    last = max(min(max(found), 3 * percentile(found, 90)) for found in tallies if found) + 1
    for number, (found, (colour, dashes)) in enumerate(zip(tallies, cycle(_LINES)), 1):
        turns = [0, *sorted(turn for turn in found if turn < last), last]
        shares = [count / games for count in accumulate(found[turn] for turn in turns)]
        label = f"{noun.title()} {number}" if len(tallies) > 1 else f"The {noun}"
        axes.step(turns, shares, where="post", color=colour, linestyle=dashes, linewidth=2, label=label)
    axes.set(xlim=(0, last), ylim=(0, 1.02))
    axes.legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 1), ncols=len(tallies))
    return _svg(axes, "milestones")


def swept(title: str, values: list[dict[str, str]], columns: list[Column]) -> str:
    """Figures along the first option, with a line for each value of the second, or else for each colour."""
    across, *second = values[0]
    ticks = [*dict.fromkeys(cell[across] for cell in values)]
    lines: dict[str, list[tuple[int, Measure]]] = {}
    for column in columns:
        for cell, measure in zip(values, column.figures, strict=True):
            name = f"{second[0]} {cell[second[0]]}" if second else column.colour or ""
            lines.setdefault(name, []).append((ticks.index(cell[across]), measure))
    axes = _axes(2.8, across, title)
    for number, ((name, points), (colour, dashes), marker) in enumerate(
        zip(lines.items(), cycle(_LINES), cycle(_MARKERS))
    ):
        colour = PIECE_COLOURS.get(name, colour)
        aside = 0.04 * (number - (len(lines) - 1) / 2)  # so that whiskers do not hide each other
        heights = [math.nan if measure.value is None else measure.value for _, measure in points]
        places = [place + aside for place, _ in points]
        axes.plot(places, heights, color=colour, linestyle=dashes, marker=marker, label=_literal(name))
        for place, (_, (value, interval)) in zip(places, points, strict=True):
            if value is not None and interval:
                axes.vlines(place, interval[0], interval[1], color=colour, linewidth=1)
    axes.set_xticks(range(len(ticks)), [*map(_literal, ticks)])
    axes.set_xlim(-0.4, len(ticks) - 0.6)
    axes.yaxis.set_major_formatter(PercentFormatter(1) if columns[0].is_share else "{x:g}")
    if "" not in lines:
        axes.legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 1), ncols=min(4, len(lines)))
    return _svg(axes, title)


def _literal(text: str) -> str:
    """A user's words as a label: short, and never read as a formula."""
    return (text if len(text) <= _LONGEST_LABEL else text[:_LONGEST_LABEL] + "…").replace("$", r"\$")


def _axes(height: float, across: str, up: str) -> Axes:
    axes = Figure(figsize=(7.6, height), layout="constrained").subplots()
    axes.set(xlabel=across, ylabel=up, axisbelow=True)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="y", color=_FAINT)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return axes


def _svg(axes: Axes, name: str) -> str:
    figure, text = axes.figure, io.StringIO()
    assert isinstance(figure, Figure)
    # With no date and fixed ids, the same games give the same file.
    with rc_context({"svg.hashsalt": name, "svg.fonttype": "path"}):
        unsigned = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        figure.savefig(text, format="svg", transparent=True, metadata=unsigned)
    return text.getvalue()[text.getvalue().index("<svg") :]
