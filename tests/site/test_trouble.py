"""Storage that is blocked or full, a load that fails, and browsers that lack things."""

import threading

import pytest

from tests.site.conftest import NO_ENGINE

UNSAVED = '[data-notice="unsaved"]'
#: A plain-HTTP address has none of these, and a browser that blocks cookies refuses storage too.
_BARE = """
for (const name of ["serviceWorker", "locks", "storage", "wakeLock"]) delete Navigator.prototype[name];
delete Crypto.prototype.randomUUID;
delete window.caches;
IDBFactory.prototype.open = () => { throw new DOMException("Blocked", "SecurityError"); };
"""
_FILLS = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...what) {
    if (window.full && this.name === "tables") throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, what);
};
const Plain = Worker;
window.Worker = class extends Plain { constructor(...how) { super(...how); window.worker = this; } };
"""
#: Storage answers once `answer()` is called, and no sooner. The page's ten seconds of patience pass at once.
_SLOW = """
const [open, wait] = [IDBFactory.prototype.open.bind(indexedDB), setTimeout];
const answered = new Promise((answer) => { window.answer = answer; });
window.setTimeout = (then, ms, ...more) => wait(then, ms === 10_000 && !window.patient ? 0 : ms, ...more);
IDBFactory.prototype.open = (...what) => {
    const request = open(...what);
    const listen = request.addEventListener.bind(request);
    request.addEventListener = (type, then) => listen(type, async (event) => {
        if (type === "success") window.connection = await answered.then(() => request.result);
        then(event);
    });
    return request;
};
"""
#: As WebKit does when its storage process has gone: the work fails, and the connection stays dead.
_LOSE_CONNECTION = """() => {
    connection.transaction = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
}"""
_IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
_BROKEN_GC = """
const crashOnGc = (module) => {
    const names = WebAssembly.Module.exports(module).map(({ name }) => name);
    if (names.length < 5 && /trampoline_call|JsvError_Check/.test(names)) {
        postMessage({ failed: "load_failed", cause: "wasm-gc" });
        close();
    }
    return module;
};
const { compile } = WebAssembly;
WebAssembly.compile = (bytes) => compile(bytes).then(crashOnGc);
const construct = (Plain, how) => crashOnGc(new Plain(...how));
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct });
"""
_DIES = """
window.workers = 0;
addEventListener("pagehide", (event) => event.stopImmediatePropagation());
window.Worker = class extends Worker {
    constructor(...how) {
        super(...how);
        workers++;
        this.addEventListener("message", (event) => {
            event.stopImmediatePropagation();
            window.news ??= event.data;
        });
    }
};
"""


def answer(body, kind):
    def fault(request):
        request.send_response(200)
        request.send_header("content-type", kind)
        request.send_header("content-length", str(len(body)))
        request.end_headers()
        request.wfile.write(body)

    return fault


def test_with_storage_blocked_on_a_slow_plain_host_it_plays_and_says_that_it_cannot_save(new_phone, host):
    wasm, gate = (host.folder / "engine/pyodide.asm.wasm").read_bytes(), threading.Event()
    host.faults["engine/pyodide.asm.wasm"] = lambda request: (
        gate.wait(60) and answer(wasm, "text/plain")(request)
    )
    phone = new_phone(script=_BARE)
    phone.shows('[data-notice="loading"] progress')
    phone.press("page.hubi")
    phone.shows(".setup")
    assert phone.page.evaluate("document.querySelector('progress').value") < 0.5
    gate.set()

    table = phone.start("hubi", seed=7)
    phone.tap("help", shifting=True)
    phone.shows(UNSAVED)
    phone.home()
    phone.press(f"resume.{table}")
    phone.settle(0)
    phone.tap("help", shifting=True)


def test_a_failed_load_full_storage_and_a_crash_each_mend_and_lose_nothing(new_phone, host):
    host.faults["engine/pyodide.asm.wasm"] = answer(b"<h1>Log in to this network</h1>", "application/wasm")
    phone = new_phone(script=_FILLS, service_workers="block")
    phone.expect_network_errors()
    phone.shows(".failure")
    assert "connection" in phone.page.locator(".failure").inner_text()
    host.faults.clear()
    table = phone.start("hubi", seed=7)
    assert phone.page.locator('[data-notice="failed"]').count() == 0

    phone.tap("help", shifting=True)
    phone.page.evaluate("window.full = true")
    phone.tap("help", shifting=True)
    phone.shows(UNSAVED)
    assert (phone.stored_row(table)["version"], len(phone.stored()["stores"]["entries"])) == (1, 1)

    phone.page.evaluate("window.full = false; worker.dispatchEvent(new ErrorEvent('error'))")
    phone.tap("help", shifting=True)
    assert (phone.stored_row(table)["version"], len(phone.stored()["stores"]["entries"])) == (3, 3)
    phone.page.locator(UNSAVED).wait_for(state="detached")


def test_storage_that_opens_late_or_is_lost_saves_again_with_no_reload(new_phone):
    phone = new_phone(script=_SLOW, service_workers="block")
    phone.shows(UNSAVED)
    table = phone.start("hubi", seed=7)
    phone.tap("help", shifting=True)
    phone.page.evaluate("window.patient = true; answer()")
    phone.until("() => window.connection")
    phone.tap("help", shifting=True)
    phone.page.locator(UNSAVED).wait_for(state="detached")
    for version, loss in enumerate([_LOSE_CONNECTION, "connection.close()"], start=3):
        phone.page.evaluate(loss)
        phone.tap("help", shifting=True)
        assert phone.page.locator(UNSAVED).count() == 0
        assert phone.backend("saved(99)")[0]["turn"] == version + 1

    phone.reload()
    phone.visit("#/")
    phone.shows(UNSAVED)
    phone.page.evaluate("answer()")
    phone.shows(f'[data-key="resume.{table}"]')
    assert phone.page.locator(UNSAVED).count() == 0
    assert phone.stored_row(table)["version"] == 4


@pytest.mark.parametrize(
    "script",
    [NO_ENGINE, "window.Worker = class { terminate() {} };"],
    ids=["no WebAssembly", "no module workers"],
)
def test_too_old_a_browser_is_explained(new_phone, script):
    phone = new_phone(script=script, service_workers="block")
    phone.shows(".failure")
    assert "too old" in phone.page.locator(".failure").inner_text()
    assert phone.backend("create({ game: 'hubi', options: {} }).catch(({ code }) => code)") == "old_browser"


def test_a_page_that_the_host_adds_to_is_kept_and_emptied_caches_fill_again(new_phone, host):
    page = (host.folder / "index.html").read_bytes()
    host.faults["index.html"] = answer(page + b"<!-- a host's own line -->", "text/html")
    phone = new_phone(script=NO_ENGINE)
    phone.until_kept()
    phone.page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    phone.reload()
    phone.until_kept()
    host.stop()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.reload()
    phone.shows(".start")


def with_broken_wasm_gc(host):
    """As on iOS 18, where using either of Pyodide's two wasm-gc modules is the end."""
    [worker] = host.folder.glob("assets/worker-*.js")
    broken = _BROKEN_GC.encode() + worker.read_bytes()
    host.faults[f"assets/{worker.name}"] = answer(broken, "text/javascript")


def test_an_ipad_starts_without_wasm_gc(new_phone, host):
    with_broken_wasm_gc(host)
    phone = new_phone(user_agent=_IPAD, service_workers="block")
    phone.start("huff", seed=7)
    phone.tap("roll")


def test_a_start_that_kills_the_tab_is_tried_more_carefully_and_never_for_ever(new_phone, host):
    with_broken_wasm_gc(host)
    # A tab that dies tells nobody: not that the start has failed, nor that the page is left.
    phone = new_phone(script=_DIES, service_workers="block")
    phone.until("() => window.news")
    assert phone.page.evaluate("news") == {"failed": "load_failed", "cause": "wasm-gc"}
    phone.reload()
    phone.until("() => window.news")
    assert phone.page.evaluate("news.value") is None
    phone.reload()
    phone.shows(".failure")
    assert "keeps crashing" in phone.page.locator(".failure").inner_text()
    assert phone.page.evaluate("workers") == 0
