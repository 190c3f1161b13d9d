"""German has no clips, so one of the device's own voices speaks it."""

from boopuff import speech
from tests.browser.test_sound import ALOUD, ipad

#: WebKit's SpeechSynthesis.cpp drops speech, with no event, until something is spoken within a tap.
_DROPS_SPEECH = """
const { speak } = speechSynthesis;
speechSynthesis.speak = (said) => {
    window.allowed ||= window.event?.isTrusted && ["click", "pointerup", "touchend"].includes(event.type);
    if (allowed) speak(said);
};
"""
#: As Safari lists them, with one that Android lists and has not installed.
_THREE_VOICES = """
const voice = (name, voiceURI) => ({ name, voiceURI, lang: "de-DE", localService: true, default: true });
speechSynthesis.getVoices = () => [
    voice("Eddy", "com.apple.eloquence.de-DE.Eddy"),
    voice("Anna", "com.apple.voice.compact.de-DE.Anna"),
    voice("Missing", "premium"),
];
speechSynthesis.speak = (said) => setTimeout(() => {
    if (said.voice?.name === "Missing") return said.onerror({ error: "language-unavailable" });
    if (said.text) ipad.spoken.push(said.voice.name);
    said.onend?.();
});
"""


def test_each_character_has_its_own_pitch_and_pace_in_the_browsers_voice(new_device, host):
    device = new_device(host, settings=ALOUD, script=ipad("en-US", "de-DE"), locale="de-DE")
    device.start("hubi", seed=2)
    device.until("() => ipad.spoken.some(({ text }) => text.includes('Schleifenmaus'))")
    german = speech.catalogue("de")
    lines, utterances = device.page.evaluate("[said, ipad.spoken]")
    speakers = {line["text"]: german["lines"][line["key"]]["voice"] for line in lines}
    heard = {speakers[spoken["text"]]: spoken for spoken in utterances}
    assert {"owl", "narrator"} <= heard.keys()
    for name, spoken in heard.items():
        voice = german["voices"][name]
        assert (spoken["lang"], spoken["pitch"], spoken["rate"]) == ("de-DE", voice["pitch"], voice["rate"])
    assert "Schleifenmaus" in heard["owl"]["text"]


def test_without_a_voice_for_its_language_the_page_says_so_once(new_device, host):
    device = new_device(host, settings=ALOUD, script=ipad("en-US"), locale="de-DE")
    device.start("huff", seed=7)
    device.shows('[data-notice="no_voice"] svg')
    device.page.evaluate("document.querySelector('.notice').remove()")
    device.tap("roll")
    assert device.page.locator(".notice").count() == 0


def test_speech_that_ios_drops_in_silence_asks_for_a_tap_and_is_then_said(new_device, host):
    device = new_device(host, settings=ALOUD, script=ipad("de-DE") + _DROPS_SPEECH, locale="de-DE")
    device.start("huff", seed=7)
    device.shows('[data-notice="sound_blocked"]')
    assert device.page.evaluate("ipad.spoken") == []
    device.touch("#board")
    device.until("() => ipad.spoken.some(({ text }) => text.includes('Fenster'))")
    assert device.page.locator(".notice").count() == 0


def test_the_best_voice_that_works_speaks_until_grown_ups_pick_another(new_device, host):
    device = new_device(host, settings=ALOUD, script=ipad() + _THREE_VOICES, locale="de-DE")

    def next_voice(do):
        device.page.evaluate("ipad.spoken = []")
        do()
        device.until("() => ipad.spoken.length")
        return device.page.evaluate("ipad.spoken.at(-1)")

    device.grown_ups()
    assert next_voice(lambda: device.press("settings.voice.try")) == "Anna"
    assert next_voice(lambda: device.button("settings.voice").select_option(label="Eddy")) == "Eddy"
    device.press("settings.voice.install")
    assert "Android" in device.page.locator("dialog").inner_text()
    device.reload()
    assert next_voice(lambda: device.start("huff", seed=7)) == "Eddy"
