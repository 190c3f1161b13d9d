"""The album, on both back ends: its pictures, the replays, and the PNG."""

import json
import sqlite3
import struct
from contextlib import closing
from pathlib import Path

import pytest

import boopuff
from boopuff.games import new_match
from tests.browser.device import SIZES
from tests.browser.haunted_house import HOUSE, experts_play, rooms_seen

SAMPLES = Path(__file__).parents[1] / "samples"
_BRIGHTNESS = """(it) => [getComputedStyle(it).color, getComputedStyle(it).backgroundColor].map(
    (colour) => colour.match(/\\d+/g).slice(0, 3).reduce((sum, part) => sum + part / 3, 0))"""
_SHARE_SHEET = """
navigator.canShare = ({ files }) => files[0].type === "image/png";
navigator.share = async ({ files }) => { window.shared = files[0].size; };
"""
_HUBIS_ROOM = """() => {
    const hubi = document.querySelector('[data-figure="hubi"] use')?.getBoundingClientRect();
    const floor = document.querySelector(".house-edge").getBoundingClientRect();
    const cell = (at, size, from, whole) => Math.floor((4 * (at + size / 2 - from)) / whole);
    if (!hubi) return null;
    const row = cell(hubi.y, hubi.height, floor.y, floor.height);
    return 4 * row + cell(hubi.x, hubi.width, floor.x, floor.width);
}"""


def open_record(device, record):
    return device.backend("openRecord(new Blob([it]))", json.dumps(record))


def sample(game):
    return json.loads((SAMPLES / f"record-1-{game}.json").read_text("utf-8"))


def open_album(device):
    """The keys of its pictures."""
    device.home()
    device.press("page.album")
    device.shows('.pictures[aria-busy="false"], .pictures[aria-busy="false"] + .album-foot')
    return [card.get_attribute("data-key") for card in device.page.locator(".pictures button").all()]


def damage(device, table):
    """Its picture has to be made afresh, from a table that cannot be read."""
    device.host.stop()
    with closing(sqlite3.connect(next(device.host.data_dir.glob("*.sqlite3")))) as database, database:
        database.executescript("DELETE FROM games; DELETE FROM indexed_tables")
        database.execute("UPDATE tables SET setup = '{}' WHERE id = ?", (table,))
    device.host.start()


def test_finished_games_leave_pictures_and_a_damaged_one_hides_no_other(new_device, host):
    device = new_device(host)
    assert open_album(device) == []
    assert "album.empty" in device.heard()
    old, broken = open_record(device, sample("huff")), open_record(device, sample("hubi"))
    twice = device.start("hubi", midnight=1)
    device.key("h")
    treat, costume = map(device.update()["decoration"].get, ("treat", "costume"))
    device.press("page.play_again")
    device.settle(1)
    unfinished = device.start("hubi")
    device.home()
    damage(device, broken)
    device.expect_network_errors()

    assert open_album(device) == [f"album.{twice}.0", f"album.{old}.0"]
    device.shows(f'.pictures li:first-child use[href="#treat-{treat}"]')
    met = [it.get_attribute("data-decoration") for it in device.page.locator("[data-met]").all()]
    assert (met, device.page.locator("[data-decoration]").count()) == ([treat, costume], 20)
    assert device.page.locator(".album-foot").inner_text().endswith(": 1.")
    device.host.stop()
    device.home()
    device.press("page.album")
    device.shows(".album .problem")
    assert device.axe() == []
    # axe passes over text that has the colour of its background.
    ink, paper = device.page.locator(".album .problem").evaluate(_BRIGHTNESS)
    assert paper - ink > 128, "the error can be read"
    device.host.start()
    device.visit(f"#/album/{unfinished}/0")
    device.shows(".message .problem")
    assert "not in the album" in device.page.locator(".problem").inner_text()


@pytest.mark.both_back_ends
def test_a_replay_steps_through_the_game_with_hubi_in_sight(device):
    match = new_match("hubi", {"house": HOUSE, "seed": 3, "patience": 1})
    positions = [(match.view()["pieces"], None)]
    positions += [(view["pieces"], match.reveal()["hubi"]) for _, view in experts_play(match)]
    assert boopuff.load(match.record()).over
    table = open_record(device, match.record())
    device.press("page.album")
    device.press(f"album.{table}.0")
    device.shows(".replay[data-ended]:not([data-playing])")
    device.shows(".replay-print use[href^='#costume-']")

    device.page.locator('[data-key="album.position"]').fill("0")
    for step, position in enumerate(positions):
        device.shows(f'.replay[data-step="{step}"]')
        assert (rooms_seen(device), device.page.evaluate(_HUBIS_ROOM)) == position
        device.page.keyboard.press("ArrowRight")
    device.shows(".replay[data-ended]")
    device.press("album.step_back")
    device.shows(f'.replay[data-step="{len(positions) - 1}"]')


def test_the_album_fits_every_screen_and_a_grown_up_saves_a_picture(new_device, server):
    device = new_device(server)
    oldest = open_record(device, sample("hubi"))
    evening = device.backend("create(it)", {"game": "hubi", "options": {"midnight": 1}})
    for action in ["help", "play again"] * 13:
        device.send(action, evening)
    assert open_album(device) == [f"album.{evening}.{number}" for number in range(12, 0, -1)]
    device.shows(".pictures li:first-child svg")
    assert device.page.locator(".pictures li:last-child svg").count() == 0, "it is not in sight yet"
    device.page.locator(".pictures li").last.scroll_into_view_if_needed()
    device.shows(".pictures li:last-child svg")
    assert device.axe() == []
    device.button("album.more").press("Enter")
    device.until("(key) => document.activeElement.dataset.key === key", f"album.{evening}.0")
    assert device.page.locator(".pictures li").count() == 2, "only one page is kept in memory"
    device.page.keyboard.press("Tab")
    device.page.keyboard.press("Enter")
    device.until("(id) => location.hash === `#/album/${id}/0`", oldest)
    device.shows(".replay[data-ended]")
    assert device.axe() == []
    for size in SIZES:
        device.resize(size)
        assert device.layout_faults() == []

    device.grown_ups()
    with device.page.expect_download() as saved:
        device.press("album.save")
    png = Path(saved.value.path()).read_bytes()
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (1600, 1200))
    # A picture whose symbols were left behind is blank, and packs into a few kilobytes.
    assert len(png) > 200_000
    device.page.evaluate(f"() => {{ {_SHARE_SHEET} }}")
    device.press("album.save")
    assert device.until("() => window.shared") == len(png)


def test_without_a_connection_the_album_speaks_of_no_game(new_device, server):
    device = new_device(server)
    device.expect_network_errors()
    device.context.set_offline(True)
    device.press("page.album")
    assert device.page.locator(".lost h1").inner_text() == "This page could not be opened"
