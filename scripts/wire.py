"""Writes the page's types from the server's OpenAPI document: python -m scripts.wire

tests/server/test_wire.py fails while the file is stale.
"""

import json
import subprocess

from boopuff.games.huff.places import MODEL_HOUSE
from boopuff.server.app import make_api
from boopuff.server.openapi import document
from scripts import node
from scripts.page import WEB

FILE = WEB / "wire.ts"
_GENERATOR = [
    "json-schema-to-typescript/dist/src/cli.js",
    "--unreachableDefinitions",
    "--no-additionalProperties",
    "--bannerComment=// Made from the Python types by `python -m scripts.wire`. Change those, not this file.",
]


def declarations() -> str:
    schemas = document(make_api())["components"]["schemas"]
    plain = json.loads(json.dumps(schemas), object_hook=_without_extra_types)
    root = {"title": "Wire", "type": "object", "$defs": dict(sorted(plain.items()))}
    text = json.dumps(root).replace("#/components/schemas/", "#/$defs/")
    types = subprocess.check_output(node.tool(*_GENERATOR), input=text, encoding="utf-8")
    # The album, the rules and the paper set draw houses without a table to send them.
    return f"{types}\nexport const HUFF_PLACES = {json.dumps([*MODEL_HOUSE])};\n"


def _without_extra_types(schema: dict[str, object]) -> dict[str, object]:
    """The generator would make a type of each field's title, and copy a type that a field describes."""
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}
    return {key: value for key, value in schema.items() if key != "title" or not isinstance(value, str)}


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
