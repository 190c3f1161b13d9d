"""The database file: its formats, and opening it without harming one that we cannot read."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from boopuff.core.errors import BoopuffError
from boopuff.server.refusals import explained

_APPLICATION_ID = int.from_bytes(b"boop")

#: Migration n takes format n - 1 to format n. A released one never changes, and tests keep a sample of each.
MIGRATIONS: Sequence[str] = (
    """
    CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        setup TEXT NOT NULL
    );
    CREATE TABLE devices (
        number INTEGER NOT NULL,
        token_hash BLOB NOT NULL,
        device TEXT NOT NULL,
        PRIMARY KEY (number, token_hash)
    ) WITHOUT ROWID;
    -- Version 0 has no entry. Every row has a summary, so that a move is one insert.
    CREATE TABLE versions (
        number INTEGER NOT NULL,
        version INTEGER NOT NULL,
        played_at REAL NOT NULL,
        summary TEXT NOT NULL,
        entry TEXT,
        PRIMARY KEY (number, version)
    ) WITHOUT ROWID;
    """,
    # It reads no old row, so that a damaged database is migrated too, and then mended.
    """
    CREATE TABLE items (
        number INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        id TEXT NOT NULL,
        version INTEGER NOT NULL,
        changed_at REAL NOT NULL,
        device_hash BLOB NOT NULL,
        body TEXT NOT NULL,
        UNIQUE (kind, id)
    );
    CREATE INDEX items_by_device ON items (device_hash);
    -- The finished games, for the album. They follow from the entries.
    CREATE TABLE games (
        number INTEGER NOT NULL,
        game INTEGER NOT NULL,
        ended_at REAL NOT NULL,
        decoration TEXT NOT NULL,
        summary TEXT NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (number, game)
    );
    CREATE INDEX games_by_time ON games (ended_at, number, game);
    CREATE INDEX games_by_decoration ON games (decoration, number);
    -- The tables whose finished games are all in `games`.
    CREATE TABLE indexed_tables (number INTEGER PRIMARY KEY);
    """,
)
#: The row of `devices` with this name is no device: its bytes are what a renewed invitation derives from.
INVITATION = "invitation"


def open_for_writing(path: Path) -> sqlite3.Connection:
    """The one writing connection, on the newest format. A file that is refused is left untouched."""
    try:
        found = format_of(path)
        if not path.exists():
            path.touch(0o600)
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # or macOS leaves the move in the drive's cache
            db.execute("PRAGMA journal_size_limit = 16000000")
            # Each table has a page of its own to write, so a busy server would checkpoint every few commits.
            db.execute("PRAGMA wal_autocheckpoint = 3500")
            for number, script in enumerate(MIGRATIONS[found:], found + 1):
                db.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number};"
                    f"PRAGMA application_id = {_APPLICATION_ID}; COMMIT"
                )
        except BaseException:
            db.close()
            raise
    except (sqlite3.OperationalError, OSError) as error:
        message = f"The saved games in {path} cannot be opened {explained(error)}"
        raise BoopuffError("cannot_save", message) from error
    except sqlite3.Error as error:
        raise unreadable(path, str(error)) from error
    return db


def open_for_reading(path: Path, mode: str = "mode=ro") -> sqlite3.Connection:
    """A connection that can neither write nor checkpoint."""
    uri = f"{path.absolute().as_uri()}?{mode}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def open_without_a_trace(path: Path) -> sqlite3.Connection:
    """For reading. Without a log to read, "immutable" keeps SQLite from making files beside it."""
    return open_for_reading(path, "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1")


def carry_key(db: sqlite3.Connection, owner_key: str | None) -> None:
    """A backup carries the owner's key in one more SQL table, which the first start on it takes out."""
    db.execute("PRAGMA secure_delete = ON")
    db.execute("DROP TABLE IF EXISTS backup")
    if owner_key:
        db.execute("CREATE TABLE backup AS SELECT ? AS owner_key", [owner_key])


def carried_key(db: sqlite3.Connection) -> str | None:
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'backup'").fetchone():
        return None
    return str(db.execute("SELECT max(owner_key) FROM backup").fetchone()[0])


def format_of(path: Path) -> int:
    """0 for a file that is missing or empty. One that is not ours, or is newer, is refused."""
    if not path.exists() or path.stat().st_size == 0:
        return 0
    with closing(open_without_a_trace(path)) as db:
        found: int = db.execute("PRAGMA user_version").fetchone()[0]
        if found > len(MIGRATIONS):
            raise BoopuffError(
                "newer_format",
                f"The database {path} is in format {found}, from a newer boopuff; this one reads up to "
                f"format {len(MIGRATIONS)}. It was left untouched. Upgrade boopuff to open it.",
            )
        ours = db.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID and found > 0
        names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        if not ours and (names or found):
            raise unreadable(path, "another program made it")
        if ours and not names >= {"tables", "devices", "versions"}:
            raise unreadable(path, "a part of it is missing")
    return found


def unreadable(path: Path, reason: str) -> BoopuffError:
    return BoopuffError(
        "unreadable_database",
        f"The database {path} cannot be read: {reason}. It was left untouched. "
        "Restore it from a backup, move it away to start afresh, or choose another --data-dir.",
    )
