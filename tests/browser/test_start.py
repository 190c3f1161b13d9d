"""The start page: going on with a game, and the language."""

import pytest

from boopuff import speech
from tests.browser.device import SIZES
from tests.browser.haunted_house import HOUSE
from tests.browser.hosts import Server


def line(language, key):
    return speech.catalogue(language)["lines"][key]["texts"][0]


@pytest.mark.both_back_ends
def test_an_unfinished_game_is_offered_and_opens_with_a_recap(device):
    table = device.start("hubi", house=HOUSE, seed=2)
    device.tap("help")
    (tip,) = [key for key in device.heard() if "door_tip" in key]
    device.home()
    device.press(f"resume.{table}")
    device.settle(0)
    recap = device.hear("hubi.turn")
    assert "table.recap" in recap
    assert any(key.endswith(tip.rpartition(".")[2]) for key in recap), recap


def test_unfinished_games_are_offered_when_the_port_has_changed(new_device, tmp_path):
    with Server(tmp_path) as first:
        device = new_device(first)
        table = device.start("huff", seed=7)
        device.tap("roll")
    with Server(tmp_path) as second:
        device.goto(f"{second.url}#key={(tmp_path / 'owner.key').read_text().strip()}")
        device.press(f"resume.{table}")
        device.settle(0)
        device.tap(device.offered()[0])
        device.home()


def test_on_a_first_visit_the_language_needs_no_gate(new_device, host):
    device = new_device(host, settings=None, locale="pl")
    device.press("start.language")
    device.press("language.de")
    device.shows('html[lang="de"]:not(:has(dialog))')
    places = [cover.bounding_box() for cover in device.page.locator(".cover").all()]
    assert [min(box["width"], box["height"]) >= 140 for box in places] == [True] * 4
    device.press("start.boxed")
    device.press("page.wolf")
    device.shows('.table[data-kind="wolf"]')
    device.visit("#/setup/huff")
    device.press("page.play")
    device.shows('.table[data-kind="huff"]')
    device.home()
    assert device.button("start.language").count() == 0


def test_the_language_follows_the_browser_and_can_be_changed_in_play(new_device, host):
    device = new_device(host, locale="de-AT")
    assert device.heard("text") == [line("de", "page.welcome")]
    device.start("huff")
    device.grown_ups()
    device.button("settings.language").select_option("fr")
    device.until("(it) => window.said.some(({ text }) => text === it)", line("fr", "table.recap"))
    assert "modèle" in device.page.locator("dialog").inner_text()
    device.reload()
    assert device.page.locator("html").get_attribute("lang") == "fr"


def test_the_dialogs_and_messages_of_a_table_fit_and_satisfy_axe(device):
    def check():
        for size in SIZES[:2]:
            device.resize(size)
            assert device.layout_faults() == [], size
        assert device.axe() == []

    def check_dialog():
        check()
        device.press("page.close")

    device.set(language="de")
    device.start("hubi", midnight=1)
    device.press("page.home")
    check_dialog()
    device.grown_ups()
    check_dialog()
    device.tap("help")
    check()
    device.visit("#/table/gone")
    device.shows(".lost")
    check()
