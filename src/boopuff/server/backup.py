"""A data folder as one file: a checked copy of its database, with the owner's key inside."""

import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from boopuff.core.errors import BoopuffError
from boopuff.files import draft_of
from boopuff.server.data_folder import DataFolder
from boopuff.server.database import carry_key, format_of, open_without_a_trace
from boopuff.server.refusals import explained
from boopuff.server.salvage import LOST, copy_pages, salvage
from boopuff.table import HOST


class Backup(NamedTuple):
    """What a backup holds."""

    #: The ids of its tables, and its items as KIND/ID, but for those that are lost.
    whole: set[str]
    #: Those that damage to the database has made unreadable.
    lost: set[str]
    #: The ids of the tables whose host's token is there. Damage may have taken it.
    hosted: set[str]

    def by_kind(self) -> Counter[str]:
        """How many are whole: of each kind of item, and as 'table'."""
        return Counter(id.rpartition("/")[0] or "table" for id in self.whole)


def back_up(folder: DataFolder, file: Path) -> tuple[Backup, bool]:
    """Replaces `file`, unless it holds games that would be lost. Also returns whether damage was found.

    A server may be running on the folder, which is only read.
    """
    folder.check_has_games()
    if file.is_dir():
        raise BoopuffError(
            "cannot_write", f"{file} is a folder. Name a file, such as {file / 'games.backup'}."
        )
    if file.resolve() in {own.resolve() for own in folder.own_files()}:
        raise BoopuffError("cannot_write", f"{file} is one of the server's own files. Name another file.")
    try:
        with draft_of(file, private=True) as draft:
            with closing(open_without_a_trace(folder.database)) as live:
                copy_pages(live, draft)
            if damaged := not _is_sound(draft):
                with TemporaryDirectory(dir=draft.parent, prefix=".boopuff-") as scratch:
                    salvage(draft, Path(scratch, "sound"))
                    Path(scratch, "sound").replace(draft)
            with closing(sqlite3.connect(draft, isolation_level=None)) as db:
                db.execute("PRAGMA journal_mode = DELETE")  # one file, wherever it is opened
                if folder.key_file.exists():
                    carry_key(db, folder.owner_key())
            backup = _contents(draft)
            _check_may_replace(file, backup, damaged)
    except FileNotFoundError as error:
        raise BoopuffError("cannot_write", f"There is no folder {file.parent}. Make it first.") from error
    except (OSError, sqlite3.Error) as error:
        raise BoopuffError("cannot_write", f"No backup was written to {file} {explained(error)}") from error
    return backup, damaged


def _is_sound(path: Path) -> bool:
    with closing(open_without_a_trace(path)) as db:
        try:
            return db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        except sqlite3.DatabaseError:
            return False


def _contents(path: Path) -> Backup:
    with closing(open_without_a_trace(path)) as db:
        tables = db.execute("SELECT id, setup = ? FROM tables", [LOST]).fetchall()
        if format_of(path) > 1:
            tables += db.execute("SELECT kind || '/' || id, body = ? FROM items", [LOST])
        lost = {id for id, is_lost in tables if is_lost}
        hosts = db.execute("SELECT id FROM tables JOIN devices USING (number) WHERE device = ?", [HOST])
        return Backup({id for id, _ in tables} - lost, lost, {id for (id,) in hosts})


def _check_may_replace(file: Path, new: Backup, damaged: bool) -> None:
    try:
        old = _contents(file) if format_of(file) else None
    except (BoopuffError, sqlite3.Error) as error:
        raise _kept(file, "It is no backup that this boopuff can read") from error
    if old is None or not old.whole:
        return
    if damaged or old.whole & new.lost or (old.hosted & new.whole) - new.hosted:
        raise _kept(file, "The database is damaged, and that backup may hold what this one would lack")
    if not old.whole & new.whole:
        raise _kept(file, "None of its games is in this data folder, so check --data-dir")


def _kept(file: Path, reason: str) -> BoopuffError:
    message = f"{file} was not replaced. {reason}. To save what is here, name a new file."
    return BoopuffError("backup_kept", message)
