"""Record files, for the terminal."""

import contextlib
import json
import os
import secrets
import time
from pathlib import Path

from boopuff.cli.files import FileChangedError, data_folder, write_file
from boopuff.core.engine.match import Match
from boopuff.core.engine.records import MAX_RECORD_BYTES
from boopuff.core.errors import BoopuffError
from boopuff.files import expanded, read_file
from boopuff.games import load_match


def read_record_file(path: Path) -> bytes:
    return read_file(path, "record", MAX_RECORD_BYTES)


def open_record(path: Path) -> Match:
    return load_match(read_record_file(path))


class SavedGame:
    """Keeps a file equal to a match's record. Only what this terminal read or wrote is ever replaced."""

    def __init__(self, match: Match, resumed: Path | None = None, content: bytes = b"") -> None:
        """`content` is what the file `resumed` held when the match was read from it."""
        self._match = match
        name = f"{match.name}-{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(2)}.json"
        self._default = data_folder() / "records" / name
        self.path = expanded(resumed) if resumed else self._default
        #: Whether the file was named or has been written. A game without a move leaves no file of its own.
        self.exists = resumed is not None
        self._content = content
        self._written = [*match.steps]

    @property
    def behind(self) -> bool:
        return self._written != self._match.steps

    def text(self) -> str:
        return json.dumps(self._match.record(), separators=(",", ":")) + "\n"

    def save(self) -> None:
        if self.behind:
            self.move_to(self.path)

    def move_to(self, path: Path) -> None:
        """Saves there now, and from now on.

        If another terminal has saved in this game's file meanwhile, `path` moves on to a new file beside it.
        """
        path = expanded(path)
        ours = os.path.realpath(path) == os.path.realpath(self.path)
        if path == self._default:
            with contextlib.suppress(OSError):  # writing says what is wrong
                path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._write(path, self._content if ours else b"")
        except FileChangedError:
            if not ours:
                raise BoopuffError(
                    "file_exists",
                    f"{str(path)!r} exists already. Name a new file, or go on with that game by --resume.",
                    file=str(path),
                ) from None
            self.move_to(path.with_stem(f"{path.stem}-{secrets.token_hex(2)}"))

    def rescue(self) -> BoopuffError | None:
        """The last try before leaving: its own file, else the data folder. If neither works, says why."""
        refusals = []
        for path in (self.path, self._default):
            try:
                if self.behind:
                    self.move_to(path)
            except BoopuffError as error:
                refusals.append(error)
        return refusals[0] if self.behind else None

    def _write(self, path: Path, expected: bytes) -> None:
        text = self.text()
        write_file(path, "record", text, unless=lambda: _holds_other_than(expected, path))
        self.path, self.exists, self._content, self._written = path, True, text.encode(), [*self._match.steps]


def _holds_other_than(expected: bytes, path: Path) -> bool:
    """A missing or empty file holds nothing that could be lost."""
    size = path.stat().st_size if path.is_file() else 0
    return size > 0 and (size != len(expected) or path.read_bytes() != expected)
