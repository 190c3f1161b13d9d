"""The page, its files and the speech catalogues."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from boopuff import speech
from boopuff import table as tables
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import pick
from boopuff.core.spec.registry import stand_ins
from boopuff.server.json_text import dump
from boopuff.server.refusals import HttpError

_PACKAGE = Path(__file__).parent.parent
_PAGES = ("/", *(f"/{name}" for name in stand_ins()))
#: What a sentence or a chat program leaves at the end of a link.
_AFTER_A_LINK = "/.,;:!)]>'\" "
_TEXT = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_BINARY = {
    ".m4a": "audio/mp4",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
    ".png": "image/png",
    ".wav": "audio/wav",
    ".webm": "audio/webm",
    ".woff2": "font/woff2",
}


class Pages:
    """Serves the built page and the voice clips."""

    def __init__(self) -> None:
        # The Windows registry may call a module text/plain, which browsers refuse to run.
        for suffix, kind in (_TEXT | _BINARY).items():
            mimetypes.add_type(kind, suffix)
        self._clips = StaticFiles(directory=_PACKAGE / "clips", check_dir=False)
        self._plain = StaticFiles(directory=_PACKAGE / "page", check_dir=False)
        self._packed = GZipMiddleware(self._plain, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        if path.startswith("/api/"):
            raise HTTPException(404)
        if path.startswith("/clips/"):
            return await self._clips(scope | {"path": path.removeprefix("/clips")}, receive, send)  # type: ignore[operator]
        if path in _PAGES:
            path = "/index.html"
        elif (page := "/" + path.strip(_AFTER_A_LINK)) in _PAGES:
            # The page's addresses are relative, so it cannot live one folder down.
            up = "../" * (path.count("/") - 1) or "./"
            return await RedirectResponse(up + page[1:])(scope, receive, send)
        files = self._packed if PurePosixPath(path).suffix in _TEXT else self._plain
        return await files(scope | {"path": path}, receive, send)  # type: ignore[operator]


def menu(request: Request) -> Response:
    return Response(dump(tables.menu()), media_type="application/json")


def catalogue(request: Request) -> Response:
    try:
        language = pick(request.path_params["language"], speech.LANGUAGES, "language", "unknown_language")
    except BoopuffError as error:
        raise HttpError(404, error.code, error.message) from None
    packed, tag = _packed_catalogue(language)
    headers = {"etag": tag, "vary": "Accept-Encoding"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, 200, headers | {"content-encoding": "gzip"}, "application/json")
    return Response(gzip.decompress(packed), 200, headers, "application/json")


@cache
def _packed_catalogue(language: str) -> tuple[bytes, str]:
    text = dump(speech.catalogue(language)).encode()
    return gzip.compress(text), f'W/"{hashlib.sha256(text).hexdigest()[:32]}"'
