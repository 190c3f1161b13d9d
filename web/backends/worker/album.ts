// The finished games: those in storage, and those that only this tab has so far.

import type { Album, AlbumPicture, Ending, Replay } from "../../wire";
import { newQueue } from "../queue";
import { hasCode, refusal } from "../refused";
import type { FinishedGame } from "./database";
import type { Python } from "./python";
import * as store from "./store";

export class FinishedGames {
  #inOrder = newQueue();
  #python;
  #unsaved;

  constructor(python: () => Python, unsaved: () => FinishedGame[]) {
    this.#python = python;
    this.#unsaved = unsaved;
  }

  async album(offset: number, limit: number): Promise<Album> {
    const unsaved = this.#unsaved().sort((a, b) => b.ended_at - a.ended_at);
    const first = unsaved.slice(offset, offset + limit);
    let unreadable = 0;
    const stored = await this.#migrate()
      .then((failed) => {
        unreadable = failed;
        return store.newestGames(Math.max(0, offset - unsaved.length), limit - first.length);
      })
      .catch((error) => (unsaved.length ? { games: [], met: [], total: 0 } : Promise.reject(error)));
    const drawn = await Promise.all([...first, ...stored.games].map((game) => this.#picture(game)));
    const pictures = drawn.filter((picture) => picture !== null);
    const met: Album["met"] = {};
    for (const [kind, name] of [...stored.met, ...unsaved.flatMap((game) => game.met)])
      met[kind] = [...new Set(met[kind]).add(name)].sort();
    unreadable += drawn.length - pictures.length;
    return { pictures, total: stored.total + unsaved.length, unreadable, met };
  }

  /** Those of one table, oldest first. */
  async at(id: string) {
    await this.#migrate(id).catch(() => {});
    const unsaved = this.#unsaved().filter((game) => game.table === id);
    const stored = await store.gamesAt(id).catch((error) => (unsaved.length ? [] : Promise.reject(error)));
    return [...stored, ...unsaved];
  }

  async replay(id: string, number: number, start: number) {
    await this.#migrate(id).catch(() => {});
    const unsaved = this.#unsaved().find((game) => game.table === id && game.number === number);
    const game = unsaved ?? (await store.game(id, number));
    if (!game) throw refusal("unknown_table");
    return this.#python().call<Replay>("replay", { ...game, start });
  }

  async #picture(game: FinishedGame): Promise<AlbumPicture | null> {
    const ending = await this.#python().call<Ending>("ending", game).catch(nullIfDamaged);
    return ending && { table: game.table, ended_at: game.ended_at, summary: game.summary, ending };
  }

  /** Stores the games of the tables of format 1, or of one. Resolves to how many tables could not be read. */
  #migrate(only?: string) {
    return this.#inOrder(async () => {
      let failed = 0;
      for (const id of only ? [only] : await store.ids(1)) {
        const { row, entries } = await store.read(id);
        if (row?.format !== 1) continue;
        const checked = this.#python().call<store.Changes>("check", { id, setup: row.setup, entries });
        const changes = await checked.catch(nullIfDamaged);
        if (changes) await store.migrate(row, store.gamesOf(row, changes));
        else failed++;
      }
      return failed;
    });
  }
}

/** One damaged game hides no other. */
const nullIfDamaged = (error: unknown) =>
  hasCode(error, "load_failed", "old_browser", "keeps_crashing", "engine_stopped")
    ? Promise.reject(error)
    : null;
