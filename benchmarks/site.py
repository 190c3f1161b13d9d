"""The static site's size and start: `python -m benchmarks.site`. It fails if a target is missed.

Times are the page's own, from the start of navigation, in Chromium at a phone's size on loopback.
"""

import gzip
import shutil
import statistics
import sys
import tempfile
import threading
from collections import Counter
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from scripts.static_site import build
from scripts.system import CHROMIUM, CHROMIUM_FLAGS

VISITS = 5
#: Taps the first cover as soon as it is there, and notes when the set-up screen answers.
_TAP = """
window.measured = new Promise((done) => new MutationObserver(() => {
    document.querySelector(".start .cover")?.click();
    if (document.querySelector(".setup")) requestAnimationFrame(() => done(performance.now()));
}).observe(document, { childList: true, subtree: true }));
"""
#: Goes on with the saved game, makes the first move on offer, and notes when that is saved and told.
_MOVE = """
window.measured = new Promise((done) => {
    new BroadcastChannel("boopuff tables").onmessage = () => done(performance.now());
    setInterval(() => {
        const next = document.querySelector(".start .resume, #board [data-action]");
        next?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }, 20);
});
"""
#: Taps the first cover and then Play as soon as each is there, and notes when the table is drawn.
_FIRST_TABLE = """
const taps = [".start .cover", '.setup [data-key="page.play"]'];
window.measured = new Promise((done) => new MutationObserver(() => {
    if (taps.length && document.querySelector(taps[0])) document.querySelector(taps.shift()).click();
    if (document.querySelector(".table[data-version]")) done(performance.now());
}).observe(document, { childList: true, subtree: true, attributeFilter: ["data-version"] }));
"""
#: A page that does nothing but start the site's own Pyodide, with its precompiled library, in a worker.
_BARE_PAGE = """<script>
window.measured = new Promise((done) => {
    new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now());
});
</script>"""
_BARE_WORKER = """
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";
const lockFileContents = (await (await fetch("engine.json")).json()).lock;
const indexURL = new URL(".", import.meta.url).href;
postMessage((await loadPyodide({ indexURL, lockFileContents, createPyodideModule })).runPython("1"));
"""
_SAVE_A_GAME = """async () => {
    const backend = await (await loadInternals()).loadBackend();
    const id = await backend.create({ game: "hubi", options: { seed: 7 } });
    await backend.connect(id, { update() {}, status() {} }).send("help", 0);
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser that closes hangs up in the middle of files
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


def sizes(site: Path) -> Counter[str]:
    """Bytes after gzip, by part. Of the voices, a phone keeps one language: here the largest."""
    parts: Counter[str] = Counter()
    voices: Counter[str] = Counter()
    for file in filter(Path.is_file, site.rglob("*")):
        size = len(gzip.compress(file.read_bytes(), 6))
        if file.suffix == ".pack":
            voices[file.parent.name] += size
        else:
            parts["engine" if file.parent.name == "engine" else "page"] += size
    parts["voices"] = max(voices.values())
    return parts


def open_browser(playwright: Playwright, profile: Path) -> BrowserContext:
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM.find(), args=CHROMIUM_FLAGS, viewport={"width": 390, "height": 844}
    )


def visit(playwright: Playwright, profile: Path, url: str, script: str) -> float:
    """Seconds until the script's moment, in a browser that has just been started."""
    with open_browser(playwright, profile) as browser:
        page = browser.pages[0]
        page.wait_for_timeout(1500)  # the browser's own start is not the site's
        page.add_init_script(script)
        page.goto(url, wait_until="commit")
        return float(page.evaluate("window.measured")) / 1000


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        build(folder / "site")
        parts = sizes(folder / "site")
        bare = shutil.copytree(folder / "site" / "engine", folder / "bare")
        (bare / "index.html").write_text(f"<!doctype html><body>{_BARE_PAGE}")
        (bare / "worker.js").write_text(_BARE_WORKER)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=scratch), False)
        server.request_queue_size = 64
        server.server_bind()
        server.server_activate()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/site/"

        taps = [visit(playwright, folder / f"new {number}", url, _TAP) for number in range(VISITS)]
        tables, pyodides = [], []
        for number in range(VISITS):
            tables.append(visit(playwright, folder / f"table {number}", url, _FIRST_TABLE))
            pyodides.append(visit(playwright, folder / f"bare {number}", f"{url}../bare/", "0"))
        with open_browser(playwright, folder / "kept") as browser:
            page = browser.pages[0]
            page.goto(url)
            page.wait_for_selector('[data-mark="offline-ready"]', timeout=120_000)
            page.evaluate(_SAVE_A_GAME)
        server.shutdown()
        server.server_close()
        moves = [visit(playwright, folder / "kept", url, _MOVE) for _ in range(VISITS)]

    detail = ", ".join(f"{part} {size / 1e6:.1f}" for part, size in parts.most_common())
    table, pyodide = statistics.median(tables), statistics.median(pyodides)
    results = [
        (f"what a phone keeps, gzipped, in MB ({detail})", parts.total() / 1e6, 16),
        (f"first visit: a tap is answered, in s (worst {max(taps):.2f})", statistics.median(taps), 1),
        (f"first table ({table:.2f} s) against bare Pyodide ({pyodide:.2f} s)", table / pyodide, 1.5),
        (f"return visit, offline: first move, in s (worst {max(moves):.2f})", statistics.median(moves), 4),
    ]
    for name, value, limit in results:
        print(f"{value:6.2f}  {'under' if value < limit else 'MISSES'} {limit:<4} {name}")
    return int(any(value >= limit for _, value, limit in results))


if __name__ == "__main__":
    sys.exit(main())
