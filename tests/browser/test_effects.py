"""The sound effects and the music, rendered by the browser's own audio engine and measured."""

from itertools import combinations

import numpy as np

RATE = 22_050
RENDER = """async (rate) => {
    const { EFFECTS } = await loadInternals();
    const { playParts } = await loadInternals();
    const sounds = {};
    for (const effect of Object.keys(EFFECTS)) {
        const context = new OfflineAudioContext(1, 3 * rate, rate);
        playParts(context, context.destination, EFFECTS[effect]);
        const samples = (await context.startRendering()).getChannelData(0);
        sounds[effect] = Array.from(samples, (sample) => Math.round(sample * 1e4)).join();
    }
    return sounds;
}"""

#: The loudest moment, and the level of each bar, of two rounds of each tune as it plays when nobody speaks.
RENDER_MUSIC = """async (rate) => {
    const { partsOf, TUNES } = await loadInternals();
    const { LEVEL } = await loadInternals();
    const { playParts } = await loadInternals();
    return Promise.all(Object.values(TUNES).map(async (tune) => {
        const bars = [...Array(2 * tune.melody.length).keys()], size = Math.floor(tune.barSeconds * rate);
        const context = new OfflineAudioContext(1, bars.length * size, rate);
        for (const bar of bars)
            playParts(context, context.destination, partsOf(tune, bar), bar * tune.barSeconds);
        const samples = (await context.startRendering()).getChannelData(0).map((it) => it * LEVEL.alone);
        const power = (bar) =>
            samples.subarray(bar * size, (bar + 1) * size).reduce((sum, it) => sum + it * it, 0);
        const peak = samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);
        return [peak, bars.map((bar) => Math.sqrt(power(bar) / size))];
    }));
}"""


def fingerprint(samples):
    """How loud each half octave is in each twentieth of a second."""
    spectra = abs(np.fft.rfft(samples[: 60 * (RATE // 20)].reshape(60, -1))) ** 2
    edges = (5 * 2 ** np.arange(0, 6.5, 0.5)).astype(int)
    bands = np.sqrt(np.add.reduceat(spectra, edges, axis=1)).ravel()
    return bands / np.linalg.norm(bands)


def test_every_effect_is_audible_soft_short_and_unlike_the_others(new_device, server):
    rendered = new_device(server).page.evaluate(RENDER, RATE)
    sounds = {effect: np.array(text.split(","), dtype=float) / 1e4 for effect, text in rendered.items()}
    assert sounds
    for effect, samples in sounds.items():
        # Two at once, at full volume, still do not clip.
        assert 0.1 < abs(samples).max() < 0.5, effect
        assert np.convolve(samples**2, np.ones(441) / 441).max() ** 0.5 > 0.04, effect
        assert not samples[-RATE // 10 :].any(), effect
    prints = {effect: fingerprint(samples) for effect, samples in sounds.items()}
    assert [(a, b) for a, b in combinations(prints, 2) if prints[a] @ prints[b] > 0.8] == []


def test_each_tune_is_far_softer_than_a_voice_and_rests_its_melody(new_device, server):
    tunes = new_device(server).page.evaluate(RENDER_MUSIC, 11_025)
    assert len(tunes) == 3
    for peak, bars in tunes:
        # The clips speak at a level of 0.13.
        assert peak < 0.25
        assert 0.003 < min(bars) < max(bars) < 0.03
        assert np.mean(bars[len(bars) // 2 :]) < 0.8 * np.mean(bars[: len(bars) // 2])
