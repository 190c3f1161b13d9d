"""A house as text. docs/rules-hubi.md shows one."""

from typing import Any

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import match_word, quote, shorten
from boopuff.games.hubi.rules.board import SIDE, SLOTS
from boopuff.games.hubi.rules.walls import (
    BOX,
    DOOR,
    FREE,
    MOUSE_HOLE,
    OPEN_DOOR,
    RABBIT_WINDOW,
    SOLID,
    Wall,
    Walls,
)

SIGN_OF: dict[Wall, str] = {
    FREE: ".",
    MOUSE_HOLE: "m",
    RABBIT_WINDOW: "r",
    SOLID: "#",
    DOOR: "D",
    OPEN_DOOR: "D",
}
_WALL_OF = {SIGN_OF[wall].lower(): wall for wall in BOX}
_LINES = 2 * SIDE - 1
_SIGNS = "'.' (free), 'm' (mouse hole), 'r' (rabbit window), '#' (solid) or 'D' (door)"


def write_house(walls: Walls) -> str:
    signs = (SIGN_OF[wall] for wall in walls)
    return "\n".join(
        "   ".join(next(signs) for _ in range(SIDE))
        if line % 2
        else "o" + "".join(f" {next(signs)} o" for _ in range(SIDE - 1))
        for line in range(_LINES)
    )


def listed_walls(written: str) -> list[Json]:
    """The walls of a house from `write_house`, listed as a view lists them."""
    return [{"rooms": [*rooms], "wall": wall} for rooms, wall in zip(SLOTS, read_walls(written), strict=True)]


def read_walls(text: str) -> Walls:
    """The walls that a text names, with any language's signs. They may not make a playable house."""
    squeezed = ("".join(line.split()) for line in text.replace("\ufeff", "").lower().splitlines())
    lines = [(number, line) for number, line in enumerate(squeezed, 1) if line]
    if len(lines) != _LINES:
        raise bad_house(
            f"its number of lines is {len(lines)}. Give {_LINES}: four rows of rooms, like 'o . o m o # o', "
            "and between them the walls below each row, like '. r . D'",
            key="house_lines",
            lines=len(lines),
        )
    return tuple(wall for row, line in enumerate(lines) for wall in _read_line(*line, rooms=row % 2 == 0))


def _read_line(number: int, line: str, *, rooms: bool) -> list[Wall]:
    if rooms and (len(line) != _LINES or set(line[::2]) != {"o"}):
        reason = f"line {number} is {quote(line)}. Give four rooms with walls between: 'o . o m o # o'"
        raise bad_house(reason, key="house_rooms_line", line=number)
    if not rooms and len(line) != SIDE:
        reason = f"line {number} is {quote(line)}. Give the four walls below the rooms: '. r . D'"
        raise bad_house(reason, key="house_walls_line", line=number)
    return [_read_sign(sign, number) for sign in (line[1::2] if rooms else line)]


def _read_sign(sign: str, line: int) -> Wall:
    if known := match_word(sign, _WALL_OF):
        return _WALL_OF[known]
    reason = f"line {line} has {quote(sign)} for a wall. Use {_SIGNS}"
    raise bad_house(reason, key="house_sign", line=line, given=shorten(sign))


def bad_house(reason: str, key: str, **values: Any) -> BoopuffError:
    return BoopuffError("bad_house", f"This house cannot be used: {reason}.", key, option="house", **values)
