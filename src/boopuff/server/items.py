"""Items: what a family makes besides games, such as houses and people.

The server does not look into an item's body. It shows an item to the device that made it, and to the owner.
"""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.server.json_text import dump
from boopuff.server.limits import ROW_BYTES, Allowances, Limits, Visitor
from boopuff.server.refusals import HttpError
from boopuff.server.store import Store

_VISIBLE = "(? OR device_hash = ?)"
_SELECT = f"SELECT kind, id, version, CAST(body AS BLOB) FROM items WHERE {_VISIBLE} AND kind = ?"


class Device(NamedTuple):
    #: It has the owner's key.
    is_owner: bool
    #: The hash of the key that its browser has made up.
    key_hash: bytes


class Items:
    def __init__(self, store: Store, limits: Limits, allowances: Allowances) -> None:
        self._store, self._limits, self._allowances = store, limits, allowances
        #: Held from reading a version until the next one is on the disk.
        self._lock = asyncio.Lock()

    async def list(self, device: Device, kind: str, offset: int, limit: int) -> Json:
        """Last changed first, and whether there are `more`."""
        order = "ORDER BY changed_at DESC LIMIT ? OFFSET ?"
        rows = await self._store.read(f"{_SELECT} {order}", *device, kind, limit + 1, offset, slow=True)
        return {"items": [*_readable(rows[:limit])], "more": len(rows) > limit}

    async def get(self, device: Device, kind: str, id: str) -> Json:
        for item in _readable(await self._store.read(f"{_SELECT} AND id = ?", *device, kind, id)):
            return item
        raise HttpError(404, "not_found", f"This device has no such {kind}.")

    async def put(self, device: Device, item: Json, visitor: Visitor) -> Json:
        """Stores the next version, unless the stored one is not the one that the item names."""
        kind, id, body = item["kind"], item["id"], dump(item["body"])
        if len(body.encode()) > self._limits.item_bytes:
            message = f"A {kind} may have {self._limits.item_bytes / 1e3:g} kB."
            raise HttpError(413, "request_too_large", message, most=self._limits.item_bytes / 1e6)
        async with self._lock:
            query = f"SELECT version, {_VISIBLE}, length(body) FROM items WHERE kind = ? AND id = ?"
            old = await self._store.read(query, *device, kind, id)
            if not old:
                await self._check_room(device, visitor)
            elif old[0][:2] != (item["version"], True):
                message = f"This {kind} was changed elsewhere. Read it again."
                raise HttpError(409, "stale_version", message, "stale_item")
            self._allowances.saved_bytes.spend(
                visitor, max(0, len(body) - (old[0][2] if old else -ROW_BYTES))
            )
            version = item["version"] + 1
            put = (
                "INSERT INTO items VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (kind, id) DO UPDATE "
                "SET version = excluded.version, changed_at = excluded.changed_at, body = excluded.body"
            )
            await self._store.writer.write([(put, (kind, id, version, time.time(), device.key_hash, body))])
        return item | {"version": version}

    async def remove(self, device: Device, kind: str, id: str) -> None:
        async with self._lock:
            delete = f"DELETE FROM items WHERE {_VISIBLE} AND kind = ? AND id = ?"
            await self._store.writer.write([(delete, (*device, kind, id))])

    async def prune(self, before: float, *, dry_run: bool) -> dict[str, int]:
        """Deletes those that were last changed before a time. Returns how many of each kind."""
        async with self._lock:
            query = "SELECT kind, count(*) FROM items WHERE changed_at < ? GROUP BY kind"
            counts = dict(await self._store.read(query, before, slow=True))
            if counts and not dry_run:
                await self._store.writer.write([("DELETE FROM items WHERE changed_at < ?", (before,))])
            return counts

    async def _check_room(self, device: Device, visitor: Visitor) -> None:
        query = "SELECT count(*), (SELECT count(*) FROM items) FROM items WHERE device_hash = ?"
        [(own, everyones)] = await self._store.read(query, device.key_hash, slow=True)
        if everyones >= self._limits.saved_items:
            message = "This server is full. Its owner can make room with 'boopuff prune'."
            raise HttpError(503, "too_many_tables", message)
        if visitor is not None and own >= (most := self._limits.items_a_device):
            message = f"A device may keep {most:,} houses and people here. Delete some."
            raise HttpError(429, "too_many_items", message, most=most)


def _readable(rows: list[Any]) -> Iterator[Json]:
    """A damaged item hides no other."""
    for kind, id, version, body in rows:
        with suppress(TypeError, ValueError):
            yield {"kind": kind, "id": id, "version": version, "body": json.loads(body)}
