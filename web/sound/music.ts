// Plays the tune that fits the game, bar by bar, and keeps it beneath the voices.

import { settings, settingsEvents } from "../ui/settings";
import { audioEvents, isMuted, runningAudio } from "./audio";
import type { Mood } from "./score";
import { partsOf, TUNES } from "./score";
import { playParts } from "./synth";

export const LEVEL = { alone: 0.3, underSpeech: 0.08 };
/** Seconds by which a bar is handed to the audio engine ahead of its time, so that a busy page keeps the beat. */
const AHEAD = 0.4;

let mood: Mood | null = null;
let resting = false;
let speaking = false;
let playing: { mood: Mood; volume: GainNode; timer?: number } | null = null;

const level = () => (speaking ? LEVEL.underSpeech : LEVEL.alone);

const fade = ({ gain, context }: GainNode, to: number, seconds: number) =>
  gain.setTargetAtTime(to, context.currentTime, seconds / 3);

/** @param now Null is silence. */
export function music(now: Mood | null) {
  mood = now;
  follow();
}

/** @param now Nobody has played for a while. */
export function rest(now: boolean) {
  resting = now;
  follow();
}

/** @param now Someone speaks. */
export function duck(now: boolean) {
  speaking = now;
  // Down at once, and up slowly, so that it does not swell between two lines.
  if (playing) fade(playing.volume, level(), speaking ? 0.15 : 2);
}

function follow() {
  const sound = runningAudio();
  const allowed = settings.music && !settings.listening && !isMuted() && !resting && !document.hidden;
  const wanted = allowed && sound ? mood : null;
  if (playing?.mood === wanted && playing.volume.context === sound?.context) return;
  stop();
  if (sound && wanted) start(wanted, sound.context, sound.output);
}

function stop() {
  if (!playing) return;
  const { volume, timer } = playing;
  playing = null;
  clearTimeout(timer);
  fade(volume, 0, 0.6);
  setTimeout(() => volume.disconnect(), 1500);
}

function start(mood: Mood, context: AudioContext, output: AudioNode) {
  const tune = TUNES[mood];
  const volume = new GainNode(context, { gain: level() });
  volume.connect(output);
  const own: NonNullable<typeof playing> = { mood, volume };
  const playBar = (bar: number, due: number) => {
    const from = Math.max(due, context.currentTime);
    playParts(context, volume, partsOf(tune, bar), from);
    const next = from + tune.barSeconds;
    own.timer = setTimeout(playBar, 1000 * (next - AHEAD - context.currentTime), bar + 1, next);
  };
  playing = own;
  playBar(0, context.currentTime + AHEAD);
}

settingsEvents.addEventListener("change", follow);
audioEvents.addEventListener("change", follow);
document.addEventListener("visibilitychange", follow);
