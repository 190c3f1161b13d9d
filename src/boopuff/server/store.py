"""Saving and loading tables, off the event loop."""

import asyncio
import json
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.server.database import INVITATION, open_for_reading, unreadable
from boopuff.server.json_text import dump
from boopuff.server.refusals import HttpError, cannot_read, cause_of, damaged_table
from boopuff.server.writer import Statement, Version, Writer
from boopuff.table import HOST
from boopuff.table.album import FinishedGame

_ROWS_A_PAGE = 2_000
#: The SQL tables that have rows of a table, by its number.
_PARTS = ("versions", "devices", "games", "indexed_tables", "tables")
LAST_VERSIONS = (
    "tables t CROSS JOIN versions v "
    "ON v.number = t.number AND version = (SELECT max(version) FROM versions WHERE number = t.number)"
)
SUMMARIES = f"SELECT id, played_at, CAST(summary AS BLOB) FROM {LAST_VERSIONS}"


class Stored(NamedTuple):
    """What is known of a table before it is loaded."""

    id: str
    number: int
    #: By the hashes of their tokens.
    devices: dict[bytes, str]
    #: Empty until the invitation is first renewed.
    invitation_salt: bytes
    setup_bytes: int
    version: int


class Store:
    """A write has reached the disk when it returns; else it raises 503."""

    def __init__(self, path: Path) -> None:
        self._path, self.writer = path, Writer(path)
        self._reader = open_for_reading(path)
        self._reading = ThreadPoolExecutor(1, "boopuff-read")
        try:
            try:
                self._count_tables()
            except sqlite3.Error as error:
                if cause_of(error) != "damaged_database" or not self.writer.mend():
                    raise
                self._count_tables()
        except sqlite3.Error as error:
            self.close()
            raise unreadable(path, str(error)) from error

    def _count_tables(self) -> None:
        self.count: int = self._reader.execute("SELECT count(*) FROM tables").fetchone()[0]
        # Rows that have lost their table must not be adopted by a new one.
        self._last_number: int = max(
            self._reader.execute(f"SELECT coalesce(max(number), 0) FROM {name}").fetchone()[0]
            for name in _PARTS
        )

    def close(self) -> None:
        self._reading.shutdown()
        self._reader.close()
        self.writer.close()

    def new_number(self) -> int:
        self._last_number += 1
        return self._last_number

    async def create(
        self, id: str, setup: str, token_hash: bytes, games: Sequence[Statement], *versions: Version
    ) -> None:
        number = versions[0].number
        table = ("INSERT INTO tables VALUES (?, ?, ?)", (number, id, setup))
        statements = [table, _add_device(number, token_hash, HOST), mark_indexed(number), *games]
        self.count += 1
        try:
            await self.writer.write(statements, *versions)
        except HttpError:
            self.count -= 1
            raise

    async def add_device(self, number: int, token_hash: bytes, device: str) -> None:
        await self.writer.write([_add_device(number, token_hash, device)])

    async def remove_device(self, number: int, device: str) -> None:
        await self.writer.write([_remove_device(number, device)])

    async def set_invitation_salt(self, number: int, salt: bytes) -> None:
        await self.writer.write([_remove_device(number, INVITATION), _add_device(number, salt, INVITATION)])

    async def delete(self, number: int) -> None:
        await self.writer.write([(f"DELETE FROM {name} WHERE number = ?", (number,)) for name in _PARTS])
        self.count -= 1

    async def find(self, id: str) -> Stored | None:
        tables = await self.read(
            "SELECT number, length(CAST(setup AS BLOB)), (SELECT coalesce(max(version), 0) FROM versions "
            "WHERE number = t.number) FROM tables t WHERE id = ?",
            id,
        )
        for number, setup_bytes, version in tables:
            rows = await self.read("SELECT token_hash, device FROM devices WHERE number = ?", number)
            devices = {token_hash: device for token_hash, device in rows if device != INVITATION}
            salt = next((salt for salt, device in rows if device == INVITATION), b"")
            return Stored(id, number, devices, salt, setup_bytes, version)
        return None

    async def load(self, number: int) -> tuple[str, list[str]]:
        """A table's setup and entries. A long one is read in pages, between which others get their turn."""
        entries: list[str] = []
        while True:
            rows = await self.read(
                "SELECT version, entry FROM versions WHERE number = ? AND version > ? ORDER BY 1 LIMIT ?",
                number,
                len(entries),
                _ROWS_A_PAGE,
            )
            entries += [entry for _, entry in rows]
            if rows and rows[-1][0] != len(entries):
                raise damaged_table()
            if len(rows) < _ROWS_A_PAGE:
                break
        # Last, since reading the entries may have led to a mending that marks this table as lost.
        for (setup,) in await self.read("SELECT setup FROM tables WHERE number = ?", number):
            return setup, entries
        raise damaged_table()

    async def summary(self, id: str) -> Json | None:
        return next(iter(read_summaries(await self.read(f"{SUMMARIES} WHERE id = ?", id))), None)

    async def times(self, number: int) -> tuple[float, list[float], bool]:
        """When a table was last played, when each of its games ended, and whether the present one has."""
        over = "json_valid(summary) AND json_extract(summary, '$.over')"
        last = await self.read(f"SELECT played_at, {over} FROM {LAST_VERSIONS} WHERE t.number = ?", number)
        games = await self.read("SELECT game, ended_at FROM games WHERE number = ? ORDER BY 1", number)
        if not last:
            raise damaged_table()
        return last[0][0], [time for at, (game, time) in enumerate(games) if game == at], bool(last[0][1])

    async def read(self, sql: str, *values: object, slow: bool = False) -> list[Any]:
        """A slow query has a thread and a connection of its own, so that no table waits for it."""

        def rows() -> list[Any]:
            if not slow:
                return self._reader.execute(sql, values).fetchall()
            with closing(open_for_reading(self._path)) as db:
                return db.execute(sql, values).fetchall()

        run, thread = asyncio.get_running_loop().run_in_executor, None if slow else self._reading
        try:
            try:
                return await run(thread, rows)
            except sqlite3.Error as error:
                if cause_of(error) != "damaged_database":
                    raise
                await self.writer.mend_soon()
                return await run(thread, rows)
        except sqlite3.Error as error:
            # Text that is no UTF-8 has no code of SQLite's.
            if cause_of(error) == "damaged_database" or not hasattr(error, "sqlite_errorcode"):
                raise damaged_table() from error
            raise cannot_read(error) from error


def read_summaries(rows: list[Any]) -> list[Json]:
    found = []
    for id, played_at, summary in rows:
        try:
            found.append({"id": id, **json.loads(summary), "played_at": float(played_at)})
        except (TypeError, ValueError):
            continue
    return found


def add_game(number: int, game: FinishedGame, ended_at: float) -> Statement:
    texts = map(dump, (game["record"].get("decoration", {}), game["summary"], game["record"]))
    return "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?)", (number, game["number"], ended_at, *texts)


def mark_indexed(number: int) -> Statement:
    return "INSERT OR IGNORE INTO indexed_tables VALUES (?)", (number,)


def _add_device(number: int, token_hash: bytes, device: str) -> Statement:
    return "INSERT INTO devices VALUES (?, ?, ?)", (number, token_hash, device)


def _remove_device(number: int, device: str) -> Statement:
    return "DELETE FROM devices WHERE number = ? AND device = ?", (number, device)
