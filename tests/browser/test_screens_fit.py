"""The screens around the boards fit every screen, in the longest language, and in every mode."""

from pathlib import Path

import pytest

from tests.browser.device import SIZES

READING = (Path(__file__).parent / "reading.js").read_text(encoding="utf-8")
NOTICE = "loadInternals().then((it) => it.notice('no_voice', 'icon-warning', { lasting: true }))"
NARROWEST = (320, 568)
#: A phone at 200%, and a laptop at 400%.
ZOOMED = [(180, 320), (320, 200)]


def tour(device):
    """Shows each screen and dialog in turn, and yields its name."""
    device.start("huff")
    device.home()
    device.shows(".resume")
    yield "start"
    device.press("page.grown_ups")
    yield "gate"
    device.press("page.close")
    device.grown_ups()
    device.press("page.advanced")
    yield "grown-ups"
    device.press("page.close")
    for game in ("hubi", "huff"):
        device.home()
        device.press(f"page.{game}")
        device.shows(".setup")
        yield f"{game} set-up"
        device.grown_ups("setup.more")
        device.press("page.advanced")
        yield f"{game} options"
        device.press("page.close")
        device.press("page.rules")
        device.shows(".rules-sheet")
        assert "rules." not in device.page.locator(".rules-sheet").inner_text()
        yield f"{game} rules"
        device.press("page.back")
    device.press("seat.red")
    yield "seats"
    device.press("page.close")
    device.press("page.new_face")
    yield "faces"
    device.press("face.child-1")
    yield "favourite piece"
    device.press("page.piece.huff.red")
    device.grown_ups()
    yield "family"
    device.press("family.remove")
    device.visit("#/album")
    device.shows(".shelf")
    yield "album"
    device.visit("#/build/new")
    device.press("build.wand")
    device.shows(".foot [data-ready]")
    yield "builder"
    device.press("build.team")
    yield "builder's team"
    device.press("option.done")
    device.press("build.hide_it")
    device.shows(".secret")
    yield "hidden house"
    device.grown_ups()
    device.shows('[data-key="build.code"]')
    yield "sending a house"
    device.press("page.close")
    device.press("page.back")
    device.shows(".houses")
    yield "kept houses"


@pytest.mark.parametrize(("language", "sizes"), [("de", [NARROWEST, *SIZES[1:]]), ("fr", [NARROWEST])])
def test_nothing_is_cut_off_and_no_word_is_broken(new_device, host, language, sizes):
    device = new_device(host, locale=language)
    for screen in tour(device):
        for size in sizes:
            device.resize(size)
            assert device.layout_faults() + device.page.evaluate(READING) == [], (screen, size)


def test_everything_stays_in_reach_under_page_zoom_and_satisfies_axe(new_device, host):
    device = new_device(host)
    for screen in tour(device):
        for size in ZOOMED:
            device.resize(size)
            assert [fault for fault in device.page.evaluate(READING) if "reach" in fault] == [], (
                screen,
                size,
            )
        device.resize(SIZES[2])
        assert device.axe() == [], screen


def test_a_notice_hides_no_choice_of_a_set_up_on_a_phone(new_device, host):
    device = new_device(host)
    device.page.evaluate(NOTICE)
    changed = {"chips": False, "midnight": 9}
    device.set(language="de", setups={"hubi": {"players": ["red", "green", "blue"], "options": changed}})
    for address in ("#/", "#/setup/hubi", "#/setup/huff"):
        device.visit(address)
        device.shows(f".{address.split('/')[1] or 'start'}")
        for size in SIZES[:2]:
            device.resize(size)
            assert device.layout_faults() == []
            hidden = device.page.locator(".page").evaluate("(it) => it.scrollHeight - it.clientHeight")
            assert hidden <= 1, (address, size)


def test_in_listening_mode_a_first_touch_on_any_picture_only_speaks(new_device, host):
    device = new_device(host)
    device.start("huff")
    screens = {"#/": ".resume", "#/setup/hubi": ".setup", "#/build/new": ".builder"}
    for address, screen in screens.items():
        device.visit(address)
        device.shows(screen)
        device.set(listening=True)
        for control in device.page.locator(":is(.page, .foot) button:enabled:not(.slot + .slot)").all():
            device.heard()
            control.tap()
            assert device.hear("build." if "build" in address else "page."), control.get_attribute("data-key")
        assert (device.page.url.endswith(address), device.page.locator("dialog").count()) == (True, 0)


def test_with_forced_colours_on_and_off_look_different(new_device, host):
    device = new_device(host, forced_colors="active")
    device.press("page.hubi")
    border = "(it) => getComputedStyle(it).borderTopStyle"
    assert device.button("page.level.1").evaluate(border) != device.button("page.level.2").evaluate(border)
    device.grown_ups()
    hints = device.button("settings.hints")
    with device.painted():
        switched_on = hints.screenshot()
        hints.evaluate("(it) => it.click()")
        assert hints.screenshot() != switched_on
