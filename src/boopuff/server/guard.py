"""What every request passes first: the checks of Host, Origin, size and rate, and the safety headers."""

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from boopuff.core.engine.records import MAX_RECORD_BYTES, check_size
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import quote
from boopuff.server.addresses import LOOPBACK, Addresses
from boopuff.server.json_text import dump
from boopuff.server.limits import Limits, visitor_at
from boopuff.server.lobby import Lobby
from boopuff.server.refusals import HttpError, status_of

RECORDS, ITEMS, BACKUP = "/api/records", "/api/items/", "/api/backup/"
#: lit-html writes an element's first styles as its attribute.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data:; "
    "media-src 'self' blob: data:; font-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_STATUS_HEADERS = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "10"}}


def json_response(value: object, status: int = 200) -> Response:
    return text_response(dump(value), status)


def text_response(json_text: str, status: int = 200) -> Response:
    return Response(json_text, status, _STATUS_HEADERS.get(status), "application/json")


def refusal_response(error: BoopuffError) -> Response:
    return json_response(error.to_json(), status_of(error))


def check_body(size: int, path: str, limits: Limits) -> None:
    if path == RECORDS:
        check_size(size)
    elif size > (most := limits.restored_bytes if path.startswith(BACKUP) else limits.request_bytes):
        message = (
            f"This request may have {most / 1e6:g} MB, and a record file {MAX_RECORD_BYTES / 1e6:g} MB. "
            "Check that you sent the right thing."
        )
        raise HttpError(413, "request_too_large", message, most=most / 1e6)


def bearer_token(authorization: str) -> str | None:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class Guard:
    """Puts into `scope["visitor"]` whom the limits for an address count it to."""

    def __init__(self, app: ASGIApp, sockets: ASGIApp, addresses: Addresses, lobby: Lobby) -> None:
        self._app, self._sockets, self._addresses, self._lobby = app, sockets, addresses, lobby

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        host, api = headers.get(b"host", "").lower(), scope["path"].startswith("/api/")
        address = scope["client"][0] if scope.get("client") else ""
        own = address in LOOPBACK and not self._addresses.public_url and b"x-forwarded-for" not in headers
        if scope["path"].startswith((BACKUP, ITEMS)):  # a restore is not held to a visitor's limits
            own |= self._lobby.is_owner(bearer_token(headers.get(b"authorization", "")))
        scope["visitor"] = None if own else visitor_at(address)
        app, policy = self._sockets if scope["type"] == "websocket" else self._app, _POLICY
        try:
            self._check_site(host, headers.get(b"origin"))
            # Safari before 15.4 does not count a WebSocket as 'self'.
            policy += f" ws://{host} wss://{host}"
            check_body(int(headers.get(b"content-length", 0)), scope["path"], self._lobby.limits)
            if api:
                self._lobby.allowances.requests.spend(scope["visitor"])
        except BoopuffError as error:
            app = refusal_response(error)
        if scope["type"] == "websocket":
            return await app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    *message["headers"],
                    *_HEADERS,
                    (b"content-security-policy", policy.encode()),
                    (b"cache-control", b"no-store" if api else b"no-cache"),
                ]
            await send(message)

        return await app(scope, receive, send_with_headers)

    def _check_site(self, host: str, origin: str | None) -> None:
        if not self._addresses.allows_host(host):
            raise HttpError(
                403,
                "wrong_host",
                f"This server does not answer to {quote(host)}. Use the address that it printed, "
                "or start it with --lan or --public-url.",
            )
        if origin is not None and not self._addresses.allows_origin(origin.lower(), host):
            raise HttpError(
                403,
                "wrong_origin",
                f"A page of {quote(origin)} may not use this server. Open the address that it printed, "
                "or name that page's address with --public-url.",
            )
