"""`boopuff replay`: a record, move by move."""

from rich.text import Text

from boopuff import speech
from boopuff.cli.terminal.choosing import understand
from boopuff.cli.terminal.screen import Screen
from boopuff.core.engine.match import Match
from boopuff.core.errors import BoopuffError
from boopuff.core.graphics.spans import Span
from boopuff.games import GAMES

_WAYS = ("next", "back", "start", "end", "quit")


class Replay:
    def __init__(self, recorded: Match, screen: Screen, *, secrets: bool) -> None:
        deal, *self._moves = recorded.moves()
        self._match = Match(recorded.rules, recorded.seed, deal)
        self._screen, self._secrets = screen, secrets
        #: The moment before each move that has been reached.
        self._checkpoints = [self._match.checkpoint()]

    def run(self, *, by_hand: bool) -> None:
        if not by_hand:
            for each in range(len(self._moves) + 1):
                self._screen.pause(self._show(each))
            return
        number: int | None = 0
        while number is not None:
            self._show(number)
            number = self._ask(number)

    def _ask(self, number: int) -> int | None:
        """The move to show next; None to stop."""
        screen, last = self._screen, len(self._moves)
        while True:
            screen.settle([Span(screen.voice.label("terminal.stepping"), "dim")])
            try:
                typed = screen.ask(f"{number}/{last}").strip()
                if typed.isdecimal() and len(typed) < 10:
                    return min(int(typed), last)
                way = understand(typed or "next", {}, _WAYS)
            except (EOFError, KeyboardInterrupt):
                screen.note("")
                return None
            except BoopuffError:
                continue
            if way == "quit" or (way == "next" and number == last):
                return None
            if way:
                return {"next": number + 1, "back": max(0, number - 1), "start": 0, "end": last}[way]

    def _show(self, number: int) -> list[Text]:
        """Shows the game after so many moves, and returns what was said of the last."""
        match, checkpoints, screen = self._match, self._checkpoints, self._screen
        if number != len(checkpoints):
            screen.forget()
        del checkpoints[max(1, number) :]
        match.rewind(checkpoints[-1])
        for move in self._moves[len(checkpoints) - 1 : number]:
            match.follow(move)
            checkpoints.append(match.checkpoint())
        view, said = match.view(), []
        if number:
            mover, action = (
                checkpoints[-2].state.to_move,
                screen.describe(match.name, self._moves[number - 1][0]),
            )
            said.append(Text(f"{number}. {screen.voice.label(f'terminal.{mover}')}: {action}", "bold"))
        scenes = speech.narrate(match.name, match.history[checkpoints[-2].events if number else 0 :], view)
        said += screen.voice.tell(line for scene in scenes for line in scene)
        screen.tell(said)
        screen.show(view, GAMES[match.name].reveal(match) if self._secrets or match.over else None)
        return said
