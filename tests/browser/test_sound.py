"""Voices and captions, and what happens when there is no sound."""

import re

import pytest

from boopuff import speech
from tests.browser.device import QUICK
from tests.browser.haunted_house import HOUSE

ALOUD = QUICK | {"muted": False}
#: However slow the machine, no clip is given up (2.5 s), and no notice goes before a test has seen it (8 s).
_PATIENT = """{
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...more) => wait(then, [2500, 8000].includes(ms) ? 600_000 : ms, ...more);
}"""
#: Notes each clip that plays, and lets it end only when the test says so.
_CLIPS = """
window.playing = new Set();
window.mostAtOnce = 0;
AudioBufferSourceNode.prototype.start = function () {
    if (this.loop) return;
    playing.add(this);
    mostAtOnce = Math.max(mostAtOnce, playing.size);
    Object.defineProperty(this.buffer, "duration", { value: 600 });
};
AudioBufferSourceNode.prototype.stop = function () { playing.delete(this); };
window.endClip = () => [...playing].map((clip) => clip.dispatchEvent(new Event("ended"))).length;
"""
CLIPS = _CLIPS + _PATIENT
#: An iPad: silent until a tap resumes its context, and with voices of its own for these languages.
_IPAD = """
window.ipad = { spoken: [], resumed: 0 };
navigator.audioSession = { type: "auto" };
const get = () => (ipad.resumed ? "running" : "suspended");
Object.defineProperty(BaseAudioContext.prototype, "state", { get });
AudioContext.prototype.resume = async () => { ipad.resumed += Boolean(window.event?.isTrusted); };
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => LANGUAGES.map((lang) => ({ lang, localService: true, default: false }));
speechSynthesis.speak = (said) => {
    ipad.spoken.push({ text: said.text, lang: said.lang, pitch: said.pitch, rate: said.rate });
    setTimeout(() => said.onend?.());
};
"""
#: After a screen lock the context says that it runs, and its clock stands still (WebKit bug 263627).
_LOCKS_AS_IOS = """
window.contexts = [];
window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };
window.lockAndUnlock = () => {
    Object.defineProperty(contexts[0], "currentTime", { value: contexts[0].currentTime });
    for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }
};
"""


def ipad(*languages):
    return _IPAD.replace("LANGUAGES", repr(list(languages))) + _PATIENT


def caption(device):
    return device.page.locator("#caption").inner_text()


def hear_out(device, prefix):
    """Ends clip after clip until a line begins so, and returns the lines up to it."""
    device.until("(it) => said.some(({ key }) => key.startsWith(it)) || (endClip(), false)", prefix)
    device.until("() => playing.size")
    return device.heard()


@pytest.mark.both_back_ends
def test_a_new_action_cuts_a_greeting_short_and_never_a_tip(new_device, host):
    device = new_device(
        host, settings=ALOUD | {"learnt": [*speech.catalogue("en")["lines"], "intro.hubi"]}, script=CLIPS
    )
    device.press("page.hubi")
    device.start("hubi", house=HOUSE, seed=2, wait=False)
    hear_out(device, "hubi.turn.owl.red")
    device.settle()
    device.touch(".hubi-ask")
    (tip,) = device.hear("hubi.door_tip")
    assert device.page.locator(".caption-pictures use").count() == 3

    # Another device, or an impatient program, moves on in the middle of the tip.
    device.until("() => playing.size")
    device.page.evaluate("window.tip = [...playing][0]")
    device.send("forest")
    device.until("() => document.querySelector('.table').dataset.version > 0")
    assert device.page.evaluate("playing.has(tip)")
    assert tip not in (lines := hear_out(device, "hubi.turn.owl.red"))
    assert not [line for line in lines if line.endswith("green")], (
        "the greeting that is out of date is dropped"
    )
    assert device.page.evaluate("mostAtOnce") == 1


def test_the_first_tap_unlocks_sound_on_an_ipad_and_again_after_a_reload(new_device, host):
    device = new_device(host, settings=ALOUD, script=ipad("en-GB"))
    state = "[navigator.audioSession.type, ipad.resumed, ipad.spoken.slice(0, 1).map(({ text }) => text)]"
    for _ in range(2):
        assert device.page.evaluate(state) == ["auto", 0, []]
        device.press("page.say_again")
        assert device.page.evaluate(state) == ["playback", 1, [""]]
        device.reload()


def test_sound_whose_clock_stands_still_after_a_screen_lock_is_made_anew_at_the_next_tap(new_device, host):
    device = new_device(host, settings=ALOUD, script=_LOCKS_AS_IOS + CLIPS)
    device.start("huff", seed=7)
    device.press("page.say_again")
    device.until("() => contexts[0]?.currentTime > 0")
    device.page.evaluate("lockAndUnlock()")
    device.shows('[data-notice="sound_blocked"]')
    device.touch("#board")
    device.until("() => [...playing].some((clip) => clip.context === contexts[1])")
    device.until("() => contexts[0].state === 'closed'")
    assert (device.page.evaluate("contexts.length"), device.page.locator(".notice").count()) == (2, 0)


def test_blocked_sound_is_shown_and_the_next_tap_says_what_was_missed(new_device, host):
    device = new_device(host, settings=ALOUD, script=ipad() + CLIPS)
    device.start("huff", seed=7)
    device.shows('[data-notice="sound_blocked"] svg')
    device.hear("huff.lesson.goal")
    assert "four windows" in caption(device)
    device.touch("#board")
    assert "huff.turn.red" in hear_out(device, "huff.turn")
    assert device.page.locator(".notice").count() == 0


@pytest.mark.both_back_ends
def test_without_its_clips_the_game_goes_on_with_captions_and_says_so(new_device, host):
    device = new_device(host, settings=ALOUD, script=ipad())
    device.expect_network_errors()
    device.context.route(re.compile(r"\.(mp3|pack)$"), lambda route: route.fulfill(status=404))
    device.start("huff", seed=7)
    device.shows('[data-notice="no_clip"] svg')
    device.tap("roll")
    device.hear("huff.lesson.wolf")
    assert "say the rhyme" in caption(device)


def test_a_voice_that_is_lost_with_the_connection_is_blamed_on_the_connection(new_device, host):
    device = new_device(host, settings=ALOUD, script=ipad())
    device.expect_network_errors()
    device.context.set_offline(True)
    device.press("page.say_again")
    device.shows('[data-notice="no_connection"]')
    assert device.page.locator(".notice").count() == 1


def test_say_it_again_repeats_the_words_and_a_screen_reader_gets_each_repeat(device):
    device.start("hubi", house=HOUSE, seed=2)
    device.heard()
    device.tap("help")
    said = device.heard("text")
    device.press("page.say_again")
    device.hear("hubi.turn")
    assert [text.strip() for text in device.announced()[-len(said) :]] == said
    for _ in range(2):
        device.page.evaluate("loadInternals().then(({ reply }) => reply(['page.your_turn']))")
    first, second = device.announced()[-2:]
    assert (first.strip() == second.strip(), first == second) == (True, False)


def test_volume_and_mute_are_at_hand_and_remembered(device):
    device.start("huff")
    loudness = "loadInternals().then((it) => it.runningAudio().output.gain.value)"
    levels = []
    device.press("page.mute")
    device.page.evaluate("loadInternals().then((it) => it.audioContext().resume())")
    levels.append(device.page.evaluate(loudness))
    device.grown_ups()
    # One step beyond the loudest stays the loudest.
    for key in ("End", "ArrowRight", "Home"):
        device.button("page.volume").press(key)
        levels.append(device.page.evaluate(loudness))
    device.press("page.close")
    device.press("page.mute")
    assert [*levels, device.page.evaluate(loudness)] == pytest.approx([0.5625, 1, 1, 0.04, 0])
    device.reload()
    assert device.button("page.mute").get_attribute("aria-pressed") == "true"
    device.grown_ups()
    assert device.button("page.volume").input_value() == "20"


def test_a_first_game_explains_a_thing_and_the_second_does_not(device):
    lessons = []
    for _ in range(2):
        device.start("hubi", house=HOUSE, seed=2)
        device.tap("help")
        lessons.append([line.rpartition(".")[2] for line in device.heard() if ".lesson." in line])
    assert lessons == [["turn", "key", "sleeps"], []]


def test_a_poked_toy_keeps_quiet_while_a_tip_is_given(new_device, host):
    tones = (
        "window.tones = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++;"
    )
    learnt = [*speech.catalogue("en")["lines"], "intro.hubi"]
    device = new_device(host, settings=ALOUD | {"learnt": learnt, "music": False}, script=CLIPS + tones)
    poke = """() => {
        const before = tones;
        const toy = document.querySelector('[data-figure="resident 15"][data-poke]');
        toy.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
        return tones > before;
    }"""
    device.press("page.hubi")
    device.start("hubi", house=HOUSE, seed=2, wait=False)
    hear_out(device, "hubi.turn.owl.red")
    device.settle()
    assert device.page.evaluate(poke)
    device.touch(".hubi-ask")
    device.hear("hubi.door_tip")
    assert not device.page.evaluate(poke)
