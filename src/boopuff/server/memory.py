"""How much memory tables take, which of them stay loaded, and which must queue for a thread."""

import asyncio
import time
from collections import OrderedDict
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Protocol

#: A table of this size takes a tenth of a second or more to replay. A family's game is a hundredth of it.
_LONG_BYTES = 3_000_000


def memory_of(setup_bytes: int, version: int, earlier_games: int = 0) -> int:
    """A loaded table's bytes, estimated on the safe side. A test holds the estimate against tracemalloc."""
    return 25_000 + 20 * setup_bytes + 500 * version + 4_500 * earlier_games


class Unloadable(Protocol):
    def unload(self) -> None: ...


class Memory:
    """The tables that are loaded. Those unused for longest make room, and are loaded again on demand."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        #: Each with its size, and the time of its last use.
        self._loaded: OrderedDict[Unloadable, tuple[int, float]] = OrderedDict()
        self.bytes = 0

    def keep(self, table: Unloadable, size: int) -> None:
        """Notes a use, and the table's present size."""
        before, _ = self._loaded.pop(table, (0, 0))
        self.bytes += size - before
        while self._loaded and self.bytes > self._most_bytes:
            self._unload_oldest()
        self._loaded[table] = size, time.monotonic()

    def release(self, table: Unloadable) -> None:
        self.bytes -= self._loaded.pop(table, (0, 0))[0]

    def unload_one_idle(self, seconds: float) -> bool:
        """Whether there was a table that had not been used for so long."""
        oldest = next(iter(self._loaded.values()), None)
        if oldest is None or oldest[1] > time.monotonic() - seconds:
            return False
        self._unload_oldest()
        return True

    def _unload_oldest(self) -> None:
        table = next(iter(self._loaded))
        self.release(table)
        table.unload()


class SlowLane:
    """Work on long tables goes one at a time, so it takes one thread and leaves the others to families."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    def if_long(self, size: int) -> AbstractAsyncContextManager[None]:
        return self._lock if size >= _LONG_BYTES else nullcontext()
