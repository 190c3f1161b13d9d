// Speech by one of the device's own voices, for lines that have no clip.

import { pause } from "../ui/motion";
import { settings } from "../ui/settings";
import { words } from "../ui/words";
import { bestVoices } from "./best-voices";

const LISTED_WITHIN = 1000;
const TAKEN_UP_WITHIN = 500;

/** Browsers list their voices late, and only once they have been asked. */
let listed = null as Promise<void> | null;
let unlocked = false;
/** Voices that are listed but would not speak, as those that Android has not installed. */
const failed: Set<string> = new Set();

/** About how many milliseconds a text takes to say or to read aloud. */
export const readingTime = (text: string) => 500 + 65 * text.length;

/** What the settings remember a voice by. */
export const idOf = ({ voiceURI, lang }: SpeechSynthesisVoice) => `${lang} ${voiceURI}`;

/** iOS speaks only after something was spoken within a tap. */
export function unlockDeviceVoice() {
  if (unlocked || !window.speechSynthesis) return;
  unlocked = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** Those of the page's language, the best first. */
export async function deviceVoices() {
  const synthesis = window.speechSynthesis;
  if (!synthesis) return [];
  if (!synthesis.getVoices().length) {
    listed ??= new Promise((resolve) => {
      synthesis.addEventListener?.("voiceschanged", () => resolve());
      setTimeout(resolve, LISTED_WITHIN);
    });
    await listed;
  }
  return bestVoices(synthesis.getVoices(), words.catalogue.language, navigator.languages);
}

/** Says a text with the grown-ups' choice of voice, or else the best that works. */
export async function speakOnDevice(
  text: string,
  character: string,
  stop: AbortSignal,
): Promise<"said" | "blocked" | "no voice"> {
  const voices = await deviceVoices();
  const chosen = voices.filter((voice) => idOf(voice) === settings.voices[words.catalogue.language]);
  for (const voice of new Set([...chosen, ...voices.filter((voice) => !failed.has(idOf(voice)))])) {
    if (stop.aborted) return "said";
    if (!voice.localService && !navigator.onLine) continue;
    const outcome = await speakWith(voice, text, character, stop);
    if (["ended", "interrupted", "canceled"].includes(outcome)) return "said";
    if (outcome === "not-allowed") {
      unlocked = false;
      return "blocked";
    }
    if (outcome.endsWith("unavailable")) failed.add(idOf(voice));
  }
  return "no voice";
}

/** Resolves to "ended", or to the name of the browser's error. */
async function speakWith(
  voice: SpeechSynthesisVoice,
  text: string,
  character: string,
  stop: AbortSignal,
): Promise<string> {
  const { pitch = 1, rate = 1 } = words.catalogue.voices[character] ?? {};
  const spoken = new SpeechSynthesisUtterance(text);
  Object.assign(spoken, { voice, lang: voice.lang.replace("_", "-"), pitch, rate, volume: settings.volume });
  const ended: Promise<string> = new Promise((resolve) => {
    spoken.onend = () => resolve("ended");
    spoken.onerror = (event) => resolve(event.error);
    // iOS drops speech that no tap has allowed, with no event at all (WebKit's SpeechSynthesis.cpp).
    const dropped = () => speechSynthesis.speaking || speechSynthesis.pending || resolve("not-allowed");
    const watch = setTimeout(dropped, TAKEN_UP_WITHIN);
    spoken.onstart = () => clearTimeout(watch);
  });
  speechSynthesis.speak(spoken);
  // Some engines never report the end.
  const outcome = await Promise.race([ended, pause((2 * readingTime(text)) / rate + 1000, stop)]);
  if (!outcome) speechSynthesis.cancel();
  return outcome ?? "ended";
}
