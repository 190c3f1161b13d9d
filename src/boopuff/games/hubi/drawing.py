"""Hubi's house as text, drawn from a view. Walls have the letters of a house file."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.core.graphics.spans import Line, Span, centred, flow, joined, line, piece, spread, width_of
from boopuff.core.spec.drawing import Drawing, Label
from boopuff.games.hubi.rules.board import SIDE

_WIDEST_ROOM, _NARROWEST_ROOM = 17, 5
_FRAME = "yellow"


class _Look(NamedTuple):
    across: str
    down: str
    sign: str
    style: str


_LOOKS = {
    "unknown": _Look("┄", "┊", "", "dim"),
    "free": _Look(" ", " ", "", ""),
    "mouse hole": _Look("━", "┃", "m", "bold red"),
    "rabbit window": _Look("━", "┃", "r", "bold green"),
    "solid": _Look("█", "█", "", ""),
    "door": _Look("━", "┃", "D", "bold magenta"),
    "open door": _Look("─", "│", "/", "bold magenta"),
    "key chip": _Look("┄", "?", "?", "bold magenta"),
}


def _action(action: str, label: Label) -> str:
    return label(f"terminal.{action}")


def _board(view: Json, secrets: Mapping[str, Any] | None, label: Label, width: int) -> list[Line]:
    """With `secrets`, every wall is shown, and Hubi himself."""
    room_width = max(_NARROWEST_ROOM, min(_WIDEST_ROOM, (width - SIDE - 5) // SIDE))
    walls = {tuple(slot): "key chip" for slot in view["chips"]["key"]}
    for known in (*(secrets or {}).get("walls", ()), *view["walls"]):
        walls[tuple(known["rooms"])] = known["wall"]
    hubi = secrets["hubi"] if secrets else view["hubi_seen"]

    def look(room: int, beyond: int) -> _Look:
        return _LOOKS[walls.get((room, beyond), "unknown")]

    inside: list[Line] = []
    for first in range(0, SIDE * SIDE, SIDE):
        rooms = range(first, first + SIDE)
        if first:
            inside.append(joined("·", (_across(look(room - SIDE, room), room_width) for room in rooms)))
        upper, lower = line(), line()
        for room in rooms:
            if room > first:
                wall = look(room - 1, room)
                upper.append(Span(wall.down, wall.style))
                lower.append(Span(wall.sign or wall.down, wall.style))
            for row, half in zip((upper, lower), _room(room, view, hubi, label, room_width), strict=True):
                row.extend(half)
        inside += [upper, lower]
    return [
        *_heading(view, label, width),
        *_framed(inside, label),
        *flow(_key(walls, view, label), width),
    ]


def _across(wall: _Look, width: int) -> Line:
    return centred(Span(f" {wall.sign} " if wall.sign else "", wall.style), width, wall.across, wall.style)


def _room(room: int, view: Json, hubi: int | None, label: Label, width: int) -> tuple[Line, Line]:
    resident = view["residents"][room]
    animal = label(f"terminal.{resident.split()[1]}")
    shade = label(f"hubi.resident.{resident}").replace(animal, "").strip()
    roomy = width > 12
    inner, margin = (width - 2, " ") if roomy else (width, "")
    here = [colour for colour, place in view["pieces"].items() if place == room]
    tight = 3 * len(here) > inner - min(len(shade), 3) - 1
    pieces = [piece(colour, view["to_move"], tight=tight) for colour in here]
    spent = room in view["spent"]
    mark = [Span("*" if spent else "", "dim")]
    if room == hubi:
        mark.append(Span("HUBI" if roomy else "H", "bold reverse"))
    elif hubi is None and room in view["chips"]["ghost"]:
        mark.append(Span("Hubi?" if roomy else "H?", "bold magenta"))
    style = "dim" if spent else ""
    upper, lower = spread(Span(shade, style), pieces, inner), spread(Span(animal, style), mark, inner)
    return line(margin, upper, margin), line(margin, lower, margin)


def _framed(inside: list[Line], label: Label) -> list[Line]:
    """The outer wall, with the name of what lies beyond each side."""
    width = width_of(inside[0])

    def edge(left: str, name: str, right: str) -> Line:
        title = centred(Span(f" {_action(name, label)} ", "bold"), width, "═", _FRAME)
        return line("  ", Span(left, _FRAME), title, Span(right, _FRAME))

    west, east = (_action(name, label).center(len(inside)) for name in ("village", "forest"))
    side = Span("║", _FRAME)
    return [
        edge("╔", "sea", "╗"),
        *(
            line(Span(west[row], "bold"), " ", side, rooms, side, " ", Span(east[row], "bold"))
            for row, rooms in enumerate(inside)
        ),
        edge("╚", "mountains", "╝"),
    ]


def _heading(view: Json, label: Label, width: int) -> list[Line]:
    facts = [
        label("terminal.turn", turn=view["turn"]),
        label("terminal.level", level=view["options"]["level"]),
    ]
    if view["sky"] != "day":
        facts.append(label(f"terminal.{view['sky']}"))
    names = [
        line(piece(colour, view["to_move"]), " ", label(f"hubi.piece.{colour}")) for colour in view["pieces"]
    ]
    title = [Span(", ".join(facts), "bold")]
    return min([title, *flow(names, width)], flow([title, *names], width), key=len)


def _key(walls: dict[tuple[int, ...], str], view: Json, label: Label) -> list[Line]:
    """Only the signs that are on the board."""
    shown = set(walls.values())
    signs = [
        line(Span(look.sign or look.down, look.style), Span(f" {_wall_name(wall, label)}", "dim"))
        for wall, look in _LOOKS.items()
        if wall != "free" and (wall in shown if shown - {"free"} else wall == "unknown")
    ]
    return [*signs, [Span(f"* {label('terminal.spent')}", "dim")]] if view["spent"] else signs


def _wall_name(wall: str, label: Label) -> str:
    return label(f"terminal.{wall.replace(' ', '_')}")


DRAWING = Drawing(_board, _action, questions=("recap", "tip", "exits"))
