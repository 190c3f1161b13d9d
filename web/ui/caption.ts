// What is being said: one speaker's words at a time, with that speaker and the line's pictures.
// The caption is also the button that says it again.

import "./caption.css";
import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { readingTime } from "../sound/device-voice";
import type { Utterance } from "../sound/speech";
import type { Board } from "../types";
import { picture } from "./art";
import { draw, drawNow } from "./render";
import { settings } from "./settings";
import { type Line, label, words } from "./words";

/** What the caption shows at one time. */
interface Card {
  portrait: string;
  pictures: string[];
  keys: string[];
  text: string;
  /** It has a line that must not be lost. */
  keep: boolean;
}

/** Where a text that is too long is broken, from the best kind of place to the worst. */
const BREAKS = [/^(.+[.!?…]) /, /^(.+[,;:]) /, /^(.+) /];

let shown: Card | null = null;
/** The part of its text that is in sight, and whether that needs smaller letters. */
let fitted = { text: "", small: false };
/** Lines that nobody hears wait here for their time to be read, while the game goes on. */
let unread: Card[] = [];
/** The next line replaces what is shown at once. Until then that stays, so that the caption does not flicker. */
let outdated = false;
let shownAt = 0;
const timers = { card: 0, page: 0, frame: 0 };
let boardsPortrait: Board["portrait"];

export function takePortraitsFrom(portrait: Board["portrait"]) {
  boardsPortrait = portrait;
}

/** Who says a line now. */
export const portraitOf = (key: string, { voice }: Line) =>
  boardsPortrait?.(key, voice) ?? words.catalogue.voices[voice]?.picture ?? "narrator";

/** Something new has happened, so what was waiting to be read is of no more use. */
export function turnCaption() {
  clearTimeout(timers.card);
  [unread, outdated] = [[], true];
}

export function clearCaption() {
  turnCaption();
  shown = null;
  fitSoon();
}

/** @param unheard It takes no time to be said, so the next line follows at once. */
export function addCaption({ key, line, wording, portrait }: Utterance, unheard: boolean) {
  const { pictures = [], texts, keep = false } = line;
  const card = { portrait, pictures, keys: [key], text: texts[wording] ?? "", keep };
  // What matters does not wait behind what does not, or the picture would run ahead of its words.
  if (keep) unread = unread.filter((it) => it.keep);
  const last = unread.at(-1) ?? shown;
  if (!unheard || outdated || !last || (keep && !last.keep)) {
    unread = [];
    return show(card);
  }
  if (last.portrait !== portrait || (last.pictures.length && card.pictures.length)) unread.push(card);
  else {
    last.text += ` ${card.text}`;
    last.keys.push(key);
    last.pictures = [...last.pictures, ...card.pictures];
    if (last === shown) fitSoon();
  }
  awaitReading();
}

function show(card: Card) {
  [shown, shownAt, outdated] = [card, performance.now(), false];
  fitSoon();
  awaitReading();
}

function awaitReading() {
  clearTimeout(timers.card);
  const [next] = unread;
  if (!next || !shown) return;
  const wait = shownAt + 0.6 * readingTime(shown.text) * settings.pace - performance.now();
  const advance = () => show(unread.shift() ?? next);
  if (wait > 0) timers.card = window.setTimeout(advance, wait);
  else advance();
}

let textElement: Element | undefined;

function fits(text: string, small: boolean) {
  if (text !== fitted.text || small !== fitted.small) {
    fitted = { text, small };
    drawNow();
  }
  const { scrollHeight = 0, clientHeight = 0, scrollWidth = 0, clientWidth = 0 } = textElement ?? {};
  return scrollHeight <= clientHeight + 1 && (small || scrollWidth <= clientWidth + 1);
}

/** Makes room with slightly smaller letters, and then by showing the words a page at a time. */
function fitSoon() {
  const text = shown?.text ?? "";
  fitted = { text, small: false };
  draw();
  clearTimeout(timers.page);
  cancelAnimationFrame(timers.frame);
  timers.frame = requestAnimationFrame(() => fits(text, false) || turnPage(text));
}

function turnPage(rest: string) {
  let page = rest;
  while (!fits(page, true)) {
    const shorter = BREAKS.map((place) => place.exec(page)?.[1]).find(Boolean);
    if (!shorter) break;
    page = shorter;
  }
  if (page !== rest)
    timers.page = window.setTimeout(turnPage, readingTime(page), rest.slice(page.length + 1));
}

const resizing = new ResizeObserver(fitSoon);

function watch(element?: Element) {
  resizing.disconnect();
  if (element) resizing.observe(element);
}

function keepText(element?: Element) {
  textElement = element;
}

const isLoaded = (symbol: string) => document.getElementById(symbol) !== null;

/** A screen reader has the same words from the live region, so it is told only what the button does. */
export function caption(sayAgain: () => void) {
  const face = shown && isLoaded(shown.portrait) ? shown.portrait : "narrator";
  const symbols = shown?.pictures.filter(isLoaded) ?? [];
  const onlySpeaker = symbols.length === 1 && `${symbols[0]}-`.startsWith(`${face}-`);
  const pictures = onlySpeaker ? [] : symbols;
  return html`<button type="button" id="caption" data-key="page.say_again" @click=${sayAgain} ${ref(watch)}>
    <span class="caption-speaker" aria-hidden="true">${picture(face)}</span>
    <span
      class="caption-text ${fitted.small ? "small" : ""}"
      aria-hidden="true"
      data-said=${shown?.keys.join(" ") ?? ""}
      ${ref(keepText)}
    >${fitted.text}</span>
    <span class="caption-pictures" aria-hidden="true">${pictures.map((symbol) => picture(symbol))}</span>
    <span class="unseen">${label("page.say_again")}</span>
  </button>`;
}
