"""Huff and Puff as text, drawn from a view: the track as a ring, and the houses inside it."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

from boopuff.core.engine.rules import Json
from boopuff.core.graphics.spans import Line, Span, centred, flow, joined, line, piece, spread
from boopuff.core.spec.drawing import Drawing, Label
from boopuff.games.huff.rules.building import PARSED_ACTIONS
from boopuff.games.huff.rules.houses import PLAN, SIZE, material_of, part_of

_COLUMNS, _ROWS, _CELL = 8, 6, 9
_RING_WIDTH = _COLUMNS * (_CELL + 1) - 1
_HOUSE_WIDTH = 19
#: Clockwise from the top left, each with the way on from it.
_RING = (
    *((0, column, "→") for column in range(_COLUMNS - 1)),
    *((row, _COLUMNS - 1, "↓") for row in range(_ROWS - 1)),
    *((_ROWS - 1, column, "←") for column in range(_COLUMNS - 1, 0, -1)),
    *((row, 0, "↑") for row in range(_ROWS - 1, 0, -1)),
)
_SIGNS = {"straw": "~", "wood": "=", "brick": "#"}
_STYLES = {
    "start": "black on bright_green",
    "straw": "black on bright_yellow",
    "wood": "bright_white on orange4",
    "brick": "bright_white on red",
    "wolf": "bold bright_white on bright_black",
}


def _action(action: str, label: Label) -> str:
    verb, element, victim = PARSED_ACTIONS[action]
    return label(
        f"huff.do.{verb}",
        element=element and label(f"huff.element.{element.replace(' ', '_')}"),
        pig=victim and label(f"huff.piece.{victim}"),
    )


def _board(view: Json, secrets: Mapping[str, Any] | None, label: Label, width: int) -> list[Line]:
    """A track that the ring cannot hold, or a narrow terminal, gets each pig's next spaces instead."""
    facts = [label("terminal.turn", turn=view["turn"])]
    if view["die"]:
        facts.append(label("terminal.die", pips=view["die"]))
    heading = [Span(", ".join(facts), "bold")]
    if width < _RING_WIDTH or len(view["options"]["board"]) > len(_RING):
        return [
            heading,
            *_houses(view, label, width),
            *_pile(view, label, width),
            *_ahead(view, label, width),
        ]
    inner = _RING_WIDTH - 2 * (_CELL + 1)
    return [heading, *_ring(view, label, [*_houses(view, label, inner), *_pile(view, label, inner)], inner)]


def _ring(view: Json, label: Label, middle: list[Line], inner: int) -> list[Line]:
    standing = {pig["space"]: colour for colour, pig in view["pigs"].items()}
    cells: dict[tuple[int, int], tuple[Line, Line]] = {}
    for space, ((row, column, arrow), kind) in enumerate(zip_longest(_RING, view["options"]["board"])):
        name = centred(_space(kind, label), _CELL, style=_STYLES[kind]) if kind else line(" " * _CELL)
        below = piece(standing[space], view["to_move"]) if space in standing else Span(arrow, "dim")
        cells[row, column] = (name, centred(below, _CELL))
    within = iter([line()] * (len(middle) < 2 * (_ROWS - 2)) + middle)
    lines = []
    for row in range(_ROWS):
        for half in (0, 1):
            parts = [cells[row, column][half] for column in range(_COLUMNS) if (row, column) in cells]
            if 0 < row < _ROWS - 1:
                parts.insert(1, centred(next(within, ""), inner))
            lines.append(joined(" ", parts))
    return lines


def _space(kind: str, label: Label) -> Span:
    return Span(f"{_SIGNS.get(kind, '')} {label(f'huff.space.{kind}')}".strip(), _STYLES[kind])


def _ahead(view: Json, label: Label, width: int) -> list[Line]:
    track, farthest, lines = view["options"]["board"], max(view["options"]["die"]), []
    for colour, pig in view["pigs"].items():
        if pig["space"] is not None:
            here = line(piece(colour, view["to_move"]), f" {pig['space'] + 1}/{len(track)} →")
            ahead = [
                _space(track[(pig["space"] + pips) % len(track)], label) for pips in range(1, farthest + 1)
            ]
            lines += flow([here, *ahead], width)
    return lines


def _elements(held: list[str], part: str, gap: str, places: int = 0) -> Line:
    materials = [material_of(element) for element in held if part_of(element) == part]
    signs = [Span(_SIGNS[material], _STYLES[material]) for material in materials]
    return joined(gap, [*signs, *[Span("·", "dim")] * (places - len(signs))])


def _houses(view: Json, label: Label, width: int) -> list[Line]:
    houses = [_house(colour, view, label) for colour in view["pigs"]]
    abreast = max(1, (width + 1) // (_HOUSE_WIDTH + 1))
    return [
        joined(" ", row)
        for first in range(0, len(houses), abreast)
        for row in zip(*houses[first : first + abreast], strict=True)
    ]


def _house(colour: str, view: Json, label: Label) -> list[Line]:
    held, inner = view["pigs"][colour]["house"], _HOUSE_WIDTH - 2
    tally = line(" ", piece(colour, view["to_move"]), f" {len(held)}/{SIZE} ")
    parts = [
        spread(label(f"huff.part.{part}"), _elements(held, part, " ", places), inner - 2)
        for part, places in PLAN.items()
    ]
    return [
        centred(centred(tally, inner - 2, "_", colour), _HOUSE_WIDTH),
        line(Span(" /", colour), " " * (inner - 2), Span("\\ ", colour)),
        *(line(Span("│ ", colour), part, Span(" │", colour)) for part in parts),
        line(
            Span("└", colour),
            centred(label(f"huff.piece.{colour}"), inner, "─", colour),
            Span("┘", colour),
        ),
    ]


def _pile(view: Json, label: Label, width: int) -> list[Line]:
    parts = [line(f"{label(f'huff.part.{part}')} ", _elements(view["pile"], part, "", 1)) for part in PLAN]
    return flow([Span(label("terminal.pile"), "bold"), *parts], width)


DRAWING = Drawing(_board, _action, questions=("recap", "needs", "pile"))
