// Saved tables, in IndexedDB. docs/phone.md describes the format, which later versions must go on reading.

export const FORMAT = 1;
const NAME = "boopuff";
const STORES = ["tables", "entries"];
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
  summary: Omit<import("../../types").SavedTable, "id" | "played_at">;
  /** The game as an ordinary record; null for a stand-in. */
  record: object | null;
  /** With the entries, it also keeps seats and what may be taken back. */
  setup: Record<string, any>;
}

/** Fires "open" when storage answers after all. */
export const storeEvents = new EventTarget();

let database: IDBDatabase | undefined;
let opening: Promise<IDBDatabase> | undefined;
/** The last request to open went unanswered. */
let silent = false;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open(NAME, FORMAT);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("tables", { keyPath: "id" });
    request.result.createObjectStore("entries");
  };
  const opened = await result(request);
  disconnect();
  database = opened;
  opened.onversionchange = disconnect;
  if (silent) storeEvents.dispatchEvent(new Event("open"));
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
  opening ??= new Promise<IDBDatabase>((resolve, reject) => {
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

export type Work<T> = (tables: IDBObjectStore, entries: IDBObjectStore) => Promise<T>;

/** Resolves once all of the work is stored, or none of it is. */
function transact<T>(mode: IDBTransactionMode, work: Work<T>) {
  return attempt(mode, work).catch((error) => {
    if (!LOST.includes(error?.name)) throw error;
    disconnect();
    return attempt(mode, work);
  });
}

async function attempt<T>(mode: IDBTransactionMode, work: Work<T>) {
  const transaction = (await connection()).transaction(STORES, mode, { durability: "strict" });
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const done = work(transaction.objectStore("tables"), transaction.objectStore("entries"));
  done.catch(() => transaction.error ?? transaction.abort()).catch(() => {});
  return (await Promise.all([done, stored]))[0];
}

function entriesOf(id: string, after: number) {
  return IDBKeyRange.bound([id, after + 1], [id, Infinity]);
}

export function rows(): Promise<Row[]> {
  return transact("readonly", async (tables) => result(tables.getAll()));
}

/** A table's row, and its entries after a version. */
export function read(id: string, after = 0): Promise<{ row: Row | undefined; entries: object[] }> {
  return transact("readonly", async (tables, entries) => ({
    row: await result(tables.get(id)),
    entries: await result(entries.getAll(entriesOf(id, after))),
  }));
}

/**
 * Stores a row and whichever of its entries are new, unless another tab has stored a version since `known`.
 * @returns Whether it did.
 */
export function write(row: Row, allEntries: object[], known: number): Promise<boolean> {
  return transact("readwrite", async (tables, entries) => {
    const old = await result(tables.get(row.id));
    if (old && old.version !== known) return false;
    for (let version = (old?.version ?? 0) + 1; version <= row.version; version++) {
      entries.put(allEntries[version - 1], [row.id, version]);
    }
    tables.put(row);
    return true;
  });
}

export function remove(id: string) {
  return transact("readwrite", async (tables, entries) => {
    tables.delete(id);
    entries.delete(entriesOf(id, 0));
  });
}
