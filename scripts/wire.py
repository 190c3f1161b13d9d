"""Writes the page's types from the server's OpenAPI document: python -m scripts.wire

tests/server/test_wire.py fails while the file is stale. openapi-typescript would do this, but it needs
TypeScript 5 beside it, and npm refuses that next to our version.
"""

import json
import textwrap
from pathlib import Path

from boopuff.core.engine.rules import Json
from boopuff.server.app import make_api
from boopuff.server.openapi import document

FILE = Path(__file__).parents[1] / "web" / "wire.ts"
_HEAD = "// Made from the Python types by `python -m scripts.wire`. Change those, not this file.\n"
_PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


def declarations() -> str:
    schemas = document(make_api())["components"]["schemas"]
    return "\n".join([_HEAD, *(_declaration(name, schemas[name]) for name in sorted(schemas))])


def _declaration(name: str, schema: Json) -> str:
    if schema.get("properties"):
        return f"{_comment(schema)}export interface {name} {_type(schema)}\n"
    if choices := schema.get("anyOf"):
        return f"export type {name} =" + "".join(f"\n  | {_type(choice)}" for choice in choices) + ";\n"
    return f"{_comment(schema)}export type {name} = {_type(schema)};\n"


def _type(schema: Json) -> str:
    match schema:
        case {"$ref": str(address)}:
            return address.rpartition("/")[2]
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"items": item, "maxItems": int(length)}:
            return f"[{', '.join([_type(item)] * length)}]"
        case {"items": item}:
            return f"({inner})[]" if " | " in (inner := _type(item)) else f"{inner}[]"
        case {"properties": properties} if properties:
            members = [
                f"{_comment(value)}{key}{'' if key in schema.get('required', ()) else '?'}: {_type(value)};\n"
                for key, value in properties.items()
            ]
            return f"{{\n{textwrap.indent(''.join(members), '  ')}}}"
        case {"properties": _}:
            return "Record<never, never>"
        case {"type": "object", "additionalProperties": dict(values)}:
            return f"Record<string, {_type(values)}>"
        case {"type": "object"}:
            return "Record<string, unknown>"
        case {"type": str(name)}:
            return _PLAIN[name]
        case {"type": names}:
            return " | ".join(_PLAIN[name] for name in names)
    return "unknown"


def _comment(schema: Json) -> str:
    return f"/** {' '.join(schema['description'].split())} */\n" if "description" in schema else ""


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
