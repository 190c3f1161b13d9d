"""How long the album takes to open with 10 saved games and with 1,000, on both back ends.

    python -m benchmarks.album

Fails if 1,000 take half as long again as 10. Each game is at a table of its own.
"""

import json
import statistics
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright

import boopuff
from benchmarks.server import running
from benchmarks.site import QuietHandler
from boopuff.games import GAMES
from scripts.static_site import build
from scripts.system import CHROMIUM, CHROMIUM_FLAGS

FEW, MANY, ROUNDS = 10, 1_000, 7
MOST = 1.5
_SAVE = """async ([records, count]) => {
    const backend = await (await loadInternals()).loadBackend();
    for (let n = 0; n < count; n++) await backend.openRecord(new Blob([records[n % records.length]]));
}"""
#: From the change of address until ten pictures are on the screen.
_OPEN = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    location.hash = "#/rules/hubi";
    await new Promise((rested) => setTimeout(rested, 300));
    const start = performance.now();
    location.hash = "#/album";
    while (document.querySelectorAll(".pictures li").length < 10) await frame();
    await frame();
    return performance.now() - start;
}"""


def finished(game: str, seed: int) -> str:
    playing, bot, rng = boopuff.new_game(game, seed=seed), GAMES[game].bots["child"](), Random(seed)
    while not playing.over:
        playing.play(bot.choose(playing.view(), playing.events, playing.legal_actions(), rng))
    return json.dumps(playing.record())


def with_games(browser: Browser, url: str, count: int) -> Page:
    """A device that has saved so many games."""
    records = [finished(game, seed) for seed in range(FEW // 2) for game in ("hubi", "huff")]
    page = browser.new_page(viewport={"width": 1024, "height": 768}, service_workers="block")
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")
    page.evaluate(_SAVE, [records, count])
    return page


def compare(browser: Browser, name: str, few_at: str, many_at: str) -> bool:
    pages = [with_games(browser, few_at, FEW), with_games(browser, many_at, MANY)]
    # In turns, so that whatever else the machine does falls on both.
    rounds = [[page.evaluate(_OPEN) for page in pages] for _ in range(ROUNDS)]
    few, many = (float(statistics.median(times)) for times in zip(*rounds, strict=True))
    for page in pages:
        page.close()
    print(f"{name}: {few:.0f} ms with {FEW} games, {many:.0f} ms with {MANY:,}: {many / few:.2f} times")
    return many <= MOST * few


@contextmanager
def owners_link(folder: Path) -> Iterator[str]:
    with running.boopuff(folder) as server:
        yield f"http://127.0.0.1:{server.port}/#key={(folder / 'owner.key').read_text('utf-8').strip()}"


def main() -> None:
    with sync_playwright() as driver, tempfile.TemporaryDirectory() as folder:
        browser = driver.chromium.launch(executable_path=CHROMIUM.find(), args=CHROMIUM_FLAGS)
        with owners_link(Path(folder, "few")) as few, owners_link(Path(folder, "many")) as many:
            on_server = compare(browser, "server", few, many)
        build(site := Path(folder, "site"))
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site)) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            url = f"http://127.0.0.1:{host.server_port}/"
            on_site = compare(browser, "static site", url, url)
            host.shutdown()
    raise SystemExit(0 if on_server and on_site else 1)


if __name__ == "__main__":
    main()
