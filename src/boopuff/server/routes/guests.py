"""Inviting other devices to a table, and sending them away."""

import asyncio
from typing import Annotated

from fastapi import FastAPI, Path, Request, Response

from boopuff.server.addresses import Addresses
from boopuff.server.guard import json_response
from boopuff.server.open_table import OpenTable
from boopuff.server.openapi import described
from boopuff.server.refusals import HttpError
from boopuff.server.routes.dependencies import Entered, body, lobby_of, visitor_of
from boopuff.server.shapes import Access, Guests, Invitation, Joining
from boopuff.table.base import HOST, host_only

_ME = "me"
_GUEST = Path(description=f"A guest's id, or '{_ME}' for the device that asks.")


def add_routes(app: FastAPI) -> None:
    @app.get("/api/tables/{id}/invitation", **described(Invitation, 404))
    async def invite(request: Request, entry: Entered) -> Response:
        """The table's invitation; with its link and QR code if other devices can reach the server."""
        return await asyncio.to_thread(_invitation, request, entry.table)

    @app.post("/api/tables/{id}/invitation", **described(Invitation, 404))
    async def renew_invitation(request: Request, entry: Entered) -> Response:
        """Makes a new invitation, and voids the earlier ones. Guests stay. Only the host may."""
        host_only(entry.device, "renew the invitation")
        await entry.table.renew_invitation()
        return await asyncio.to_thread(_invitation, request, entry.table)

    @app.post("/api/tables/{id}/devices", **described(Access, 404, takes=Joining, status=201, token=False))
    async def join(request: Request, joining: Annotated[Joining, body(Joining)]) -> Response:
        """Trades an invitation for a token of this device's own, which may watch and claim pieces."""
        table = await lobby_of(request).find(request.path_params["id"])
        token = await table.join(joining.invitation, visitor_of(request))
        return json_response({"id": table.id, "token": token}, 201)

    @app.get("/api/tables/{id}/devices", **described(Guests, 404))
    async def list_guests(entry: Entered) -> Response:
        """The devices that have joined. Only the host may ask."""
        host_only(entry.device, "list the guests")
        return json_response({"guests": await entry.table.guests()})

    @app.delete("/api/tables/{id}/devices", **described(None, 404, status=204))
    async def remove_all_guests(entry: Entered) -> Response:
        """Removes every guest and renews the invitation, so that none can come back. Only the host may."""
        host_only(entry.device, "remove the guests")
        await entry.table.remove_guests()
        return Response(status_code=204)

    @app.delete("/api/tables/{id}/devices/{guest}", **described(None, 404, 422, status=204))
    async def remove_guest(entry: Entered, guest: Annotated[str, _GUEST]) -> Response:
        """Frees a guest's seats and voids its token. The host may remove any, and a guest itself."""
        guest = entry.device if guest == _ME else guest
        if guest != entry.device:
            host_only(entry.device, "remove a guest")
        if guest == HOST:
            raise HttpError(403, "not_allowed", "The host cannot leave its table. Delete the table instead.")
        await entry.table.remove_guest(guest)
        return Response(status_code=204)


def _invitation(request: Request, table: OpenTable) -> Response:
    import segno  # few visits need it, and it would slow every start

    addresses: Addresses = request.app.state.addresses
    invitation, base = table.invitation, addresses.shared_url(request.headers["host"].lower())
    url = base and f"{base}/#/table/{table.id}/join/{invitation}"
    qr = url and segno.make_qr(url, error="m").svg_data_uri(scale=8, light="white")
    return json_response({"invitation": invitation, "url": url, "qr": qr})
