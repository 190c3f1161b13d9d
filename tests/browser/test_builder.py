"""The house builder on the screen. web/games/hubi/builder/houses.test.ts has what needs no browser."""

import json
from pathlib import Path

import pytest

from tests.browser.device import SIZES
from tests.browser.haunted_house import HOUSE

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "house-1.json").read_bytes())
READY = ".foot [data-ready]"
#: The house's text as a lattice of seven by seven, in which rooms have an even column and row.
SIGNS = {
    (column, row): sign
    for row, line in enumerate(HOUSE.strip().splitlines())
    for column, sign in enumerate(line[::2])
    if sign not in "o "
}
CARDS = {".": "free", "m": "mouse", "r": "rabbit", "#": "solid", "D": "door"}
STEPS = {"sea": (0, -1), "forest": (1, 0), "mountains": (0, 1), "village": (-1, 0)}
_MIDDLES = """(selector) => [...document.querySelectorAll(selector)].map((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""


def press(device, keys):
    for key in keys.split():
        device.touch(f'[data-key="{key}"]')


def walls(device):
    """By the names of their slots."""
    named = "(slots) => slots.map(({ dataset }) => [dataset.key.split('.')[2], dataset.wall])"
    return dict(device.page.locator("[data-wall]").evaluate_all(named))


def lattice(device, slots):
    """Where the columns and the rows of `SIGNS` are on the screen, going by the outermost slots alone."""
    device.shows(slots)
    axes = zip(*device.page.evaluate(_MIDDLES, slots), strict=True)
    return [[min(axis) + (max(axis) - min(axis)) * step / 6 for step in range(7)] for axis in axes]


def shows_no_wall(device):
    return device.page.locator('#screen [data-figure^="wall"], #screen [data-wall]').count() == 0


def fits(device):
    for size in SIZES:
        device.resize(size)
        assert device.layout_faults() == [], size
    assert device.axe() == []


@pytest.mark.both_back_ends
def test_each_wall_is_played_where_it_was_tapped(device):
    device.resize(SIZES[0])
    device.visit("#/build/new")
    across, down = lattice(device, ".slot")
    for sign, card in CARDS.items():
        press(device, f"build.wall.{card}")
        for column, row in (place for place, it in SIGNS.items() if it == sign):
            device.page.touchscreen.tap(across[column], down[row])
    device.hear("build.ready")
    press(device, "build.hide_it")
    assert device.hear("build.hand_over") == ["build.offer_hubi", "build.hand_over"]
    assert shows_no_wall(device)
    press(device, "page.play")
    device.settle()
    axes = lattice(device, '[data-figure^="slot"]')

    def place_of(piece):
        (middle,) = device.page.evaluate(_MIDDLES, f'[data-figure="piece {piece}"]')
        return tuple(
            min(range(0, 7, 2), key=lambda step: abs(axis[step] - at))
            for axis, at in zip(axes, middle, strict=True)
        )

    routes = {
        "green": iter(["mountains", "mountains", "forest", "forest", "mountains", "forest", "mountains"]),
        "red": iter(["village", "village", "mountains", "mountains", "forest", "mountains", "sea"]),
    }
    while way := next(routes[piece := device.to_move], None):
        (column, row), (right, below) = place_of(piece), STEPS[way]
        far = 2 * (SIGNS[column + right, row + below] in {"green": ".r", "red": ".m"}[piece])
        device.tap(way)
        assert place_of(piece) == (column + far * right, row + far * below), (piece, way)


def test_what_is_unfair_is_shown_and_spoken_for_the_team_in_sight(device):
    device.set(language="de")
    device.visit("#/build/new")
    press(device, "build.wall.solid build.slot.0-1 build.slot.0-4")
    device.hear("build.shut_in.green")
    device.shows('.cries[data-figure="piece green"][data-room="0"]')
    assert device.page.locator(".in-the-way").count() == 2
    fits(device)
    press(device, "build.slot.8-9")
    device.hear("build.none_left")
    press(device, "build.undo build.undo build.slot.11-15 build.wall.rabbit build.slot.14-15")
    device.hear("build.out_of_reach.red")
    press(device, "build.team page.piece.hubi.yellow option.done")
    device.hear("build.shut_in.yellow")
    press(device, f"build.team {'page.piece.hubi.yellow ' * 2} option.done build.wall.door build.slot.14-15")
    device.hear("build.shut_door")
    device.shows('[data-figure="unfair 14-15"]')
    press(device, "build.slot.14-15")
    device.hear("build.mended")
    press(device, "build.hide_it")
    device.hear("build.gaps")
    assert walls(device) == {"11-15": "solid"}


def test_a_house_outlasts_a_reload_and_its_address_says_so_where_it_is_missing(new_device, host):
    device = new_device(host, url=f"{host.url}#/build")
    card, slot = (device.button(key).bounding_box() for key in ("build.wall.mouse", "build.slot.5-6"))
    device.page.mouse.move(card["x"] + 9, card["y"] + 9)
    device.page.mouse.down()
    device.page.mouse.move(slot["x"] + slot["width"] / 2, slot["y"] + 9, steps=2)
    device.page.mouse.up()
    device.button("build.wand").press("Enter")
    device.hear("build.ready")
    built, address = walls(device), device.page.evaluate("location.hash")
    assert (built["5-6"], len(built)) == ("mouse hole", 24)
    device.reload()
    device.shows(READY)
    assert walls(device) == built

    device.grown_ups()
    assert device.button("build.code").input_value().startswith("h1-")
    assert device.page.locator("dialog .qr").count() == 0, "no other device can reach 127.0.0.1"
    press(device, "page.close")
    device.backend("linkTo = async (address) => `https://example.org/${address}`")
    device.grown_ups()
    code = device.button("build.code").input_value()
    assert device.button("build.link").input_value() == f"https://example.org/#/build/{code}"
    device.until("() => document.querySelector('dialog .qr').naturalWidth > 0")
    press(device, "build.delete page.close")
    device.shows(".houses")
    device.visit(address)
    assert "not on this device" in device.page.locator(".problem").inner_text()


def test_a_link_in_safari_offers_its_code_and_play_goes_on_with_the_game(new_device, host):
    link = f"{host.url}#/build/{SAMPLE['code']}"
    device = new_device(host, url=f"{link}.", script="navigator.standalone = false", locale="de")
    assert device.button("build.for_the_app").input_value() == SAMPLE["code"]
    fits(device)
    press(device, "build.be_hubi page.play")
    device.settle()
    first = device.table
    assert device.update()["hider"]["mine"]

    device.visit(f"#/build/{SAMPLE['code']}")
    device.grown_ups()
    assert device.button("build.code").input_value() == SAMPLE["code"]
    device.press("build.look_inside")
    device.shows(READY)
    device.reload()
    device.shows(".secret")
    assert shows_no_wall(device), "looking inside changed nothing"
    press(device, "page.play")
    device.settle()
    assert device.table == first
    device.visit(f"#/build/{SAMPLE['code']}")
    press(device, "build.afresh page.play")
    device.settle()
    assert (device.table != first, "hider" in device.update()) == (True, False)


def test_a_hidden_house_tells_a_team_that_cannot_finish_it_but_not_why(device):
    # Only yellow, who starts behind this door, can open it.
    placed = [{"rooms": [11, 15], "wall": "solid"}, {"rooms": [14, 15], "wall": "door"}]
    built = device.backend("query('hubi', 'fill', it)", {"walls": placed, "players": ["yellow", "green"]})
    code = device.backend("query('hubi', 'judge', it)", built)["finished"]["code"]
    device.visit(f"#/build/{code}")
    press(device, "build.team page.piece.hubi.red page.piece.hubi.yellow page.piece.hubi.yellow option.done")
    device.hear("build.unfit")
    press(device, "page.play")
    assert device.hear("build.unfit") == ["build.unfit"]
    assert (shows_no_wall(device), device.page.locator(".secret").count()) == (True, 1)


def test_a_house_in_the_browser_moves_to_the_server_by_itself(new_device, host):
    old = {"boopuff.house.kold": json.dumps(SAMPLE["stored"] | {"players": ["blue", "red"]})}
    device = new_device(host, script=f"Object.assign(localStorage, {json.dumps(old)})")
    device.until("() => !localStorage['boopuff.house.kold']")
    assert device.backend("items.get('house', 'kold')")["body"]["players"] == ["blue", "red"]


def test_the_compass_takes_a_code_and_says_what_is_wrong_with_a_bad_one(device):
    device.expect_network_errors()
    device.visit("#/compass")
    device.grown_ups()
    device.button("build.paste").fill(SAMPLE["code"][:-1])
    device.press("build.open")
    assert "cut short" in device.page.locator("dialog .problem").inner_text()
    device.button("build.paste").fill(f"For you: http://192.168.1.5:4824/#/build/{SAMPLE['code']}.")
    device.page.keyboard.press("Enter")
    device.shows(".compass-switch .badge")
    level = device.page.locator('[data-tool="switch 1"]').bounding_box()
    assert device.page.locator(".compass-switch .badge").bounding_box()["width"] < 0.6 * level["width"]
    assert device.update()["view"]["compass"]["switch"] == 1
    assert device.page.locator('[data-tool="switch 2"]').is_disabled()
    # It does not wait, unasked, in the next visit to the compass.
    device.home()
    device.visit("#/compass")
    device.settle()
    assert device.update()["board_facts"]["built_level"] is None


def test_a_typed_house_opens_in_the_builder(device):
    device.press("page.hubi")
    device.grown_ups("setup.more")
    device.press("page.advanced")
    device.button("option.house").fill(HOUSE)
    device.press("build.from_option")
    device.shows(READY)
    assert [walls(device)[slot] for slot in ("1-2", "2-6", "6-10")] == ["door", "mouse hole", "solid"]


def test_the_trays_dots_take_the_colour_of_text_under_forced_colours(new_device, server):
    device = new_device(server, forced_colors="active", color_scheme="dark")
    device.visit("#/build/new")
    device.shows(".pips i")
    dot, text = device.page.locator(".pips i").first.evaluate(
        "(it) => [getComputedStyle(it).backgroundColor, getComputedStyle(it.closest('button')).color]"
    )
    assert dot == text
