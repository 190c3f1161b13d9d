"""What can be asked before there is a table. Nothing is saved."""

import asyncio
from typing import Annotated

from fastapi import Depends, FastAPI, Path, Request, Response

from boopuff import table as tables
from boopuff.core.engine.rules import Json
from boopuff.core.spec.registry import GAMES
from boopuff.server.addresses import Addresses
from boopuff.server.guard import json_response
from boopuff.server.openapi import described
from boopuff.server.routes.dependencies import body, json_object
from boopuff.server.shapes import Address, Link, Query, SetUp
from boopuff.table.wire import Resolved

_Game = Annotated[str, Path(examples=[*GAMES])]


def add_routes(app: FastAPI) -> None:
    @app.post("/api/games/{game}/resolve", **described(Resolved, takes=SetUp, token=False))
    async def resolve(game: _Game, setup: Annotated[SetUp, body(SetUp)]) -> Response:
        """Every option as the game would have it, or the refusal that beginning it would meet."""
        return json_response(await asyncio.to_thread(tables.resolve, game, setup.options or {}))

    @app.post("/api/games/{game}/query/{question}", **described(Query, takes=Query, token=False))
    async def query(game: _Game, question: str, given: Annotated[Json, Depends(json_object)]) -> Response:
        """Puts one of a game's own questions to its rules. It serves our own page, and may change."""
        return json_response(await asyncio.to_thread(tables.query, game, question, given))

    @app.post("/api/links", **described(Link, takes=Address, token=False))
    async def link(request: Request, given: Annotated[Address, body(Address)]) -> Response:
        """How another device gets to an address of the page. It serves our own page, and may change."""
        addresses: Addresses = request.app.state.addresses
        base = await asyncio.to_thread(addresses.shared_url, request.headers["host"].lower())
        return json_response({"url": base and f"{base}/{given.address}"})
