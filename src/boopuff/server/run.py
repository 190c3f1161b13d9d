"""Starting and stopping: the data folder, the port and the process."""

import errno
import gc
import os
import signal
import socket
import sqlite3
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from boopuff.core.errors import BoopuffError
from boopuff.server.addresses import Addresses, read_public_url
from boopuff.server.data_folder import DataFolder
from boopuff.server.limits import Limits
from boopuff.server.store import Store

_PORTS_TO_TRY = 100
_LAST_PORT = 65_535
_UNREAD_MILLISECONDS = 120_000


class Running(NamedTuple):
    addresses: Addresses
    folder: DataFolder
    owner_key: str
    #: Another process is the server.
    already: bool


def run(
    data_dir: Path,
    port: int,
    ready: Callable[[Running], None],
    *,
    lan: bool = False,
    public_url: str | None = None,
    keep_days: float | None = None,
    limits: Limits | None = None,
) -> None:
    """Calls `ready` once a server answers for this folder. If that is this process, serves until stopped."""
    public_url = None if public_url is None else read_public_url(public_url)
    folder, limits = DataFolder(data_dir), limits or Limits()
    with ExitStack() as stack:
        # Looking for garbage among the imports would take a quarter of the start.
        gc.disable()
        stack.callback(gc.enable)
        try:
            stack.callback(folder.release)
            if announced := folder.claim():
                other, its_days = announced
                same_address = (other.lan or not lan) and public_url in (None, other.public_url)
                if not same_address or keep_days not in (None, its_days):
                    raise BoopuffError(
                        "already_running",
                        f"boopuff is already running at {other.local_url}, with other settings. "
                        "Stop it with Ctrl+C, then start it again; no move is lost.",
                    )
                return ready(Running(other, folder, folder.owner_key(), already=True))
            store = stack.enter_context(closing(Store(folder.database)))
            folder.adopt_backup()
            owner_key = folder.owner_key()
        except (OSError, sqlite3.Error) as error:
            raise folder.unusable(error) from error

        # A proxy knows only the one port.
        listener = stack.enter_context(_listen(port, lan, 1 if public_url else _PORTS_TO_TRY))
        addresses = Addresses(listener.getsockname()[1], lan, public_url)

        # A second start, or one that is refused, does not wait for these.
        from boopuff.server.app import make_app
        from boopuff.server.lobby import Lobby
        from boopuff.server.web_server import web_server

        failures: list[OSError] = []

        def started() -> None:
            folder.announce(addresses, keep_days)
            try:
                ready(Running(addresses, folder, owner_key, already=False))
            except OSError as error:  # such as output to a full disk, which uvicorn would log as a crash
                failures.append(error)
                server.should_exit = True

        server = web_server(make_app(Lobby(store, owner_key, limits), addresses, started, keep_days), limits)
        _tune(limits)
        # Being asked to stop is like Ctrl+C: the database is closed, and so is one whole file again.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run([listener])
        if failures:
            raise failures[0]
    return None


def _listen(first: int, lan: bool, tries: int) -> socket.socket:
    reason = "there is no such port"
    for port in range(first, min(first + tries, _LAST_PORT + 1)):
        try:
            listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
        except OSError as error:
            reason = os.strerror(error.errno or errno.EADDRINUSE).lower()
            continue
        if sys.platform == "linux":
            # A connection is closed only when all is sent, so one that never reads would stay for ever.
            with suppress(OSError):
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
        return listener
    raise BoopuffError("no_port", f"Port {first} cannot be used: {reason}. Choose another with --port.")


def _tune(limits: Limits) -> None:
    # While a bot thinks in its thread, this is how long the event loop waits for each of its own turns.
    sys.setswitchinterval(0.0005)
    # A full collection stops every table, so it skips the imports and comes seldom.
    gc.freeze()
    gc.set_threshold(5_000, 20, 20)
    gc.enable()
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.sockets if hard == resource.RLIM_INFINITY else min(2 * limits.sockets, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
