"""Downloading records, and opening one."""

import asyncio
from contextlib import ExitStack
from functools import partial
from typing import Annotated

from fastapi import Depends, FastAPI, Query, Request, Response

from boopuff import table as tables
from boopuff.core.parsing.files import parse_json
from boopuff.server.guard import RECORDS, json_response, text_response
from boopuff.server.json_text import dump, dump_list
from boopuff.server.openapi import described
from boopuff.server.refusals import HttpError
from boopuff.server.routes.dependencies import Entered, chunks, lobby_of, visitor_of
from boopuff.server.routes.play import count_new_table
from boopuff.server.shapes import Access, Records
from boopuff.table import Table
from boopuff.table.wire import GameRecord

_SEATS = Query(max_length=2_000, description="JSON text, like the seats of a new table.")


def add_routes(app: FastAPI) -> None:
    @app.get("/api/tables/{id}/record", **described(GameRecord, 404))
    async def download_record(entry: Entered) -> Response:
        """The present game's record. It holds the secrets, so it is refused until the game is over."""
        return await entry.table.read(_record_file)

    @app.get("/api/tables/{id}/records", **described(Records, 404))
    async def list_records(entry: Entered) -> Response:
        """The records of the games that were finished at this table, oldest first."""
        return text_response(await entry.table.read(lambda table: dump_list("records", table.records())))

    @app.post(
        RECORDS,
        dependencies=[Depends(count_new_table)],
        **described(Access, takes=GameRecord, status=201, token=False),
    )
    async def open_record(request: Request, seats: Annotated[str | None, _SEATS] = None) -> Response:
        """Makes a table that goes on from a record. The body is the record's file."""
        lobby, visitor, parts, size = lobby_of(request), visitor_of(request), [], 0
        seating = parse_json(seats, "list of seats", "bad_request", "Check its quotes.") if seats else None
        with ExitStack() as held:
            async for chunk in chunks(request):
                if size <= lobby.limits.large_record_bytes < size + len(chunk):
                    held.enter_context(lobby.allowances.large_record(visitor))
                parts.append(chunk)
                size += len(chunk)
            record = b"".join(parts)
            if visitor is not None:
                await asyncio.to_thread(_check_length, record, lobby.limits.steps_a_record)
            make = partial(tables.from_record, record, seating)
            return json_response(await lobby.create(make, visitor, size), 201)


def _check_length(record: bytes, most: int) -> None:
    """Counts without parsing, which would take seconds and much memory."""
    if sum(record.count(mark) for mark in (b",", b"[", b"{")) > most:
        message = f"This record has over {most:,} steps. Open it on the server's own computer."
        raise HttpError(413, "record_too_large", message, "record_too_long", most=most)


def _record_file(table: Table) -> Response:
    if not table.over:
        message = "A record holds the game's secrets. Finish the game, then download it."
        raise HttpError(403, "not_over", message)
    record = table.record()
    headers = {"content-disposition": f'attachment; filename="{record["game"]}-record.json"'}
    return Response(dump(record) + "\n", 200, headers, "application/json")
