"""Reading a file, and replacing one in a single step, so that readers see the old or the new one, whole."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from boopuff.core.errors import BoopuffError

__all__: list[str] = []

_NO_SPACE = "file_no_space", "Free some space, or name a file on another disk."
#: For each cause, the key of its refusal, and its cure.
_CAUSES = {
    errno.ENOSPC: _NO_SPACE,
    errno.EDQUOT: _NO_SPACE,
    errno.ENOENT: ("file_missing", "Check its name and its folder."),
    errno.EISDIR: ("file_is_folder", "Name a file, not a folder."),
    errno.EACCES: ("file_forbidden", "Check its permissions, or name another file."),
    errno.EROFS: ("file_forbidden", "Name a file on another disk."),
}


def refusal(verb: str, what: str, path: Path, error: OSError | ValueError) -> BoopuffError:
    cause = getattr(error, "strerror", None) or str(error)
    if verb == "write" and isinstance(error, FileNotFoundError):
        cause = "its folder does not exist"
    key, cure = _CAUSES.get(getattr(error, "errno", 0), ("file_unusable", "Name another file."))
    message = f"Cannot {verb} the {what} {str(path)!r}: {cause.lower()}. {cure}"
    return BoopuffError(f"cannot_{verb}", message, key, file=str(path), cause=cause)


def expanded(path: Path) -> Path:
    """With '~' as the home folder, which a shell leaves alone after '=' and '@'."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises for an unknown user)


def read_file(path: Path, what: str, limit: int) -> bytes:
    """A file's bytes. No more than `limit` are ever read, so that a wrong file is refused quickly."""
    try:
        with expanded(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise refusal("read", what, path, error) from None
    if len(data) > limit:
        raise BoopuffError(
            "file_too_large",
            f"{str(path)!r} is larger than the {limit // 1_000_000} MB that a {what} may have. "
            "Check that it is the right file.",
            file=str(path),
            megabytes=limit // 1_000_000,
        )
    return data


@contextmanager
def draft_of(path: Path, *, private: bool = False) -> Iterator[Path]:
    """Gives an empty file beside `path`, which takes its place unless the block raises.

    A `private` file is for this user's eyes only; any other keeps the old file's permissions.
    """
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EISDIR, "it is not an ordinary file")
    draft = target.parent / f".boopuff-{secrets.token_hex(4)}.tmp"
    draft.touch(0o600 if private else 0o666, exist_ok=False)
    try:
        yield draft
        if not private and target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing(draft: Path) -> Iterator[BinaryIO]:
    """Opens a draft, and sees what is written onto the disk."""
    with draft.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Gives an open file, whose content takes the place of `path` unless the block raises."""
    with draft_of(path, private=private) as draft, writing(draft) as file:
        yield file
