"""Reading and writing the files that people name on the command line."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

from boopuff.files import draft_of, expanded, refusal, writing


class FileChangedError(Exception):
    """Somebody else has written to a file that was about to be replaced."""


def data_folder(chosen: Path | None = None) -> Path:
    """Where games are saved: the chosen folder, else BOOPUFF_DATA_DIR, else the system's place for that."""
    named = chosen or os.environ.get("BOOPUFF_DATA_DIR")
    return expanded(Path(named)) if named else platformdirs.user_data_path("boopuff", appauthor=False)


def write_file(path: Path, what: str, text: str, *, unless: Callable[[], bool] = lambda: False) -> None:
    """Replaces a file in one step. `unless` is asked at the last moment, and raises `FileChangedError`."""
    try:
        with draft_of(expanded(path)) as draft:
            with writing(draft) as file:
                file.write(text.encode())
            if unless():
                raise FileChangedError
    except (OSError, ValueError) as error:
        raise refusal("write", what, path, error) from None


def check_writable(path: Path, what: str) -> None:
    """Finds out before long work and not after it, and leaves the file as it was."""
    try:
        if not path.exists():
            path.touch()
            path.resolve().unlink()
        elif path.is_file() or path.is_dir():  # Opening a pipe would wait for its reader.
            path.open("a").close()
    except (OSError, ValueError) as error:
        raise refusal("write", what, path, error) from None
