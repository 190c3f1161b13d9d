"""What lies around every board: the bar, the caption, the tip, moments, toys and the page's rest."""

import re
import time

from boopuff import speech
from tests.browser.device import SIZES
from tests.browser.test_compass import begin as begin_compass
from tests.browser.test_compass import sent, tool
from tests.browser.test_screens_fit import NARROWEST, READING

#: Red stands with the black owl, whose tip is "a bat and a toad". Yellow is next, with a white owl.
VAGUE_TIP = {"level": 3, "seed": 35, "players": "red yellow green blue"}

#: Captions a line, and notes each page of it with its letters' size.
_READ = """async (key) => {
    const { hush, say } = await loadInternals(), text = document.querySelector(".caption-text");
    hush();
    window.pages = new Map();
    const fits = () => text.textContent && text.scrollHeight <= text.clientHeight + 1;
    const note = () => fits() && pages.set(text.textContent, parseFloat(getComputedStyle(text).fontSize));
    const changes = { childList: true, characterData: true, attributes: true, subtree: true };
    new MutationObserver(note).observe(text, changes);
    await say([key]);
}"""
#: Captions a text with two pictures.
_SHOW = """async (text) => {
    const line = { texts: [text], pictures: ["sea", "forest"] };
    (await loadInternals()).addCaption({ key: "", line, wording: 0, portrait: "narrator" });
}"""
#: The pixels between the top of the caption's box and the dots of an Ü in its first line.
_ABOVE_THE_DOTS = """() => {
    const text = document.querySelector(".caption-text"), range = new Range();
    const pen = document.createElement("canvas").getContext("2d");
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(text);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    range.selectNodeContents(text);
    const { fontBoundingBoxAscent, actualBoundingBoxAscent } = pen.measureText("Ü");
    const dots = range.getClientRects()[0].top + fontBoundingBoxAscent - actualBoundingBoxAscent;
    return dots - text.getBoundingClientRect().top;
}"""
#: Leaves it to the test to say when a minute is up.
MINUTE = """{
    const wait = setTimeout;
    setTimeout = (then, ms, ...more) =>
        (ms === 60_000 ? void (window.minuteIsUp = then) : wait(then, ms, ...more));
}"""


def bar(device):
    return device.page.eval_on_selector_all(".bar button", "(all) => all.map((it) => it.dataset.key)")


def symbols(device, within):
    uses = device.page.locator(f"{within} use")
    return uses.evaluate_all("(all) => all.map((it) => it.getAttribute('href').slice(1))")


def speaker(device, line):
    """The face with which a line is captioned."""
    device.page.evaluate(_READ, line)
    return device.page.locator(".caption-speaker use").get_attribute("href")


def test_every_button_of_the_bar_speaks_before_it_acts_in_listening_mode(device):
    for kind, second in (("hubi", "page.hint"), ("compass", "table.take_back")):
        device.set(listening=True, muted=True)
        device.start(kind)
        assert f"{kind}.intro.keys" in device.hear("table.keys")
        device.set(muted=False)
        assert bar(device) == ["page.home", second, "page.mute", "page.grown_ups"]
        for key in bar(device):
            device.heard()
            device.touch(f'.bar [data-key="{key}"]')
            device.hear(device.button(key).get_attribute("data-line"))
        assert device.button("page.mute").get_attribute("aria-pressed") == "false"
        assert device.page.locator("dialog").count() == 0


def test_shortcuts_work_on_a_russian_and_a_french_keyboard(device):
    session = device.context.new_cdp_session(device.page)

    def press(key, code):
        for kind in ("keyDown", "keyUp"):
            session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    # The compass listens for H itself, since it times the press.
    device.start("compass")
    device.send("switch 1")
    device.hear("compass.who_plays")
    press("р", "KeyH")
    device.hear("compass.missing")
    device.start("hubi", seed=2)
    press("р", "KeyH")
    device.settle(0)
    # On a French keyboard the key in M's place types a comma, and M lies elsewhere.
    for key, code, muted in ((",", "KeyM", "true"), ("m", "Semicolon", "false")):
        press(key, code)
        assert device.button("page.mute").get_attribute("aria-pressed") == muted


def test_the_caption_drops_no_picture_and_no_word_and_shows_one_speaker_at_a_time(device):
    lines = speech.catalogue("de")["lines"]
    device.set(language="de")
    device.resize(NARROWEST)
    device.start("hubi", **VAGUE_TIP)
    device.tap("help")
    (tip,) = [key for key in device.heard() if "door_tip" in key]
    assert len(lines[tip]["pictures"]) == 5
    assert sorted(symbols(device, "[data-tip]")) == sorted(lines[tip]["pictures"])
    captioned = device.page.locator(".caption-text").get_attribute("data-said").split()
    assert len({lines[key]["voice"] for key in captioned}) == 1
    device.page.evaluate(_READ, tip)
    assert symbols(device, ".caption-pictures") == lines[tip]["pictures"]

    device.page.evaluate(_READ, "wolf.intro.keys")
    (text,) = lines["wolf.intro.keys"]["texts"]
    device.until("(text) => [...pages.keys()].join(' ') === text", text)
    assert device.page.evaluate(_ABOVE_THE_DOTS) >= 0
    sizes = device.page.evaluate("[...pages.values()]")
    assert (len(sizes) > 1, min(sizes) >= 14) == (True, True)


def test_muted_a_line_that_matters_is_shown_at_once_and_then_has_its_time(device):
    device.start("hubi")
    device.set(pace=1000)
    lines = ["hubi.pass.owl.free", "hubi.lesson.free", "hubi.caught", "hubi.won"]
    device.page.evaluate("async (lines) => (await loadInternals()).say(lines)", lines)
    assert device.page.locator(".caption-text").get_attribute("data-said") == "hubi.caught"


def test_each_resident_speaks_with_its_own_face_also_when_its_tip_is_tapped(device):
    device.start("hubi", **VAGUE_TIP)
    assert speaker(device, "hubi.turn.owl.red") == "#owl-black"
    device.tap("help")
    assert speaker(device, "hubi.turn.owl.yellow") == "#owl-white"
    device.heard()
    device.touch("[data-tip]")
    assert device.hear() == ["hubi.door_tip.owl.bat+toad"]
    assert device.page.locator(".caption-speaker use").get_attribute("href") == "#owl-black"


def test_after_a_minute_nothing_moves_until_the_next_touch(new_device, host):
    device = new_device(host, reduced_motion="no-preference", script=MINUTE)
    device.start("hubi")
    endless = """() => document.getAnimations().filter(
        (it) => it.playState === "running" && it.effect.getComputedTiming().endTime === Infinity).length"""
    device.until(endless)
    device.page.evaluate("minuteIsUp()")
    assert (device.page.evaluate(endless), device.page.locator("html[data-resting]").count()) == (0, 1)
    device.page.evaluate("""async () => {
        const begun = new Promise((then) => addEventListener("animationstart", then));
        document.querySelector(".bar").style.animation = "appear 1s infinite";
        await begun;
    }""")
    assert device.page.evaluate(endless) == 0, "nor what begins later"
    device.touch("#caption")
    assert (device.page.evaluate(endless) > 0, device.page.locator("html[data-resting]").count()) == (True, 0)


def test_back_from_a_game_leads_to_where_it_can_be_resumed(device):
    device.visit("#/setup/huff")
    table = device.start("huff")
    device.page.go_back()
    device.press(f"resume.{table}")
    device.settle()
    assert device.table == table


def test_a_compass_keeps_its_table_between_two_games_of_one_evening(new_device, host):
    def table_of_a_visit():
        device.home()
        device.visit("#/compass")
        device.settle()
        return device.table

    device = new_device(host)
    begin_compass(device)
    first = device.table
    tool(device, "switch 0")
    sent(device, lambda: tool(device, "end_game"))
    assert table_of_a_visit() == first
    device.home()
    device.page.clock.set_fixed_time(time.time() + 24 * 3600)
    assert (table_of_a_visit() != first, device.version) == (True, 0)


def test_every_table_fits_small_screens_in_german_and_stays_reachable_under_zoom(new_device, host):
    device = new_device(host, locale="de")
    for kind in ("wolf", "compass", "huff", "hubi"):
        device.start(kind, **VAGUE_TIP if kind == "hubi" else {})
        for size in (NARROWEST, (667, 375)):
            device.resize(size)
            assert device.layout_faults() + device.page.evaluate(READING) == [], (kind, size)
    device.tap("help")
    for size in [(667, 375), *SIZES]:
        device.resize(size)
        assert device.layout_faults() == [], size

    device.resize(NARROWEST)
    texts = [text for line in speech.catalogue("de")["lines"].values() for text in line["texts"]]
    for word in sorted({*re.findall(r"\w+[.,!?]?", " ".join(texts))}, key=lambda it: (len(it), it))[-5:]:
        device.page.evaluate(_SHOW, word)
        assert device.layout_faults() + device.page.evaluate(READING) == [], word

    # A phone at 200%, and a laptop at 400%.
    for size in ((180, 320), (320, 180)):
        device.resize(size)
        for key in (*bar(device), "page.say_again"):
            device.button(key).tap(trial=True)
