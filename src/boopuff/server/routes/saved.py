"""A device's lists, each in one request. These routes serve our own page, and may change."""

from typing import Annotated

from fastapi import Depends, FastAPI, Query, Request, Response

from boopuff.server.guard import json_response
from boopuff.server.openapi import described
from boopuff.server.routes.dependencies import body, lobby_of, token_of, visitor_of
from boopuff.server.saved import Saved
from boopuff.server.shapes import Summaries, Tokens
from boopuff.table.album import Album

#: Checking so many tokens counts as one more request.
_TOKENS_A_REQUEST = 100


async def _saved(request: Request, held: Annotated[Tokens, body(Tokens)]) -> Saved:
    lobby = lobby_of(request)
    if lobby.is_owner(token_of(request)):
        return Saved.for_owner(lobby)
    lobby.allowances.requests.spend(visitor_of(request), len(held.tokens) // _TOKENS_A_REQUEST)
    return await Saved.for_tokens(lobby, held.tokens)


_Saved = Annotated[Saved, Depends(_saved)]
_Offset = Annotated[int, Query(ge=0, le=10**9)]


def add_routes(app: FastAPI) -> None:
    @app.post("/api/saved/tables", **described(Summaries, takes=Tokens, token=False))
    async def saved_tables(
        saved: _Saved, offset: _Offset = 0, limit: Annotated[int, Query(ge=1, le=10_000)] = 100
    ) -> Response:
        """The tables that the tokens open, or all with the owner's key. Last played first."""
        return json_response({"tables": await saved.tables(offset, limit)})

    @app.post("/api/saved/unfinished", **described(Summaries, takes=Tokens, token=False))
    async def unfinished_tables(saved: _Saved) -> Response:
        """The newest unfinished table of each kind among them."""
        return json_response({"tables": await saved.unfinished()})

    @app.post("/api/saved/album", **described(Album, takes=Tokens, token=False))
    async def album_page(
        saved: _Saved, offset: _Offset = 0, limit: Annotated[int, Query(ge=0, le=48)] = 12
    ) -> Response:
        """A page of their finished games, newest first."""
        return json_response(await saved.album(offset, limit))
