"""A picture of a board as plain shapes: a notebook shows it as SVG, and an environment as pixels."""

from html import escape
from typing import NamedTuple

NIGHT, LAMP, CREAM, INK, WHITE = "#33356b", "#f2c57c", "#fff6e3", "#3d2b1f", "#ffffff"
PIECE_COLOURS = {"red": "#d9483b", "yellow": "#eab626", "green": "#3f9b57", "blue": "#3b7bd1"}


class Tile(NamedTuple):
    """A rectangle around a point. With corners of half its width, it is a disc."""

    x: float
    y: float
    width: float
    height: float
    fill: str
    corner: float = 0
    outline: str | None = None


class Words(NamedTuple):
    """One line of ASCII text around a point."""

    x: float
    y: float
    text: str
    size: int
    fill: str


Shape = Tile | Words
OUTLINE_WIDTH = 2


class Picture(NamedTuple):
    """Its size depends on a game's options at most, so that the frames of a film fit together."""

    width: int
    height: int
    #: From back to front, on the night's colour.
    shapes: list[Shape]

    def to_svg(self, title: str) -> str:
        size = f'width="{self.width}" height="{self.height}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {self.width} {self.height}" '
            f'role="img" font-family="sans-serif" text-anchor="middle"><title>{escape(title)}</title>'
            f'<rect {size} rx="12" fill="{NIGHT}"/>{"".join(map(_element, self.shapes))}</svg>'
        )


def token(colour: str, x: float, y: float, to_move: str | None, size: int = 24) -> list[Shape]:
    """A player's piece with its initial. The one to move has a halo."""
    halo = [Tile(x, y, size + 8, size + 8, WHITE, size / 2 + 4, INK)] if colour == to_move else []
    letter = Words(x, y, colour[0].upper(), size * 3 // 5, INK if colour == "yellow" else WHITE)
    return [*halo, Tile(x, y, size, size, PIECE_COLOURS[colour], size / 2, INK), letter]


def _element(shape: Shape) -> str:
    if isinstance(shape, Words):
        x, y, text, size, fill = shape
        return f'<text x="{x:g}" y="{y:g}" dy=".35em" font-size="{size}" fill="{fill}">{escape(text)}</text>'
    x, y, width, height, fill, corner, outline = shape
    stroke = f' stroke="{outline}" stroke-width="{OUTLINE_WIDTH}"' if outline else ""
    place = f'x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width:g}" height="{height:g}"'
    return f'<rect {place} rx="{corner:g}" fill="{fill}"{stroke}/>'
