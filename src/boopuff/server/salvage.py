"""Copying what is sound out of a database that has damaged pages.

SQLite fails any statement that touches such a page, also one about a table that merely lies beside it. So
everything is read a table at a time, and written into a new file. The album's rows are left out, and are
worked out again when they are next needed.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from boopuff.server import keys
from boopuff.server.database import INVITATION, open_for_reading, open_for_writing

#: The setup of a table that could not be read. It answers 'damaged_table' until it is deleted.
LOST = ""

_Row = tuple[Any, ...]
_INSERT_DEVICE = "INSERT OR IGNORE INTO devices VALUES (?, ?, CAST(? AS TEXT))"
_INSERT_ITEM = (
    "INSERT OR IGNORE INTO items VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT), ?, ?, ?, CAST(? AS TEXT))"
)
_INSERT_VERSION = "INSERT INTO versions VALUES (?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT))"


def mend(writer: sqlite3.Connection, path: Path) -> tuple[Path, set[int]]:
    """Replaces a running database's content with what is sound in it, in one transaction.

    Returns where the file is kept as it was, and the numbers of the tables that could not be read.
    """
    kept = path.with_name(f"damaged-{time.strftime('%Y-%m-%d-%H%M%S')}.sqlite3")
    with TemporaryDirectory(dir=path.parent, prefix=".mending-") as folder:
        old, new = Path(folder, "old"), Path(folder, "new")
        copy_pages(writer, old)
        lost = salvage(old, new)
        old.replace(kept)
        with closing(sqlite3.connect(new)) as sound:
            sound.backup(writer)
    return kept, lost


def copy_pages(db: sqlite3.Connection, path: Path) -> None:
    """The database at one moment, damage and all, as one file for this user's eyes only."""
    path.touch(0o600)
    with closing(sqlite3.connect(path)) as copy:
        db.backup(copy)


def salvage(damaged: Path, new: Path) -> set[int]:
    """Writes a sound database at `new`, and returns the numbers of the tables that could not be read."""
    lost = set()
    with closing(open_for_reading(damaged, "immutable=1")) as old, closing(open_for_writing(new)) as db:
        old.text_factory = bytes  # a damaged text may be no UTF-8
        db.execute("BEGIN")
        for number, id in _tables(old).items():
            try:
                db.execute("SAVEPOINT one_table")
                _copy_table(old, db, number, id)
            except (sqlite3.Error, LookupError) as error:
                if isinstance(error, sqlite3.OperationalError):
                    raise  # the disk, not the data
                db.execute("ROLLBACK TO one_table")
                _mark_lost(old, db, number, id)
                lost.add(number)
            db.execute("RELEASE one_table")
            db.executemany(_INSERT_DEVICE, _devices(old, number))
        _copy_items(old, db)
        db.execute("COMMIT")
    return lost


def _copy_items(old: sqlite3.Connection, db: sqlite3.Connection) -> None:
    """An item that only the index still knows is marked as lost, so that no backup of it is replaced."""
    named = _rows(old, "SELECT number, kind, id FROM items INDEXED BY sqlite_autoindex_items_1")
    numbers = [number for number, *_ in named + _rows(old, "SELECT max(number) FROM items")]
    rows = [
        row
        for number in range(max([0, *(n for n in numbers if isinstance(n, int))]))
        for row in _rows(old, "SELECT * FROM items WHERE number = ?", number + 1)
    ]
    db.executemany(_INSERT_ITEM, [*rows, *((*name, 1, time.time(), b"", LOST) for name in named)])


def _devices(old: sqlite3.Connection, number: int) -> list[_Row]:
    """Where they are lost the table gets a new invitation, or a revoked one would work again."""
    rows = _rows(old, "SELECT * FROM devices WHERE number = ?", number)
    return rows or [(number, keys.new_salt(), INVITATION)]


def _copy_table(old: sqlite3.Connection, db: sqlite3.Connection, number: int, id: bytes) -> None:
    setup = old.execute("SELECT setup FROM tables WHERE number = ?", [number]).fetchall()[0][0]
    db.execute("INSERT INTO tables VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT))", (number, id, setup))
    # Asked for apart, the first version is found without a look at the page before it.
    for which in ("= 0", "> 0"):
        rows = old.execute(f"SELECT * FROM versions WHERE number = ? AND version {which}", [number])
        db.executemany(_INSERT_VERSION, rows)


def _mark_lost(old: sqlite3.Connection, db: sqlite3.Connection, number: int, id: bytes) -> None:
    """It keeps a summary if one is left, so that it is still listed and can be deleted from the list."""
    query = "SELECT played_at, summary FROM versions WHERE number = ? ORDER BY version {} LIMIT 1"
    summaries = _rows(old, query.format("DESC"), number) + _rows(old, query.format("ASC"), number)
    played_at, summary = next((row for row in summaries if None not in row), (time.time(), "null"))
    db.execute("INSERT OR IGNORE INTO tables VALUES (?, CAST(? AS TEXT), ?)", (number, id, LOST))
    db.execute(_INSERT_VERSION, (number, 0, played_at, summary, None))


def _tables(old: sqlite3.Connection) -> dict[int, bytes]:
    """Each table's id by its number. Both stand twice: in its row, and in the index of ids."""
    ids = {number: id for id, number in _indexed(old) if isinstance(number, int)}
    highest = [_rows(old, f"SELECT max(number) FROM {name}") for name in ("tables", "devices", "versions")]
    last = max([0, *ids, *(rows[0][0] for rows in highest if rows and isinstance(rows[0][0], int))])
    number = 0
    while number < last:
        rows = _rows(old, "SELECT number, id FROM tables WHERE number > ? ORDER BY number LIMIT 1", number)
        ids.update(rows)
        number = max([number + 1, *(found for found, _ in rows)])
    return dict(sorted(ids.items()))


def _indexed(old: sqlite3.Connection) -> Iterator[_Row]:
    """The index from each of its ends, as far as it can be read."""
    for beyond, order, id in ((">", "ASC", b""), ("<", "DESC", b"~")):
        query = f"SELECT id, number FROM tables WHERE id {beyond} CAST(? AS TEXT) ORDER BY id {order} LIMIT 1"
        seen = set()
        while (rows := _rows(old, query, id)) and rows[0] not in seen:
            seen.add(rows[0])
            yield rows[0]
            id = rows[0][0]


def _rows(old: sqlite3.Connection, query: str, *values: object) -> list[_Row]:
    """No rows, where they cannot be read."""
    with suppress(sqlite3.DatabaseError):
        return old.execute(query, values).fetchall()
    return []
