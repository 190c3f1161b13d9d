// What this device remembers. It works from memory when storage is blocked, full or from a newer release.

import { draw } from "./render";
import { inStorage } from "./storage";

export const SETTINGS_KEY = "boopuff.settings";
const FORMAT = 1;

const DEFAULTS = {
  /** Null follows the browser. */
  language: null as string | null,
  /** Null speaks at one's own table, and is silent at another's. */
  muted: null as boolean | null,
  volume: 0.75,
  /** Quiet music and night sounds. */
  music: true,
  /** For each language that has no clips, the voice of this device that the grown-ups have picked. */
  voices: {} as Record<string, string>,
  listening: false,
  hints: true,
  reminders: true,
  /** After a tip the children put the chips down themselves. */
  placeChips: false,
  /** Multiplies the pauses for computer players and for reading captions. */
  pace: 1,
  /** Milliseconds for which a second tap is ignored. */
  tapGuard: 500,
  /** The lessons and introductions that this device has had. */
  learnt: [] as string[],
  /** By game and level, as "GAME.2": how many games were won one level below it. */
  winsBelow: {} as Record<string, number>,
  /** Each game's last set-up. */
  setups: {} as Record<string, unknown>,
  /** The grown-up has been told that this browser cannot keep the screen awake. */
  toldOfSleep: false,
  /** The table of tonight's last game, the time at which that is lifted, and whether the game has ended. */
  bedtime: { table: "", until: 0, asleep: false },
  /** The id of the table at which each stand-in goes on. */
  standIns: {} as Record<string, string | undefined>,
  /** When that table is left for a new one, in milliseconds since 1970. */
  standInsUntil: {} as Record<string, number | undefined>,
};

export type Settings = typeof DEFAULTS;
export type Switch = { [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings];

const VALID: Partial<Record<keyof Settings, (value: unknown) => boolean>> = {
  language: (value) => typeof value === "string",
  muted: (value) => typeof value === "boolean",
  volume: (value) => typeof value === "number" && value > 0 && value <= 1,
  pace: (value) => typeof value === "number" && value >= 0 && value <= 4,
  tapGuard: (value) => typeof value === "number" && value >= 0 && value <= 2000,
  learnt: Array.isArray,
};

const stored = (): Record<string, unknown> =>
  Object(inStorage((storage) => JSON.parse(storage.getItem(SETTINGS_KEY) ?? "{}")));

function load(found: Record<string, unknown>) {
  const sound = Object.entries(DEFAULTS).map(([name, usual]) => {
    const value = found[name];
    const valid = VALID[name as keyof Settings];
    const fits = valid ? valid(value) : value !== null && typeof value === typeof usual;
    return [name, fits && found.format === FORMAT ? value : usual];
  });
  return Object.fromEntries(sound) as Settings;
}

export const settings: Readonly<Settings> = load(stored());

/** Fires "change" after each `remember`. */
export const settingsEvents = new EventTarget();

export function remember(changes: Partial<Settings>) {
  Object.assign(settings, changes);
  // Only the changes are written, so that two tabs do not undo each other's.
  const found = stored();
  const text = JSON.stringify({ ...found, ...changes, format: FORMAT });
  if (!(Number(found.format) > FORMAT)) inStorage((storage) => storage.setItem(SETTINGS_KEY, text));
  settingsEvents.dispatchEvent(new Event("change"));
  draw();
}

/**
 * Throws if they are damaged, or from a newer release.
 * @param text As storage holds them.
 */
export function restoreSettings(text: string) {
  const found = JSON.parse(text);
  if (found.format !== FORMAT) throw new TypeError("These settings are in another format.");
  remember({ ...found, ...load(found) });
}

/** The variants that a stand-in had last. They are stored under its name. */
export const lastVariants = (standIn: string): Record<string, unknown> =>
  Object(Reflect.get(settings, standIn) ?? stored()[standIn]);
