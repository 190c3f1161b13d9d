// Tables and their finished games, in the browser's database.

import {
  askToPersist,
  type FinishedGame,
  FORMAT,
  indexed,
  type Row,
  type Transaction,
  transact,
} from "./database";

export type Entry = Record<string, unknown>;

/** What calls.py gives to be stored. */
export interface Changes extends Pick<Row, "summary" | "record"> {
  games: Pick<FinishedGame, "number" | "summary" | "record">[];
}

/** `ended` has the games' times where they are known. */
export const gamesOf = (row: Row, { games }: Changes, ended: number[] = []): FinishedGame[] =>
  games.map(({ number, summary, record }) => ({
    table: row.id,
    number,
    ended_at: ended[number] ?? row.played_at,
    summary,
    record,
    met: Object.entries(record.decoration ?? {}),
  }));

const from = (id: string, first: number) => IDBKeyRange.bound([id, first], [id, Infinity]);

/** Of all tables, or of those in one format. */
export const ids = (format?: number) =>
  transact("readonly", (all) => {
    const tables = all.objectStore("tables");
    return format ? tables.index("format").getAllKeys(format) : tables.getAllKeys();
  });

export const newestRows = (limit: number) =>
  transact("readonly", async (all) => {
    const rows: Row[] = [];
    let cursor = await all.objectStore("tables").index("played_at").openCursor(null, "prev");
    for (; cursor && rows.length < limit; cursor = await cursor.continue()) rows.push(cursor.value);
    return rows;
  });

/** The newest of each kind. */
export const unfinishedRows = () =>
  transact("readonly", async (all) => {
    const rows: Row[] = [];
    let cursor = await all.objectStore("tables").index("unfinished").openCursor(null, "prev");
    for (; cursor; cursor = await cursor.continue([cursor.key[0]])) rows.push(cursor.value);
    return rows;
  });

/** A table's row, and its entries after a version. */
export const read = (id: string, after = 0) =>
  transact("readonly", async (all) => ({
    row: await all.objectStore("tables").get(id),
    entries: await all.objectStore("entries").getAll(from(id, after + 1)),
  }));

export const gamesAt = (id: string) =>
  transact("readonly", (all) => all.objectStore("games").getAll(from(id, 0)));

export const game = (id: string, number: number) =>
  transact("readonly", (all) => all.objectStore("games").get([id, number]));

/** So many finished games, newest first, with the count and the decorations of all. */
export const newestGames = (offset: number, limit: number) =>
  transact("readonly", async (all) => {
    const store = all.objectStore("games");
    const games: FinishedGame[] = [];
    let cursor = await store.index("ended_at").openCursor(null, "prev");
    if (cursor && offset) cursor = await cursor.advance(offset);
    for (; cursor && games.length < limit; cursor = await cursor.continue()) games.push(cursor.value);
    const met: FinishedGame["met"] = [];
    let each = await store.index("met").openKeyCursor(null, "nextunique");
    for (; each; each = await each.continue()) met.push(each.key);
    return { games, met, total: await store.count() };
  });

/** A game that is there keeps its time. */
async function addGames(all: Transaction<"readwrite">, games: FinishedGame[]) {
  const store = all.objectStore("games");
  for (const game of games) if (!(await store.count([game.table, game.number]))) await store.put(game);
}

/**
 * Stores a row and whichever of its entries and games are new, unless another tab has stored a version since `known`.
 * Resolves to whether it did.
 */
export function write(row: Row, allEntries: Entry[], games: FinishedGame[], known: number) {
  askToPersist();
  return transact("readwrite", async (all) => {
    const old = await all.objectStore("tables").get(row.id);
    if (old && old.version !== known) return false;
    const first = old?.version ?? 0;
    const put = (entry: Entry, at: number) => all.objectStore("entries").put(entry, [row.id, first + at + 1]);
    await Promise.all(allEntries.slice(first, row.version).map(put));
    await addGames(all, games);
    await all.objectStore("tables").put(indexed(row));
    return true;
  });
}

/** Brings a table of format 1 up to date, given the finished games that it had at that version. */
export const migrate = ({ id, version }: Row, games: FinishedGame[]) =>
  transact("readwrite", async (all) => {
    const row = await all.objectStore("tables").get(id);
    if (row?.version !== version) return;
    await addGames(all, games);
    await all.objectStore("tables").put({ ...row, format: FORMAT });
  });

export const remove = (id: string) =>
  transact("readwrite", (all) =>
    Promise.all([
      all.objectStore("tables").delete(id),
      all.objectStore("entries").delete(from(id, 0)),
      all.objectStore("games").delete(from(id, 0)),
    ]),
  );
