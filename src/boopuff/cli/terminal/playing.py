"""`boopuff play`: a table, the people at the keyboard, and the file that keeps their game."""

import os
import shlex
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rich.text import Text

from boopuff.cli.terminal.choosing import near_command, understand
from boopuff.cli.terminal.saving import SavedGame
from boopuff.cli.terminal.screen import Screen
from boopuff.cli.terminal.seating import set_up_table
from boopuff.core.engine.events import TAKE_BACK
from boopuff.core.engine.match import Match
from boopuff.core.errors import BoopuffError
from boopuff.core.graphics.spans import Span, line
from boopuff.core.parsing.words import quote, tidy
from boopuff.files import expanded
from boopuff.games import GAMES
from boopuff.lab.bots import name_of
from boopuff.lab.program import program
from boopuff.lab.seating import read_seating
from boopuff.table import HOST
from boopuff.table.game import COMPUTER

_COMMANDS = ("undo", "save", "quit")
_OTHER_WORDS = {TAKE_BACK: "undo", "exit": "quit", "help": "?"}
_INTERRUPTED = 130


class TerminalGame:
    def __init__(self, match: Match, bots: Sequence[str], screen: Screen, saved: SavedGame) -> None:
        self._match, self._screen, self._voice = match, screen, screen.voice
        self._saved = saved
        self._bots = {colour: name_of(bot) for colour, bot in read_seating(bots, match.rules).items()}
        self._table = set_up_table(match, self._bots)
        self._questions = ("hint", *GAMES[match.name].drawing().questions)
        self._commands = (*self._questions, *_COMMANDS)
        self._cannot_save = False
        #: What was said of the last move.
        self._latest: list[Text] = []

    def run(self, save_in: Path | None) -> int:
        """Plays until the end, 'quit', the end of input or Ctrl-C, and returns the exit code."""
        if save_in:
            self._saved.move_to(save_in)
        try:
            self._show()
            while not self._match.over and self._one_move():
                pass
            self._screen.settle()
        except EOFError:
            self._screen.note("")
        except KeyboardInterrupt:
            self._screen.note("")
            return _INTERRUPTED
        finally:
            self._leave()
        return 0

    def _one_move(self) -> bool:
        """False to quit."""
        if self._match.to_move in self._bots:
            self._screen.pause(self._latest)
            self._send(COMPUTER)
            return True
        actions = {
            action: self._screen.describe(self._match.name, action) for action in self._match.legal_actions()
        }
        choices = [line(Span(f"{n} ", "bold"), name) for n, name in enumerate(actions.values(), 1)]
        self._screen.settle([*choices, Span(self._voice.label("terminal.more"), "dim")])
        typed = self._screen.ask(self._voice.label(f"terminal.{self._match.to_move}"))
        try:
            return self._obey(typed, actions)
        except BoopuffError as error:
            self._complain(error)
            return True

    def _obey(self, typed: str, actions: dict[str, str]) -> bool:
        verb, _, file = typed.strip().partition(" ")
        whole = tidy(typed)
        if tidy(verb) == "save" and file:
            self._save_as(Path(file.strip().strip("\"'")))
            return True
        if not whole:
            # Enter rolls the die.
            command = next(iter(actions)) if len(actions) == 1 else ""
        elif whole == "?" or (whole in _OTHER_WORDS and whole not in actions):
            command = _OTHER_WORDS.get(whole, whole)
        else:
            command = understand(typed, actions, self._commands) or self._unknown(typed, actions)

        if command == "?":
            questions = ", ".join(self._questions)
            self._screen.tell([Text(self._voice.label("terminal.how", questions=questions))])
        elif command == "save":
            self._save_as(self._saved.path)
        elif command in self._questions:
            self._answer(command, actions)
        elif command and command != "quit":
            self._send(TAKE_BACK if command == "undo" else command)
        return command != "quit"

    def _unknown(self, typed: str, actions: dict[str, str]) -> str:
        """Says why a line will not do; the rules know that best. It means nothing."""
        if command := near_command(typed, [*actions], self._commands):
            message = f"There is no {quote(tidy(typed))}. Did you mean {command!r}?"
            raise BoopuffError("unknown_action", message, key="near_command", command=command)
        if not self._voice.is_english:
            # The rules know every action by its English name alone.
            every = GAMES[self._match.name].encoding(self._match.rules).actions
            with suppress(BoopuffError):
                named = {action: self._screen.describe(self._match.name, action) for action in every}
                typed = understand(typed, named, ()) or typed
        try:
            self._match.play(typed)
        except BoopuffError as error:
            choices = self._voice.label("terminal.choose", choices=", ".join(actions.values()))
            self._complain(error, *([] if self._voice.is_english else [choices]))
            return ""
        raise AssertionError("a legal action is always understood")

    def _answer(self, question: str, actions: dict[str, str]) -> None:
        answer = self._table.ask(question)
        self._screen.tell(self._voice.tell(answer["say"], asked=True))
        if action := answer.get("action"):
            self._screen.tell([Text(f"→ {[*actions].index(action) + 1} {actions[action]}", "bold")])

    def _send(self, action: str) -> None:
        table, saved, before = self._table, self._saved, self._saved.path
        table.command(HOST, str(table.version), table.version, action, time.time())
        try:
            saved.save()
        except BoopuffError as error:
            if not self._cannot_save:
                self._complain(error, self._voice.label("terminal.unsaved"))
        self._cannot_save = saved.behind
        self._warn_if_moved_from(before)
        self._show()

    def _warn_if_moved_from(self, path: Path) -> None:
        if self._saved.path != path:
            words = self._voice.label("terminal.changed_elsewhere", file=path, copy=self._saved.path)
            self._screen.tell([Text(words, "bold red")])

    def _show(self) -> None:
        update = self._table.update(HOST, time.time())
        self._latest = self._voice.tell(key for scene in update["scenes"] for key in scene["say"])
        self._screen.tell(self._latest)
        self._screen.show(update["view"], update["reveal"])

    def _save_as(self, path: Path) -> None:
        self._saved.move_to(path)
        self._warn_if_moved_from(expanded(path))
        self._cannot_save = False
        self._screen.tell([Text(self._voice.label("terminal.saved", file=self._saved.path))])

    def _complain(self, error: BoopuffError, *more: str) -> None:
        self._screen.tell([Text(" ".join([self._voice.explain(error), *more]), "bold red")])

    def _leave(self) -> None:
        saved = self._saved
        if refusal := saved.rescue():
            self._screen.note(saved.text().strip())
            raise BoopuffError(
                "cannot_write",
                f"The game could not be saved. {refusal.message} "
                "The line above is the whole record: copy it into a file.",
                key="printed_instead",
                cause=self._voice.explain(refusal),
            )
        if not saved.exists:
            return
        language = [] if self._voice.is_english else ["--language", self._voice.language]
        if self._match.over:
            label, words = "terminal.watch", ["replay", str(saved.path)]
        else:
            bots = [word for colour, bot in self._bots.items() for word in ("--bot", f"{colour}={bot}")]
            label, words = "terminal.resume", ["play", "--resume", str(saved.path), *bots]
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        self._screen.note(self._voice.label(label, command=f"{program()} {join([*words, *language])}"))
