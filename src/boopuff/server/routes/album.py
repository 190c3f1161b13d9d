"""The album: a table's finished games, as endings and as replays."""

from typing import Annotated

from fastapi import FastAPI, Query, Response

from boopuff.server.guard import text_response
from boopuff.server.json_text import dump
from boopuff.server.openapi import described
from boopuff.server.routes.dependencies import Entered
from boopuff.table import album


def add_routes(app: FastAPI) -> None:
    @app.get("/api/tables/{id}/album", **described(album.Endings, 404, 422))
    async def list_endings(
        entry: Entered, before: Annotated[int | None, Query(ge=0, le=10**9)] = None
    ) -> Response:
        """How the last twelve games at this table ended, or the twelve before a number. Newest first."""
        endings = await entry.table.read(lambda table: album.endings(table, before))
        return text_response(dump({"endings": endings}))

    @app.get("/api/tables/{id}/album/{number}", **described(album.Replay, 404, 422))
    async def replay(
        entry: Entered, number: int, start: Annotated[int, Query(ge=0, le=10**9)] = 0
    ) -> Response:
        """A hundred steps of a finished game, from `start` on, with what was hidden at each."""
        return text_response(dump(await entry.table.replay(number, start)))
