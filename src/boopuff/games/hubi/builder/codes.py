"""A whole house and its team as a short code. It is one number, so no wall can be read off it."""

import re
import string
import unicodedata
from collections.abc import Sequence

from boopuff.core.errors import BoopuffError
from boopuff.games.hubi.rules.board import SLOTS
from boopuff.games.hubi.rules.walls import DOOR, FREE, MOUSE_HOLE, RABBIT_WINDOW, SOLID, Walls

# Codes have been sent to people, so in format 1 none of this may change.
_FORMAT = 1
_WALLS: Walls = (FREE, MOUSE_HOLE, RABBIT_WINDOW, SOLID, DOOR)
_PIECES = ("green", "red", "yellow", "blue")
_DIGITS = string.digits + string.ascii_lowercase
_LENGTH = 14
#: The number is multiplied by this prime, so that a slip in any one place leaves a remainder.
_CHECK = 1291

_CODE = re.compile(r"\bh(\d{1,9}(?=-)|\d{0,9}$)-?([0-9a-z ]*)", re.ASCII)


def write_code(walls: Walls, players: Sequence[str]) -> str:
    number = 0
    for piece in _PIECES:
        number = 2 * number + (piece in players)
    for wall in walls:
        number = len(_WALLS) * number + _WALLS.index(wall)
    digits = _digits(number * _CHECK, len(_DIGITS), _LENGTH)
    return f"h{_FORMAT}-{''.join(_DIGITS[digit] for digit in digits)}"


def read_code(text: str) -> tuple[Walls, list[str]]:
    """The walls and the team of the code in a text, which may be a link or a whole message."""
    number, remainder = divmod(int(_find_digits(text), len(_DIGITS)), _CHECK)
    team, walls = divmod(number, len(_WALLS) ** len(SLOTS))
    if remainder or not 0 < team < 2 ** len(_PIECES):
        raise _mistyped()
    return (
        tuple(_WALLS[digit] for digit in _digits(walls, len(_WALLS), len(SLOTS))),
        [piece for piece, plays in zip(_PIECES, _digits(team, 2, len(_PIECES)), strict=True) if plays],
    )


def _digits(number: int, base: int, length: int) -> list[int]:
    return [number // base**place % base for place in reversed(range(length))]


def _find_digits(text: str) -> str:
    """A code that is written in groups, or was broken over two lines, is put together again."""
    plain = "".join({"Cf": "", "Pd": "-"}.get(unicodedata.category(sign), sign) for sign in text.lower())
    found = _CODE.search(" ".join(plain.replace("%20", " ").split("/build/")[-1].split()))
    if not found:
        raise _mistyped()
    version, digits = int(found[1] or 0), ""
    for group in found[2].split():
        if len(digits) < _LENGTH:
            digits += group
    if version > _FORMAT:
        raise BoopuffError("bad_code", "This code is from a newer boopuff. Update it.", "bad_code.newer")
    if len(digits) < _LENGTH:
        raise BoopuffError("bad_code", "This code is cut short. Ask for all of it.", "bad_code.cut_short")
    if version != _FORMAT or len(digits) > _LENGTH:
        raise _mistyped()
    return digits


def _mistyped() -> BoopuffError:
    return BoopuffError("bad_code", "This is not a house's code. Check it for a slip.", "bad_code.mistyped")
