"""All tables of a server: making them, finding them, who may open which, and deleting old ones."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import compress
from weakref import WeakValueDictionary

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.server import keys
from boopuff.server.copies import check_copy
from boopuff.server.items import Items
from boopuff.server.json_text import dump
from boopuff.server.limits import ROW_BYTES, Allowances, Limits, Visitor
from boopuff.server.memory import Memory, SlowLane, memory_of
from boopuff.server.open_table import OpenTable, Shared, warm_up
from boopuff.server.refusals import HttpError, unknown_table, wrong_token
from boopuff.server.shapes import TableCopy
from boopuff.server.store import LAST_VERSIONS, Store, Stored, add_game
from boopuff.server.writer import Version
from boopuff.table import HOST, Table
from boopuff.table.album import FinishedGame, finished_game

_DAY_SECONDS = 86_400
_SECONDS_BETWEEN_PRUNINGS = 3_600
_PRUNED_AT_ONCE = 200


class Lobby:
    def __init__(self, store: Store, owner_key: str, limits: Limits) -> None:
        self.store, self.limits, self.allowances = store, limits, Allowances(limits)
        self.items, self.slow_lane = Items(store, limits, self.allowances), SlowLane()
        self._shared = Shared(
            store, owner_key, limits, self.allowances, Memory(limits.loaded_bytes), self.slow_lane
        )
        #: Every table that is loaded, listened to or in use, so that none is ever open twice.
        self._open: WeakValueDictionary[str, OpenTable] = WeakValueDictionary()
        self._finding, self._restoring = asyncio.Lock(), asyncio.Lock()

    async def create(self, make: Callable[[], Table], visitor: Visitor, record_bytes: int = 0) -> Json:
        """Saves the table that `make` returns, which runs in a thread. Returns its id and host token."""
        self._check_room()
        self.allowances.saved_bytes.spend(visitor, record_bytes)
        id, token, number, now = keys.new_id(), keys.new_token(), self.store.new_number(), time.time()
        async with self.slow_lane.if_long(memory_of(record_bytes, 0)):
            table, setup, game = await asyncio.to_thread(_prepare, make, id)
        # The album keeps a finished game's record a second time.
        size = 3 * ROW_BYTES + len(setup) * (2 if game else 1)
        self.allowances.saved_bytes.owe(visitor, max(0, size - record_bytes))
        games = [add_game(number, game, now)] if game else []
        first = Version(number, 0, now, dump(table.summary()), None)
        await self.store.create(id, setup, keys.hashed(token), games, first)
        if id not in self._open:  # the owner may have found it in the list already
            stored = Stored(id, number, {keys.hashed(token): HOST}, b"", len(setup), 0)
            self._open[id] = OpenTable(self._shared, stored, table)
        return {"id": id, "token": token}

    async def restore(self, id: str, copy: TableCopy, version: int | None) -> None:
        """Adds a table from a backup, or its later commands to the one that is here at `version`."""
        async with self._restoring:
            if await self.store.find(id):
                return await (await self.find(id)).extend(copy, version)
            self._check_room()
            rows = await asyncio.to_thread(check_copy, id, self.store.new_number(), copy)
            # Nobody is given its token: the owner's key opens it.
            token_hash = keys.hashed(keys.new_token())
            return await self.store.create(id, dump(copy.setup), token_hash, rows.games, *rows.versions)

    async def index(self, among: str) -> int:
        """Makes sure that the album knows the tables that meet an SQL condition. Counts the unreadable."""
        query = f"SELECT id FROM tables t WHERE {among} AND number NOT IN (SELECT number FROM indexed_tables)"
        unreadable = 0
        for (id,) in await self.store.read(query, slow=True):
            try:
                await (await self.find(id)).index()
            except HttpError as error:
                unreadable += error.code != "unknown_table"
        return unreadable

    async def find(self, id: str) -> OpenTable:
        table = self._open.get(id)
        if table is None and id.isascii():
            # One at a time, so that what was read cannot be older than a table that came and went meanwhile.
            async with self._finding:
                table = self._open.get(id)
                if table is None and (stored := await self.store.find(id)):
                    table = self._open.setdefault(id, OpenTable(self._shared, stored))
        if table is None or table.deleted:
            raise unknown_table()
        return table

    async def enter(self, id: str, token: str | None) -> tuple[OpenTable, str]:
        """The table, and the device that the token stands for. The owner's key is the host."""
        table = await self.find(id)
        token = _given(token, "the table's token")
        if device := table.devices.get(keys.hashed(token)):
            return table, device
        if self.is_owner(token):
            return table, HOST
        raise wrong_token()

    def is_owner(self, key: str | None) -> bool:
        return bool(key and keys.same(key, self._shared.owner_key))

    def check_owner(self, key: str | None) -> None:
        if not self.is_owner(_given(key, "the owner's key")):
            message = "This is not the owner's key. Use the one in the data folder's file owner.key."
            raise HttpError(403, "wrong_token", message, "not_the_owner")

    async def prune(self, days: float, *, dry_run: bool = False) -> Json:
        """Deletes the tables and items that have not changed for so long. Returns `Pruned`."""
        since, last, pruned, pictures = time.time() - days * _DAY_SECONDS, 0, 0, 0
        query = f"SELECT t.number, id FROM {LAST_VERSIONS} WHERE t.number > ? AND played_at < ?"
        query += " ORDER BY 1 LIMIT ?"

        async def prune_one(id: str) -> bool:
            try:
                return dry_run or await (await self.find(id)).delete(unless_played_since=since)
            except HttpError as error:
                if error.code != "unknown_table":
                    raise
                return False

        while old := await self.store.read(query, last, since, _PRUNED_AT_ONCE, slow=True):
            among = f"number IN ({','.join(str(number) for number, _ in old)})"
            await self.index(among)
            games = dict(
                await self.store.read(f"SELECT number, count(*) FROM games WHERE {among} GROUP BY 1")
            )
            gone = await asyncio.gather(*(prune_one(id) for _, id in old))
            pruned += sum(gone)
            pictures += sum(games.get(number, 0) for number, _ in compress(old, gone))
            last = old[-1][0]
        kept, items = self.store.count - pruned * dry_run, await self.items.prune(since, dry_run=dry_run)
        return {"pruned": pruned, "kept": kept, "pictures": pictures, "items": items}

    async def keep_pruning(self, days: float) -> None:
        """Until it is cancelled."""
        while True:
            with suppress(BoopuffError):  # the log has it, and the next round tries again
                if pruned := (await self.prune(days))["pruned"]:
                    logging.getLogger("boopuff").warning("Old tables deleted: %d.", pruned)
            await asyncio.sleep(min(_SECONDS_BETWEEN_PRUNINGS, 1 + days * _DAY_SECONDS))

    async def keep_unloading(self) -> None:
        """Lets idle tables leave memory, until it is cancelled."""
        while True:
            await asyncio.sleep(self.limits.idle_seconds / 10)
            while self._shared.memory.unload_one_idle(self.limits.idle_seconds):
                await asyncio.sleep(0)

    def _check_room(self) -> None:
        if self.store.count >= self.limits.saved_tables:
            message = (
                f"This server keeps {self.store.count:,} tables, and no more. "
                "Its owner can make room with 'boopuff prune'."
            )
            raise HttpError(503, "too_many_tables", message)


def _prepare(make: Callable[[], Table], id: str) -> tuple[Table, str, FinishedGame | None]:
    """The part of making a table that takes long for a long record."""
    table = warm_up(make())
    table.id = id
    return table, dump(table.setup), finished_game(table)


def _given(token: str | None, what: str) -> str:
    if not token:
        raise HttpError(401, "no_token", f"This needs {what}. Send it as 'Authorization: Bearer ...'.")
    return token
