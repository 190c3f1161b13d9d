"""The paper set, on the screen and as a PDF."""

import re
from collections import Counter

import pytest
from PIL import ImageChops

from boopuff import speech
from boopuff.games.hubi.rules.board import RESIDENTS
from boopuff.games.huff.rules.track import OUR_TRACK
from tests.browser import printed
from tests.browser.device import SIZES
from tests.browser.test_screens_fit import NARROWEST, READING

#: The rulebooks' lists of components. The phone stands in for the compass and the blower.
BOXES = {
    "hubi": {
        "left half": 1,
        "right half": 1,
        **{f"outer wall {landscape}": 1 for landscape in ("sea", "forest", "mountains", "village")},
        "door": 3,
        "solid": 2,
        "mouse hole": 4,
        "rabbit window": 4,
        "free": 14,
        "chip": 14,
        **{
            f"{part} {colour}": 1
            for part in ("piece", "tile")
            for colour in ("red", "yellow", "green", "blue")
        },
    },
    "huff": {
        "left half": 1,
        "right half": 1,
        "wolf": 1,
        "die": 1,
        **{f"{part} {colour}": 1 for part in ("pig", "house") for colour in ("red", "yellow", "blue")},
        **{
            f"{material} {part}": count
            for material in ("straw", "wood", "brick")
            for part, count in {"window": 4, "wall": 1, "door": 1}.items()
        },
    },
}
_MEASURED = """(all) => all.map((it) => {
    const sheet = it.closest(".paper-sheet");
    const [box, corner] = [it.getBoundingClientRect(), sheet.getBoundingClientRect()];
    const { part, slot } = it.closest("[data-slot], [data-part]")?.dataset ?? {};
    const place = [box.left - corner.left, box.top - corner.top, box.width, box.height];
    const number = [...document.querySelectorAll(".paper-sheet")].indexOf(sheet);
    return [slot ?? part, number, place.map((side) => (side * sheet.viewBox.baseVal.width) / corner.width)];
})"""
#: A part's last mark is the line along which it is cut out.
EDGES = "[data-part] > :last-child"


def open_set(device, game):
    device.home()
    device.visit(f"#/print/{game}")
    device.shows(".paper-sheet")


def measured(device, selector):
    """Each one's name, sheet, and left, top, width and height in millimetres, as the screen shows it."""
    return device.page.locator(selector).evaluate_all(_MEASURED)


def saved_pdf(device):
    device.page.evaluate(f"() => {{ {printed.CATCH} }}")
    device.button("paper.make").press("Enter")
    device.shows('[data-key="paper.save"]')
    device.button("paper.save").press("Enter")
    return printed.read_pdf(device.until("() => window.shared"))


def used(device, selector):
    return device.page.locator(selector).evaluate_all("(all) => all.map((it) => it.href.baseVal.slice(1))")


def overlap(one, other):
    return all(
        min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - max(one[axis], other[axis]) > 0.7
        for axis in (0, 1)
    )


@pytest.mark.parametrize("game", BOXES)
def test_the_parts_count_up_to_the_rulebook_and_fit_each_other_and_either_paper(device, game):
    open_set(device, game)
    parts = measured(device, EDGES)
    assert Counter(name for name, _, _ in parts) == BOXES[game]
    for at, (name, sheet, box) in enumerate(parts):
        assert [it for it, on, other in parts[:at] if on == sheet and overlap(box, other)] == [], name
    pdf = saved_pdf(device)
    assert len(pdf) == device.page.locator(".paper-sheet").count()
    printed.check_margins_and_rulers(pdf)

    board = used(device, '[data-part="left half"] use')
    if game == "hubi":
        printed.check_walls_and_slots(pdf)
        residents = ["{1}-{0}".format(*resident.split()) for resident in RESIDENTS]
        assert [symbol for symbol in board if symbol in residents] == residents
    else:
        assert [it.removeprefix("space-") for it in board if it.startswith("space-")] == [*OUR_TRACK]
        gaps = measured(device, '[data-part="house red"] [data-slot]')
        assert Counter(name for name, _, _ in gaps) == {"window": 4, "wall": 1, "door": 1}
        element = next(box for name, _, box in parts if name == "brick door")
        assert all(0 <= gap[2] - element[2] < 1.5 for _, _, gap in gaps)


def test_in_outline_there_is_no_colour_and_black_residents_and_all_figures_still_differ(device):
    open_set(device, "hubi")
    residents = measured(device, '[data-part$=" half"] use:is([href$="-white"], [href$="-black"])')
    device.press("paper.outline")
    pages = [printed.picture(page) for page in saved_pdf(device)]
    assert [ImageChops.difference(page, page.convert("L").convert("RGB")).getbbox() for page in pages] == [
        None
    ] * len(pages)

    def dark(sheet, box):
        left, top, width, height = (round(4 * side) for side in box)
        pixels = pages[sheet].crop((left, top, left + width, top + height)).convert("L").tobytes()
        return {at for at, grey in enumerate(pixels) if grey < 128}

    # Each half holds the whole board, and shows two of its four columns.
    shown = [residents[room + len(RESIDENTS) * (room % 4 > 1)] for room in range(len(RESIDENTS))]
    ink = {name: len(dark(sheet, box)) for name, (_, sheet, box) in zip(RESIDENTS, shown, strict=True)}
    for animal in ("owl", "bat", "toad", "centipede"):
        assert ink[f"black {animal}"] > 1.8 * ink[f"white {animal}"], animal
    figures = {name: dark(sheet, box) for name, sheet, box in measured(device, EDGES) if "piece" in name}
    for one, other in (("red", "yellow"), ("green", "blue")):
        assert len(figures[f"piece {one}"] ^ figures[f"piece {other}"]) > 400


def test_spares_come_out_at_the_measured_width_by_keyboard_alone(device):
    open_set(device, "hubi")
    keyboard, width = device.page.keyboard, device.button("paper.width.walls")
    unit, mistake = device.button("paper.width.walls.unit"), device.page.locator(".mistake").first
    device.button("paper.spares").focus()
    keyboard.press("Space")
    assert device.button("paper.make").is_disabled()
    for key in ("Tab", *"1.75", "Tab", "End", "Tab", "ArrowDown", "ArrowDown"):
        keyboard.press(key)
    (page,) = saved_pdf(device)
    cuts = [
        it.width
        for it in printed.paths(page)
        if it.stroke == printed.PEN and not it.dashed and it.height > 70
    ]
    assert cuts == [pytest.approx(1.75 * 25.4, abs=0.1)] * 2

    width.fill("6")
    assert mistake.inner_text() == "Give a width from 0.4 to 5.6 in."
    unit.select_option("mm")
    for typed in ("e", "0", "5", "144", "-40"):
        width.clear()
        width.press_sequentially(typed)
        assert mistake.inner_text() == "Give a width from 8 to 143 mm."
        assert device.button("paper.make").is_disabled()
    assert device.axe() == []
    width.fill("143")
    assert [(sheet, round(box[2])) for _, sheet, box in measured(device, EDGES)] == [(0, 143), (1, 143)]


def test_the_words_fit_their_sheets_and_the_screen_in_every_language(device):
    for game in BOXES:
        open_set(device, game)
        device.press("paper.outline")
        for language in speech.LANGUAGES:
            device.set(language=language)
            assert not re.search(r"(paper|rules)\.\w", device.page.locator(".paper").text_content())
            for _, _, (left, top, width, height) in measured(device, ".paper-sheet text"):
                # The margin, give or take one pixel of the small preview.
                assert left + width < 195 + 0.7, (game, language)
                assert top + height < 264.4, (game, language)
    device.set(language="fr")
    words = "".join(device.page.locator(".paper-sheet").nth(1).locator("text").all_text_contents())
    assert "".join(saved_pdf(device)[1].get_textpage().get_text_bounded().split()) == "".join(words.split())
    device.press("paper.spares")
    device.set(language="de")
    for size in (NARROWEST, SIZES[1]):
        device.resize(size)
        assert device.layout_faults() + device.page.evaluate(READING) == [], size


@pytest.mark.both_back_ends
def test_the_grown_ups_dialog_the_rules_and_a_stand_in_lead_to_it(device):
    def shown():
        device.shows(".paper-sheet")
        return device.page.locator(".paper-sheet text").first.text_content()

    device.grown_ups()
    device.press("paper.title")
    assert shown() == "Catch Hubi"
    device.press("paper.game.huff")
    device.shows('[data-part="die"]')
    device.visit("#/rules/huff")
    device.grown_ups("paper.title")
    assert shown() == "Huff and Puff"
    device.visit("#/wolf")
    device.settle()
    device.grown_ups()
    device.press("paper.title")
    assert shown() == "Huff and Puff"
