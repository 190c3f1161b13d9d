"""`--report`: one HTML page that needs no script, no other file and no network."""

from collections import Counter
from html import escape

from boopuff.core.engine.rules import Json
from boopuff.games import GAMES
from boopuff.lab.simulator.figures import Column, shown_columns
from boopuff.lab.simulator.intervals import percentile
from boopuff.lab.simulator.plan import spelt
from boopuff.lab.simulator.plots import by_seat, game_lengths, milestones, swept
from boopuff.lab.simulator.tables import headline, length_remarks, run_table, sweep_tables

#: Each rule is for the report alone, since a notebook shows it among other things.
_RULES = {
    "": "max-width: 52rem; margin: auto; padding: 2rem 1rem; background: #f6f3fb; color: #2b2540; "
    "font: 16px/1.5 system-ui, sans-serif",
    "h1": "margin: 0; font-size: 1.9rem; line-height: 1.2",
    "h2": "margin: 0 0 .4rem; font-size: 1.2rem",
    "p": "margin: .3rem 0 .7rem; color: #554d6e; overflow-wrap: anywhere",
    ":is(section, .figures div)": "background: #fff; border-radius: .8rem; box-shadow: 0 1px 3px #2b254022",
    "section": "margin-top: 1rem; padding: 1.2rem 1.4rem; break-inside: avoid",
    ".figures": "display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 1rem",
    ".figures div": "display: flex; flex-direction: column-reverse; justify-content: start; "
    "padding: .8rem 1.4rem",
    ".figures dt": "color: #554d6e",
    ".figures dd": "margin: 0; font-size: 1.8rem; font-weight: 700",
    ".wide": "overflow-x: auto",
    "svg": "display: block; width: 100%; min-width: 32rem; height: auto",
    "table": "width: 100%; margin: .6rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums",
    ":is(th, td)": "padding: .35rem .6rem; border-bottom: 1px solid #e6e1ee; text-align: left; "
    "vertical-align: top",
    ".numbers": "font-size: .9rem",
    ".numbers td": "white-space: nowrap",
    ".options th": "width: 9rem; font-weight: 400; color: #554d6e",
    ":is(.options td, pre)": "white-space: pre-wrap; overflow-wrap: anywhere; "
    "font: .9rem/1.6 ui-monospace, monospace",
    "pre": "padding: .7rem 1rem; background: #f6f3fb; border-radius: .5rem",
}
_STYLE = "\n".join(f".boopuff-report {selector} {{ {rule} }}" for selector, rule in _RULES.items())


def page(title: str, report: str) -> str:
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>body {{ margin: 0; background: #f6f3fb }}</style>\n"
        f"<main>\n{report}\n</main>\n</html>\n"
    )


def of_run(summary: Json, command: str, lengths: Counter[int], found: list[Counter[int]]) -> tuple[str, str]:
    """A title, and the report as a piece of HTML."""
    seats = ", ".join(f"{bot} as {colour}" for colour, bot in summary["bots"].items())
    body = [f"<p>{escape(seats)}. Seed {summary['seed']}.</p>"]
    if summary["games"]:
        body += [_figures(summary), _wins(summary), _lengths(summary, lengths)]
        if kind := GAMES[summary["game"]].study().milestones:
            body.append(_milestones(kind.noun, found, summary["games"]))
        body.append(_again(summary, command))
    return _report(headline(summary), body)


def of_sweep(summary: Json, commands: list[str]) -> tuple[str, str]:
    """A title, and the report as a piece of HTML."""
    tables, columns, values = sweep_tables(summary), shown_columns(summary), summary["values"]
    body = [
        _section(title, _wide(table.grid()), *(f"<p>{escape(remark)}</p>" for remark in table.remarks))
        for title, table in zip(("All figures", tables[-1].title), tables, strict=False)
    ]
    plots: dict[str, list[Column]] = {}
    for column in columns:
        # The colours share a plot, unless its lines are needed for a second option.
        plots.setdefault("Wins" if column.colour and len(values[0]) == 1 else column.heading, []).append(
            column
        )
    for title, plotted in plots.items():
        body.append(_section(title, _plot(swept(title, values, plotted), f"{title}, as in the table above")))
    again = "\n".join(commands)
    return _report(tables[0].title, [*body, _section("Run each row again", f"<pre>{escape(again)}</pre>")])


def _report(title: str, body: list[str]) -> tuple[str, str]:
    parts = [f"<style>\n{_STYLE}\n</style>", '<div class="boopuff-report">', f"<h1>{escape(title)}</h1>"]
    return title, "\n".join([*parts, *body, "</div>"])


def _figures(summary: Json) -> str:
    study, games = GAMES[summary["game"]].study(), summary["games"]
    if study.team:
        figures = {"won": f"{summary['won'] / games:.1%}", study.lost: f"{summary['lost'] / games:.1%}"}
    else:
        figures = {f"won by {colour}": f"{share:.1%}" for colour, share in summary["win_rate"].items()}
    if summary["cut_off"]:
        figures["cut off"] = f"{summary['cut_off'] / games:.1%}"
    figures["turns on average"] = f"{summary['mean_turns']:,.1f}"
    figures["minutes on average"] = f"{summary['mean_minutes']:,.1f}"
    if 0 < summary["won"] < games:
        figures[study.turns_to_win] = f"{summary['mean_turns_to_win']:,.1f}"
    cards = "".join(f"<div><dt>{name}</dt><dd>{value}</dd></div>" for name, value in figures.items())
    return f'<dl class="figures">{cards}</dl>'


def _wins(summary: Json) -> str:
    together = "The team wins or loses together. " if GAMES[summary["game"]].study().team else ""
    return _section(
        "Wins by seat",
        f"<p>{together}Seats are in turn order, and the whiskers are 95% intervals. "
        f"{escape(summary['note'] or '')}</p>",
        _plot(by_seat(summary, "win_rate", "Share of games won"), "Wins by seat, as in the table below"),
        _wide(run_table(summary).grid()),
    )


def _lengths(summary: Json, lengths: Counter[int]) -> str:
    words = f"<p>{escape(' '.join(length_remarks(summary)))}</p>"
    return _section("Game length", words, _plot(game_lengths(lengths), "Games by their number of turns"))


def _milestones(noun: str, found: list[Counter[int]], games: int) -> str:
    title = f"{noun.title()}s found by turn"
    if not any(found):
        return _section(title, f"<p>No {noun} was found.</p>")
    words = (
        f"<p>Every {noun} was found in {found[-1].total() / games:.1%} of games"
        + (f", in half of those by turn {percentile(found[-1], 50):,}" if found[-1] else "")
        + ".</p>"
    )
    about = f"The share of games in which each {noun} was found, by turn"
    return _section(title, words, _plot(milestones(noun, found, games), about))


def _again(summary: Json, command: str) -> str:
    rows = "".join(
        f"<tr><th>{name}</th><td>{escape(value if isinstance(value, str) else spelt(value))}</td></tr>"
        for name, value in summary["options"].items()
    )
    options = f'<table class="options">{rows}</table>'
    return _section("Run it again", f"<pre>{escape(command)}</pre>", options)


def _wide(table: str) -> str:
    return f'<div class="wide" tabindex="0">{table}</div>'


def _plot(svg: str, description: str) -> str:
    return f'<div class="wide" tabindex="0" role="img" aria-label="{description}">{svg}</div>'


def _section(title: str, *parts: str) -> str:
    return f"<section><h2>{title}</h2>{''.join(parts)}</section>"
