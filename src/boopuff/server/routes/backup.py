"""Whole tables, for the owner's Save everything and Restore. These routes serve our page, and may change."""

import asyncio
from typing import Annotated

from fastapi import Depends, FastAPI, Path, Query, Request, Response

from boopuff.server.guard import BACKUP, json_response, text_response
from boopuff.server.json_text import dump
from boopuff.server.openapi import described
from boopuff.server.routes.dependencies import body, check_owner, lobby_of
from boopuff.server.shapes import ID, TableCopy, TableIds

_Id = Annotated[str, Path(pattern=ID)]
_KNOWN = Query(ge=0, le=10**9, description="The version of the table that is here. Without it, none may be.")


def add_routes(app: FastAPI) -> None:
    owner = [Depends(check_owner)]

    @app.get(BACKUP + "tables", dependencies=owner, **described(TableIds))
    async def list_table_ids(request: Request) -> Response:
        """The id of every table."""
        rows = await lobby_of(request).store.read("SELECT id FROM tables ORDER BY number", slow=True)
        return json_response({"ids": [id for (id,) in rows]})

    @app.get(BACKUP + "tables/{table}", dependencies=owner, **described(TableCopy, 404, 422, table=False))
    async def copy_table(request: Request, table: _Id) -> Response:
        """A table as a backup holds it."""
        copy = await (await lobby_of(request).find(table)).copy()
        return text_response(await asyncio.to_thread(dump, copy))

    @app.put(
        BACKUP + "tables/{table}", dependencies=owner, **described(None, 409, takes=TableCopy, status=204)
    )
    async def restore_table(
        request: Request,
        table: _Id,
        copy: Annotated[TableCopy, body(TableCopy)],
        version: Annotated[int | None, _KNOWN] = None,
    ) -> Response:
        """Adds a table from a backup, or the commands that it lacks."""
        await lobby_of(request).restore(table, copy, version)
        return Response(status_code=204)
