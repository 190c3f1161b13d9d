"""Live play. This protocol is private to our own page; web/backends/server/table.ts is its other end.

The page sends {"token"} first, then commands {"id", "version", "action"} and {} as a heartbeat. The host's
page sends {"robots_wait": true} while a dialog is open, and then no guest may move for a robot.

A page is sent {"update"} for each version, with the "id" if that answers its command; {"away"}, the pieces
whose device has no page open, whenever they change; {"guests_changed"} if it is the host; {} for a heartbeat;
and {"refused", "status"}, with the "id" if a command is refused and without if the socket is.
"""

import asyncio
import logging
from collections import Counter
from contextlib import suppress

import msgspec
from starlette.types import Message, Receive, Scope, Send

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.server.json_text import dump
from boopuff.server.limits import Visitor
from boopuff.server.lobby import Lobby
from boopuff.server.open_table import OpenTable
from boopuff.server.refusals import HttpError, fault, status_of


class _Socket:
    """What a page is told waits here until it reads it. One that falls too far behind is closed."""

    __slots__ = (
        "_closed",
        "_held",
        "_receive",
        "_room",
        "_send",
        "_sending",
        "_unsent",
        "device",
        "robots_wait",
    )

    def __init__(self, receive: Receive, send: Send, unread_bytes: int) -> None:
        self._receive, self._send = receive, send
        self.device, self.robots_wait = "", False
        self._unsent: list[Message] = []
        #: How many more bytes may wait.
        self._room = unread_bytes
        self._sending: asyncio.Task[None] | None = None
        self._closed = self._held = False

    async def read(self) -> Json | None:
        """The next message, or None once the socket is closed."""
        message = await self._receive()
        if self._closed or message["type"] != "websocket.receive":
            return None
        try:
            value = msgspec.json.decode(message.get("text") or message.get("bytes") or "")
        except (msgspec.DecodeError, ValueError, RecursionError):
            value = None
        if not isinstance(value, dict):
            raise HttpError(422, "bad_request", "A message must be a JSON object. Reload the page.")
        return value

    def tell(self, text: str) -> None:
        if self._room < 0:
            self._close(1013, "too_slow")
        else:
            self._room -= len(text)
            self._queue({"type": "websocket.send", "text": text})

    def refuse(self, error: BoopuffError, **about: object) -> None:
        self.tell(dump({"refused": error.to_json(), "status": status_of(error)} | about))

    def dismiss(self, reason: BoopuffError) -> None:
        self.refuse(reason)
        self._close(1008, reason.code)

    def hold(self) -> None:
        """Keeps what is told until `flush`, which is quicker than a task for sending it."""
        self._held = True

    async def flush(self) -> None:
        """Returns when nothing is left to send, or nobody to send it to."""
        while self._sending or self._unsent:
            await (self._sending or self._send_unsent())
        self._held = False

    def _close(self, code: int, reason: str) -> None:
        self._queue({"type": "websocket.close", "code": code, "reason": reason})
        self._closed = True

    def _queue(self, message: Message) -> None:
        if not self._closed:
            self._unsent.append(message)
            if not (self._held or self._sending):
                self._sending = asyncio.create_task(self._send_unsent())

    async def _send_unsent(self) -> None:
        # Either error means that it has closed, which its own reader is about to learn.
        with suppress(OSError, RuntimeError):
            while self._unsent:
                message = self._unsent.pop(0)
                await self._send(message)
                self._room += len(message.get("text", ""))
        self._sending = None


class Sockets:
    """The ASGI application behind `/api/tables/{id}/socket`."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._limits = lobby, lobby.limits
        self._open = 0
        self._from: Counter[Visitor] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        # A page cannot read why a handshake failed, so refusals come after it.
        await send({"type": "websocket.accept"})
        socket, visitor = _Socket(receive, send, self._limits.unread_bytes), scope["visitor"]
        self._open += 1
        self._from[visitor] += 1
        try:
            try:
                self._check_room(visitor)
                if table := await self._greet(socket, scope["path_params"]["id"]):
                    await self._play(socket, table, visitor)
            except BoopuffError as error:
                socket.dismiss(error)
            socket.hold()
            await socket.flush()
        finally:
            self._open -= 1
            self._from[visitor] -= 1
            if not self._from[visitor]:
                del self._from[visitor]

    def _check_room(self, visitor: Visitor) -> None:
        if self._open > self._limits.sockets:
            raise _too_many(503, "this server")
        if visitor is not None and self._from[visitor] > self._limits.sockets_an_address:
            raise _too_many(429, "this server from your address")

    async def _greet(self, socket: _Socket, id: str) -> OpenTable | None:
        try:
            async with asyncio.timeout(self._limits.greeting_seconds):
                greeting = await socket.read()
        except TimeoutError:
            raise HttpError(408, "too_slow", "The table's token did not arrive. Connect again.") from None
        if greeting is None:
            return None
        token = greeting.get("token")
        table, socket.device = await self._lobby.enter(id, token if isinstance(token, str) else None)
        return table

    async def _play(self, socket: _Socket, table: OpenTable, visitor: Visitor) -> None:
        await table.listen(socket)
        try:
            while (message := await socket.read()) is not None:
                socket.hold()
                await self._answer(socket, table, message, visitor)
                await socket.flush()
        finally:
            table.audience.remove(socket)

    async def _answer(self, socket: _Socket, table: OpenTable, message: Json, visitor: Visitor) -> None:
        try:
            self._lobby.allowances.requests.spend(visitor)
            if "robots_wait" in message:
                socket.robots_wait = message["robots_wait"] is True
            elif message.get("action") == "computer" and table.audience.robots_wait_for(socket.device):
                raise HttpError(409, "stale_version", "The robots are waiting for the host. Try again.")
            elif message:
                await table.command(socket.device, message, visitor, socket)
                return
            socket.tell("{}")
        except BoopuffError as error:
            socket.refuse(error, id=message.get("id"))
        except Exception:
            # Unanswered, the page would send it again for ever.
            logging.getLogger("boopuff").exception("A command failed.")
            socket.refuse(fault(), id=message.get("id"))
        # These have not waited for the disk, so a flood of them would leave other sockets no turn.
        await asyncio.sleep(0)


def _too_many(status: int, where: str) -> HttpError:
    return HttpError(status, "too_many_sockets", f"Too many pages are connected to {where}. Close some.")
