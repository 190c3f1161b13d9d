// What is being said: one speaker's words at a time, with that speaker and the line's pictures.
// The caption is also the button that says it again.

import { readingTime } from "../sound/device-voice";
import type { Utterance } from "../sound/speech";
import type { Board, Line } from "../types";
import { html, picture, write } from "./draw";
import { ownFrame } from "./motion";
import { settings } from "./settings";
import { label, words, wordsEvents } from "./words";

/** What the caption shows at one time. */
export interface Card {
  portrait: string;
  pictures: string[];
  keys: string[];
  text: string;
  /** It has a line that must not be lost. */
  keep: boolean;
}

/** Where a text that is too long is broken, from the best kind of place to the worst. */
const BREAKS = [/^(.+[.!?…]) /, /^(.+[,;:]) /, /^(.+) /];

const speaker = html("span", { class: "caption-speaker" });
const text = html("span", { class: "caption-text" });
const pictures = html("span", { class: "caption-pictures" });
const name = html("span", { class: "unseen" });
// A screen reader has the same words from the live region.
for (const part of [speaker, text, pictures]) part.setAttribute("aria-hidden", "true");
export const caption = html(
  "button",
  { type: "button", id: "caption", "data-key": "page.say_again" },
  speaker,
  text,
  pictures,
  name,
);

let shown: Card | null = null;
/** Lines that nobody hears wait here for their time to be read, while the game goes on. */
let unread: Card[] = [];
/** The next line replaces what is shown at once. Until then that stays, so that the caption does not flicker. */
let outdated = false;
let shownAt = 0;
let drawing = false;
const timers = { card: 0, page: 0, frame: 0 };
/** The symbols of the standing tip, which the caption need not repeat. */
let standing: string[] = [];
let boardsPortrait: Board["portrait"];

export function takePortraitsFrom(portrait: Board["portrait"]) {
  boardsPortrait = portrait;
}

/** Who says a line now. */
export const portraitOf = (key: string, { voice }: Line) =>
  boardsPortrait?.(key, voice) ?? words.catalogue.voices[voice]?.picture ?? "narrator";

export function setStandingPictures(symbols: string[]) {
  standing = symbols;
  draw();
}

/** Something new has happened, so what was waiting to be read is of no more use. */
export function turnCaption() {
  clearTimeout(timers.card);
  [unread, outdated] = [[], true];
}

export function clearCaption() {
  turnCaption();
  shown = null;
  draw();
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
    if (last === shown) draw();
  }
  awaitReading();
}

function show(card: Card) {
  [shown, shownAt, outdated] = [card, performance.now(), false];
  draw();
  awaitReading();
}

function awaitReading() {
  clearTimeout(timers.card);
  const [next] = unread;
  if (!next || !shown) return;
  const wait = shownAt + 0.6 * readingTime(shown.text) * settings.pace - performance.now();
  const advance = () => show(unread.shift() ?? next);
  if (wait > 0) timers.card = setTimeout(advance, wait);
  else advance();
}

/** Leaves pictures alone that are the same, since drawing them is slow on an old tablet. */
function setPictures(parent: HTMLElement, symbols: string[]) {
  if (parent.dataset.symbols === String(symbols)) return;
  parent.dataset.symbols = String(symbols);
  parent.replaceChildren(...symbols.map(picture));
}

async function draw() {
  if (drawing) return;
  drawing = true;
  await ownFrame();
  drawing = false;
  const isDrawn = (id: string) => document.getElementById(id) !== null;
  const face = shown && isDrawn(shown.portrait) ? shown.portrait : "narrator";
  const symbols = shown?.pictures.filter(isDrawn) ?? [];
  const isTip = String(symbols) === String(standing);
  const isSpeaker = symbols.length === 1 && `${symbols[0]}-`.startsWith(`${face}-`);
  setPictures(speaker, [face]);
  setPictures(pictures, isTip || isSpeaker ? [] : symbols);
  // WebKit does not notice when `:has(+ :empty)` stops being true.
  text.classList.toggle("unpictured", !pictures.hasChildNodes());
  write(text, shown?.text ?? "");
  text.dataset.said = shown?.keys.join(" ") ?? "";
  fitSoon();
}

function fitSoon() {
  clearTimeout(timers.page);
  cancelAnimationFrame(timers.frame);
  timers.frame = requestAnimationFrame(fit);
}

const overflows = () => text.scrollHeight > text.clientHeight + 1;
const hasTooLongAWord = () => [text, caption].some((it) => it.scrollWidth > it.clientWidth + 1);

/** Makes room with slightly smaller letters, and then by showing the words a page at a time. */
function fit() {
  write(text, shown?.text ?? "");
  text.classList.remove("small");
  text.classList.toggle("small", overflows() || hasTooLongAWord());
  turnPage(shown?.text ?? "");
}

function turnPage(rest: string) {
  clearTimeout(timers.page);
  let page = rest;
  write(text, page);
  while (overflows()) {
    const shorter = BREAKS.map((place) => place.exec(page)?.[1]).find(Boolean);
    if (!shorter) break;
    text.textContent = page = shorter;
  }
  if (page !== rest) timers.page = setTimeout(turnPage, readingTime(page), rest.slice(page.length + 1));
}

// A caption may be as high as its words, so a change of height alone is no reason to begin its pages again.
let width = 0;
new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width !== width || overflows()) fitSoon();
  width = contentRect.width;
}).observe(caption);
wordsEvents.addEventListener("change", () => name.replaceChildren(label("page.say_again")));
