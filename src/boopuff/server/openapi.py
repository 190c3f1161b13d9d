"""The OpenAPI document. Its schemas are worked out when it is first asked for, so no start waits for them."""

from typing import Any

from fastapi import FastAPI

from boopuff.core.engine.rules import Json
from boopuff.server.schemas import reference, schemas
from boopuff.table.wire import Refusal

#: The name of the union of every kind of table's update, which has no class of its own.
UPDATE = "Update"

_ID: Json = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
_TOKEN = {"type": "http", "scheme": "bearer", "description": "A table's token, or the owner's key."}
_REFUSALS = {
    401: "No token was sent.",
    403: "The token, the Host or the Origin is wrong, or this device may not do that.",
    404: "There is no such table or item.",
    408: "The body stopped arriving.",
    409: "The version is stale, the id was used for another action, or the seat is taken.",
    413: "The request is too large.",
    422: "The body, an option or the action is not valid.",
    429: "A limit of this address or table is reached.",
    503: "The server cannot save or is full, or the table is damaged.",
}

#: The shapes that routes have named.
_shapes: dict[str, type] = {}


def described(
    gives: type | str | None,
    *refusals: int,
    takes: type | None = None,
    status: int = 200,
    token: bool = True,
    table: bool = True,
) -> dict[str, Any]:
    """The arguments with which a route describes itself. With `table`, a 404 is about its `{id}`."""
    statuses = sorted({*refusals, 403, 413, 429, 503, *([401] * token), *([408, 422] * bool(takes))})
    responses = {code: {"description": _REFUSALS[code]} | _content(Refusal) for code in statuses}
    extra: Json = {"security": [{"token": []}]} if token else {}
    if table and 404 in refusals:
        extra["parameters"] = [_ID]
    if takes:
        extra["requestBody"] = {"required": True} | _content(takes)
    if gives:
        responses[status] = _content(gives)
    return {"status_code": status, "responses": responses, "openapi_extra": extra}


def document(app: FastAPI) -> Json:
    components = {"schemas": schemas(_shapes.values()), "securitySchemes": {"token": _TOKEN}}
    return app.openapi() | {"components": components}


def _content(shape: type | str) -> Json:
    if not isinstance(shape, str):
        _shapes[shape.__name__] = shape
    name = shape if isinstance(shape, str) else shape.__name__
    return {"content": {"application/json": {"schema": reference(name)}}}
