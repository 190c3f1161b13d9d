"""Writing to the database.

One thread owns the one writing connection. Whatever arrives while it waits for the disk goes into its next
commit together, so a busy server pays for one sync in many moves.
"""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from boopuff.core.errors import BoopuffError
from boopuff.server import salvage
from boopuff.server.database import open_for_writing
from boopuff.server.refusals import cannot_save, cause_of, damaged_table
from boopuff.table import HOST

_log = logging.getLogger("boopuff")
_ROWS_A_STATEMENT = 128
_SECONDS_BETWEEN_MENDINGS = 60
_WITHOUT_A_HOST = (
    "SELECT count(*) FROM tables WHERE number NOT IN (SELECT number FROM devices WHERE device = ?)"
)

Statement = tuple[str, Sequence[object]]


class Version(NamedTuple):
    """A row of `versions`; the last two are JSON text."""

    number: int
    version: int
    played_at: float
    summary: str
    entry: str | None


class _Write(NamedTuple):
    statements: Sequence[Statement]
    versions: Sequence[Version]
    done: asyncio.Future[None]


class Writer:
    def __init__(self, path: Path) -> None:
        self._path, self._db = path, open_for_writing(path)
        self._thread = ThreadPoolExecutor(1, "boopuff-write")
        self._waiting: list[_Write] = []
        self._flusher: asyncio.Task[None] | None = None
        self._failing = False
        #: The tables that a mending could not read. One may still be in memory, and must take no move.
        self._unreadable: set[int] = set()
        self._next_mending = 0.0

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    def write(self, statements: Sequence[Statement], *versions: Version) -> asyncio.Future[None]:
        """All of it or none of it. It is on the disk when the future is done."""
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._waiting.append(_Write(statements, versions, done))
        if self._flusher is None:
            self._flusher = loop.create_task(self._flush())
        return done

    def mend(self) -> bool:
        """Rebuilds a database that has damaged pages, unless that has just been tried."""
        if time.monotonic() < self._next_mending:
            return False
        try:
            kept, lost = salvage.mend(self._db, self._path)
        except (BoopuffError, OSError, sqlite3.Error) as error:
            _log.warning("The database is damaged, and could not be rebuilt: %s", error)
            return False
        finally:
            self._next_mending = time.monotonic() + _SECONDS_BETWEEN_MENDINGS
        self._unreadable |= lost
        news = "The database was damaged, and has been rebuilt. Tables lost: %d. It is kept as it was in %s."
        _log.warning(news, len(lost), kept)
        if locked := self._db.execute(_WITHOUT_A_HOST, [HOST]).fetchone()[0]:
            _log.warning("Tables that have lost their tokens, and open only by the owner's link: %d.", locked)
        return True

    async def mend_soon(self) -> None:
        """Mends between two commits."""
        await asyncio.get_running_loop().run_in_executor(self._thread, self.mend)

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                errors = await loop.run_in_executor(self._thread, self._commit_or_split, batch)
                for write, error in zip(batch, errors, strict=True):
                    if write.done.cancelled():
                        continue
                    if error:
                        write.done.set_exception(_refusal_for(error))
                    else:
                        write.done.set_result(None)
                failure = next(filter(None, errors), None)
                if failure and not self._failing:
                    _log.warning("%s", _refusal_for(failure))
                self._failing = failure is not None
        finally:
            self._flusher = None

    def _commit_or_split(self, batch: Sequence[_Write]) -> Sequence[Exception | None]:
        """One table's damage must not refuse the moves that were saved with its own."""
        error = self._commit(batch)
        if error and cause_of(error) == "damaged_database" and self.mend():
            error = self._commit(batch)
        if error is None or len(batch) == 1 or isinstance(error, sqlite3.OperationalError):
            return [error] * len(batch)
        return [self._commit([write]) for write in batch]

    def _commit(self, batch: Sequence[_Write]) -> Exception | None:
        statements = [statement for write in batch for statement in write.statements]
        versions = [version for write in batch for version in write.versions]
        if self._unreadable and any(version.number in self._unreadable for version in versions):
            return damaged_table()
        # Each statement must win the interpreter back from the busy event loop, so there are few.
        for start in range(0, len(versions), _ROWS_A_STATEMENT):
            rows = versions[start : start + _ROWS_A_STATEMENT]
            marks = ",".join(["(?,?,?,?,?)"] * len(rows))
            statements.append((f"INSERT INTO versions VALUES {marks}", [*chain.from_iterable(rows)]))
        if len(statements) > 1:
            statements = [("BEGIN IMMEDIATE", ()), *statements, ("COMMIT", ())]
        try:
            try:
                for sql, values in statements:
                    self._db.execute(sql, values)
            finally:
                self._db.rollback()
        except Exception as error:
            return error
        return None


def _refusal_for(error: Exception) -> BoopuffError:
    return error if isinstance(error, BoopuffError) else cannot_save(error)
