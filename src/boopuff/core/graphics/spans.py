"""Lines of styled text, for drawing a board in a terminal. Nothing may depend on colour alone."""

from collections.abc import Iterable
from typing import NamedTuple

_PIECE_STYLES = {
    "red": "bold bright_white on red",
    "yellow": "bold black on bright_yellow",
    "green": "bold black on green",
    "blue": "bold bright_white on blue",
}


class Span(NamedTuple):
    #: Each character fills one cell.
    text: str
    #: In Rich's words, such as 'bold white on red'.
    style: str = ""


Line = list[Span]
Part = str | Span | Line


def line(*parts: Part) -> Line:
    spans: Line = []
    for part in parts:
        spans += part if isinstance(part, list) else [Span(part) if isinstance(part, str) else part]
    return spans


def plain(part: Part) -> str:
    return "".join(span.text for span in line(part))


def width_of(part: Part) -> int:
    return len(plain(part))


def joined(gap: str, parts: Iterable[Part]) -> Line:
    return line(*[piece for part in parts for piece in (gap, part)][1:])


def cropped(part: Part, width: int) -> Line:
    spans = []
    for text, style in line(part):
        spans.append(Span(text[: max(0, width)], style))
        width -= len(text)
    return spans


def piece(colour: str, to_move: str | None = None, *, tight: bool = False) -> Span:
    """Its colour's first letter: in square brackets while it is to move."""
    left, right = ("", "") if tight else "[]" if colour == to_move else "()"
    return Span(f"{left}{colour[0].upper()}{right}", _PIECE_STYLES.get(colour, "bold"))


def spread(left: Part, right: Part, width: int) -> Line:
    """Exactly `width` wide, with one part at each end. The left one gives way."""
    taken = width_of(right)
    left = cropped(left, width - taken - bool(taken))
    return line(left, " " * (width - width_of(left) - taken), right)


def centred(part: Part, width: int, fill: str = " ", style: str = "") -> Line:
    part = cropped(part, width)
    spare = width - width_of(part)
    return line(Span(fill * (spare // 2), style), part, Span(fill * (spare - spare // 2), style))


def flow(parts: Iterable[Part], width: int) -> list[Line]:
    """The parts in lines, with none split between two."""
    lines: list[Line] = []
    for part in parts:
        if lines and width_of(lines[-1]) + 2 + width_of(part) <= width:
            lines[-1] += line("  ", part)
        else:
            lines.append(line(part))
    return lines
