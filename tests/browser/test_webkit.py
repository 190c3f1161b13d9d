"""A smoke test in WebKit, the engine of every iPad's browser, through its own WebDriver."""

import json
import os
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest

import boopuff
from scripts.system import WEBKIT, XVFB
from tests.browser import printed
from tests.browser.device import LAYOUT, QUICK, UNPAINTED
from tests.ports import free_port

pytestmark = pytest.mark.skipif(not (WEBKIT.find() and XVFB.find()), reason="needs WebKitGTK and Xvfb")
_BOX = "return document.querySelector(arguments[0])?.getBoundingClientRect().toJSON()"
#: The set-up remembers no seed, so the table whose moves are compared is made by hand.
_SEEDED_TABLE = """loadInternals().then(async ({ loadBackend }) => {
    const id = await (await loadBackend()).create({ game: arguments[0], options: { seed: 7 } });
    addEventListener("hashchange", () => { document.body.dataset.seeded = arguments[0]; }, { once: true });
    location.hash = `#/table/${id}`;
})"""


class WebKit:
    def __init__(self, http):
        self._http = http
        self._session = "/session/" + self._call("/session", capabilities={})["sessionId"]
        self._call(f"{self._session}/window/rect", width=450, height=700)

    def _call(self, path, **body):
        answer = self._http.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def close(self):
        self._http.delete(self._session)

    def open(self, url):
        self._call(f"{self._session}/url", url=url)

    def run(self, script, *arguments):
        return self._call(f"{self._session}/execute/sync", script=script, args=arguments)

    def _waiting_for(self, selector):
        deadline = time.monotonic() + 120
        while not self.run(_BOX, selector):
            assert time.monotonic() < deadline, f"{selector} in {self.run('return document.body.innerText')}"
            yield
            time.sleep(0.05)

    def shows(self, selector):
        list(self._waiting_for(selector))

    def click(self, selector, until):
        """Clicks again while nothing comes of it, since a window that has just opened loses clicks."""
        again = 0
        for _ in self._waiting_for(until):
            if time.monotonic() > again and (box := self.run(_BOX, selector)):
                self._click(box)
                again = time.monotonic() + 3

    def _click(self, box):
        """The driver's own click refuses the shapes of a drawing."""
        steps = [
            {
                "type": "pointerMove",
                "x": int(box["x"] + box["width"] / 2),
                "y": int(box["y"] + box["height"] / 2),
            },
            *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
        ]
        self._call(f"{self._session}/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


@contextmanager
def running(*command, **how):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def webkit(tmp_path, host):
    """With no graphics card animations are slow, so only the server's page has them."""
    for toolkit in ("gtk-3.0", "gtk-4.0"):
        (folder := tmp_path / ".config" / toolkit).mkdir(parents=True)
        (folder / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(host.has_server)}\n")
    with ExitStack() as stack:
        screen = stack.enter_context(
            running(XVFB.find(), "-displayfd", "1", "-screen", "0", "480x720x24", stdout=subprocess.PIPE)
        )
        own = {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(tmp_path), "no_proxy": "127.0.0.1"}
        own["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        port = free_port()
        stack.enter_context(running(WEBKIT.find(), f"--port={port}", env=os.environ | own))
        http = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=90, trust_env=False)
        )
        for _ in range(200):
            with suppress(httpx.ConnectError):
                if http.get("/status").is_success:
                    break
            time.sleep(0.05)
        browser = WebKit(http)
        stack.callback(browser.close)
        yield browser


@pytest.mark.both_back_ends
def test_both_games_and_both_stand_ins_play(webkit, host):
    webkit.open(f"{host.url}licences.txt")
    webkit.run("localStorage['boopuff.settings'] = arguments[0]", json.dumps(QUICK | {"format": 1}))
    webkit.open(host.url)
    if host.has_server:
        # Its animations would be slow to paint. The static site, which has none here, is painted.
        webkit.run(UNPAINTED)
    webkit.run("window.faults = []; addEventListener('error', (it) => faults.push(it.message))")
    webkit.run("addEventListener('unhandledrejection', (it) => faults.push(String(it.reason)))")

    for name in ("hubi", "huff"):
        game = boopuff.new_game(name, seed=7)
        webkit.run("location.hash = arguments[0]", f"#/setup/{name}")
        setup = f'.setup:has([data-key^="page.piece.{name}"])'
        webkit.click(f'{setup} [data-key="page.play"]', until=f'.table[data-kind="{name}"]')
        webkit.run(_SEEDED_TABLE, name)
        seeded = f'[data-seeded="{name}"] .table'
        for version in range(3):
            game.play(action := game.legal_actions()[0])
            offer = f'{seeded}[data-version="{version}"]:not([data-busy]) [data-action="{action}"]'
            webkit.shows(offer)
            assert webkit.run(f"return ({LAYOUT})()") == []
            webkit.click(offer, until=f'.table[data-version="{version + 1}"][data-to-move="{game.to_move}"]')
    for name, control in (("compass", '[data-tool="switch 1"]'), ("wolf", '[data-action="press die"]')):
        table = f'.table[data-kind="{name}"]'
        webkit.run("location.hash = arguments[0]", f"#/{name}")
        webkit.click(
            f"{table}:not([data-busy]) {control}", until=f'{table}[data-version]:not([data-version="0"])'
        )
    if host.has_server:
        webkit.run("location.hash = '#/print'")
        webkit.shows(".paper-sheet")
        webkit.run(printed.CATCH)
        webkit.click(".paper-go button", until="body[data-shared]")
        pdf = printed.read_pdf(webkit.run("return shared"))
        printed.check_margins_and_rulers(pdf)
        printed.check_walls_and_slots(pdf)
    assert webkit.run("return faults") == []
    assert not webkit.run(_BOX, '[data-notice="unsaved"]')
