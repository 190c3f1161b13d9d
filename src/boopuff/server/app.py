"""Puts the routes, the socket, the pages and the guard together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Match, Route, Router, WebSocketRoute
from starlette.types import ASGIApp

from boopuff.core.errors import BoopuffError
from boopuff.server import openapi, pages
from boopuff.server.addresses import Addresses
from boopuff.server.guard import Guard, refusal_response, text_response
from boopuff.server.json_text import dump
from boopuff.server.lobby import Lobby
from boopuff.server.refusals import HttpError, fault
from boopuff.server.routes import add_routes
from boopuff.server.routes.dependencies import invalid
from boopuff.server.sockets import Sockets


def make_api(**settings: Any) -> FastAPI:
    """The routes that programs use. They find the lobby and the addresses in `state`."""
    api = FastAPI(
        title="boopuff",
        version="1",
        summary="Tables of children's board games. Any JSON object may gain keys.",
        # FastAPI would make the document on the event loop, and its pages load another site's scripts.
        openapi_url=None,
        redirect_slashes=False,
        default_response_class=Response,
        generate_unique_id_function=lambda route: route.name,
        **settings,
    )
    for kind in (BoopuffError, HTTPException, RequestValidationError, Exception):
        api.add_exception_handler(kind, _refuse)
    add_routes(api)
    return api


def make_app(
    lobby: Lobby, addresses: Addresses, started: Callable[[], None], keep_days: float | None = None
) -> ASGIApp:
    """Calls `started` when it is about to answer."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        chores = [asyncio.create_task(lobby.keep_unloading())]
        if keep_days is not None:
            chores.append(asyncio.create_task(lobby.keep_pruning(keep_days)))
        started()
        yield
        for chore in chores:
            chore.cancel()

    app = make_api(lifespan=lifespan)
    app.state.lobby, app.state.addresses = lobby, addresses
    document = cache(lambda: dump(openapi.document(app)))
    app.router.routes += [
        Route("/speech/{language}.json", pages.catalogue),
        Route("/menu.json", pages.menu),
        Route("/openapi.json", lambda _: text_response(document())),
    ]
    app.router.default = pages.Pages()
    # Every message of a socket would pass through all of FastAPI's layers, which have nothing to do for it.
    sockets = Router([WebSocketRoute("/api/tables/{id}/socket", Sockets(lobby))], redirect_slashes=False)
    return Guard(app, sockets, addresses, lobby)


async def _refuse(request: Request, error: Exception) -> Response:
    """Every error, the framework's too, is JSON with a code and a message."""
    if isinstance(error, BoopuffError):
        return refusal_response(error)
    if isinstance(error, RequestValidationError):
        return refusal_response(invalid(error.errors()[0]))
    if not isinstance(error, HTTPException):
        return refusal_response(fault())
    if error.status_code != 405:
        return refusal_response(
            HttpError(404, "not_found", "Nothing is at this address. Check its spelling.")
        )
    routes = [route for route in request.app.routes if route.matches(request.scope)[0] != Match.NONE]
    allowed = ", ".join(sorted({method for route in routes for method in route.methods} or {"GET", "HEAD"}))
    response = refusal_response(HttpError(405, "wrong_method", f"This address takes only {allowed}."))
    response.headers["allow"] = allowed
    return response
