"""The house builder: building, hiding, sending and playing a house."""

import json
from pathlib import Path

import boopuff
from boopuff.games.hubi.rules.house_text import read_walls
from tests.browser.device import Device
from tests.browser.haunted_house import HOUSE, tab_to
from tests.browser.test_setup import press

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "house-1.json").read_bytes())
CARDS = {"free": "free", "mouse hole": "mouse", "rabbit window": "rabbit", "solid": "solid", "door": "door"}
READY = ".foot [data-ready]"


def walls(device):
    return device.page.locator(".slot").evaluate_all("(slots) => slots.map((it) => it.dataset.wall ?? null)")


def left(device, wall):
    return device.button(f"build.wall.{wall}").locator(".pips i").count()


def open_builder(device, address="#/build"):
    device.visit(address)
    device.shows(".builder")


def keep(device, **entries):
    """Puts texts into the browser's storage, as houses with these ids."""
    stored = {f"boopuff.house.{id}": text for id, text in entries.items()}
    device.page.evaluate("(it) => { Object.assign(localStorage, it); }", stored)


def shows_no_wall(device):
    return device.page.locator('#screen [data-figure^="wall"], #screen [data-wall]').count() == 0


def test_a_house_built_by_taps_is_sent_to_a_fresh_browser_with_no_server_and_won_there(
    browser, new_device, site
):
    builder = new_device(site, size=(360, 640))
    builder.press("page.build")
    builder.shows(".builder")
    for wall, card in CARDS.items():
        builder.touch(f'[data-key="build.wall.{card}"]')
        for slot in (slot for slot, it in enumerate(read_walls(HOUSE)) if it == wall):
            builder.touch(f'[data-key="build.slot.{slot}"]')
    builder.hear("build.ready")
    builder.press("build.hide_it")
    builder.hear("build.hand_over")
    assert shows_no_wall(builder)
    builder.grown_ups()
    link = builder.button("build.link").input_value()
    assert link == f"{site.url}#/build/{SAMPLE['code']}"
    builder.until("() => document.querySelector('dialog img').naturalWidth > 0")

    friend = Device(browser, site, url=link)
    try:
        friend.shows(".secret")
        friend.home()
        friend.shows('[data-mark="offline-ready"]')
        friend.context.set_offline(True)
        friend.reload()
        friend.press("page.build")
        friend.page.locator(".street [data-hidden]").tap()
        friend.hear("build.secret")
        assert shows_no_wall(friend)
        friend.grown_ups()
        friend.until("() => document.querySelector('dialog img')?.naturalWidth > 0")
        friend.press("page.close")
        friend.press("page.play")
        friend.settle()
        while not friend.over:
            friend.tap(friend.ask("hint")["action"])
        update = friend.update()
        assert (update["view"]["winners"] != [], update["reveal"]["house"]) == (True, HOUSE.strip())

        version = friend.version
        friend.press("page.play_again")
        friend.settle(version)
        assert json.loads(friend.record())["options"].get("house") is None
        friend.visit("#/build")
        friend.page.locator('.street [data-key^="build.house"]:not([data-hidden])').tap()
        friend.shows(READY)
        assert tuple(walls(friend)) == read_walls(HOUSE)
        assert friend.faults == []
    finally:
        friend.close()


def test_what_is_unfair_is_shown_and_spoken_for_the_team_in_sight(new_device, host):
    device = new_device(host)
    open_builder(device)
    press(device, "build.wall.solid build.slot.20 build.wall.rabbit build.slot.23")
    device.hear("build.out_of_reach.red")
    device.shows('[data-unfair="red 15"]')
    press(device, "build.team page.piece.hubi.yellow page.piece.hubi.blue option.done")
    device.hear("build.out_of_reach.yellow")
    assert device.button("build.team").locator('[href="#hubi-yellow"]').count() == 1

    press(device, "build.team page.piece.hubi.red page.piece.hubi.green option.done")
    press(device, "build.wall.door build.slot.23")
    device.hear("build.shut_door")
    device.shows('[data-unfair="slot 23"]')
    press(device, "build.hide_it")
    device.hear("build.shut_door")
    press(device, "build.undo build.undo")
    device.hear("build.mended")
    assert (device.page.locator("[data-unfair]").count(), left(device, "solid")) == (0, 1)
    press(device, "build.hide_it")
    device.hear("build.gaps")

    press(device, "build.wall.solid build.slot.8 build.slot.9")
    device.hear("build.none_left")
    assert (walls(device)[8:10], left(device, "solid")) == (["solid", None], 0)
    card, slot = (device.button(key).bounding_box() for key in ("build.wall.door", "build.slot.1"))
    device.page.mouse.move(card["x"] + 9, card["y"] + 9)
    device.page.mouse.down()
    device.page.mouse.move(slot["x"] + slot["width"] / 2, slot["y"] + 9, steps=2)
    device.page.mouse.up()
    press(device, "build.slot.12 build.wand")
    device.shows(READY)
    built = walls(device)
    assert [built[slot] for slot in (1, 8, 12, 20)] == ["door", "solid", "door", "solid"]
    device.reload()
    device.shows(READY)
    assert walls(device) == built
    press(device, "build.hide_it page.play")
    device.settle()
    assert device.update()["view"] == boopuff.new_game("hubi", players="red green", level=2).view()


def test_a_house_is_built_by_keyboard_and_played_on_the_compass(new_device, host):
    device = new_device(host, locale="fr")
    open_builder(device)
    for key, then in (
        ("build.slot.1", '[data-wall="door"]'),
        ("build.wand", READY),
        ("build.hide_it", ".secret"),
        ("page.compass", ".compass .badge"),
    ):
        tab_to(device, f'[data-key="{key}"]')
        device.page.keyboard.press("Enter")
        device.shows(then)
    assert device.update()["view"]["compass"]["switch"] == 1
    assert device.page.locator('[data-tool="switch 2"]').is_disabled()
    # It does not wait, unasked, in the next visit to the compass.
    device.home()
    device.press("page.compass")
    device.settle()
    assert device.update()["board_facts"]["built_level"] is None


def test_a_hidden_house_tells_a_team_that_cannot_finish_it_but_not_why(new_device, host):
    device = new_device(host)
    # Only yellow, who starts behind this door, can open it.
    placed = {20: "solid", 23: "door"}
    given = {"walls": [placed.get(slot) for slot in range(24)], "players": ["yellow", "green"], "seed": 1}
    filled = device.backend("query('hubi', 'fill', it)", given)["walls"]
    keep(device, kone=json.dumps(SAMPLE["stored"] | {"walls": filled, "players": given["players"]}))
    device.visit("#/build/kone")
    press(device, "build.team page.piece.hubi.red page.piece.hubi.green option.done")
    device.hear("build.unfit")
    device.press("page.play")
    assert device.hear("build.unfit") == ["build.unfit"]
    assert (shows_no_wall(device), device.page.locator(".secret").count()) == (True, 1)


def test_a_kept_house_of_format_1_opens_beside_damaged_ones_and_can_be_deleted(new_device, host):
    device = new_device(host)
    whole = SAMPLE["stored"]
    damaged = [{"format": 2}, {"walls": ["door"]}, {"players": "red"}, {"players": []}, {"tables": None}]
    others = {f"kbad{at}": json.dumps(whole | change) for at, change in enumerate(damaged)}
    others |= {"kcut": json.dumps(whole)[:40], "knull": "null"}
    name = SAMPLE["name"].removeprefix("boopuff.house.")
    keep(device, **others, **{name: json.dumps(whole)})
    device.visit("#/build")
    device.shows(".houses")
    assert device.page.locator('[data-key^="build.house"]').count() == 1
    device.press(f"build.house.{name}")
    device.shows(".secret")
    device.grown_ups()
    assert device.button("build.code").input_value() == SAMPLE["code"]
    assert f": {len(others)}." in device.page.locator("dialog").inner_text()
    press(device, "build.delete build.delete build.look_inside")
    device.shows(READY)
    assert walls(device) == whole["walls"]
    device.grown_ups()
    press(device, "build.delete page.close")
    device.until("() => !document.querySelector('[data-wall]')")
    kept = device.page.evaluate("Object.entries(localStorage).filter(([name]) => name.includes('house'))")
    assert dict(kept) == {f"boopuff.house.{id}": text for id, text in others.items()}


def test_a_pasted_code_opens_once_and_a_bad_one_says_what_is_wrong(new_device, host):
    device = new_device(host, locale="de", url=f"{host.url}#/build/{SAMPLE['code'][:-1]}")
    assert "abgeschnitten" in device.page.locator(".problem").inner_text()
    for _ in range(2):
        device.grown_ups()
        device.button("build.paste").fill(SAMPLE["code"].replace("h1", "h2"))
        device.press("build.open")
        assert "neueren" in device.page.locator("dialog .mistake").inner_text()
        device.button("build.paste").fill(f"Für euch: http://192.168.1.5:4824/#/build/{SAMPLE['code']}.")
        device.page.keyboard.press("Enter")
        device.shows(".secret")
        device.press("page.back")
        device.shows(".houses")
    assert device.page.locator(".street [data-hidden]").count() == 1


def test_a_typed_house_opens_in_the_builder(new_device, host):
    device = new_device(host)
    device.press("page.hubi")
    device.grown_ups("setup.more")
    device.press("page.advanced")
    device.button("option.house").fill(HOUSE)
    device.press("build.from_option")
    device.shows(READY)
    assert tuple(walls(device)) == read_walls(HOUSE)
