"""A file's bytes as text or as JSON."""

import json
import json.scanner
from typing import Any

from boopuff.core.errors import BoopuffError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_LONG_JSON = 200_000


def decode(data: bytes, what: str) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes  # slow to import, and no table needs it

    match = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise _not_text(what)
    return str(match)


def parse_json(source: str | bytes, what: str, code: str, cure: str) -> Any:
    """A refusal says where the text goes wrong."""
    source = source.lstrip("\ufeff") if isinstance(source, str) else source
    try:
        return json.loads(source, cls=_Interruptible if len(source) > _LONG_JSON else None)
    except UnicodeDecodeError:
        raise _not_text(what) from None
    except json.JSONDecodeError as error:
        place = f"{error.msg.lower().removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        reason = place if error.doc.strip() else "it is empty"
    except (RecursionError, ValueError):
        reason = "it is nested too deeply or holds too long a number"
    raise BoopuffError(code, f"The {what} is not valid JSON: {reason}. {cure}")


class _Interruptible(json.JSONDecoder):
    """The scanner written in C stops all other threads until it is done, so a long text gets Python's."""

    def __init__(self) -> None:
        super().__init__()
        self.scan_once = json.scanner.py_make_scanner(self)  # type: ignore[attr-defined]


def _not_text(what: str) -> BoopuffError:
    return BoopuffError("not_text", f"The {what} is not a text file. Save it as plain text, in UTF-8.")
