"""No game is lost: the grown-ups' list, and records."""

import json
import time
from pathlib import Path

import pytest

import boopuff


def choose_file(device, key, content):
    with device.page.expect_file_chooser() as chooser:
        device.press(key)
    chooser.value.set_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": content})


def download(device, key):
    with device.page.expect_download() as started:
        device.press(key)
    return Path(started.value.path()).read_bytes()


def saved(device):
    return [table["id"] for table in device.backend("saved(99)")]


@pytest.mark.both_back_ends
def test_a_finished_game_stays_listed_after_playing_again_and_its_record_opens(device):
    table, game = device.start("hubi", seed=2, midnight=1), boopuff.new_game("hubi", seed=2, midnight=1)
    device.tap("help")
    game.play("help")
    device.send("play again")
    device.home()
    device.grown_ups()
    record = download(device, f"download.{table}.1")
    assert game.record().items() <= json.loads(record).items()
    assert device.button(f"download.{table}.unfinished").count() == (not device.host.has_server)
    choose_file(device, "saved.open", record)
    device.settle()
    assert device.update()["view"] == game.view()


def test_the_static_site_gives_an_unfinished_record_which_asks_for_its_robots(new_device, site):
    device = new_device(site)
    table = device.start("huff", {"yellow": {"bot": "expert"}}, seed=7)
    view = device.update()["view"]
    device.home()
    device.grown_ups()
    choose_file(device, "saved.open", download(device, f"download.{table}.unfinished"))
    device.button("seat.yellow").select_option("expert")
    device.button("seat.red").select_option("little")
    device.press("setup.play")
    device.settle()
    update = device.update()
    assert device.table != table
    assert (update["view"], update["seats"]["yellow"]["bot"]) == (view, "expert")
    assert update["seats"]["red"]["little"]


@pytest.mark.both_back_ends
def test_tapping_one_spot_deletes_one_game_at_most_and_that_can_be_undone(device):
    older, newer = device.start("huff"), device.start("huff")
    device.home()
    for taps, left in ((4, {older, newer}), (3, {older})):
        device.grown_ups()
        device.shows(f'[data-key="forget.{newer}"]')
        where = "(key) => document.querySelector(`[data-key='${key}']`).getBoundingClientRect()"
        spot = device.page.evaluate(where, f"forget.{newer}")
        for _ in range(taps):
            device.page.touchscreen.tap(spot["x"] + 24, spot["y"] + 24)
        device.press("page.close")
        device.button(f"resume.{newer}").wait_for(state="visible" if newer in left else "detached")
        assert {older, newer} & {*saved(device)} == left


def test_the_compass_keeps_its_table_between_two_games_until_another_day(new_device, server):
    device = new_device(server, url=f"{server.url}compass")
    device.settle()
    table = device.table
    commands = ["switch 1", *(f"press {it}" for it in ("help", "red", "green", "help", "red")), "switch 0"]
    device.home()
    for command in commands:
        device.send(command, table)
    assert device.update(table)["board_facts"]["finished"]
    device.visit("#/compass")
    device.settle()
    device.reload()
    device.settle()
    assert device.table == table
    device.page.clock.set_fixed_time(time.time() + 86_400)
    device.reload()
    device.settle()
    assert device.table != table
