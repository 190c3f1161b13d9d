"""What every kind of table shares: numbered commands that apply once, and what devices are sent."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence

from boopuff import speech
from boopuff.core.engine.events import Event
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import quote, tidy
from boopuff.core.spec.registry import game_of
from boopuff.table.events import HiderCue, Plan

#: The format of `Table.setup` and of entries; docs/records.md describes it.
FORMAT = 1
#: The device that made the table. A host names the other devices as it likes.
HOST = "host"
MAX_TEXT = 100


class Table(ABC):
    #: The name of a game, or of a stand-in.
    kind: str
    #: The host's name for this table, which it sets. The games' decorations follow from it.
    id = ""

    def __init__(self, kind: str, setup: Json) -> None:
        self.kind = kind
        #: JSON-ready and secret.
        self.setup = {"format": FORMAT, "kind": kind} | setup
        self.version = 0
        self._actions: dict[str, str] = {}
        self._happened: Sequence[Event] = ()
        #: The games that this table has left behind, oldest first.
        self._earlier: list[Match] = []
        self._revealed: Mapping[str, object] | None = None

    def command(self, device: str, id: object, version: object, action: object, now: float) -> Json | None:
        """Applies a command, and returns the secret entry to save before anyone is told.

        Returns None for an id that has been applied already. A refusal raises `BoopuffError` and changes
        nothing; its code is 'id_reused', 'stale_version', 'not_allowed', or another for a bad command.
        """
        if not isinstance(id, str) or not 0 < len(id) <= MAX_TEXT or not id.isprintable():
            raise BoopuffError("bad_command", f"A command's id must be text of 1 to {MAX_TEXT} characters.")
        if not isinstance(action, str) or len(action) > MAX_TEXT:
            raise BoopuffError("bad_command", f"The action {quote(action)} is not a short text, like 'help'.")
        action = sys.intern(tidy(action))  # kept for every command, and few differ
        if id in self._actions:
            if self._actions[id] == action:
                return None
            raise BoopuffError("id_reused", f"The id {quote(id)} was used for another action. Use a new id.")
        if type(version) is not int:
            raise BoopuffError("bad_command", "A command's version must be the table's, a whole number.")
        if version != self.version:
            raise BoopuffError(
                "stale_version",
                f"The table is at version {self.version}, not {quote(version)}. Look at it again, then move.",
            )
        before = self._game()
        self._happened, outcome = self._do(device, action, now)
        self._count(id, action, before)
        return {"id": id, "device": device, "action": action} | outcome

    def redo(self, entry: Json) -> None:
        """Applies a saved entry by its stored outcome, so that no bot or default decides anything again."""
        before = self._game()
        self._happened = self._redo(entry)
        self._count(entry["id"], entry["action"], before)

    def update(self, device: str, now: float) -> Json:
        """All that a device is sent. `Update` in table/wire.py gives its shape."""
        view = self.view()
        lines = speech.narrate(self.kind, self._happened, view)
        scenes: list[Json] = [
            {"event": e.to_json(), "say": [*e.lines] if isinstance(e, Plan | HiderCue) else say}
            for e, say in zip(self._happened, lines, strict=True)
        ]
        for scene, view_then in zip(scenes, self._views_between(), strict=False):
            scene["view"] = view_then
        return {
            "kind": self.kind,
            "version": self.version,
            "to_move": view.get("to_move"),
            "legal_actions": self.legal_actions(),
            "view": view,
            "over": self.over,
            "reveal": self._reveal(),
            "host": device == HOST,
            "scenes": scenes,
            **self._extras(device, now),
        }

    def ask(self, question: object) -> Json:
        """Answers from public facts, and changes nothing: {"say": [lines]}."""
        if not isinstance(question, str) or len(question) > MAX_TEXT:
            raise BoopuffError("bad_command", f"The question {quote(question)} is not a short text.")
        return self._answer(tidy(question))

    def summary(self) -> Json:
        """The public facts by which a list of saved games shows this one."""
        match = self._game()
        players, turn = (match.players, match.turn) if match else ([], 0)
        return {"kind": self.kind, "players": players, "turn": turn, "over": self.over}

    def record(self) -> Json:
        """The game's record. It holds secrets, so a server gives it out only once `over`."""
        if match := self._game():
            return self._record(match, self.earlier_games)
        raise BoopuffError("no_record", "There is no game at this table, so there is no record.")

    @property
    def earlier_games(self) -> int:
        """How many finished games it keeps besides the present one."""
        return len(self._earlier)

    def records(self) -> list[Json]:
        """The records of the games that were finished here, oldest first."""
        games = enumerate((*self._earlier, self._game()))
        return [self._record(match, number) for number, match in games if match and match.over]

    def events(self) -> Iterator[Json]:
        """The public history of the present game."""
        match = self._game()
        return (event.to_json() for event in (match.history if match else ()))

    def movers(self) -> dict[str, str]:
        """The device that plays each seat, but for those that bots or chance play."""
        return {}

    @property
    def over(self) -> bool:
        match = self._game()
        return match is not None and match.over

    @abstractmethod
    def view(self) -> Json: ...

    @abstractmethod
    def legal_actions(self) -> list[str]: ...

    @abstractmethod
    def _do(self, device: str, action: str, now: float) -> tuple[Sequence[Event], Json]:
        """Carries out a command: its events, and what `_redo` will need."""

    @abstractmethod
    def _redo(self, entry: Json) -> Sequence[Event]: ...

    def _extras(self, device: str, now: float) -> Json:
        return {}

    def _views_between(self) -> Iterable[Json]:
        """The view after each event of the last command but its last, so that a page need know no rule."""
        return ()

    def _game(self) -> Match | None:
        return None

    def _record(self, match: Match, number: int) -> Json:
        """The record of this table's game of that number."""
        return match.record()

    def _answer(self, question: str) -> Json:
        history = match.history if (match := self._game()) else ()
        return {"say": speech.answer(self.kind, question, self.view(), history, self.legal_actions())}

    def _reveal(self) -> Mapping[str, object] | None:
        """The secrets of a game that is over. They are kept, since finding them may take all its steps."""
        if self._revealed is None and (match := self._game()) and match.over:
            self._revealed = game_of(self.kind).reveal(match)
        return self._revealed

    def _count(self, id: str, action: str, game_before: Match | None) -> None:
        """Notes that a command has been applied, and keeps the game that it left behind, if any."""
        self._actions[id] = action
        self.version += 1
        game = self._game()
        if game is not game_before or not self.over:
            self._revealed = None
        if game is not game_before:
            if game in self._earlier:  # a stand-in has taken back the press that left it
                self._earlier.remove(game)
            if game_before and game_before.over:
                self._earlier.append(game_before)


def host_only(device: str, what: str) -> None:
    if device != HOST:
        message = f"Only the device that began the game can {what}. Ask there."
        raise BoopuffError("not_allowed", message, key="host_only")
