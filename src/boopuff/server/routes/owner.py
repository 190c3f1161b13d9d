"""What the server's owner asks of it."""

import asyncio
from typing import Annotated

from fastapi import Depends, FastAPI, Query, Request, Response

from boopuff.server.guard import json_response, text_response
from boopuff.server.json_text import dump_list
from boopuff.server.openapi import described
from boopuff.server.routes.dependencies import body, check_owner, lobby_of
from boopuff.server.saved import Saved
from boopuff.server.shapes import Health, Pruned, Pruning, Summaries


def add_routes(app: FastAPI) -> None:
    @app.get("/api/tables", dependencies=[Depends(check_owner)], **described(Summaries, 422))
    async def list_tables(
        request: Request,
        limit: Annotated[int, Query(ge=1, le=999_999)] = 100,
        offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    ) -> Response:
        """The saved tables, last played first. The token must be the owner's key."""
        summaries = await Saved.for_owner(lobby_of(request)).tables(offset, limit)
        return text_response(await asyncio.to_thread(dump_list, "tables", summaries))

    @app.post("/api/prune", dependencies=[Depends(check_owner)], **described(Pruned, takes=Pruning))
    async def prune(request: Request, pruning: Annotated[Pruning, body(Pruning)]) -> Response:
        """Deletes the tables and items that have not changed for so long. It needs the owner's key."""
        return json_response(await lobby_of(request).prune(pruning.older_than, dry_run=pruning.dry_run))

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", **described(Health, token=False))
    async def health() -> Response:
        """Answers while the server runs."""
        return json_response({"status": "ok"})
