"""Huff and Puff as a picture for notebooks and films, from a view: the houses inside the track."""

import math

from boopuff.core.engine.rules import Json
from boopuff.core.graphics.picture import (
    CREAM,
    INK,
    LAMP,
    PIECE_COLOURS,
    WHITE,
    Picture,
    Shape,
    Tile,
    Words,
    token,
)
from boopuff.games.huff.rules.houses import PLAN, material_of, part_of

_WIDTH, _HEIGHT = 560, 608
_MIDDLE_X, _MIDDLE_Y, _RADIUS = _WIDTH / 2, 324, 238
_LARGEST_SPACE, _SMALLEST_WITH_A_NAME = 52, 36
_EMPTY = "#e9dfc8"
#: Each material's and each kind of space's colour, and that of the writing on it.
_COLOURS = {
    "start": ("#8fcf86", INK),
    "straw": ("#f5dd72", INK),
    "wood": ("#8a5a33", WHITE),
    "brick": ("#b8442f", WHITE),
    "wolf": ("#14142b", WHITE),
}
#: Where each element of a part goes in a house: x, y, width and height.
_PLACES = {
    "window": [(x, y, 46, 22) for y in (-38, -11) for x in (-26, 26)],
    "wall": [(-26, 30, 46, 50)],
    "door": [(26, 30, 38, 50)],
}


def picture(view: Json) -> Picture:
    shapes: list[Shape] = [Words(_MIDDLE_X, 26, _status(view), 17, LAMP), *_track(view)]
    for place, colour in enumerate(view["pigs"]):
        shapes += _house(colour, _MIDDLE_X + (place - (len(view["pigs"]) - 1) / 2) * 124, view)
    return Picture(_WIDTH, _HEIGHT, shapes)


def _status(view: Json) -> str:
    if view["to_move"] is None:
        return f"Turn {view['turn']}: {view['built'][0]} has won"
    die = f", last roll {view['die']}" if view["die"] else ""
    return f"Turn {view['turn']}: {view['to_move']} to move ({view['stage']}){die}"


def _track(view: Json) -> list[Shape]:
    track = view["options"]["board"]
    size = min(_LARGEST_SPACE, 0.9 * math.tau * _RADIUS / len(track))

    def middle(space: int, radius: float) -> tuple[float, float]:
        angle = math.tau * space / len(track)
        return round(_MIDDLE_X + radius * math.sin(angle), 1), round(_MIDDLE_Y - radius * math.cos(angle), 1)

    shapes: list[Shape] = []
    for space, kind in enumerate(track):
        fill, writing = _COLOURS[kind]
        shapes.append(Tile(*middle(space, _RADIUS), size, size, fill, size / 2))
        if size >= _SMALLEST_WITH_A_NAME:
            shapes.append(Words(*middle(space, _RADIUS), kind, 13, writing))
    for colour, pig in view["pigs"].items():
        if pig["space"] is not None:
            shapes += token(colour, *middle(pig["space"], _RADIUS - size / 2 - 8), view["to_move"], 26)
    return shapes


def _house(colour: str, x: float, view: Json) -> list[Shape]:
    held, y = view["pigs"][colour]["house"], _MIDDLE_Y + 10
    shapes: list[Shape] = [
        Tile(x, y + 3, 108, 116, CREAM, 6),
        Tile(x, y - 68, 118, 28, PIECE_COLOURS[colour], 10),
        Words(x, y - 68, colour, 15, INK if colour == "yellow" else WHITE),
    ]
    for part in PLAN:
        materials = iter(material_of(element) for element in held if part_of(element) == part)
        for right, down, width, height in _PLACES[part]:
            material = next(materials, None)
            fill, writing = _COLOURS[material] if material else (_EMPTY, INK)
            shapes.append(Tile(x + right, y + down, width, height, fill, 3))
            if material:
                shapes.append(Words(x + right, y + down, material, 11, writing))
    return shapes
