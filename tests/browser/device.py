"""One browser context with the page in it, and what a test does there."""

import json
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

SIZES = [(360, 640), (844, 390), (1024, 768), (1920, 1080)]
#: No sound, no pauses and no introductions, so that a whole game takes seconds.
QUICK = {
    "language": None,
    "muted": True,
    "volume": 0.75,
    "music": True,
    "voices": {},
    "listening": False,
    "hints": True,
    "reminders": True,
    "placeChips": False,
    "pace": 0,
    "tapGuard": 0,
    "learnt": ["intro.hubi", "intro.huff", "intro.compass", "intro.wolf"],
    "winsBelow": {},
    "setups": {},
    "standIns": {},
    "standInsUntil": {},
    "bedtime": {"table": "", "until": 0, "asleep": False},
    "toldOfSleep": True,
    "compass": {},
}
_HERE = Path(__file__).parent
LAYOUT = (_HERE / "layout.js").read_text(encoding="utf-8")
_AXE = _HERE.parents[1] / "node_modules/axe-core/axe.min.js"
_FIRST_VISIT = """
window.said = [];
{
    let seed = 1;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}
document.addEventListener("boopuff:said", (event) => window.said.push(event.detail));
try {
    if (SETTINGS) localStorage["boopuff.settings"] ??= JSON.stringify({ format: 1, ...SETTINGS });
} catch {}
"""
#: Painting in software is a third of a test's cost. What is transparent is still laid out and takes taps.
UNPAINTED = """
window.unpainted = new CSSStyleSheet();
unpainted.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
document.adoptedStyleSheets = [unpainted];
"""
_PAINT = "(on) => { if (window.unpainted) unpainted.disabled = on; }"
_VISIT = """(address) => new Promise((arrived) => {
    if (location.hash === address) return arrived();
    addEventListener("hashchange", () => arrived(), { once: true });
    location.hash = address;
})"""
#: The settings come first, since bedtime would bar the way. The page opens its start afresh, even from there.
_LEAVE = """async (usual) => {
    const { loadWords, remember, settings } = await loadInternals();
    const otherLanguage = settings.language !== usual.language;
    remember(usual);
    if (otherLanguage) await loadWords();
    const oldURL = location.href;
    history.pushState(null, "", "#/");
    dispatchEvent(new HashChangeEvent("hashchange", { oldURL }));
}"""
#: The settings come again, since a table writes some until it is left.
_FORGET = """async (usual) => {
    const { clearNotice, forgetLessons, remember } = await loadInternals();
    forgetLessons();
    remember(usual);
    for (const { dataset } of document.querySelectorAll("[data-notice]")) clearNotice(dataset.notice);
    for (const name of ["canShare", "share"]) delete navigator[name];
    window.watcher?.disconnect();
    window.said = [];
}"""
_BACKEND = "(await (await loadInternals()).loadBackend())"
_MIDDLE = """(selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
}"""
#: The art's hidden shapes are taken out meanwhile, since axe would spend most of its time on them.
_AUDIT = """async () => {
    const sprites = document.querySelectorAll(".sprites");
    for (const sheet of sprites) sheet.remove();
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    document.body.append(...sprites);
    return violations;
}"""
_SETTLED = """(after) => {
    const table = document.querySelector(".table[data-version]:not([data-busy])");
    return table && Number(table.dataset.version) > after;
}"""


class Device:
    def __init__(self, browser, host, *, settings=QUICK, size=SIZES[2], url=None, script="", **context):
        """`settings=None` is a first visit. `script` runs before the page; `context` goes to Playwright."""
        self.host, self.faults, self._network_errors = host, [], False
        usual = {"reduced_motion": "reduce", "has_touch": True, "locale": "en-GB"}
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **usual | context)
        self.context.set_default_timeout(60_000)
        self.context.add_init_script(_FIRST_VISIT.replace("SETTINGS", json.dumps(settings)) + script)
        self._own = {urlsplit(host.url).hostname, urlsplit(url or host.url).hostname, None}
        self.context.on("request", self._requested)
        self.page = self.context.new_page()
        self.page.on("console", self._logged)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        host.devices.append(self)
        self.goto(url or host.url)

    def _requested(self, request):
        if urlsplit(request.url).hostname not in self._own:
            self.faults.append(f"A request to another host: {request.url}")

    def _logged(self, message):
        network = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not (network and self._network_errors):
            self.faults.append(f"{message.text} ({message.location['url']})")

    def expect_network_errors(self):
        """Chromium logs each refused or failed request as an error."""
        self._network_errors = True

    def close(self):
        self.host.devices.remove(self)
        self.context.close()

    def reset(self):
        """Undoes what a test may have changed, and leaves an idle start page."""
        self.page.evaluate(_LEAVE, QUICK)
        self.until(
            "() => document.querySelector('body:has(.start):not(:has([data-notice=loading]))') !== null"
        )
        self.page.evaluate(_FORGET, QUICK)
        self.page.emulate_media(reduced_motion="reduce")
        self.resize(SIZES[2])

    def forget_faults(self):
        self.faults.clear()
        self._network_errors = False

    @contextmanager
    def painted(self):
        self.page.evaluate(_PAINT, True)
        yield
        self.page.evaluate(_PAINT, False)

    @contextmanager
    def animated(self, rate=50):
        """Animations play, and so many times as fast."""
        self.page.emulate_media(reduced_motion="no-preference")
        session = self.context.new_cdp_session(self.page)
        session.send("Animation.setPlaybackRate", {"playbackRate": rate})
        yield
        session.send("Animation.setPlaybackRate", {"playbackRate": 1})
        self.page.emulate_media(reduced_motion="reduce")

    def shows(self, selector):
        self.page.locator(selector).first.wait_for(state="visible")

    def visit(self, address):
        self.page.evaluate(_VISIT, address)

    def home(self):
        self.visit("#/")
        self.shows(".start")

    def goto(self, url):
        self.page.goto(url)
        self._ready()

    def reload(self):
        self.page.reload()
        self._ready()

    def _ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached")
        # Words take other room once the typeface has come.
        self.page.evaluate(
            "document.fonts.load(`1em ${getComputedStyle(document.body).fontFamily}`).then(() => {})"
        )

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.until("([width, height]) => innerWidth === width && innerHeight === height", size)

    def set(self, **settings):
        """Changes this device's settings, as the grown-ups' dialog would."""
        self.page.evaluate(
            """async (changes) => {
                const { remember, settings } = await loadInternals();
                const other = "language" in changes && changes.language !== settings.language;
                remember(changes);
                if (other) await (await loadInternals()).loadWords();
            }""",
            settings,
        )

    def backend(self, call, argument=None):
        """Calls the page's back end, as in `backend("saved(99)")`; the argument is named `it`."""
        return self.page.evaluate(f"async (it) => {_BACKEND}.{call}", argument)

    def start(self, game, seats=None, *, wait=True, **options):
        """Makes a table without the set-up screen, opens it and returns its id."""
        setup = {"game": game, "options": {"seed": 1} | options, "seats": seats or {}}
        table = self.backend("create(it)", setup)
        self.visit(f"#/table/{table}")
        if wait:
            self.settle()
        return table

    def until(self, condition, argument=None):
        """Waits for a JavaScript function's first true result. Playwright's own wait would need `eval`."""
        return self.page.evaluate(
            f"""async (it) => {{
                const holds = {condition}, deadline = performance.now() + 60000;
                while (performance.now() < deadline) {{
                    const result = await holds(it);
                    if (result) return result;
                    await new Promise((again) => setTimeout(again, 5));
                }}
                throw new Error(`Never true for ${{it}}: ${{holds}}`);
            }}""",
            argument,
        )

    def settle(self, after=-1):
        """Waits until the table shows a version above `after`, with its scenes played."""
        self.until(_SETTLED, after)

    def _table(self, name):
        return self.page.evaluate("(name) => document.querySelector('.table').getAttribute(name)", name)

    @property
    def table(self):
        return self._table("data-id")

    @property
    def version(self):
        return int(self._table("data-version"))

    @property
    def over(self):
        return self._table("data-over") is not None

    @property
    def to_move(self):
        return self._table("data-to-move")

    def _at_table(self, expression, argument=None, table=None):
        """Evaluates with a `table` of its own and that table's first `update`, unnoticed by the screen."""
        return self.page.evaluate(
            f"""async ([id, it]) => {{
                const backend = {_BACKEND};
                let table;
                const update = await new Promise((update) => {{
                    id ??= document.querySelector(".table").dataset.id;
                    table = backend.connect(id, {{ update, status() {{}} }});
                }});
                return Promise.resolve({expression}).finally(() => table.close());
            }}""",
            [table, argument],
        )

    def update(self, table=None):
        """The table's present `Update`, as this device is told it."""
        return self._at_table("update", table=table)

    def ask(self, question):
        return self._at_table("table.ask(it)", question)

    def record(self):
        return self._at_table("table.record()")

    def send(self, action, table=None):
        """Moves as another tab would."""
        self._at_table("table.send(it, update.version)", action, table)

    def offered(self):
        """The actions that can be tapped."""
        found = "[...document.querySelectorAll('.table [data-action]')].map((it) => it.dataset.action)"
        return list(dict.fromkeys(self.page.evaluate(found)))

    def touch(self, selector):
        """A real touch on the middle of an element, without Playwright's waits for frames."""
        self.page.touchscreen.tap(*self.until(_MIDDLE, selector))

    def tap(self, action, *, shifting=False):
        """Touches an action on the board, and waits for what follows.

        With `shifting`, a notice may come or go and move the board, so Playwright makes sure of the hit.
        """
        version = self.version
        # Hubi's help has two targets, and a piece may stand in the middle of the one in its room.
        selector = ".hubi-ask" if action == "help" else f'.table [data-action="{action}"]'
        if shifting:
            self.page.locator(selector).first.tap()
        else:
            self.touch(selector)
        self.settle(version)

    def key(self, key):
        """Presses a key that acts, and waits for what follows."""
        version = self.version
        self.page.keyboard.press(key)
        self.settle(version)

    def button(self, key):
        """One of the page's own controls, by the key of its label."""
        return self.page.locator(f'[data-key="{key}"]').last

    def press(self, key):
        self.button(key).tap()

    def grown_ups(self, key="page.grown_ups"):
        """Opens a grown-ups' dialog, by reading the gate's numbers."""
        self.press(key)
        for number in self.gate_numbers():
            self.press(f"gate.{number}")

    def gate_numbers(self):
        self.shows("dialog.gate strong")
        return [word.get_attribute("data-number") for word in self.page.locator("dialog.gate strong").all()]

    def heard(self, part="key"):
        """The keys (or with "text", the words) of the lines said since the last call."""
        return [line[part] for line in self.page.evaluate("window.said.splice(0)")]

    def hear(self, prefix=""):
        """Waits for a line whose key begins so, then returns `heard()`."""
        self.until("(prefix) => window.said.some((line) => line.key.startsWith(prefix))", prefix)
        return self.heard()

    def announced(self):
        """What the live region holds for a screen reader."""
        return self.page.locator("#announcer p").all_text_contents()

    def pictured(self):
        """The symbols in the caption and on the standing tip's card."""
        uses = "[...document.querySelectorAll('.caption-pictures use, [data-tip] use')]"
        return self.page.evaluate(f"{uses}.map((it) => it.getAttribute('href').slice(1))")

    def axe(self):
        """What axe-core finds wrong with the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {_AXE.read_text(encoding='utf-8')} }}")
        # It passes over the contrast of what is transparent.
        with self.painted():
            found = self.page.evaluate(_AUDIT)
        return [f"{fault['id']}: {node['html'][:160]}" for fault in found for node in fault["nodes"]]

    def layout_faults(self):
        """What scrolls, is cut off, overlaps, is under 48 px or lies along the bottom edge."""
        return self.page.evaluate(LAYOUT)
