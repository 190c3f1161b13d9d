"""The first screen's weight, how soon a tap starts its move, and how evenly the boards move.

Chromium runs at a phone's size with its CPU slowed four times, and with sound and animation on. It plays a
whole game of each kind against a real server. Times run from the finger's lifting. A move has started when
the figure is painted setting off; the ring under the finger does not count. Its outcome begins with the first
frame that the table's answer sets in motion. Frames count from each touch until the next child may move:
the full-screen moments are among them, and the idle time between turns is not. So are the frames
in which a table opens.
It fails if a target is missed. Run, on a quiet machine: python -m benchmarks.page
"""

import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.server.running import boopuff, verdict
from boopuff.core.engine.rules import Json
from boopuff.games import GAMES, new_match
from scripts.page import build
from scripts.system import CHROMIUM, CHROMIUM_FLAGS

SLOWDOWN = 4
#: How long a finger rests on the glass, and how long a child looks before it taps.
FINGER_MS, LOOK_MS = 80, 700
#: The fullest boards.
OPTIONS: dict[str, Json] = {
    "hubi": {"players": ["green", "red", "yellow", "blue"], "level": 2, "seed": 1},
    "huff": {"players": ["red", "yellow", "blue"], "quick": True, "seed": 1},
}
_TARGETS = """() => Object.fromEntries([...document.querySelectorAll(".table [data-action]")].map((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return [it.dataset.action, { x: x + width / 2, y: y + height / 2 }];
}))"""


class Tap(NamedTuple):
    """In milliseconds. A move that never starts takes for ever."""

    action: str
    start: float
    outcome: float
    frames: list[float]


class Phone:
    def __init__(self, page: Page, slowdown: int) -> None:
        self.page = page
        self.session = page.context.new_cdp_session(page)
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.add_init_script(path=Path(__file__).with_suffix(".js"))

    def first_screen(self, url: str) -> float:
        """Opens the page, and returns the kilobytes that it took."""
        loaded: list[dict[str, Any]] = []
        self.session.on("Network.loadingFinished", lambda event: loaded.append(event))
        self.session.send("Network.enable")
        self.page.goto(url, wait_until="networkidle")
        self.page.wait_for_selector(".start")
        self.session.send("Network.disable")
        self.page.tap(".logo")  # a family's first tap, which starts the sound, comes before any game
        return float(sum(event["encodedDataLength"] for event in loaded)) / 1000

    def open_table(self, game: str) -> list[float]:
        """Returns the frames from the request until the first move is on offer."""
        table = {"game": game, "options": OPTIONS[game], "seats": {}}
        return list(self.page.evaluate("(table) => watchOpening(table)", table))

    def play(self, game: str) -> Iterator[Tap]:
        """The expert's moves, but the wolf blows where he points."""
        match, expert, rng = new_match(game, OPTIONS[game]), GAMES[game].bots["expert"](), Random(0)
        while not match.over:
            self.page.wait_for_timeout(LOOK_MS)
            targets, wanted = self.page.evaluate(_TARGETS), match.ask(expert, rng)
            action = wanted if wanted in targets else next(iter(targets))
            match.play(action)
            yield Tap(action, **self._tap(targets[action]))

    def _tap(self, point: Json) -> Any:
        self.page.evaluate("watchTap()")
        self.session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        self.page.wait_for_timeout(FINGER_MS)
        self.session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self.page.evaluate("watched")


@contextmanager
def phone_and_address(slowdown: int = SLOWDOWN) -> Iterator[tuple[Phone, str]]:
    build()
    with (
        tempfile.TemporaryDirectory() as folder,
        boopuff(Path(folder)) as server,
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=CHROMIUM.find(), args=CHROMIUM_FLAGS) as browser,
    ):
        page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True, locale="en-GB")
        page.set_default_timeout(120_000)
        yield Phone(page, slowdown), f"http://127.0.0.1:{server.port}/"


def within(times: list[float], share: float) -> float:
    """The time that this share of them does not exceed."""
    return sorted(times)[math.ceil(share * len(times)) - 1]


def even(what: str, frames: list[float]) -> dict[str, bool]:
    frame, longest = round(within(frames, 0.95)), round(max(frames))
    return {
        f"{what}: 19 frames in 20 within 17 ms: {frame}, of {len(frames)}": frame <= 17,
        f"{what}: no frame over 100 ms: {longest}": longest <= 100,
    }


def judged(game: str, opening: list[float], taps: list[Tap]) -> dict[str, bool]:
    start, outcome = within([tap.start for tap in taps], 0.9), within([tap.outcome for tap in taps], 0.9)
    print(f"{game}: 9 outcomes in 10 begin within {outcome:.0f} ms", flush=True)
    blows = [frame for tap in taps if tap.action.startswith("blow") for frame in tap.frames]
    return {
        f"{game}: 9 taps in 10 start their move within 100 ms: {start:.0f}, of {len(taps)}": start <= 100,
        f"{game}: no frame over 100 ms as it opens: {max(opening):.0f}": round(max(opening)) <= 100,
        **even(game, [frame for tap in taps for frame in tap.frames]),
        **(even("the wolf's blows", blows) if game == "huff" else {}),
    }


def main() -> None:
    with phone_and_address() as (phone, address):
        kilobytes = phone.first_screen(address)
        targets = {f"first screen under 300 kB: {kilobytes:.0f}": kilobytes < 300}
        for game in OPTIONS:
            targets |= judged(game, phone.open_table(game), list(phone.play(game)))
    verdict(targets)


if __name__ == "__main__":
    main()
