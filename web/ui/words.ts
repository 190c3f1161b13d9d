// The catalogue of the chosen language: labels to write and lines to say.

import type { Refusal } from "../types";
import { fetchFile, isUnreachable } from "./fetch";
import { loadMenu, menu } from "./menu";
import { draw } from "./render";
import { settings } from "./settings";

/** `GET speech/LANGUAGE.json`. */
export interface Catalogue {
  language: string;
  /** How the browser's own voices play each character. */
  voices: Record<string, { pitch: number; rate: number; picture: string }>;
  lines: Record<string, Line>;
  /** Written, never spoken. `{name}` marks a value. */
  labels: Record<string, string>;
}

export interface Line {
  voice: string;
  /** Its wordings. */
  texts: string[];
  /** A new action never cuts it short or drops it. */
  keep?: boolean;
  /** Said only the first time that this device meets it. */
  lesson?: boolean;
  /** It tells the player to move what to do, so robots and other guests are not told it. */
  mover?: boolean;
  /** The art's symbols that its caption shows. */
  pictures?: string[];
}

/** `clips/LANGUAGE/index.json`: for each line, one `[file, seconds]` a wording. */
export type Clips = Record<string, [string, number][]>;

export const words = {
  catalogue: { language: "en", voices: {}, lines: {}, labels: {} } as Catalogue,
};

let clipIndex: Promise<Clips> | null = null;

/** This language's clips. The list is fetched when the first line is to be heard, and again if that fails. */
export function clips() {
  clipIndex ??= fetchFile(`clips/${words.catalogue.language}/index.json`)
    .then((response) => response.json())
    .catch(() => {
      if (isUnreachable()) clipIndex = null;
      return {};
    });
  return clipIndex;
}

/** Fires "change" when another language has loaded. */
export const wordsEvents = new EventTarget();

function wantedLanguage() {
  const preferred = [
    settings.language ?? "",
    ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()),
  ];
  return preferred.find((language) => Object.hasOwn(menu.languages, language)) ?? "en";
}

/** Loads the wanted language. If that fails it rejects, and the present one stays. */
export async function loadWords() {
  await loadMenu();
  const language = wantedLanguage();
  const catalogue = await (await fetchFile(`speech/${language}.json`)).json();
  if (language !== wantedLanguage()) return;
  words.catalogue = catalogue;
  clipIndex = null;
  document.documentElement.lang = language;
  wordsEvents.dispatchEvent(new Event("change"));
  draw();
}

/** A label, or else the first wording of the line with that key. */
export function label(key: string, values: Record<string, string | number> = {}) {
  const { labels, lines } = words.catalogue;
  const text = labels[key] ?? lines[key]?.texts[0] ?? key;
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** A piece's name, which does not depend on colour. */
export const pieceName = (game: string, piece: string) => label(`${game}.piece.${piece}`);

/** A label or a line as a button or a heading shows it, with no full stop. */
export const nameOf = (key: string) => label(key).replace(/\s*[.!]$/, "");

/** Whatever was thrown, as a refusal. */
export function refusalOf(error: unknown): Refusal {
  const {
    code = "unknown",
    message = String(error),
    key = code,
    values = {},
  }: Partial<Refusal> = Object(error);
  return { code, message, key, values };
}

/** A refusal's value in words: text or a number as it is, a thing by its label, a list as alternatives. */
function said(value: unknown): string {
  if (Array.isArray(value)) {
    const names = value.map(said);
    const last = names.pop() ?? "";
    return names.length ? `${names.join(", ")} ${label("word.or")} ${last}` : last;
  }
  if (!(value instanceof Object && "label" in value)) return String(value);
  const key = String(value.label);
  return words.catalogue.labels[key] ?? key.slice(key.lastIndexOf(".") + 1);
}

/** A refusal's cause and cure, as a sentence in this language. */
export function explain(error: unknown) {
  const { code, key, values = {} } = refusalOf(error);
  const known = [key, code].find((name) => `refusal.${name}` in words.catalogue.labels) ?? "unknown";
  const holes = Object.entries(values).map(([name, value]) => [name, said(value)]);
  return label(`refusal.${known}`, Object.fromEntries(holes));
}
