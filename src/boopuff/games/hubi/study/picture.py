"""Hubi's house as a picture for notebooks and films, from a view."""

from boopuff.core.engine.rules import Json
from boopuff.core.graphics.picture import CREAM, INK, LAMP, NIGHT, WHITE, Picture, Shape, Tile, Words, token
from boopuff.games.hubi.rules.board import ROOMS, SIDE, SLOTS
from boopuff.games.hubi.rules.walls import DOOR, FREE, MOUSE_HOLE, OPEN_DOOR, RABBIT_WINDOW, SOLID

_WIDTH, _HEIGHT = 480, 528
_PITCH, _ROOM = 110, 94
_TOP = 48
_UNKNOWN, _MAGIC, _TIMBER, _FAINT = "#5b5e9c", "#8f4fd1", "#8a5a33", "#a89878"
#: Each known wall's colour and sign; the signs are those of a house's text.
_WALLS = {
    FREE: (CREAM, ""),
    MOUSE_HOLE: (_TIMBER, "m"),
    RABBIT_WINDOW: (_TIMBER, "r"),
    SOLID: (_TIMBER, "#"),
    DOOR: (_MAGIC, "D"),
    OPEN_DOOR: (CREAM, "/"),
}
_KEY = "m: mouse hole, r: rabbit window, #: solid, D: door, /: open door, ?: key chip"


def picture(view: Json) -> Picture:
    shapes: list[Shape] = [Words(_WIDTH / 2, 26, _status(view), 17, LAMP)]
    for room in ROOMS:
        shapes += _room(room, view)
    walls = {tuple(wall["rooms"]): wall["wall"] for wall in view["walls"]}
    for rooms in SLOTS:
        shapes += _wall(rooms, walls.get(rooms), chip=[*rooms] in view["chips"]["key"])
    return Picture(_WIDTH, _HEIGHT, [*shapes, Words(_WIDTH / 2, _HEIGHT - 20, _KEY, 11, CREAM)])


def _status(view: Json) -> str:
    if view["to_move"] is None:
        return f"Turn {view['turn']}: {'Hubi is caught' if view['winners'] else 'midnight has struck'}"
    clock = f" of {view['options']['midnight']}" if view["options"]["midnight"] else ""
    hubi = "awake" if view["hubi_awake"] else "asleep"
    return f"Turn {view['turn']}{clock}: {view['to_move']} to move, Hubi is {hubi}"


def _middle(room: int) -> tuple[float, float]:
    row, column = divmod(room, SIDE)
    return _WIDTH / 2 + (column - (SIDE - 1) / 2) * _PITCH, _TOP + (row + 0.5) * _PITCH


def _room(room: int, view: Json) -> list[Shape]:
    x, y = _middle(room)
    shapes: list[Shape] = [
        Tile(x, y, _ROOM, _ROOM, CREAM, 8),
        Words(x, y - 33, view["residents"][room], 10, _FAINT if room in view["spent"] else INK),
    ]
    if room == view["hubi_seen"]:
        shapes += [Tile(x, y - 11, 52, 22, NIGHT, 11), Words(x, y - 11, "Hubi", 14, WHITE)]
    elif room in view["chips"]["ghost"]:
        shapes += [Tile(x, y - 11, 52, 22, LAMP, 11), Words(x, y - 11, "Hubi?", 14, INK)]
    here = [colour for colour, place in view["pieces"].items() if place == room]
    step = 32 if len(here) < 3 else 20
    for place, colour in enumerate(here):
        shapes += token(colour, x + (place - (len(here) - 1) / 2) * step, y + 19, view["to_move"])
    return shapes


def _wall(rooms: tuple[int, int], wall: str | None, *, chip: bool) -> list[Shape]:
    (ax, ay), (bx, by) = map(_middle, rooms)
    x, y = (ax + bx) / 2, (ay + by) / 2
    fill, sign = _WALLS[wall] if wall else (_UNKNOWN, "?" if chip else "")
    thickness, length = (_PITCH - _ROOM + 2, 56) if wall else (4, 56)
    shapes: list[Shape] = [Tile(x, y, *((thickness, length) if ay == by else (length, thickness)), fill)]
    if chip:
        shapes.append(Tile(x, y, 22, 22, LAMP, 11, INK))
    if sign:
        shapes.append(Words(x, y, sign, 15, INK if chip else _MAGIC if wall == OPEN_DOOR else WHITE))
    return shapes
