"""The paper set, as the browser prints it."""

import re
from collections import Counter
from contextlib import contextmanager

import pytest

from boopuff import speech
from boopuff.games.hubi.rules.board import RESIDENTS
from boopuff.games.huff.rules.track import OUR_TRACK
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
#: Their widths in millimetres, and the margin that any printer keeps.
PAPERS = {"A4": 210, "Letter": 215.9}
MARGIN = 10
#: The width of what is printed on a sheet. The screen shows the same, only smaller.
WIDTH = 186
PIXELS_IN_A_MILLIMETRE = 96 / 25.4

_MEASURED = """(all) => all.map((it) => {
    const sheet = it.closest(".paper-sheet");
    const [box, corner] = [it.getBoundingClientRect(), sheet.firstElementChild.getBoundingClientRect()];
    const { part, slot } = (it.closest("[data-slot], [data-part]") ?? it).dataset;
    const place = [box.left - corner.left, box.top - corner.top, box.width, box.height];
    const number = [...document.querySelectorAll(".paper-sheet")].indexOf(sheet);
    return [part ?? slot, number, place.map((side) => side / corner.width)];
})"""
#: A part's last mark is the line along which it is cut out.
EDGES = "[data-part] > :last-child"


def open_set(device, game):
    device.home()
    device.visit(f"#/print/{game}")
    device.shows(".paper-sheet")


def measured(device, selector):
    """Each one's name, sheet, and left, top, width and height in millimetres on paper."""
    found = device.page.locator(selector).evaluate_all(_MEASURED)
    return [(name, sheet, [side * WIDTH for side in box]) for name, sheet, box in found]


@contextmanager
def on_paper(device):
    device.page.emulate_media(media="print")
    try:
        yield
    finally:
        device.page.emulate_media(media="null")


def overlap(one, other):
    return all(
        min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - max(one[axis], other[axis]) > 0.7
        for axis in (0, 1)
    )


@pytest.mark.parametrize("game", BOXES)
def test_the_parts_count_up_to_the_rulebook_and_lie_whole_on_either_paper(device, game):
    open_set(device, game)
    parts = measured(device, EDGES)
    assert Counter(name for name, _, _ in parts) == BOXES[game]
    sheets = measured(device, ".paper-sheet > :first-child")
    _, _, (_, _, width, height) = sheets[-1]
    for at, (name, sheet, box) in enumerate(parts):
        assert -1 < box[0] < box[0] + box[2] < width + 1, name
        assert -1 < box[1] < box[1] + box[3] < height + 1, name
        assert [it for it, on, other in parts[:at] if on == sheet and overlap(box, other)] == [], name
    with on_paper(device):
        printed = device.page.locator(".paper-parts").first.bounding_box()
        assert printed["width"] / PIXELS_IN_A_MILLIMETRE == pytest.approx(WIDTH, abs=0.2)
        for paper, across in PAPERS.items():
            assert across > WIDTH + 2 * MARGIN
            assert len(re.findall(rb"/Type /Page\b", device.page.pdf(format=paper))) == len(sheets), paper


def test_the_boards_are_those_of_the_rules_and_a_wall_or_an_element_fits_its_slot(device):
    open_set(device, "hubi")
    uses = device.page.locator('[data-part="left half"] use').evaluate_all(
        "(all) => all.map((it) => it.href.baseVal)"
    )
    residents = ["#{1}-{0}".format(*resident.split()) for resident in RESIDENTS]
    assert [use for use in uses if use in residents] == residents
    slots = {name: sorted(box[2:]) for name, _, box in measured(device, "[data-slot]")}
    assert len(slots) == 24
    for wall in ("free", "mouse hole", "rabbit window", "solid", "door"):
        folds = measured(device, f'[data-part="{wall}"] > :nth-last-child(2)')[0][2]
        whole = measured(device, f'[data-part="{wall}"] > :last-child')[0][2]
        foot, width = (whole[3] - folds[3]) / 2, whole[2]
        assert all(0 < depth - foot < 2 and 0 < length - width < 2 for depth, length in slots.values()), wall

    open_set(device, "huff")
    spaces = device.page.locator('[data-part="left half"] [data-space]')
    assert spaces.evaluate_all("(all) => all.map((it) => it.dataset.space)") == [*OUR_TRACK]
    gaps = measured(device, '[data-part="house red"] [data-slot]')
    assert Counter(name for name, _, _ in gaps) == {"window": 4, "wall": 1, "door": 1}
    ((_, _, element),) = measured(device, '[data-part="brick door"] > :last-child')
    assert all(0 <= gap[2] - element[2] < 1.5 for _, _, gap in gaps)


def test_in_outline_there_is_no_colour_and_black_residents_and_all_figures_still_differ(device):
    open_set(device, "hubi")
    device.press("paper.outline")
    paints = device.page.locator(".paper-sheet svg *").evaluate_all(
        """(all) => all.filter((it) => it instanceof SVGGeometryElement || it instanceof SVGUseElement)
            .flatMap((it) => [getComputedStyle(it).fill, getComputedStyle(it).stroke])"""
    )
    assert {paint for paint in paints if not re.fullmatch(r"none|rgb\((\d+), \1, \1\)", paint)} == set()
    drawn = device.page.evaluate(
        """async (symbols) => {
            const { outlined } = await (await loadInternals()).loadOutline();
            const { picture } = await loadInternals();
            const context = new OffscreenCanvas(64, 64).getContext("2d", { willReadFrequently: true });
            const dark = {};
            for (const symbol of symbols) {
                const text = new XMLSerializer().serializeToString(outlined(picture(symbol)));
                const image = new Image();
                image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
                await image.decode();
                context.reset();
                context.drawImage(image, 0, 0, 64, 64);
                const { data } = context.getImageData(0, 0, 64, 64);
                const isDark = (at) => data[4 * at + 3] > 128 && data[4 * at] < 128;
                dark[symbol] = [...Array(64 * 64).keys()].filter(isDark);
            }
            return dark;
        }""",
        [f"{animal}-{coat}" for animal in ("owl", "bat", "toad", "centipede") for coat in ("white", "black")]
        + [f"hubi-{colour}" for colour in ("red", "yellow", "green", "blue")],
    )
    for animal in ("owl", "bat", "toad", "centipede"):
        assert len(drawn[f"{animal}-black"]) > 1.8 * len(drawn[f"{animal}-white"]), animal
    for one, other in (("red", "yellow"), ("green", "blue")):
        assert len(set(drawn[f"hubi-{one}"]) ^ set(drawn[f"hubi-{other}"])) > 100


def test_spares_are_printed_at_the_measured_width_by_keyboard_alone(device):
    open_set(device, "hubi")
    keyboard, width = device.page.keyboard, device.button("paper.width.walls")
    device.page.evaluate("() => { window.prints = 0; window.print = () => window.prints++; }")
    device.button("paper.spares").focus()
    keyboard.press("Space")
    assert device.button("paper.print").is_disabled()
    for key in ("Tab", *"5,5 cm", "Tab", "ArrowDown", "ArrowDown"):
        keyboard.press(key)
    assert [(name, round(box[2])) for name, _, box in measured(device, EDGES)] == [("free", 55)] * 2
    width.fill("2 in")
    assert [round(box[2]) for _, _, box in measured(device, EDGES)] == [51] * 2
    for mistake in ("wide", "5", "148", "-40"):
        width.fill(mistake)
        assert device.page.locator("#paper-mistake-walls").inner_text() == "Give a width from 8 to 147 mm."
        assert device.button("paper.print").is_disabled()
    assert device.axe() == []
    width.fill("147")
    assert [(sheet, round(box[2])) for _, sheet, box in measured(device, EDGES)] == [(0, 147), (1, 147)]
    device.button("paper.print").press("Enter")
    assert device.page.evaluate("window.prints") == 1


def test_the_words_fit_their_sheets_and_the_screen_in_every_language(device):
    device.page.evaluate("document.body.style.fontFamily = 'DejaVu Sans'")
    for game in BOXES:
        open_set(device, game)
        device.press("paper.outline")
        with on_paper(device):
            for language in speech.LANGUAGES:
                device.set(language=language)
                assert not re.search(r"(paper|rules)\.\w", device.page.locator(".paper").text_content())
                bottoms = [
                    box[1] + box[3] for _, _, box in measured(device, ".paper-sheet article > :last-child")
                ]
                footer = measured(device, ".paper-sheet footer")[0][2]
                assert len(bottoms) == 2
                assert max(bottoms) < footer[1], (game, language)
                assert footer[2] < WIDTH + 0.5, (game, language)
    device.press("paper.spares")
    device.set(language="de")
    for size in (NARROWEST, SIZES[1]):
        device.resize(size)
        assert device.layout_faults() + device.page.evaluate(READING) == [], size
    device.page.evaluate("document.body.style.fontFamily = ''")


@pytest.mark.both_back_ends
def test_the_grown_ups_dialog_the_rules_and_a_stand_in_lead_to_it(device):
    def shown():
        device.shows(".paper-sheet")
        return device.page.locator(".paper-guide h2").inner_text()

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
