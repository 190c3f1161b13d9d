// The queue of lines: one voice at a time, never behind the play, and no tip lost.

import { captioned, isLearnt, learn } from "../family/progress";
import { announce } from "../ui/announce";
import { addCaption, clearCaption, portraitOf, turnCaption } from "../ui/caption";
import { pause } from "../ui/motion";
import { settings, settingsEvents } from "../ui/settings";
import { type Line, words } from "../ui/words";
import { audioEvents, isMuted } from "./audio";
import { readingTime } from "./device-voice";
import { duck } from "./music";
import { loadClip, speak } from "./voice";

export interface Utterance {
  key: string;
  line: Line;
  wording: number;
  /** The symbol of whoever says it. */
  portrait: string;
}
export interface Manner {
  /** If it cannot be heard, its caption has the time to be read. */
  hold?: boolean;
  /** It answers a tap: anything may cut it, and "say it again" passes over it. */
  aside?: boolean;
  /** It is only shown. */
  silent?: boolean;
}
export type Queued = Utterance & Manner & { stop: AbortController; done: () => void };

/** The first is being said. */
let queue: Queued[] = [];
/** All since the last action, for "say it again". */
let recent: Utterance[] = [];
let recentIsOld = false;
const lastWording: Map<string, number> = new Map();
let ending = Promise.resolve();

const isTaught = (key: string) =>
  isLearnt(key) || (isMuted() && captioned.has(key)) || queue.some((item) => item.key === key);

/** Each wording in turn, from any one of them, so that all are heard before one comes again. */
function chooseWording(key: string, { texts: { length } }: Line) {
  const last = lastWording.get(key);
  const wording = last === undefined ? Math.floor(Math.random() * length) : (last + 1) % length;
  lastWording.set(key, wording);
  return wording;
}

/** Says lines after those that are waiting. Resolves when they have ended or been cut short. */
export function say(keys: string[], manner: Manner = {}) {
  const utterances = keys.flatMap((key) => {
    const line = words.catalogue.lines[key];
    if (!line || (line.lesson && isTaught(key) && !manner.aside)) return [];
    return { key, line, wording: chooseWording(key, line), portrait: portraitOf(key, line) };
  });
  if (utterances.length && !manner.aside) {
    recent = [...(recentIsOld ? [] : recent), ...utterances];
    recentIsOld = false;
  }
  return enqueue(utterances, manner);
}

/** Answers a tap at once, in place of whatever may be cut. */
export function reply(keys: string[]) {
  interrupt();
  return say(keys, { aside: true, hold: true });
}

/** Repeats all since the last action, in the same words. */
export function sayAgain() {
  drop(() => true);
  turnCaption();
  const utterances = recent.flatMap(({ key, wording, portrait }) => {
    const line = words.catalogue.lines[key];
    return line ? [{ key, line, wording: wording % line.texts.length, portrait }] : [];
  });
  return enqueue(utterances, { aside: true, hold: true });
}

/** A new action: ordinary lines end, and those marked `keep` go on. */
export function cut() {
  interrupt();
  recent = queue.length ? [...queue] : recent;
  recentIsOld = queue.length === 0;
}

/** Ends everything, as on leaving a screen. */
export function hush() {
  drop(() => true);
  recent = [];
  clearCaption();
}

export const isSpeaking = () => queue.length > 0;

/** Whether the line that is being said must not be lost, as a tip must not. */
export const mustBeHeard = () => Boolean(queue[0]?.line.keep);

/** Resolves when nothing is left to say. */
export async function quiet() {
  while (isSpeaking()) await ending;
}

/** How long all since the last action takes to read aloud, in milliseconds. */
export const recentTime = () =>
  recent.reduce((sum, { line, wording }) => sum + readingTime(line.texts[wording] ?? ""), 0);

function interrupt() {
  drop((item) => Boolean(item.aside || !item.line.keep));
  turnCaption();
}

function drop(goes: (item: Queued) => boolean) {
  for (const item of queue.filter(goes)) {
    item.stop.abort();
    item.done();
  }
  queue = queue.filter((item) => !item.stop.signal.aborted);
}

async function enqueue(utterances: Utterance[], manner: Manner) {
  const ends = utterances.map(
    (utterance) =>
      new Promise((resolve) => {
        const item = { ...utterance, ...manner, stop: new AbortController(), done: () => resolve(null) };
        queue.push(item);
        if (!isMuted() && !item.silent) loadClip(item);
        ending = ending.then(() => utter(item));
      }),
  );
  await Promise.all(ends);
}

/** Aborted when the sound is switched off in the middle of a line. */
let sounding = new AbortController();

async function utter(item: Queued) {
  const { key, line, wording, stop } = item;
  if (stop.signal.aborted) return;
  const text = line.texts[wording] ?? "";
  const silent = Boolean(item.silent || isMuted());
  try {
    addCaption(item, silent && !(item.hold && settings.pace));
    announce(text);
    document.dispatchEvent(new CustomEvent("boopuff:said", { detail: { key, text } }));
    sounding = new AbortController();
    stop.signal.addEventListener("abort", () => sounding.abort());
    duck(true);
    const heard = !silent && (await speak(item, sounding.signal).catch(() => false));
    if (!heard && (item.hold || !silent)) await pause(readingTime(text) * settings.pace, stop.signal);
    if (line.lesson && silent) captioned.add(key);
    else if (line.lesson && !stop.signal.aborted && !isMuted()) learn(key);
  } finally {
    queue = queue.filter((other) => other !== item);
    duck(false);
    item.done();
  }
}

audioEvents.addEventListener("unblocked", sayAgain);
settingsEvents.addEventListener("change", () => isMuted() && sounding.abort());
