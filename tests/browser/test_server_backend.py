"""web/backends/server/backend.ts on its own, in Chromium, at a plain-HTTP name that is no secure context."""

import json

import pytest

from tests.browser.chromium import HOME
from tests.server.servers import Seat, Threaded, wait_for

START = """async (module) => {
  window.backend = (await import(module)).backend;
  window.seen = { updates: [], statuses: [], unsaved: false };
  backend.start({ progress() {}, canSave() {}, cannotSave: () => (seen.unsaved = true) });
  window.sit = (id) => new Promise((resolve) => {
    window.table = backend.connect(id, {
      update: (update) => resolve(update, seen.updates.push(update)),
      away: (pieces) => (seen.away = pieces),
      status(status, refusal) {
        seen.statuses.push(status);
        if (status === "lost") resolve(refusal.code);
      },
    });
  });
}"""


@pytest.fixture
def home(tmp_path):
    with Threaded(tmp_path, public_url=f"http://{HOME}:{{port}}") as server:
        yield server


@pytest.fixture
def visit(browser, built_page, home):
    built = json.loads((built_page / ".vite/manifest.json").read_bytes())
    context = browser.new_context()
    page = context.new_page()
    # The back end's module brings the whole page along, which cannot start without its words.
    page.route("**/speech/*.json", lambda route: route.abort())

    def visit(fragment="", before=""):
        page.goto("about:blank")
        page.goto(f"http://{HOME}:{home.port}/healthz{fragment}")
        assert page.evaluate("isSecureContext") is False
        page.evaluate(f"() => {{ {before} }}")
        page.evaluate(START, f"/{built['backends/server/backend.ts']['file']}")
        return page

    yield visit
    context.close()


def until(page, condition):
    wait_for(lambda: page.evaluate(condition))


def new_game(page):
    id = page.evaluate("backend.create({game: 'hubi', options: {}})")
    page.evaluate("id => sit(id)", id)
    return id


def test_links_are_traded_for_access_and_leave_the_address(visit, home):
    host, other = home.table(), home.table("hubi")
    page = visit()
    assert page.evaluate("backend.saved(99)") == []
    assert page.evaluate("id => sit(id)", host.id) == "no_token"

    link = host.request("GET", "/invitation").json()["url"]
    for end in ("", ".", ")", "/", "%20", "?utm_source=x"):
        page = visit(link[link.index("#") :] + end, before="localStorage.clear()")
        assert page.url.endswith(f"#/table/{host.id}")
        assert page.evaluate("id => sit(id)", host.id)["host"] is False
    assert page.evaluate("table.invite()") == link
    assert [table["id"] for table in visit().evaluate("backend.saved(99)")] == [host.id]
    page.evaluate("id => backend.forget(id)", host.id)
    assert page.evaluate("backend.saved(99)") == []

    assert "#" not in visit(f"#key={home.folder.owner_key()}).").url
    page = visit("#key=someone-elses")
    assert [table["id"] for table in page.evaluate("backend.saved(99)")] == [other.id, host.id]
    assert page.evaluate("id => sit(id)", other.id)["host"] is True


def test_a_removed_guest_joins_by_a_new_link_and_frees_its_seat_by_deleting_the_game(visit, home):
    def join():
        link = host.request("GET", "/invitation").json()["url"]
        page = visit(link[link.index("#") :])
        page.evaluate("id => sit(id).then((update) => table.send('claim red', update.version))", host.id)
        return page

    host = home.table("hubi")
    join()
    page = join()
    assert [guest["pieces"] for guest in host.request("GET", "/devices").json()["guests"]] == [["red"]]
    host.request("DELETE", "/devices")
    until(page, "seen.statuses.at(-1) === 'lost'")
    page = join()
    assert host.look()["seats"]["red"]["claimed"]
    page.evaluate("id => backend.forget(id)", host.id)
    assert host.look()["seats"]["red"]["mine"]


def test_the_owners_device_keeps_a_table_at_which_it_was_removed_as_a_guest(visit, home):
    visit(f"#key={home.folder.owner_key()}")
    for at_table in (True, False):
        host = home.table("hubi")
        link = host.request("GET", "/invitation").json()["url"]
        page = visit(link[link.index("#") :])
        assert page.evaluate("id => sit(id)", host.id)["host"] is False
        if not at_table:
            page.evaluate("table.close()")
        host.request("DELETE", "/devices")
        if at_table:
            until(page, "seen.updates.at(-1).host")
        assert page.evaluate("id => backend.records(id)", host.id) == []
        assert "lost" not in page.evaluate("seen.statuses")


def test_the_host_hears_of_a_guest_who_stays_away_and_can_remove_it(visit, home):
    page = visit()
    page.clock.install()
    id = new_game(page)
    guest = Seat(home, {"id": id, "token": home.folder.owner_key()}).guest()
    with guest.socket():
        guest.send("claim red")
    wait_for(lambda: page.clock.run_for(1_000) or page.evaluate("seen.away?.[0] === 'red'"))
    page.evaluate("table.guests().then(([guest]) => table.removeGuest(guest.id))")
    until(page, "seen.away.length === 0 && seen.updates.at(-1).seats.red.mine")


def test_a_move_and_a_house_made_while_the_server_is_away_arrive_once(visit, home):
    page = visit(
        before="Object.defineProperty(window, 'localStorage', { get() { throw Error('blocked'); } })"
    )
    new_game(page)
    assert page.evaluate("seen.unsaved")
    home.stop()
    house = {"kind": "house", "id": "a", "version": 0, "body": {"walls": []}}
    assert page.evaluate("house => backend.items.put(house)", house)["unsaved"]
    until(page, "seen.statuses.at(-1) === 'offline'")
    page.evaluate("void (window.sent = table.send('help', 0))")
    home.start()
    assert page.evaluate("sent.then(() => seen.updates.map((update) => update.version))") == [0, 1]
    assert page.evaluate("table.send('help', 0).catch((error) => error.code)") == "stale_version"
    assert page.evaluate("seen.statuses") == ["online", "offline", "online"]
    wait_for(lambda: page.evaluate("backend.items.list('house')") == [house | {"version": 1}])


def test_a_locked_phone_notices_its_dead_socket_and_catches_up_in_silence(visit, home):
    remember = (
        "window.WebSocket = class extends WebSocket { constructor(url) { super(url); window.last = this; } }"
    )
    page = visit(before=remember)
    page.clock.install()
    id = new_game(page)
    page.evaluate("void (last.onmessage = null)")
    owner = {"Authorization": f"Bearer {home.folder.owner_key()}"}
    home.http.post(f"/api/tables/{id}/moves", json={"id": "a", "version": 0, "action": "help"}, headers=owner)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.fast_forward(5_000)
    until(page, "seen.updates.length === 2")
    assert page.evaluate("[seen.updates[1].version, seen.updates[1].scenes]") == [1, []]

    # This time the move gets through, and only its answer is lost.
    page.evaluate("void (last.onmessage = null, window.sent = table.send('help', 1))")
    wait_for(lambda: home.http.get(f"/api/tables/{id}", headers=owner).json()["version"] == 2)
    page.clock.fast_forward(5_000)
    assert page.evaluate("sent.then(() => seen.updates.map((update) => update.version))") == [0, 1, 2]
