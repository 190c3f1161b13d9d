"""The files that `simulate` and `compare` write. Each does nothing if it was not asked for."""

import csv
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Self, TextIO

from boopuff.cli.files import write_file
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.files import expanded, refusal


class CsvFile:
    """Opened with its first row, so that a refusal before that leaves an older file alone."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._file: TextIO | None = None

    def write(self, row: Iterable[object]) -> None:
        if self._path:
            try:
                self._file = self._file or self._path.open("w", encoding="utf-8", newline="")
                csv.writer(self._file).writerow(row)
            except OSError as error:
                raise refusal("write", "CSV file", self._path, error) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._path and self._file:
            try:
                self._file.close()
            except OSError as error:
                raise refusal("write", "CSV file", self._path, error) from None


class KeptRecords:
    """A folder for this run's records alone, so that they neither replace nor mingle with others."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._count = folder and expanded(folder), 0
        if self._folder:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
            except (OSError, ValueError) as error:
                raise refusal("make", "folder", self._folder, error) from None
            if any(self._folder.glob("*.json")):
                raise BoopuffError("file_exists", f"{str(folder)!r} has records already. Name a new folder.")

    def add(self, record: Json | None, prefix: str = "") -> None:
        if self._folder and record:
            path = self._folder / f"{prefix}{record['game']}-{record['seed']}.json"
            write_file(path, "record", json.dumps(record, separators=(",", ":")) + "\n")
            self._count += 1

    def tell(self) -> None:
        if self._folder:
            print(f"Records kept in {self._folder}: {self._count:,}.", file=sys.stderr)
