"""Two tabs, a new release, and which voices a phone keeps."""

import json

import boopuff
from scripts.static_site import seal
from tests.browser.static_site import first_released_site
from tests.site.conftest import NO_ENGINE, needed_files

_DEAF = "BroadcastChannel.prototype.postMessage = () => {};"
_WAITING = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"
_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((next) => { worker.onstatechange = next; });
    return Boolean(registration.waiting);
}"""
_FIRST_RELEASES_GAME = """async () => {
    const { backend } = await import("./offline/backend.js");
    const id = await backend.create({ game: "hubi", options: { seed: 7 } });
    await backend.connect(id, { update() {}, status() {} }).send("help", 0);
    return id;
}"""
_REST_IN_THE_FIRST_RELEASE = "void import('./offline/backend.js').then((it) => it.backend.betweenGames())"
_LAST_CLIP_DECODES = """async () => {
    const key = Object.keys(await (await loadInternals()).clips()).at(-1);
    return (await (await loadInternals()).loadClip({ key, wording: 0 })).duration > 0;
}"""
_SAID_BY_THE_DEVICE = """async () => {
    const texts = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
    speechSynthesis.speak = (said) => (texts.push(said.text), said.onend());
    await (await loadInternals()).say(["page.welcome"]);
    return texts.slice(-1);
}"""
_LOCK_HOLDERS = "async () => (await navigator.locks.query()).held.length"


def test_two_tabs_follow_each_other_and_cannot_spoil_a_game(new_phone):
    one = new_phone(service_workers="block")
    table, game = one.start("hubi", seed=7), boopuff.new_game("hubi", seed=7)
    two = one.new_tab(f"#/table/{table}")
    two.settle()
    two.tap("help")
    game.play("help")
    one.settle(0)
    assert one.to_move == "green"

    # Now the second tab hears nothing of a move, and makes one of its own.
    one.page.evaluate(f"() => {{ {_DEAF} }}")
    two.page.evaluate(
        """async (id) => {
            const backend = await (await loadInternals()).loadBackend();
            await new Promise((update) => { window.table = backend.connect(id, { update, status() {} }); });
        }""",
        table,
    )
    one.tap("forest")
    game.play("forest")
    assert two.page.evaluate("table.send('mountains', 1).catch(({ code }) => code)") == "stale_version"
    two.settle(1)
    assert two.update()["view"] == game.view()
    record = json.loads(two.on_table(table, "record()"))
    assert record == one.stored_row(table)["record"] == game.record() | {"decoration": record["decoration"]}

    two.backend("forget(it)", table)
    one.shows(".problem")
    assert one.stored()["stores"] == {"tables": [], "entries": []}


def test_a_new_release_takes_over_only_when_no_tab_is_in_a_game(new_phone, host, site_copy):
    playing = new_phone()
    playing.until_kept()
    table = playing.start("hubi", seed=7)
    resting = playing.new_tab(script=NO_ENGINE)
    resting.until_kept()

    index = site_copy / "index.html"
    index.write_text(index.read_text().replace("<body", '<body data-release="new"'))
    (site_copy / "licences.txt").write_text("new")
    seal(site_copy)
    host.folder = site_copy

    # An upload that is not complete yet is no release.
    host.faults["licences.txt"] = lambda request: request.send_error(404)
    assert not resting.page.evaluate(_UPDATE)
    host.faults.clear()
    host.requests.clear()
    assert resting.page.evaluate(_UPDATE)
    changed = {"service-worker.js", "licences.txt", "index.html"}
    assert {path.rpartition("/")[2] for path in host.requests} <= changed

    resting.backend("betweenGames()")
    playing.tap("help")
    playing.tap("help")
    assert resting.page.evaluate(_LOCK_HOLDERS) == 1
    assert resting.page.evaluate(_WAITING)
    assert playing.page.evaluate("async () => (await fetch('licences.txt')).text()") != "new"

    playing.visit("#/")
    for tab in (playing, resting):
        tab.shows('body[data-release="new"] .start')
    playing.press(f"resume.{table}")
    playing.settle(1)
    assert playing.update()["view"]["turn"] == 3
    assert playing.kept_files() == needed_files(site_copy, "en")


def test_a_phone_with_the_first_release_updates_with_its_voice_and_goes_on_with_its_game(new_phone, host):
    new, host.folder = host.folder, first_released_site()
    phone = new_phone()
    phone.until_kept()
    table = phone.page.evaluate(_FIRST_RELEASES_GAME)
    host.folder = new
    assert phone.page.evaluate(_UPDATE)

    # The train enters a tunnel between the download and the change.
    host.stop()
    phone.expect_network_errors()
    assert phone.page.evaluate(_LAST_CLIP_DECODES)
    phone.page.evaluate("document.body.dataset.old = ''")
    phone.page.evaluate(_REST_IN_THE_FIRST_RELEASE)
    phone.shows('body:not([data-old]) [data-mark="offline-ready"]')
    assert phone.kept_files() == needed_files(new, "en")
    assert phone.page.evaluate(_LAST_CLIP_DECODES)

    phone.press(f"resume.{table}")
    phone.settle(0)
    game = boopuff.new_game("hubi", seed=7)
    for action in ("help", "forest"):
        game.play(action)
    phone.tap("forest")
    assert phone.update()["view"] == game.view()


def test_a_phone_keeps_the_voices_of_the_languages_that_it_uses(new_phone, host):
    phone = new_phone(script=NO_ENGINE, locale="de-DE")
    phone.until_kept()
    assert phone.kept_files() == needed_files(host.folder)
    assert not [path for path in host.requests if path.endswith(".pack")]

    phone.page.evaluate(
        "navigator.serviceWorker.addEventListener('message', (it) => { window.told = it.data })"
    )
    phone.set(language="fr")
    phone.until("() => window.told?.kept === 'fr'")
    assert phone.kept_files() == needed_files(host.folder, "fr")

    host.stop()
    phone.expect_network_errors()
    assert phone.page.evaluate(_LAST_CLIP_DECODES)
    phone.set(language="en", muted=False)
    assert phone.page.evaluate(_SAID_BY_THE_DEVICE) == phone.heard("text")[-1:] != []
