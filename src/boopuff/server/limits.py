"""How much one server takes on. docs/http.md lists these figures, and a test holds it to them."""

import ipaddress
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from boopuff.server.refusals import HttpError

_REMEMBERED_VISITORS = 10_000
#: What the database takes for a row besides its texts.
ROW_BYTES = 100

#: Whom the limits for an address count together. None is the server's own computer, which has none.
Visitor = str | None


@dataclass(frozen=True)
class Limits:
    request_bytes: int = 1_000_000
    message_bytes: int = 4_096
    #: What may wait for a socket, beyond the buffers of uvicorn and the system, before it is closed.
    unread_bytes: int = 256_000
    saved_tables: int = 1_000_000
    saved_items: int = 1_000_000
    items_a_device: int = 2_000
    item_bytes: int = 16_000
    #: For one table of a backup, which only the owner may send.
    restored_bytes: int = 200_000_000
    #: The memory of the tables that are loaded, as `OpenTable.memory` estimates it.
    loaded_bytes: int = 256_000_000
    commands_a_table: int = 100_000
    #: The last of a table's commands are kept for its host.
    commands_for_the_host: int = 10_000
    devices_a_table: int = 100
    sockets: int = 5_000
    #: For the host, and as many again for all guests together.
    sockets_a_table: int = 32
    sockets_a_guest: int = 8
    sockets_an_address: int = 200
    #: Any game that people play has a smaller record, so they never wait for the large ones.
    large_record_bytes: int = 200_000
    large_records_at_once: int = 4
    steps_a_record: int = 300_000
    requests_at_once: int = 2_000
    requests_a_second: float = 100
    new_tables_at_once: int = 100
    new_tables_a_second: float = 1 / 60
    saved_bytes_at_once: int = 32_000_000
    saved_bytes_a_second: float = 500
    idle_seconds: float = 600
    #: For a socket to show its token.
    greeting_seconds: float = 10
    #: For a request's body to arrive.
    body_seconds: float = 120


def visitor_at(address: str) -> str:
    """One home or phone has a whole IPv6 /64 to choose its addresses from, so they count as one."""
    if ":" not in address:
        return address
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


class RateLimit:
    """Each visitor's allowance of something, which grows back with time: a token bucket."""

    def __init__(self, at_once: int, a_second: float, refusal: str) -> None:
        self._at_once, self._a_second, self._refusal = at_once, a_second, refusal
        self._allowances: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, visitor: Visitor, cost: int = 1) -> None:
        """Raises 429, and takes nothing, if the visitor has less than that left."""
        if visitor is not None and self.owe(visitor, cost) < 0:
            self.owe(visitor, -cost)
            raise HttpError(429, "too_fast", f"{self._refusal} Wait, then try again.")

    def owe(self, visitor: Visitor, cost: int) -> float:
        """Takes a cost that is known only afterwards, even beyond what is left. Returns the balance."""
        if visitor is None:
            return 0
        now = time.monotonic()
        left, then = self._allowances.pop(visitor, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._a_second) - cost
        self._allowances[visitor] = (left, now)
        if len(self._allowances) > _REMEMBERED_VISITORS:
            self._allowances.popitem(last=False)
        return left


class Allowances:
    """All that a visitor can use up."""

    def __init__(self, limits: Limits) -> None:
        self.requests = RateLimit(
            limits.requests_at_once, limits.requests_a_second, "Too many requests came from here."
        )
        self.new_tables = RateLimit(
            limits.new_tables_at_once, limits.new_tables_a_second, "Too many new tables came from here."
        )
        self.saved_bytes = RateLimit(
            limits.saved_bytes_at_once, limits.saved_bytes_a_second, "Too much has been saved from here."
        )
        self._places = limits.large_records_at_once
        #: Those whose large records are arriving or being opened.
        self.uploading: list[Visitor] = []

    @contextmanager
    def large_record(self, visitor: Visitor) -> Iterator[None]:
        """Holds one of the few places for these. A visitor has one at most, so none can take them all."""
        if len(self.uploading) >= self._places or (visitor is not None and visitor in self.uploading):
            raise HttpError(503, "busy", "Other large records are being opened. Try again in a moment.")
        self.uploading.append(visitor)
        try:
            yield
        finally:
            self.uploading.remove(visitor)
