"""What a game gives the terminal."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from boopuff.core.engine.rules import Json
from boopuff.core.graphics.spans import Line


class Label(Protocol):
    """A label of the catalogue in the player's language, with its holes filled."""

    def __call__(self, key: str, /, **values: object) -> str: ...


class Drawing(NamedTuple):
    #: The board, from a view, the secrets if they are to be shown, and the width that there is.
    board: Callable[[Json, Mapping[str, Any] | None, Label, int], list[Line]]
    #: An action, in the player's language.
    action: Callable[[str, Label], str]
    #: What may be asked at the prompt, besides a hint.
    questions: tuple[str, ...] = ("recap",)
