"""The data folder: the database's place, the owner's key, and the lock of the one server that uses it."""

import json
import re
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from boopuff.core.errors import BoopuffError
from boopuff.files import replacing
from boopuff.server import keys
from boopuff.server.addresses import Addresses
from boopuff.server.database import carried_key, carry_key, format_of, unreadable
from boopuff.server.refusals import explained

_PATIENCE_SECONDS = 30


class Announced(NamedTuple):
    """What a running server has left word of."""

    addresses: Addresses
    keep_days: float | None


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "boopuff.sqlite3"
        self.key_file = path / "owner.key"
        self._address_file = path / "server.json"
        self._lock_file = path / "server.lock"
        self._lock: sqlite3.Connection | None = None

    def claim(self) -> Announced | None:
        """Takes the folder for this process, or else returns what the server that has it has announced."""
        self.path.mkdir(0o700, parents=True, exist_ok=True)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._try_lock():
            with suppress(OSError, KeyError, TypeError, ValueError):
                found = json.loads(self._address_file.read_bytes())
                addresses = Addresses(found["port"], found["lan"], found["public_url"])
                return Announced(addresses, found.get("keep_days"))
            if time.monotonic() > deadline:
                raise BoopuffError(
                    "folder_in_use",
                    f"Another boopuff is using {self.path}, and has not said where it runs. "
                    "Stop it, or choose another --data-dir.",
                )
            time.sleep(0.05)
        self._address_file.unlink(missing_ok=True)
        return None

    def announce(self, addresses: Addresses, keep_days: float | None) -> None:
        """Leaves word for a second start. A full disk is no reason not to show the saved games."""
        address = {"port": addresses.port, "lan": addresses.lan, "public_url": addresses.public_url}
        with suppress(OSError):
            _write(self._address_file, json.dumps(address | {"keep_days": keep_days}))

    def release(self) -> None:
        if self._lock:
            self._address_file.unlink(missing_ok=True)
            self._lock.close()
            self._lock = None

    def owner_key(self) -> str:
        if not self.key_file.exists():
            _write(self.key_file, keys.new_token() + "\n")
        key = self.key_file.read_text("utf-8-sig", "replace").strip()
        if not re.fullmatch(r"[\w-]{22,}", key, re.ASCII):
            raise BoopuffError(
                "bad_key", f"The owner's key in {self.key_file} is damaged. Delete the file to get a new key."
            )
        return key

    def adopt_backup(self) -> None:
        """If the database is a restored backup, moves its key to the key's file, unless there is one."""
        with closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            if key := carried_key(db):
                if not self.key_file.exists():
                    _write(self.key_file, key + "\n")
                carry_key(db, None)

    def own_files(self) -> list[Path]:
        logs = [self.database.with_name(f"{self.database.name}-{end}") for end in ("wal", "shm")]
        return [self.database, *logs, self.key_file, self._address_file, self._lock_file]

    def check_has_games(self) -> None:
        """Refuses a folder that no server has used, such as a misspelt one."""
        try:
            found = format_of(self.database)
        except (OSError, sqlite3.OperationalError) as error:
            raise self.unusable(error) from error
        except sqlite3.Error as error:
            raise unreadable(self.database, str(error)) from error
        if not found:
            message = f"There are no saved games in {self.path}. Name the server's folder with --data-dir."
            raise BoopuffError("bad_data_folder", message)

    def unusable(self, error: Exception) -> BoopuffError:
        message = f"The data folder {self.path} cannot be used {explained(error)}"
        return BoopuffError("bad_data_folder", f"{message} Or choose another --data-dir.")

    def _try_lock(self) -> bool:
        # SQLite's file lock works on every system, and ends with the process however that ends.
        lock = sqlite3.connect(self._lock_file, timeout=0, isolation_level=None)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return False
        self._lock = lock
        return True


def _write(path: Path, text: str) -> None:
    with replacing(path, private=True) as file:
        file.write(text.encode())
