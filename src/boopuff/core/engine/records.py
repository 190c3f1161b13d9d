"""The record format: docs/records.md describes it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from boopuff.core.engine.chance import read_seed
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.files import parse_json
from boopuff.core.parsing.words import quote

FORMAT = 1
MAX_RECORD_BYTES = 16_000_000
_LARGEST_IN_JAVASCRIPT = 2**53 - 1


class Record(NamedTuple):
    game: str
    seed: int
    options: Json
    steps: Sequence[str]
    #: As the file has it, unchecked. Only a table has a use for it, and only a table writes it.
    decoration: object = None

    def to_json(self) -> Json:
        # A browser would silently round a larger number.
        seed = self.seed if abs(self.seed) <= _LARGEST_IN_JAVASCRIPT else str(self.seed)
        return {
            "format": FORMAT,
            "game": self.game,
            "seed": seed,
            "options": self.options,
            "steps": list(self.steps),
        }


def bad_record(reason: str) -> BoopuffError:
    return BoopuffError("bad_record", f"This record cannot be opened: {reason} Use a copy as it was saved.")


def check_size(size: int) -> None:
    if size > MAX_RECORD_BYTES:
        most = MAX_RECORD_BYTES // 1_000_000
        raise BoopuffError(
            "record_too_large",
            f"This is larger than the {most} MB that a record may have. Check that it is the right file.",
            most=most,
        )


def _without_point(value: Any) -> Any:
    """Some JSON writers give every number a point. A large one has been rounded, and stays wrong."""
    exact = type(value) is float and value.is_integer() and abs(value) <= _LARGEST_IN_JAVASCRIPT
    return int(value) if exact else value


def read_record(source: object) -> Record:
    """A record from a mapping, JSON text or a file's bytes. Its steps are checked when they replay."""
    if isinstance(source, bytes | str):
        check_size(len(source))
        source = parse_json(source, "record", "bad_record", "Give the whole content of the file, unchanged.")
    if not isinstance(source, Mapping):
        raise bad_record(f"it must be a JSON object, or its text or bytes, not {quote(source)}.")
    source = {key: _without_point(value) for key, value in source.items()}
    version = source.get("format")
    if type(version) is not int or version < 1:
        raise bad_record("it has no 'format' number, so it is not a boopuff record.")
    if version > FORMAT:
        raise BoopuffError(
            "newer_format",
            f"This record is in format {quote(version)}, and this boopuff reads up to format {FORMAT}. "
            "Upgrade boopuff to open it.",
        )
    for key, kind, wanted in (
        ("game", str, "a name"),
        ("seed", int | str, "a whole number"),
        ("options", Mapping, "an object"),
        ("steps", list | tuple, "a list"),
    ):
        if not isinstance(source.get(key), kind):
            raise bad_record(f"its {key!r} is missing or is not {wanted}.")
    seed, options = read_seed(source["seed"]), dict(source["options"])
    return Record(source["game"], seed, options, source["steps"], source.get("decoration"))
