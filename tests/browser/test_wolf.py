"""The wolf's stand-in, beside a real board."""

import pytest

from tests.browser.device import SIZES
from tests.browser.meadow import Meadow

RHYME = ["wolf.rhyme", "huff.rhyme_huff", "huff.rhyme_blow"]


def standing(device):
    return {element.split()[0] for element in Meadow(device).elements_in("house-red")}


def fallen(device):
    meadow = Meadow(device)
    elements = meadow.all(("straw-", "wood-", "brick-"))
    return {it.look.split("-")[0] for it in elements if not meadow.one("house-red").holds(it)}


@pytest.mark.parametrize(("wood_chance", "falls"), [(0, ["straw"]), (1, ["straw", "wood"])])
def test_he_says_and_shows_what_to_take_off(device, wood_chance, falls):
    device.start("wolf", wood_chance=wood_chance)
    assert fallen(device) == set()
    device.heard()
    device.tap("press wolf")
    assert device.hear("wolf.falls")[:4] == [*RHYME, f"wolf.falls.{'+'.join(falls)}"]
    assert fallen(device) == set(falls)
    assert standing(device) == {"straw", "wood", "brick"} - set(falls)


@pytest.mark.both_back_ends
def test_the_die_shows_what_it_says_and_all_survives_a_reload(device):
    device.start("wolf", seed=1, wood_chance=0)
    device.key("w")
    faces = set()
    for _ in range(4):
        device.heard()
        device.tap("press die")
        pips = device.hear("huff.rolled.")[-1][-1]
        assert Meadow(device).one(f"die-{pips}")
        faces.add(pips)
    assert len(faces) > 1
    device.reload()
    device.settle()
    assert Meadow(device).one(f"die-{pips}")
    assert fallen(device) == {"straw"}


def test_neither_letting_go_nor_a_second_tap_during_the_rhyme_blows_again(device):
    device.start("wolf")
    wolf = Meadow(device).one("wolf-aim")
    device.set(pace=30)
    finger = device.context.new_cdp_session(device.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": wolf.x, "y": wolf.y}]}
    )
    device.shows('[data-scene="blow"]')
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    device.set(pace=0)
    device.page.touchscreen.tap(wolf.x, wolf.y)
    device.hear("wolf.falls")
    device.settle(0)
    assert device.update()["version"] == 1


def test_in_listening_mode_a_first_touch_only_tells(device):
    device.set(listening=True)
    device.start("wolf")
    device.touch('[data-action="press wolf"]')
    device.hear("wolf.about")
    assert device.update()["view"]["wolf"] is None
    device.tap("press wolf")
    device.hear("wolf.falls")


def test_his_own_address_introduces_him_and_fits_every_screen(new_device, server):
    device = new_device(server, settings={"muted": True, "pace": 0, "tapGuard": 0}, url=f"{server.url}wolf")
    device.settle()
    told = device.hear("wolf.ready")
    assert sorted(device.offered()) == ["press die", "press wolf"]
    device.tap("press wolf")
    assert (told + device.heard()).count("wolf.ready") == 1
    assert "Take off all the straw" in device.page.locator(".table").text_content()
    for size in [(768, 1024), *SIZES]:
        device.resize(size)
        assert device.layout_faults() == [], size
    assert device.axe() == []
