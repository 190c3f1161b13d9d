"""What makes the page an installable app with no server: its head, its manifest and two entry pages."""

import json
import re
from pathlib import Path

from scripts.launch import SetupError

_STAND_INS = {"compass": "Compass", "wolf": "Wolf"}
_CREAM = "#fff6e3"
#: A plain file host sends no such header.
_POLICY = (
    "default-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data: blob:; "
    "media-src 'self' data: blob:; base-uri 'none'"
)
_HEAD = f"""\
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="boopuff-backend" content="worker">
<script src="launch.js" type="module" async></script>
<meta name="mobile-web-app-capable" content="yes">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icons/180.png">"""
_ENTRY = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=../#/{kind}">
<link rel="icon" href="../icons/192.png">
<title>boopuff</title>
<a href="../#/{kind}">{name}</a>
</html>
"""
_MANIFEST = {
    "name": "boopuff",
    "short_name": "boopuff",
    "description": "A ghost hunt and three pigs' houses: two board games for children, with no network.",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": _CREAM,
    "theme_color": _CREAM,
    "icons": [
        {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
    "shortcuts": [{"name": name, "url": f"./#/{kind}"} for kind, name in _STAND_INS.items()],
}


def add_pages(site: Path) -> None:
    index = site / "index.html"
    page, found = re.subn(r'<meta name="boopuff-backend"[^>]*>', _HEAD, index.read_text(encoding="utf-8"))
    if found != 1:
        raise SetupError('web/index.html must hold <meta name="boopuff-backend"> once. Put it back.')
    index.write_bytes(page.encode())
    (site / "manifest.webmanifest").write_bytes(json.dumps(_MANIFEST, indent=1).encode())
    for kind, name in _STAND_INS.items():
        (site / kind).mkdir(exist_ok=True)
        (site / kind / "index.html").write_bytes(_ENTRY.format(kind=kind, name=name).encode())


def marked(page: bytes, digest: str) -> bytes:
    """The page with its hash inside, by which the service worker knows it even if a host adds to it."""
    return page.replace(b"<html", f'<html data-hash="{digest}"'.encode(), 1)


def unmarked(page: bytes) -> bytes:
    return re.sub(rb' data-hash="\w+"', b"", page, count=1)
