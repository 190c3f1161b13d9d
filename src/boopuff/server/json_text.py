"""JSON as the server writes it, for the wire and for the database."""

import json
from collections.abc import Iterable

import msgspec


def dump(value: object) -> str:
    try:
        return msgspec.json.encode(value).decode()
    except (TypeError, UnicodeError):  # a key such as None, or half a surrogate pair
        return json.dumps(value, separators=(",", ":"))


def dump_list(key: str, items: Iterable[object]) -> str:
    """{key: items}, written an item at a time: a thread that does so lets the event loop run in between."""
    return f'{{"{key}":[{",".join([dump(item) for item in items])}]}}'
