"""The start page and the album with 100 saved games and with 1,000, on both back ends.

    python -m benchmarks.album [CASE ...]

Fails if 1,000 take half as long again as 100, or if paging through the album makes the page grow.
"""

import json
import statistics
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright

import boopuff
from benchmarks.server import running
from benchmarks.site import QuietHandler
from boopuff import table as tables
from boopuff.games import GAMES
from scripts.static_site import build
from scripts.system import CHROMIUM, CHROMIUM_FLAGS

FEW, MANY, ROUNDS, PAGES = 100, 1_000, 7, 40
MOST = 1.5
#: The unfinished game is the oldest, so that it lies behind all others.
_SAVE = """async ([records, copy, count]) => {
    const backend = await (await loadInternals()).loadBackend();
    await backend.create({ game: "huff", options: {} });
    if (copy) return backend.copies.write(copy);
    for (let n = 0; n < count; n++) await backend.openRecord(new Blob([records[n % records.length]]));
}"""
_HELPERS = """
window.firstPicture = () => document.querySelector(".pictures li button")?.dataset.key;
window.timed = async (act, isDone) => {
    await new Promise((rested) => setTimeout(rested, 300));
    const start = performance.now();
    act();
    while (!isDone()) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
};
window.turnPage = () => {
    const before = firstPicture();
    const next = () => document.querySelector('[data-key="album.more"]').click();
    return timed(next, () => firstPicture() && firstPicture() !== before);
};
"""
_ROUND = """async () => {
    const open = (address, isDone) => timed(() => { location.hash = address; }, isDone);
    const first = await open("#/album", firstPicture);
    const next = await turnPage();
    return [first, next, await open("#/", () => document.querySelector('[data-key^="resume."]'))];
}"""
_STEPS = ("album", "its next page", "start page")


def finished(game: str, seed: int) -> str:
    playing, bot, rng = boopuff.new_game(game, seed=seed), GAMES[game].bots["child"](), Random(seed)
    while not playing.over:
        playing.play(bot.choose(playing.view(), playing.events, playing.legal_actions(), rng))
    return json.dumps(playing.record())


def long_table(count: int) -> dict[str, object]:
    """So many short games at one table, as a backup holds it."""
    table = tables.create("hubi", {"midnight": 8})
    entries = []
    while table.earlier_games < count:
        action = "play again" if table.over else "help"
        entries.append(table.command(tables.HOST, str(table.version), table.version, action, 0))
    return {"id": "long", "played_at": 1.8e9, "setup": table.setup, "entries": entries}


def with_games(browser: Browser, url: str, count: int, one_table: bool) -> Page:
    """A device that has saved so many games."""
    records = [finished(game, seed) for seed in range(3) for game in ("hubi", "huff")]
    page = browser.new_page(viewport={"width": 1024, "height": 768}, service_workers="block")
    page.add_init_script(_HELPERS)
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")
    page.evaluate(_SAVE, [records, long_table(count) if one_table else None, count])
    return page


def stays_level(page: Page) -> bool:
    devtools = page.context.new_cdp_session(page)

    def size_after(pages: int) -> tuple[float, int]:
        for _ in range(pages):
            page.evaluate("turnPage()")
        devtools.send("HeapProfiler.collectGarbage")
        heap, nodes = devtools.send("Runtime.getHeapUsage"), devtools.send("Memory.getDOMCounters")["nodes"]
        return (heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6, nodes

    page.evaluate("timed(() => { location.hash = '#/album'; }, firstPicture)")
    early, late = size_after(5), size_after(PAGES - 5)
    for pages, (megabytes, nodes) in ((5, early), (PAGES, late)):
        print(f"  after {pages} pages: {megabytes:.1f} MB, {nodes:,} nodes")
    return all(after <= 1.2 * before for before, after in zip(early, late, strict=True))


def compare(browser: Browser, name: str, urls: list[str], *, one_table: bool = False) -> bool:
    print(name)
    pages = [with_games(browser, url, n, one_table) for url, n in zip(urls, (FEW, MANY), strict=True)]
    # In turns, so that whatever else the machine does falls on both.
    rounds = [[page.evaluate(_ROUND) for page in pages] for _ in range(ROUNDS)]
    met = []
    for at, step in enumerate(_STEPS):
        few, many = (statistics.median(times[size][at] for times in rounds) for size in (0, 1))
        print(f"  {step}: {few:.0f} ms with {FEW} games, {many:.0f} ms with {MANY:,}: {many / few:.2f} times")
        met.append(many <= MOST * few)
    met.append(one_table or stays_level(pages[1]))
    for page in pages:
        page.close()
    return all(met)


@contextmanager
def two_servers(*, owner: bool) -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        few, many = Path(folder, "few"), Path(folder, "many")
        with running.boopuff(few) as one, running.boopuff(many) as other:
            keys = [f"#key={(each / 'owner.key').read_text('utf-8').strip()}" for each in (few, many)]
            yield [
                f"http://127.0.0.1:{it.port}/{key * owner}"
                for it, key in zip((one, other), keys, strict=True)
            ]


@contextmanager
def static_site() -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        build(site := Path(folder, "site"))
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site)) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            yield [f"http://127.0.0.1:{host.server_port}/"] * 2
            host.shutdown()


CASES: dict[str, Callable[[], AbstractContextManager[list[str]]]] = {
    "owner": partial(two_servers, owner=True),
    "visitor": partial(two_servers, owner=False),
    "owner-one-table": partial(two_servers, owner=True),
    "site": static_site,
    "site-one-table": static_site,
}


def main() -> None:
    met = []
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM.find(), args=CHROMIUM_FLAGS)
        for name in sys.argv[1:] or CASES:
            with CASES[name]() as urls:
                met.append(compare(browser, name, urls, one_table=name.endswith("one-table")))
    raise SystemExit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
