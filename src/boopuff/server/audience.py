"""The pages that have one table open, and which of its pieces have none."""

from collections.abc import Mapping
from typing import Protocol

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.server.json_text import dump
from boopuff.server.limits import Limits
from boopuff.server.refusals import HttpError
from boopuff.table import HOST, Table


class Listener(Protocol):
    """One page. Neither call ever waits or raises, so no page can hold up a table."""

    device: str
    #: It has a dialog open.
    robots_wait: bool

    def tell(self, text: str) -> None: ...

    def dismiss(self, reason: BoopuffError) -> None: ...


class Audience:
    __slots__ = ("_away", "_limits", "_movers", "listeners")

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.listeners: list[Listener] = []
        #: The device that moves for each piece, but for the robots'.
        self._movers: Mapping[str, str] = {}
        #: The pieces whose device has no page open, as the listeners last heard.
        self._away: list[str] = []

    def has(self, device: str) -> bool:
        return any(listener.device == device for listener in self.listeners)

    def robots_wait_for(self, device: str) -> bool:
        """Whether this device must leave the robots be, since the host may be about to take a move back."""
        return device != HOST and any(each.robots_wait for each in self.listeners if each.device == HOST)

    def add(self, listener: Listener, update: Json, movers: Mapping[str, str]) -> None:
        self._check_room(listener.device)
        others, self._movers = [*self.listeners], movers
        self.listeners.append(listener)
        self._tell_who_is_away(others)
        if listener.device != HOST:
            self.tell_host_of_guests()
        listener.tell(dump({"update": update, "away": self._away} if self._away else {"update": update}))

    def remove(self, listener: Listener) -> None:
        if listener in self.listeners:
            self.listeners.remove(listener)
            self._tell_who_is_away(self.listeners)
            if listener.device != HOST:
                self.tell_host_of_guests()

    def tell_host_of_guests(self) -> None:
        """A watcher has no piece, so nothing else would tell the host's list of it."""
        for listener in [*self.listeners]:
            if listener.device == HOST:
                listener.tell('{"guests_changed":true}')

    def show(self, table: Table, now: float, updates: dict[str, str], but: Listener | None) -> None:
        """Tells each page the table's new version. `updates` are those written already, by device."""
        for listener in [*self.listeners]:
            if listener is not but:
                if listener.device not in updates:
                    updates[listener.device] = dump(table.update(listener.device, now))
                listener.tell(f'{{"update":{updates[listener.device]}}}')

    def seat(self, movers: Mapping[str, str]) -> None:
        self._movers = movers
        self._tell_who_is_away(self.listeners)

    def dismiss(self, reason: BoopuffError, device: str | None = None) -> None:
        """Ends the connections of one device, or all."""
        leaving = [listener for listener in self.listeners if device in (None, listener.device)]
        self.listeners = [listener for listener in self.listeners if listener not in leaving]
        for listener in leaving:
            listener.dismiss(reason)

    def _tell_who_is_away(self, listeners: list[Listener]) -> None:
        away = [piece for piece, device in self._movers.items() if not self.has(device)]
        if away != self._away:
            self._away = away
            for listener in [*listeners]:
                listener.tell(dump({"away": away}))

    def _check_room(self, device: str) -> None:
        """The host's pages are counted apart, so that no guest can keep them out."""
        devices = [listener.device for listener in self.listeners]
        own, limits = devices.count(device), self._limits
        if device == HOST:
            full = own >= limits.sockets_a_table
        else:
            guests = len(devices) - devices.count(HOST)
            full = own >= limits.sockets_a_guest or guests >= limits.sockets_a_table
        if full:
            raise HttpError(429, "too_many_sockets", "Too many pages have this table open. Close one.")
