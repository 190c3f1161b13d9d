"""What a route is given: the lobby, the table that a token opens, and a request's body."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from boopuff.core.engine.rules import Json
from boopuff.core.parsing.files import parse_json
from boopuff.core.parsing.words import quote
from boopuff.server.guard import bearer_token, check_body
from boopuff.server.limits import Visitor
from boopuff.server.lobby import Lobby
from boopuff.server.open_table import OpenTable
from boopuff.server.refusals import HttpError
from boopuff.server.shapes import Body


class Entry(NamedTuple):
    table: OpenTable
    device: str


def lobby_of(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


def visitor_of(request: Request) -> Visitor:
    visitor: Visitor = request.scope["visitor"]
    return visitor


def token_of(request: Request) -> str | None:
    return bearer_token(request.headers.get("authorization", ""))


async def check_owner(request: Request) -> None:
    lobby_of(request).check_owner(token_of(request))


async def enter(request: Request) -> Entry:
    return Entry(*await lobby_of(request).enter(request.path_params["id"], token_of(request)))


Entered = Annotated[Entry, Depends(enter)]


def body(model: type[Body]) -> Any:
    """A dependency that validates the body as `model`.

    FastAPI's own reading of bodies would refuse what `curl -d` and Windows send, and would come before the
    check of the token.
    """

    async def validated(request: Request) -> Body:
        try:
            return model.model_validate(await json_object(request))
        except ValidationError as error:
            problem = error.errors()[0]
            raise invalid(problem, *model.refusals.get(str(problem["loc"][0]), ())) from None

    return Depends(validated)


def invalid(problem: Mapping[str, Any], status: int = 422, code: str = "bad_request") -> HttpError:
    """One of pydantic's complaints as a refusal."""
    what = "is missing" if problem["type"] == "missing" else problem["msg"].removeprefix("Input ")
    return HttpError(status, code, f"The request's {quote(problem['loc'][-1])} {what}. See /openapi.json.")


async def json_object(request: Request) -> Json:
    data = b"".join([chunk async for chunk in chunks(request)])
    value = parse_json(data, "request", "bad_request", "Check its quotes and brackets.")
    if not isinstance(value, dict):
        raise HttpError(422, "bad_request", "The request must be a JSON object. See /openapi.json.")
    return value


async def chunks(request: Request) -> AsyncIterator[bytes]:
    """The body as it arrives. It is counted here, since a chunked one announces no size."""
    limits, stream, size = lobby_of(request).limits, request.stream(), 0
    deadline = asyncio.get_running_loop().time() + limits.body_seconds
    while True:
        try:
            async with asyncio.timeout_at(deadline):
                chunk = await anext(stream, None)
        except (ClientDisconnect, TimeoutError):
            raise HttpError(408, "too_slow", "The request stopped before its end. Send it again.") from None
        if chunk is None:
            return
        size += len(chunk)
        check_body(size, request.scope["path"], limits)
        yield chunk
