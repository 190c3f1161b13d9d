// Sounds made from tones and filtered noise, for the effects and the music.

/** One tone or breath of a sound. */
export interface Part {
  /** The pitch, or the noise's centre, gliding evenly through these. */
  hertz: number[];
  seconds: number;
  level: number;
  /** Seconds from the sound's start. */
  after?: number;
  /** Seconds to its loudest. Without it the part is struck, and rings out. */
  swell?: number;
  wave?: OscillatorType | "noise";
}

const SILENT = 0.0001;
const STRIKE = 0.005;

/** @param semitones From the C above middle C. */
export const note = (semitones: number) => 523.25 * 2 ** (semitones / 12);

/** A struck note with its overtones, which die away sooner. */
export const chime = (
  hertz: number,
  after: number,
  seconds: number,
  level: number,
  overtones = [2, 3],
): Part[] =>
  [1, ...overtones].map((ratio, n) => ({
    hertz: [hertz * ratio],
    after,
    seconds: seconds / (1 + n / 2),
    level: level / 3 ** n,
  }));

/** Wood on wood. */
export const clack = (hertz: number, after: number, level: number): Part[] => [
  { hertz: [hertz, hertz * 0.8], after, seconds: 0.12, level },
  { wave: "noise", hertz: [hertz * 3], after, seconds: 0.04, level: level * 0.8 },
];

const noises: WeakMap<BaseAudioContext, AudioBuffer> = new WeakMap();

function noiseFor(context: BaseAudioContext) {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    // Always the same noise, so that a sound is always as loud.
    for (let n = 0, seed = 1; n < samples.length; n++) {
      seed = (seed * 48271) % 0x7fffffff;
      samples[n] = seed / 0x40000000 - 1;
    }
    noises.set(context, buffer);
  }
  return buffer;
}

/** Connects a part's source, and gives it with the parameter that sets its pitch. */
function sourceOf(
  context: BaseAudioContext,
  wave: OscillatorType | "noise",
  output: AudioNode,
): [AudioScheduledSourceNode, AudioParam] {
  if (wave !== "noise") {
    const tone = new OscillatorNode(context, { type: wave });
    tone.connect(output);
    return [tone, tone.frequency];
  }
  const noise = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: 1.4 });
  noise.connect(band).connect(output);
  return [noise, band.frequency];
}

/**
 * Plays a sound, which ends by itself.
 * @param from When it begins, by the context's clock.
 */
export function playParts(
  context: BaseAudioContext,
  destination: AudioNode,
  parts: Part[],
  from: number = context.currentTime,
) {
  for (const { hertz, seconds, level, after = 0, swell, wave = "sine" } of parts) {
    const start = from + after;
    const end = start + seconds;
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + (swell ?? STRIKE));
    if (swell) volume.gain.linearRampToValueAtTime(0, end);
    else volume.gain.exponentialRampToValueAtTime(SILENT, end);
    volume.connect(destination);

    const [source, pitch] = sourceOf(context, wave, volume);
    pitch.setValueAtTime(hertz[0], start);
    for (let n = 1; n < hertz.length; n++) {
      pitch.exponentialRampToValueAtTime(hertz[n], start + (seconds * n) / (hertz.length - 1));
    }
    source.onended = () => volume.disconnect();
    source.start(start);
    source.stop(end);
  }
}
