"""One table on the server, with the devices that may open it and the pages that are listening."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from boopuff import table as tables
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import tidy
from boopuff.server import keys
from boopuff.server.audience import Audience, Listener
from boopuff.server.copies import check_copy
from boopuff.server.json_text import dump
from boopuff.server.limits import ROW_BYTES, Allowances, Limits, Visitor
from boopuff.server.memory import Memory, SlowLane, memory_of
from boopuff.server.refusals import HttpError, damaged_table, unknown_table, wrong_token
from boopuff.server.shapes import TableCopy
from boopuff.server.store import Store, Stored, add_game, mark_indexed
from boopuff.server.writer import Version
from boopuff.table import HOST, Table, album
from boopuff.table.game import COMPUTER

_T = TypeVar("_T")
_log = logging.getLogger("boopuff")


class Shared(NamedTuple):
    """What all tables of a server use."""

    store: Store
    owner_key: str
    limits: Limits
    allowances: Allowances
    memory: Memory
    slow_lane: SlowLane


class OpenTable:
    """Save, then tell: the lock is held until a command is on the disk, so nobody sees unsaved state."""

    def __init__(self, shared: Shared, stored: Stored, table: Table | None = None) -> None:
        self._shared, self._lock = shared, asyncio.Lock()
        self.id, self._number, self.devices = stored.id, stored.number, stored.devices
        self._invitation_salt = stored.invitation_salt
        self._setup_bytes, self._version = stored.setup_bytes, stored.version
        #: Known only once it has been loaded.
        self._earlier_games = 0
        #: The time of its last command since it was opened.
        self._played_at = 0.0
        self._table: Table | None = None
        self.audience = Audience(shared.limits)
        self.deleted = False
        if table:
            self._keep(table)

    # Playing

    async def look(self, device: str) -> Json:
        async with self._lock:
            return (await self._loaded()).update(device, time.time())

    async def listen(self, listener: Listener) -> None:
        """Tells the listener the present version, and from then on each new one."""
        async with self._lock:
            table = await self._loaded()
            self._check_still_here(listener.device)
            self.audience.add(listener, table.update(listener.device, time.time()), table.movers())

    async def command(
        self, device: str, command: Json, visitor: Visitor, sender: Listener | None = None
    ) -> str:
        """Applies, saves and tells, and returns the update as JSON. The sender's copy names its command."""
        self._shared.allowances.saved_bytes.spend(visitor, 0)
        async with self._lock:
            table = self._table or await self._loaded()
            self._check_still_here(device)
            if command.get("version") == table.version:  # a command that is sent again takes no room
                self._check_room(device)
            return await self._apply(table, device, command, visitor, sender)

    async def read(self, reading: Callable[[Table], _T]) -> _T:
        """Runs something that may take long and changes nothing, in a thread."""
        async with self._lock:
            table = await self._loaded()
            async with self._shared.slow_lane.if_long(self.memory):
                return await asyncio.to_thread(reading, table)

    async def delete(self, *, unless_played_since: float | None = None) -> bool:
        """Whether it is deleted."""
        async with self._lock:
            self._check_exists()
            if unless_played_since is not None and self._played_at >= unless_played_since:
                return False
            await self._shared.store.delete(self._number)
            self.deleted, self._table = True, None
            self._shared.memory.release(self)
            self.audience.dismiss(unknown_table())
            return True

    # The album and backups

    async def index(self) -> None:
        """Stores its finished games, which a table of the database's first format does not have."""
        store = self._shared.store
        async with self._lock, self._shared.slow_lane.if_long(self.memory):
            self._check_exists()
            stored = await store.load(self._number)
            _, games = await asyncio.to_thread(_parsed, partial(album.restore_with_games, self.id), stored)
            rows = [mark_indexed(self._number)]
            for game in games:
                query = "SELECT played_at FROM versions WHERE number = ? AND version = ?"
                ended = await store.read(query, self._number, game["version"])
                rows.append(add_game(self._number, game, ended[0][0] if ended else 0))
            await store.writer.write(rows)

    async def replay(self, number: int, start: int) -> album.Replay:
        query = "SELECT record FROM games WHERE number = ? AND game = ?"
        found = await self._shared.store.read(query, self._number, number) if 0 <= number < 10**9 else []
        if not found:
            return await self.read(lambda table: album.replay(table, number, start))
        [(record,)] = found
        async with self._shared.slow_lane.if_long(memory_of(len(record), 0)):
            return await asyncio.to_thread(
                lambda: album.replay_record(self.id, json.loads(record), number, start)
            )

    async def copy(self) -> Json:
        """All of it, as a backup holds it, and how many `games` that is."""
        store = self._shared.store
        if not await store.read("SELECT 1 FROM indexed_tables WHERE number = ?", self._number):
            await self.index()
        async with self._lock:
            self._check_exists()
            stored = await store.load(self._number)
            played_at, ended, over = await store.times(self._number)
        parts = await asyncio.to_thread(_parsed, lambda s, e: {"setup": s, "entries": [*e]}, stored)
        games = len(ended) + (not over and "record" in parts["setup"])
        return {"id": self.id, "played_at": played_at, "ended": ended, "games": games} | parts

    async def extend(self, copy: TableCopy, version: int | None) -> None:
        """Adds the commands that a copy has after `version`, which must be this table's."""
        async with self._lock:
            here = await self._loaded()
            if version != here.version:
                message = "This table has changed while it was being restored. Restore it again."
                raise HttpError(409, "stale_version", message)
            _, past = await self._shared.store.load(self._number)
            entries = [*map(json.loads, past), *copy.entries[version:]]
            whole = copy.model_copy(update={"setup": here.setup, "entries": entries})
            rows = await asyncio.to_thread(check_copy, self.id, self._number, whole)
            await self._shared.store.writer.write(rows.games, *rows.versions[here.version + 1 :])
            self._table = None
            table = await self._loaded()
            self.audience.show(table, time.time(), {}, but=None)
            self.audience.seat(table.movers())

    # Guests

    @property
    def invitation(self) -> str:
        return keys.invitation(self._shared.owner_key, self.id, self._invitation_salt)

    async def renew_invitation(self) -> None:
        async with self._lock:
            self._check_exists()
            await self._renew_invitation()

    async def join(self, invitation: str, visitor: Visitor) -> str:
        """A new guest's token."""
        async with self._lock:
            self._check_exists()
            if not keys.same(invitation, self.invitation):
                message = "This invitation is not valid. Ask for the link again."
                raise HttpError(403, "wrong_invitation", message)
            if len(self.devices) >= (most := self._shared.limits.devices_a_table):
                message = f"This table has {most} devices, and takes no more. Ask its host to remove one."
                raise HttpError(429, "too_many_devices", message, most=most)
            self._shared.allowances.saved_bytes.spend(visitor, ROW_BYTES)
            token, device = keys.new_token(), keys.new_guest()
            await self._shared.store.add_device(self._number, keys.hashed(token), device)
            self.devices[keys.hashed(token)] = device
            self.audience.tell_host_of_guests()
            return token

    async def guests(self) -> list[Json]:
        async with self._lock:
            table = await self._loaded()
            return [
                {"id": guest, "pieces": _pieces_of(table, guest), "present": self.audience.has(guest)}
                for guest in sorted({*self.devices.values()} - {HOST})
            ]

    async def remove_guest(self, guest: str) -> None:
        async with self._lock:
            await self._remove(await self._loaded(), guest)

    async def remove_guests(self) -> None:
        """All of them, and their invitation too."""
        async with self._lock:
            table = await self._loaded()
            await self._renew_invitation()
            for guest in {*self.devices.values()} - {HOST}:
                await self._remove(table, guest)

    # Memory

    @property
    def memory(self) -> int:
        return memory_of(self._setup_bytes, self._version, self._earlier_games)

    def unload(self) -> None:
        self._table = None

    def _keep(self, table: Table) -> Table:
        self._table, self._version, table.id = table, table.version, self.id
        self._earlier_games = table.earlier_games
        self._shared.memory.keep(self, self.memory)
        return table

    async def _loaded(self) -> Table:
        self._check_exists()
        if table := self._table:
            return self._keep(table)
        async with self._shared.slow_lane.if_long(self.memory):
            stored = await self._shared.store.load(self._number)
            return self._keep(
                await asyncio.to_thread(_parsed, lambda *s: warm_up(tables.restore(*s)), stored)
            )

    # Within the lock

    async def _apply(
        self,
        table: Table,
        device: str,
        command: Json,
        visitor: Visitor = None,
        sender: Listener | None = None,
    ) -> str:
        id, version, action = command.get("id"), command.get("version"), command.get("action")
        now, was_over = time.time(), table.over
        # Until the disk has it, this table is ahead of the truth: only a success or a refusal puts it back.
        self._table = None
        try:
            if isinstance(action, str) and tidy(action) == COMPUTER:
                async with self._shared.slow_lane.if_long(self.memory):
                    entry = await asyncio.to_thread(table.command, device, id, version, action, now)
            else:
                entry = table.command(device, id, version, action, now)
        except BoopuffError:
            self._keep(table)
            raise
        # Written before the wait for the disk, while the table is still in the processor's cache.
        update = dump(table.update(device, now))
        if entry is not None:
            summary, text = dump(table.summary()), dump(entry)
            game = None if was_over else album.finished_game(table)
            games = [add_game(self._number, game, now)] if game else []
            await self._shared.store.writer.write(
                games, Version(self._number, table.version, now, summary, text)
            )
            size = ROW_BYTES + len(summary) + len(text) + (len(dump(game)) if game else 0)
            self._shared.allowances.saved_bytes.owe(visitor, size)
            self._played_at = now
        self._keep(table)
        if sender:
            sender.tell(f'{{"update":{update},"id":{dump(id)}}}')
        if entry is not None:
            self.audience.show(table, now, {device: update}, but=sender)
            if "steps" not in entry:  # a move changes no seat
                self.audience.seat(table.movers())
        return update

    async def _renew_invitation(self) -> None:
        salt = keys.new_salt()
        await self._shared.store.set_invitation_salt(self._number, salt)
        self._invitation_salt = salt

    async def _remove(self, table: Table, guest: str) -> None:
        """Frees a guest's seats, and voids its token."""
        if _pieces_of(table, guest):
            await self._apply(
                table, guest, {"id": keys.new_id(), "version": table.version, "action": "leave"}
            )
        if guest in self.devices.values():
            await self._shared.store.remove_device(self._number, guest)
            self.devices = {token: device for token, device in self.devices.items() if device != guest}
            self.audience.dismiss(wrong_token(), guest)
            self.audience.tell_host_of_guests()

    def _check_exists(self) -> None:
        if self.deleted:
            raise unknown_table()

    def _check_still_here(self, device: str) -> None:
        """A guest may have been removed while its request waited."""
        if device != HOST and device not in self.devices.values():
            raise wrong_token()

    def _check_room(self, device: str) -> None:
        limits = self._shared.limits
        most = limits.commands_a_table - (0 if device == HOST else limits.commands_for_the_host)
        if self._version >= most:
            message = f"This table has had {most:,} commands, and takes no more. Start a new game."
            raise HttpError(429, "table_full", message)


def warm_up(table: Table) -> Table:
    """A table works out its view when first asked. For a long one that takes seconds, so a thread asks."""
    table.update(HOST, time.time())
    return table


def _pieces_of(table: Table, device: str) -> list[str]:
    return [piece for piece, mover in table.movers().items() if mover == device]


def _parsed(use: Callable[[Json, Iterable[Json]], _T], stored: tuple[str, list[str]]) -> _T:
    """Calls `use` with a stored table's parts. Whatever goes wrong means that it is damaged."""
    setup, entries = stored
    try:
        return use(json.loads(setup), map(json.loads, entries))
    except Exception as error:
        if isinstance(error, BoopuffError) and error.code == "newer_format":
            raise HttpError(503, error.code, error.message) from error
        _log.warning("A saved table is damaged and cannot be opened. The others are not affected.")
        raise damaged_table() from error
