"""Opened once, the site works with no network; and its games are ordinary records."""

import json
import random

import boopuff
from boopuff.lab.bots import make_bot
from scripts.launch import ROOT
from tests.site.conftest import NO_ENGINE, needed_files

SAMPLES = ROOT / "tests" / "samples"
_COUNT_PERSIST = """
navigator.storage.persist = async () => { window.askedToPersist = true; return true; };
"""
_PUT_SAMPLE = """async ({ version, stores }) => {
    const request = indexedDB.open("boopuff", version);
    request.onupgradeneeded = () => {
        const tables = request.result.createObjectStore("tables", { keyPath: "id" });
        const entries = request.result.createObjectStore("entries");
        for (const [, row] of stores.tables) tables.put(row);
        for (const [key, entry] of stores.entries) entries.put(entry, key);
    };
    await new Promise((opened) => { request.onsuccess = opened; });
    request.result.close();
}"""


def play_to_the_end(phone, game):
    """By real taps, with the library playing alongside."""
    bot, rng = make_bot("expert", game), random.Random(1)
    while not game.over:
        action = bot.choose(game.view(), game.events, game.legal_actions(), rng)
        phone.tap(action)
        game.play(action)
    assert phone.over


def open_record(phone, data):
    return phone.backend(
        "openRecord(new Blob([new Uint8Array(it)])).catch(({ code }) => ({ refused: code }))", [*data]
    )


def test_with_the_file_server_stopped_both_games_play_to_the_end_and_again(new_phone, host):
    phone = new_phone(script=_COUNT_PERSIST)
    phone.until_kept()
    assert len(host.requests) < 400, "clips come in packs"
    host.stop()
    phone.reload()
    phone.until_kept()

    sizes = {name: (host.folder / name).stat().st_size for name in needed_files(host.folder, "en")}
    served = "(names) => Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size))"
    assert phone.page.evaluate(served, [*sizes]) == [*sizes.values()], "all is kept, voices included"

    phone.visit("#/print")
    phone.press("paper.spares")
    phone.button("paper.count.door").select_option("1")
    with phone.page.expect_download() as saving:
        phone.press("paper.make")
        phone.press("paper.save")
    assert saving.value.path().read_bytes().startswith(b"%PDF")

    for name, seed in (("hubi", 18), ("huff", 58)):
        table = phone.start(name, seed=seed, quick=True)
        game = boopuff.new_game(name, seed=seed, quick=True)
        play_to_the_end(phone, game)
        made_in_the_browser = boopuff.load(phone.on_table(table, "record()"))
        assert made_in_the_browser.record() == game.record()
        assert made_in_the_browser.view() == phone.update()["view"]
        assert boopuff.load(phone.stored_row(table)["record"]).record() == game.record()

        version = phone.version
        phone.press("page.play_again")
        phone.settle(version)
        assert not phone.over
        phone.tap(phone.offered()[0])
    assert phone.page.evaluate("window.askedToPersist")
    assert phone.on_table(table, "invite()") is None

    for entry, kind in (("compass/", "compass"), ("wolf", "wolf")):
        tab = phone.new_tab(entry, NO_ENGINE)
        assert tab.page.url == f"{host.url}#/{kind}"
        tab.page.close()


def test_what_cpython_and_the_first_release_saved_opens_and_goes_on(new_phone, host):
    phone = new_phone(service_workers="block", script=f"if (!location.search) {{ {NO_ENGINE} }}")
    sample = json.loads((SAMPLES / "browser-1.json").read_bytes())
    phone.expect_network_errors()  # for a text file, the browser asks for the host's own icon
    phone.page.goto(f"{host.url}licences.txt")
    phone.page.evaluate("new Promise((gone) => { indexedDB.deleteDatabase('boopuff').onsuccess = gone; })")
    phone.page.evaluate(_PUT_SAMPLE, sample)
    phone.goto(f"{host.url}?with-engine")

    rows = dict(sample["stores"]["tables"])
    listed = phone.backend("saved(99)")
    assert [table["kind"] for table in listed] == ["wolf", "compass", "huff", "hubi"]
    for table in listed:
        # Not on screen, where the compass would go on by itself.
        update, row = phone.update(table["id"]), rows[table["id"]]
        assert update["version"] == row["version"] > 0
        assert not row["record"] or update["view"] == boopuff.load(row["record"]).view()
        if table["kind"] == "huff":
            assert (update["seats"]["yellow"]["bot"], update["take_back"]) == ("child", False)
        if table["kind"] == "compass":
            assert update["view"]["pieces"].keys() == {"red", "blue"}
    phone.backend("forget(it)", listed[1]["id"])
    assert listed[1]["id"] not in json.dumps(phone.stored())
    assert phone.on_table(listed[1]["id"], "record()") == {"refused": "unknown_table"}

    for name in ("hubi", "huff"):
        game, rng = boopuff.new_game(name), random.Random(1)
        for _ in range(6):
            game.play(rng.choice(game.legal_actions()))
        table = open_record(phone, json.dumps(game.record()).encode("utf-16"))
        for version in range(4):
            action = rng.choice(game.legal_actions())
            game.play(action)
            assert phone.on_table(table, "send(...it)", [action, version]) is None
        record = json.loads(phone.on_table(table, "record()"))
        assert record.pop("decoration", {}).keys() == ({"treat", "costume"} if name == "hubi" else set())
        assert record == game.record()
        assert phone.update(table)["view"] == game.view()

    assert open_record(phone, b'{"format": 99}') == {"refused": "newer_format"}
    assert open_record(phone, "pas un jeu, désolé".encode()) == {"refused": "bad_record"}
    track = "départ paille bois"
    assert phone.backend('query("huff", "text", it)', {"bytes": [*track.encode("cp1252")]}) == {"text": track}
    huge = "openRecord(new Blob([new Uint8Array(17e6)])).catch(({ code }) => code)"
    assert phone.backend(huge) == "record_too_large"
