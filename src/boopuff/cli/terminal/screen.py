"""The terminal itself. On a live one the board stays in place; in a pipe, everything follows in order."""

import contextlib
import sys
import time
from collections import deque
from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console
from rich.text import Text

from boopuff.cli.terminal.letters import fit
from boopuff.cli.terminal.voice import Voice
from boopuff.core.engine.rules import Json
from boopuff.core.graphics.spans import Line, Part, flow
from boopuff.games import GAMES

_PACE = 1.0
#: A longer line than this gets a longer pause.
_READ_IN_ONE_PAUSE = 50
_LONGEST_INPUT = 4096


class Screen:
    def __init__(self, language: str, pace: float | None) -> None:
        self._console = Console(highlight=False, markup=False, emoji=False)
        self.voice = Voice(language, self._console.encoding)
        #: A person is watching, and can type.
        self.live = bool(sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty())
        self._in_place = self.live and not self._console.is_dumb_terminal
        self._pace = pace if pace is not None else _PACE if self._console.is_terminal else 0
        self._board: list[Text] = []
        self._told: deque[Text] = deque(maxlen=100)
        #: How many of those the player has not answered yet.
        self._fresh = 0
        if self.live:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401 (it gives `input` its editing keys)

    def describe(self, game: str, action: str) -> str:
        if self.voice.is_english:
            return action
        return GAMES[game].drawing().action(action, self.voice.label)

    def tell(self, paragraphs: Iterable[Text]) -> None:
        for paragraph in paragraphs:
            self._told.append(paragraph)
            self._fresh += 1
            if not self._in_place:
                self.print(paragraph)

    def forget(self) -> None:
        self._told.clear()

    def board(self, view: Json, secrets: Mapping[str, object] | None = None) -> list[Text]:
        lines = GAMES[view["game"]].drawing().board(view, secrets, self.voice.label, self._console.width)
        return [*map(_styled, lines)]

    def show(self, view: Json, secrets: Mapping[str, object] | None = None) -> None:
        self._board = self.board(view, secrets)
        if not self._in_place:
            self.print(Text(), *self._board, Text())

    def settle(self, below: Sequence[Part] = ()) -> None:
        """Ends a picture: the board, as much of what was said as fits, and what may be typed."""
        console = self._console
        footer = [*map(_styled, flow(below, console.width))]
        if self._in_place:
            room = console.height - len(self._board) - len(footer) - 1
            with console:
                console.clear()
                self.print(*self._board, *self._latest(room), *footer)
        elif footer:
            self.print(*footer)

    def pause(self, paragraphs: Iterable[Text]) -> None:
        """Leaves time to read."""
        self.settle()
        time.sleep(self._pace * sum(max(1, len(text) / _READ_IN_ONE_PAUSE) for text in paragraphs))

    def ask(self, prompt: str) -> str:
        """A typed line. Raises `EOFError` when there are no more."""
        self._fresh = 0
        prompt = self._fit(Text(f"{prompt}> ")).plain
        if self.live:
            return input(prompt)
        if not (line := sys.stdin.readline(_LONGEST_INPUT) if sys.stdin else ""):
            raise EOFError
        self.print(Text(prompt + "".join(filter(str.isprintable, line))))
        return line.strip()

    def print(self, *lines: Text) -> None:
        if self._console.is_terminal:
            self._console.print(self._fit(Text("\n").join(lines)))
        else:
            self.note("\n".join(line.plain.rstrip() for line in lines))

    def note(self, text: str) -> None:
        """Plain text that is never wrapped, so that a command in it can be copied."""
        print(fit(text, self._console.encoding), flush=True)

    def _latest(self, room: int) -> list[Text]:
        """What is fresh is never left out, even if the board must scroll; older lines fill up, dimmed."""
        lines: list[Text] = []
        for age, paragraph in enumerate(reversed(self._told)):
            wrapped = [*self._fit(paragraph).wrap(self._console, self._console.width)]
            if age >= self._fresh:
                if len(lines) + len(wrapped) > room:
                    break
                wrapped = [Text(line.plain, "dim") for line in wrapped]
            lines[:0] = wrapped
        return [Text()] * (room > len(lines)) + lines + [Text()] * (room - len(lines) - 1)

    def _fit(self, text: Text) -> Text:
        """The text in characters that the terminal's encoding has."""
        fitted = text.copy()
        fitted.plain = fit(text.plain, self._console.encoding)
        return fitted


def _styled(line: Line) -> Text:
    return Text.assemble(*line)
