"""A new release, and which voices a phone keeps."""

import json

import pytest

import boopuff
from scripts.launch import ROOT
from scripts.static_site import seal
from tests.browser.device import QUICK
from tests.browser.static_site import released_site
from tests.site.conftest import NO_ENGINE, needed_files

_WAITING = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"
_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((next) => { worker.onstatechange = next; });
    return Boolean(registration.waiting);
}"""
#: Where each has its back end.
RELEASES = {"3156d82": "./offline/backend.js", "bcbf797": "./backends/worker/backend.js"}
_OLD_GAME = """async (module) => {
    const { backend } = await import(module);
    const id = await backend.create({ game: "hubi", options: { seed: 7 } });
    await backend.connect(id, { update() {}, status() {} }).send("help", 0);
    return id;
}"""
_REST = "(module) => void import(module).then((it) => it.backend.betweenGames())"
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


@pytest.mark.parametrize("release", RELEASES)
def test_a_phone_with_an_earlier_release_updates_itself_and_keeps_everything(new_phone, host, release):
    new, host.folder = host.folder, released_site(release)
    phone = new_phone(settings=QUICK | {"volume": 0.25})
    phone.until_kept()
    table = phone.page.evaluate(_OLD_GAME, RELEASES[release])
    house = json.loads((ROOT / "tests/samples/backup-1.json").read_bytes())["storage"]["boopuff.house.k1z9"]
    if release == "bcbf797":
        phone.page.evaluate("(house) => { localStorage['boopuff.house.k1z9'] = house; }", house)
    host.folder = new
    assert phone.page.evaluate(_UPDATE)

    # The train enters a tunnel between the download and the change.
    host.stop()
    phone.expect_network_errors()
    phone.page.evaluate("document.body.dataset.old = ''")
    phone.page.evaluate(_REST, RELEASES[release])
    phone.shows('body:not([data-old]) [data-mark="offline-ready"]')
    assert phone.page.evaluate("async () => (await loadInternals()).settings.volume") == 0.25
    assert phone.kept_files() == needed_files(new, "en")
    assert phone.page.evaluate(_LAST_CLIP_DECODES)

    phone.press(f"resume.{table}")
    phone.settle(0)
    game = boopuff.new_game("hubi", seed=7)
    for action in ("help", "forest"):
        game.play(action)
    phone.tap("forest")
    assert phone.update()["view"] == game.view()

    if release == "bcbf797":
        phone.visit("#/build")
        phone.until("() => !localStorage['boopuff.house.k1z9']")
        [kept] = phone.backend("items.list('house')")
        assert (kept["id"], kept["body"]["walls"]) == ("k1z9", [{"rooms": [0, 1], "wall": "door"}])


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
