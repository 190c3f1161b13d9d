"""The third game of tests/third_game/, in the page."""

import pytest

from tests.browser.hosts import Server
from tests.third_game.installed import add_dutch, add_page, install

_MISSING = """[...document.querySelectorAll("use")].map((use) => use.getAttribute("href"))
    .filter((href) => !document.getElementById(href.slice(1)))"""


def test_a_third_game_is_set_up_and_played_to_its_end_in_a_fourth_language(new_device, tmp_path):
    environment = install(tmp_path)
    add_dutch(tmp_path)
    add_page(tmp_path, environment)
    with Server(tmp_path / "data", environment=environment) as server:
        device = new_device(server, locale="nl-NL")
        device.press("page.snails")
        assert "Alleen ik" in device.button("page.just_me").inner_text()
        device.shows('[data-key="page.piece.snails.red"]')
        device.press("page.piece.snails.red")
        device.press("page.piece.snails.blue")
        assert device.page.evaluate(_MISSING) == []
        device.press("page.play")
        device.settle()
        assert device.offered() == ["crawl", "slide"]
        while not device.over:
            device.tap("crawl")
        assert "Red Snail gets the lettuce!" in device.heard("text")
        red, blue = (
            device.page.locator(f'[data-figure="piece {it}"]').bounding_box() for it in ("red", "blue")
        )
        assert red["x"] - blue["x"] == pytest.approx(red["width"], abs=1)
        assert device.page.evaluate(_MISSING) == []
        assert device.faults == []
