from collections.abc import Mapping

from boopuff.core.engine.rules import Json
from boopuff.core.graphics.spans import Line, line, piece
from boopuff.core.spec.drawing import Drawing, Label


def _board(view: Json, secrets: Mapping[str, object] | None, label: Label, width: int) -> list[Line]:
    return [line("~" * leaf, piece(snail, view["to_move"])) for snail, leaf in view["places"].items()]


DRAWING = Drawing(_board, lambda action, label: label(f"snails.do.{action}"))
