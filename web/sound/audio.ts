// The page's one audio context: its unlocking, its volume, and the effects.

import { pause } from "../ui/motion";
import { clearNotice, hasNotice, notice } from "../ui/notices";
import { settings, settingsEvents } from "../ui/settings";
import { unlockDeviceVoice } from "./device-voice";
import type { Effect } from "./effects";
import { EFFECTS } from "./effects";
import { playParts } from "./synth";

/** Milliseconds within which the clock of a sound context must move. */
const CLOCK_MOVES_WITHIN = 600;

/** A `stalled` context says that it runs, and is silent for good. */
let sound = null as { context: AudioContext; output: GainNode; stalled: boolean } | null;
let guest = false;
let tapped = false;
let interrupted = false;

/** Fires "change" when sound starts or stops, and "unblocked" at the first tap after something went unheard. */
export const audioEvents = new EventTarget();

/** The context and the node to play into, if they can be heard now. */
export const runningAudio = () => (sound?.context.state === "running" && !sound.stalled ? sound : null);

/** Whether a tap has allowed sound yet. */
export const isUnlocked = () => tapped || runningAudio() !== null;

export const isMuted = () => settings.muted ?? (guest && !settings.listening);

/** At another's table a device is silent until its owner says otherwise, so that only one speaks. */
export function setGuest(now: boolean) {
  if (guest === now) return;
  guest = now;
  settingsEvents.dispatchEvent(new Event("change"));
}

function setVolume() {
  // Squared, since the ear hears equal ratios as equal steps.
  if (sound) sound.output.gain.value = isMuted() ? 0 : settings.volume ** 2;
}

/** The context, made when it is first needed. Undefined if this browser has none. */
export function audioContext() {
  if (!sound && "AudioContext" in window) {
    const context = new AudioContext();
    sound = { context, output: context.createGain(), stalled: false };
    sound.output.connect(context.destination);
    context.onstatechange = changed;
    setVolume();
  }
  return sound?.context;
}

/** After a screen lock or a call, iOS can report a running context whose clock stands still (WebKit bug 263627). */
async function changed() {
  audioEvents.dispatchEvent(new Event("change"));
  interrupted ||= document.hidden || String(sound?.context.state) === "interrupted";
  const watched = runningAudio();
  if (!watched || !interrupted || document.hidden) return;
  const before = watched.context.currentTime;
  await pause(CLOCK_MOVES_WITHIN);
  if (watched !== runningAudio() || watched.context.currentTime > before) return;
  watched.stalled = true;
  audioEvents.dispatchEvent(new Event("change"));
  if (!isMuted()) askForTap();
}

export const askForTap = () => notice("sound_blocked", "icon-hand", { lasting: true });

/** Browsers allow sound only from a tap or a key, and iOS wants that again after each reload or interruption. */
export function unlock() {
  if (isMuted()) return;
  tapped = true;
  // Without this, an iPad's silent switch mutes Web Audio.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  if (sound?.stalled) {
    sound.context.close().catch(() => {});
    sound = null;
  }
  const context = audioContext();
  if (context && context.state !== "running") context.resume().catch(() => {});
  unlockDeviceVoice();
  if (!hasNotice("sound_blocked")) return;
  clearNotice("sound_blocked");
  audioEvents.dispatchEvent(new Event("unblocked"));
}

export function effect(name: Effect) {
  const running = runningAudio();
  if (running && !isMuted()) playParts(running.context, running.output, EFFECTS[name]);
}

settingsEvents.addEventListener("change", setVolume);
document.addEventListener("visibilitychange", changed);
