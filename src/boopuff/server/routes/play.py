"""Making a table, and playing at it."""

from functools import partial
from typing import Annotated

from fastapi import Depends, FastAPI, Request, Response

from boopuff import table as tables
from boopuff.server.guard import json_response, text_response
from boopuff.server.json_text import dump_list
from boopuff.server.openapi import UPDATE, described
from boopuff.server.refusals import unknown_table
from boopuff.server.routes.dependencies import Entered, body, enter, json_object, lobby_of, visitor_of
from boopuff.server.shapes import Access, Command, History, NewTable, Question
from boopuff.table.base import host_only
from boopuff.table.wire import Answer, Summary


async def count_new_table(request: Request) -> None:
    lobby_of(request).allowances.new_tables.spend(visitor_of(request))


def add_routes(app: FastAPI) -> None:
    # These two are hot, so they come first and skip FastAPI's checks. The table checks a command itself.

    @app.post("/api/tables/{id}/moves", **described(UPDATE, 404, 409, takes=Command))
    async def move(request: Request) -> Response:
        """Applies a command once, saves it, and answers with the table. It is safe to send again."""
        table, device = await enter(request)
        return text_response(await table.command(device, await json_object(request), visitor_of(request)))

    @app.get("/api/tables/{id}", **described(UPDATE, 404))
    async def look(request: Request) -> Response:
        """The table as it is now. It holds no secret before the game is over."""
        table, device = await enter(request)
        return json_response(await table.look(device))

    @app.post(
        "/api/tables",
        dependencies=[Depends(count_new_table)],
        **described(Access, takes=NewTable, status=201, token=False),
    )
    async def create_table(request: Request, new: Annotated[NewTable, body(NewTable)]) -> Response:
        """Makes a table. Its host token may move for every seat that nobody has claimed."""
        make = partial(tables.create, new.game, new.options or {}, new.seats)
        return json_response(await lobby_of(request).create(make, visitor_of(request)), 201)

    @app.delete("/api/tables/{id}", **described(None, 404, status=204))
    async def forget_table(entry: Entered) -> Response:
        """Deletes a table for good. Only its host may."""
        host_only(entry.device, "delete it")
        await entry.table.delete()
        return Response(status_code=204)

    @app.get("/api/tables/{id}/summary", **described(Summary, 404))
    async def summary(request: Request, entry: Entered) -> Response:
        """How a list of saved games shows the table."""
        if found := await lobby_of(request).store.summary(entry.table.id):
            return json_response(found)
        raise unknown_table()

    @app.post("/api/tables/{id}/questions", **described(Answer, 404, takes=Question))
    async def ask(entry: Entered, asked: Annotated[Question, body(Question)]) -> Response:
        """Answers a question such as 'hint' from public facts, and changes nothing."""
        return json_response(await entry.table.read(lambda table: table.ask(asked.question)))

    @app.get("/api/tables/{id}/events", **described(History, 404))
    async def events(entry: Entered) -> Response:
        """The public history of the present game."""
        return text_response(await entry.table.read(lambda table: dump_list("events", table.events())))
