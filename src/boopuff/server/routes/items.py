"""Houses, people and other items. These routes serve our own page, and may change."""

from typing import Annotated

from fastapi import Depends, FastAPI, Header, Path, Query, Request, Response

from boopuff.server import keys
from boopuff.server.guard import ITEMS, json_response
from boopuff.server.items import Device
from boopuff.server.openapi import described
from boopuff.server.routes.dependencies import body, lobby_of, token_of, visitor_of
from boopuff.server.shapes import ID, Item, ItemChange, ItemPage

_Kind = Annotated[str, Path(pattern=r"^[a-z]{1,20}$", examples=["house"])]
_Id = Annotated[str, Path(pattern=ID)]
_Key = Header(pattern=r"^[A-Za-z0-9_-]{22,100}$", description="A secret that the browser has made up.")


async def _device(request: Request, device_key: Annotated[str, _Key]) -> Device:
    return Device(lobby_of(request).is_owner(token_of(request)), keys.hashed(device_key))


_Device = Annotated[Device, Depends(_device)]


def add_routes(app: FastAPI) -> None:
    @app.get(ITEMS + "{kind}", **described(ItemPage, 422, token=False))
    async def list_items(
        request: Request, device: _Device, kind: _Kind, offset: Annotated[int, Query(ge=0, le=10**9)] = 0
    ) -> Response:
        """Up to 500 of this device's items, or of everyone's with the owner's key. Last changed first."""
        return json_response(await lobby_of(request).items.list(device, kind, offset, 500))

    @app.get(ITEMS + "{kind}/{item}", **described(Item, 404, 422, token=False, table=False))
    async def get_item(request: Request, device: _Device, kind: _Kind, item: _Id) -> Response:
        """One item."""
        return json_response(await lobby_of(request).items.get(device, kind, item))

    @app.put(ITEMS + "{kind}/{item}", **described(Item, 409, takes=ItemChange, token=False))
    async def put_item(
        request: Request,
        device: _Device,
        kind: _Kind,
        item: _Id,
        change: Annotated[ItemChange, body(ItemChange)],
    ) -> Response:
        """Stores the next version of an item, unless another device or tab has stored one since."""
        changed = {"kind": kind, "id": item, "version": change.version, "body": change.body}
        return json_response(await lobby_of(request).items.put(device, changed, visitor_of(request)))

    @app.delete(ITEMS + "{kind}/{item}", **described(None, 422, status=204, token=False))
    async def remove_item(request: Request, device: _Device, kind: _Kind, item: _Id) -> Response:
        """Deletes an item for good."""
        await lobby_of(request).items.remove(device, kind, item)
        return Response(status_code=204)
