// All that a family has made as one file, and back again. docs/phone.md describes the format.

import { alike } from "../../backends/items";
import { hasCode, Refused, refusal } from "../../backends/refused";
import { type Backend, ITEM_KINDS, type Item, type TableCopy } from "../../backends/types";
import { games } from "../../games";
import { checkSize } from "../../ui/files";
import { restoreSettings, SETTINGS_KEY } from "../../ui/settings";
import { inStorage } from "../../ui/storage";
import { refuseOthers } from "./file-kinds";
import { restoreMark } from "./restore-mark";

const FORMAT = 2;
const MOST_BYTES = 200_000_000;
const OLD_HOUSE = "boopuff.house.";
const ID = /^[\w-]{1,100}$/;

type ItemCopy = Pick<Item, "kind" | "id" | "body">;

interface Backup {
  boopuff_backup: number;
  tables: TableCopy[];
  /** Format 1 has none, and keeps its houses in `storage`. */
  items?: ItemCopy[];
  /** The settings and any house of format 1, as `localStorage` holds them. */
  storage: Record<string, string>;
}

export type Counts = { games: number; houses: number; failed: number };
export type Progress = (done: number, total: number) => void;

/** Keys and tokens do not, since a backup is handed around. */
const belongs = ([name]: [string, unknown]) => name === SETTINGS_KEY || name.startsWith(OLD_HOUSE);

/** Rejects unless storage answers. Only a damaged table is left out. */
export async function makeBackup(backend: Backend, progress: Progress) {
  const counts: Counts = { games: 0, houses: 0, failed: 0 };
  const ids = await backend.copies.ids();
  const tables: TableCopy[] = [];
  for (const [done, id] of ids.entries()) {
    progress(done, ids.length);
    try {
      const found = await backend.copies.read(id);
      if (!found) continue;
      const { games: held, ...table } = found;
      tables.push(table);
      counts.games += held;
    } catch (error) {
      if (!hasCode(error, "damaged_table")) throw error;
      counts.failed++;
    }
  }
  const lists = await Promise.all(ITEM_KINDS.map((kind) => backend.items.list<object>(kind)));
  const items = lists.flat().map(({ kind, id, body }) => ({ kind, id, body }));
  const storage = Object.fromEntries(inStorage(Object.entries<string>)?.filter(belongs) ?? []);
  const oldHouses = Object.keys(storage).filter((name) => name !== SETTINGS_KEY);
  counts.houses = items.filter(({ kind }) => kind === "house").length + oldHouses.length;
  const backup: Backup = { boopuff_backup: FORMAT, tables, items, storage };
  return { text: `${JSON.stringify(backup)}\n`, counts };
}

async function readBackup(file: Blob): Promise<Backup> {
  await refuseOthers(file, "backup");
  checkSize(file, MOST_BYTES);
  // Unlike `file.text()`, this reads UTF-16 too.
  const reader = new FileReader();
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsText(file));
  let found: Partial<Backup> = {};
  try {
    found = Object(JSON.parse(String(reader.result)));
  } catch {
    // It is refused below.
  }
  const { boopuff_backup = 0, tables, items = [], storage } = found;
  if (boopuff_backup > FORMAT) throw refusal("newer_format");
  if (boopuff_backup >= 1 && Array.isArray(tables) && Array.isArray(items) && storage)
    return { boopuff_backup, tables, items, storage };
  throw new Refused({ code: "bad_backup", message: "This is not a whole backup." });
}

/** Resolves to how many games it holds. */
async function restoreTable(backend: Backend, copy: TableCopy): Promise<number> {
  const { id, played_at, setup, entries, ended = [] } = copy;
  if (!ID.test(id) || ![played_at, ...ended].every(Number.isFinite)) throw new TypeError("This is no table.");
  const here = await backend.copies.read(id).catch((error) => {
    if (!hasCode(error, "damaged_table")) throw error;
    return { setup: null, entries: [], games: 0 };
  });
  if (here) {
    const shared = Math.min(entries.length, here.entries.length);
    // The game here is damaged or went on differently, so both are kept.
    if (!alike([setup, entries.slice(0, shared)], [here.setup, here.entries.slice(0, shared)]))
      return restoreTable(backend, { ...copy, id: `${id}-2` });
    if (entries.length === shared) return here.games;
  }
  await backend.copies.write(copy, here?.entries.length);
  return (await backend.copies.read(id))?.games ?? 0;
}

/** Resolves to whether it is a house. A house that differs from the one that is here is kept beside it. */
async function restoreItem(backend: Backend, { kind, id, body }: ItemCopy): Promise<boolean> {
  if (!ITEM_KINDS.includes(kind) || !ID.test(id) || Object(body) !== body)
    throw new TypeError("This is no house or person.");
  if (kind === "house") await readHouse(backend, OLD_HOUSE + id, JSON.stringify(body));
  const here = await backend.items.get<object>(kind, id);
  // A person changes with every lesson and win, and is still the same person.
  if (here && kind === "house" && !alike(here.body, body))
    return restoreItem(backend, { kind, id: `${id}-2`, body });
  if ((here ?? (await backend.items.put({ kind, id, body, version: 0 }))).unsaved)
    throw refusal("no_storage");
  return kind === "house";
}

/** Rejects if it is damaged. */
async function readHouse(backend: Backend, name: string, text: string) {
  for (const { workshop } of games) {
    const house = await (await workshop?.load())?.adoptOldHouse(backend, name, text);
    if (house) return house;
  }
  throw new TypeError("This is no house.");
}

/** Resolves to whether it was a house. */
async function restoreEntry(backend: Backend, name: string, text: string) {
  if (name !== SETTINGS_KEY) return restoreItem(backend, await readHouse(backend, name, text));
  restoreSettings(text);
  return false;
}

/** The file's settings replace this browser's. All else is only added, and a second time changes nothing. */
export async function restoreBackup(backend: Backend, file: Blob, progress: Progress) {
  const { tables, items = [], storage } = await readBackup(file);
  // A back end that does not answer is one refusal, and not a thousand damaged games.
  await backend.copies.ids();
  const counts: Counts = { games: 0, houses: 0, failed: 0 };
  const entries = Object.entries(storage).filter(belongs);
  const steps = [
    ...entries.map(([name, text]) => ["houses", () => restoreEntry(backend, name, text)] as const),
    // They are listed last changed first.
    ...[...items].reverse().map((item) => ["houses", () => restoreItem(backend, item)] as const),
    ...tables.map((table) => ["games", () => restoreTable(backend, table)] as const),
  ];
  restoreMark.set();
  for (const [done, [what, step]] of steps.entries()) {
    progress(done, steps.length);
    try {
      counts[what] += Number(await step());
    } catch (error) {
      if (hasCode(error, "offline")) throw error;
      counts.failed++;
    }
  }
  restoreMark.clear();
  return counts;
}
