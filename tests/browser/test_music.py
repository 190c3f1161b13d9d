"""When the music plays. test_effects.py measures how it sounds."""

from tests.browser.test_sound import ALOUD, CLIPS, hear_out

#: `level()` is the level that the music is set to or fades to.
_MUSIC = """
const volumes = [];
window.level = () => volumes.at(-1)?.level ?? 0;
window.GainNode = class extends GainNode {
    constructor(context, how) {
        super(context, how);
        // Only the music's volume begins at one of its two levels.
        if (![0.3, 0.08].includes(how?.gain)) return;
        volumes.push(this);
        this.level = how.gain;
        this.gain.setTargetAtTime = (level) => { this.level = level; };
    }
};
"""


def test_music_ducks_under_speech_has_a_switch_and_is_off_by_ear_and_beside_a_box(new_device, host):
    device = new_device(host, settings=ALOUD, script=CLIPS + _MUSIC)
    device.press("page.say_again")
    device.start("huff", seed=7)
    hear_out(device, "huff.turn")
    device.until("() => level() === 0.08")
    device.until("() => (endClip(), level() === 0.3)")
    for setting, off in (("music", False), ("listening", True), ("muted", True)):
        device.set(**{setting: off})
        assert device.page.evaluate("level()") == 0
        device.set(**{setting: not off})
        assert device.page.evaluate("level()") > 0
    for stand_in in ("wolf", "compass"):
        device.start(stand_in)
        assert device.page.evaluate("level()") == 0
