"""All tables of a server: making them, finding them, who may open which, and deleting old ones."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.server import keys
from boopuff.server.json_text import dump
from boopuff.server.limits import Allowances, Limits, Visitor
from boopuff.server.memory import Memory, SlowLane, memory_of
from boopuff.server.open_table import ROW_BYTES, OpenTable, Shared, warm_up
from boopuff.server.refusals import HttpError, unknown_table, wrong_token
from boopuff.server.store import Store, Stored
from boopuff.server.writer import Version
from boopuff.table import HOST, Table

_DAY_SECONDS = 86_400
_SECONDS_BETWEEN_PRUNINGS = 3_600
_PRUNED_AT_ONCE = 200


class Lobby:
    def __init__(self, store: Store, owner_key: str, limits: Limits) -> None:
        self.store, self.limits, self.allowances = store, limits, Allowances(limits)
        self._shared = Shared(
            store, owner_key, limits, self.allowances, Memory(limits.loaded_bytes), SlowLane()
        )
        #: Every table that is loaded, listened to or in use, so that none is ever open twice.
        self._open: WeakValueDictionary[str, OpenTable] = WeakValueDictionary()
        self._finding = asyncio.Lock()

    async def create(self, make: Callable[[], Table], visitor: Visitor, record_bytes: int = 0) -> Json:
        """Saves the table that `make` returns, which runs in a thread. Returns its id and host token."""
        if self.store.count >= self.limits.saved_tables:
            message = (
                f"This server keeps {self.store.count:,} tables, and no more. "
                "Its owner can make room with 'boopuff prune'."
            )
            raise HttpError(503, "too_many_tables", message)
        self.allowances.saved_bytes.spend(visitor, record_bytes)
        async with self._shared.slow_lane.if_long(memory_of(record_bytes, 0)):
            table, setup = await asyncio.to_thread(_with_setup, make)
        self.allowances.saved_bytes.owe(visitor, max(0, 3 * ROW_BYTES + len(setup) - record_bytes))
        id, token, number = keys.new_id(), keys.new_token(), self.store.new_number()
        first = Version(number, 0, time.time(), dump(table.summary()), None)
        await self.store.create(id, setup, keys.hashed(token), HOST, first)
        if id not in self._open:  # the owner may have found it in the list already
            stored = Stored(id, number, {keys.hashed(token): HOST}, b"", len(setup), 0)
            self._open[id] = OpenTable(self._shared, stored, table)
        return {"id": id, "token": token}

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
        if keys.same(token, self._shared.owner_key):
            return table, HOST
        raise wrong_token()

    def check_owner(self, key: str | None) -> None:
        if not keys.same(_given(key, "the owner's key"), self._shared.owner_key):
            message = "This is not the owner's key. Use the one in the data folder's file owner.key."
            raise HttpError(403, "wrong_token", message)

    async def prune(self, days: float, *, dry_run: bool = False) -> Json:
        """Deletes the tables that have had no command for so long. Returns how many go, and stay."""
        since, number, pruned = time.time() - days * _DAY_SECONDS, 0, 0

        async def prune_one(id: str) -> bool:
            try:
                return dry_run or await (await self.find(id)).delete(unless_played_since=since)
            except HttpError as error:
                if error.code != "unknown_table":
                    raise
                return False

        while old := await self.store.played_before(since, number, _PRUNED_AT_ONCE):
            pruned += sum(await asyncio.gather(*(prune_one(id) for _, id in old)))
            number = old[-1][0]
        return {"pruned": pruned, "kept": self.store.count - pruned * dry_run}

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


def _with_setup(make: Callable[[], Table]) -> tuple[Table, str]:
    table = warm_up(make())
    return table, dump(table.setup)


def _given(token: str | None, what: str) -> str:
    if not token:
        raise HttpError(401, "no_token", f"This needs {what}. Send it as 'Authorization: Bearer ...'.")
    return token
