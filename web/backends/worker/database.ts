// The browser's database. docs/phone.md describes its format, which later versions must go on reading.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { GameSummary, Summary } from "../../wire";
import { refusal } from "../refused";
import type { Item } from "../types";

/** Of the database, and of a row whose finished games are all in `games`. */
export const FORMAT = 2;
const STORES: Stores = ["tables", "entries", "games", "items"];
/** Some browsers answer a request to open late, or never. */
const PATIENCE_MS = 10_000;
/** What Safari says when a page that was in the background has lost its connection. */
const LOST = ["InvalidStateError", "UnknownError"];

export interface Row {
  format: number;
  id: string;
  /** How many entries it has. */
  version: number;
  played_at: number;
  summary: Omit<Summary, "id" | "played_at">;
  /** The present game as an ordinary record; null for a stand-in. */
  record: object | null;
  /** With the entries, it also keeps seats and what may be taken back. */
  setup: Record<string, unknown>;
  /** Its kind, if there is a game to go on with. */
  unfinished?: string;
}

export interface FinishedGame {
  table: string;
  number: number;
  ended_at: number;
  summary: GameSummary;
  record: { decoration?: Record<string, string> };
  /** The decoration's entries, for the index. */
  met: [kind: string, name: string][];
}

interface Schema extends DBSchema {
  tables: {
    key: string;
    value: Row;
    indexes: { format: number; played_at: number; unfinished: [string, number] | [string] };
  };
  entries: { key: [id: string, version: number]; value: Record<string, unknown> };
  games: {
    key: [id: string, number: number];
    value: FinishedGame;
    indexes: { ended_at: number; met: [string, string] };
  };
  items: { key: [kind: string, id: string]; value: Item & { changed_at: number }; indexes: { kind: string } };
}

type Stores = ["tables", "entries", "games", "items"];
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, Stores, Mode>;

export const canGoOn = ({ summary }: Row) => Boolean(summary?.players?.length && !summary.over);

export const indexed = (row: Row): Row => ({
  ...row,
  unfinished: canGoOn(row) ? row.summary.kind : undefined,
});

/** Fires "open" when storage answers after all. */
export const databaseEvents = new EventTarget();

let database: IDBPDatabase<Schema> | undefined;
let opening: Promise<IDBPDatabase<Schema>> | undefined;
/** The last request to open went unanswered. */
let silent = false;

async function open() {
  const opened = await openDB<Schema>("boopuff", FORMAT, {
    async upgrade(db, from, _to, transaction) {
      if (from < 1) {
        db.createObjectStore("tables", { keyPath: "id" });
        db.createObjectStore("entries");
      }
      const tables = transaction.objectStore("tables");
      tables.createIndex("format", "format");
      tables.createIndex("played_at", "played_at");
      tables.createIndex("unfinished", ["unfinished", "played_at"]);
      const games = db.createObjectStore("games", { keyPath: ["table", "number"] });
      games.createIndex("ended_at", "ended_at");
      games.createIndex("met", "met", { multiEntry: true });
      db.createObjectStore("items", { keyPath: ["kind", "id"] }).createIndex("kind", "kind");
      // Only Python can find a table's finished games, so album.ts does that later.
      for (const row of await tables.getAll()) if (canGoOn(row)) tables.put(indexed(row));
    },
    blocking: disconnect,
  });
  disconnect();
  database = opened;
  if (silent) databaseEvents.dispatchEvent(new Event("open"));
  silent = false;
  return opened;
}

function disconnect() {
  database?.close();
  database = undefined;
}

/** Waits for storage once. While it stays silent, each call asks afresh and fails at once, so that no move waits. */
function connection() {
  if (database) return database;
  opening ??= new Promise<IDBPDatabase<Schema>>((resolve, reject) => {
    const giveUp = () => {
      silent = true;
      reject(new Error("Storage does not answer."));
    };
    const timer = setTimeout(giveUp, silent ? 0 : PATIENCE_MS);
    open()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  }).finally(() => {
    opening = undefined;
  });
  return opening;
}

/** Resolves once all of the work is stored, or none of it is. Rejects with the code "no_storage". */
export function transact<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  async function attempt() {
    const transaction = (await connection()).transaction(STORES, mode, { durability: "strict" });
    const done = work(transaction);
    done.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([done, transaction.done]))[0];
  }
  return attempt()
    .catch((error) => {
      if (!LOST.includes(error?.name)) throw error;
      disconnect();
      return attempt();
    })
    .catch((error) => Promise.reject(refusal("no_storage", error)));
}

let askedToPersist = false;

/** Called once there is something to lose, since Firefox puts this question to the user. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
