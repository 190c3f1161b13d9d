"""What the server's owner asks of it."""

import asyncio
from typing import Annotated

from fastapi import Depends, FastAPI, Query, Request, Response

from boopuff.server.guard import json_response, text_response
from boopuff.server.json_text import dump_list
from boopuff.server.openapi import described
from boopuff.server.routes.dependencies import body, lobby_of, token_of
from boopuff.server.shapes import Health, Pruned, Pruning, Saved


async def _check_owner(request: Request) -> None:
    lobby_of(request).check_owner(token_of(request))


def add_routes(app: FastAPI) -> None:
    @app.get("/api/tables", **described(Saved, 422))
    async def list_tables(
        request: Request,
        limit: Annotated[int, Query(ge=1, le=999_999)] = 100,
        offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    ) -> Response:
        """The saved tables, last played first. The token must be the owner's key."""
        await _check_owner(request)
        summaries = await lobby_of(request).store.summaries(limit, offset)
        return text_response(await asyncio.to_thread(dump_list, "tables", summaries))

    @app.post("/api/prune", dependencies=[Depends(_check_owner)], **described(Pruned, takes=Pruning))
    async def prune(request: Request, wish: Annotated[Pruning, body(Pruning)]) -> Response:
        """Deletes the tables that nobody has played for so long. The token must be the owner's key."""
        return json_response(await lobby_of(request).prune(wish.older_than, dry_run=wish.dry_run))

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", **described(Health, token=False))
    async def health() -> Response:
        """Answers while the server runs."""
        return json_response({"status": "ok"})
