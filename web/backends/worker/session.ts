// One table in this tab. It saves each move before telling it, and follows the moves of other tabs.

import type { TableListener, Update } from "../../types";
import { newId } from "../../ui/ids";
import { newQueue } from "../queue";
import { refusal } from "../refused";
import { unsaved } from "../unsaved";
import { type FinishedGame, FORMAT, type Row } from "./database";
import type { Python } from "./python";
import * as store from "./store";

export type Host = { python(): Python; tellTabs(id: string): void };

export class Session {
  #listeners: Set<TableListener> = new Set();
  row: Row | undefined;
  entries: store.Entry[] = [];
  /** This tab holds something that storage does not. */
  unsaved = false;
  /** The finished games that are not stored yet. */
  games: FinishedGame[] = [];
  /** The version in storage, when this tab last read or wrote it. */
  #stored = 0;
  /** Python in which the table stands as `entries` have it. */
  #python: Python | undefined;
  #inTurn = newQueue();
  #id;
  #host;

  constructor(id: string, host: Host) {
    this.#id = id;
    this.#host = host;
  }

  begin(made: store.Changes & Pick<Row, "setup">) {
    return this.#inTurn(async () => {
      const { games: _, ...parts } = made;
      this.row = { ...parts, format: FORMAT, id: this.#id, version: 0, played_at: Date.now() / 1000 };
      this.games = store.gamesOf(this.row, made);
      await this.#save();
    });
  }

  /** Returns the function by which it leaves. */
  join(listener: TableListener) {
    const joined = { closed: false };
    this.#inTurn(async () => {
      const known = this.row?.version;
      if (!this.unsaved) await this.#read();
      const update = await this.#restore();
      if (update.version !== known) this.#tell(update);
      if (joined.closed) return;
      this.#listeners.add(listener);
      listener.status("online");
      listener.update(update);
    }).catch((error) => joined.closed || listener.status("lost", error));
    return () => {
      joined.closed = true;
      this.#leave(listener);
    };
  }

  #leave(listener: TableListener) {
    this.#listeners.delete(listener);
    this.#inTurn(async () => {
      const python = this.#python;
      if (this.#listeners.size) return;
      this.#python = undefined;
      await python?.call("close", { id: this.#id }).catch(() => {});
    });
  }

  send(action: string, version: number) {
    return this.#inTurn(async () => {
      type Done = store.Changes & { entry: store.Entry; update: Update };
      const done = await this.#call<Done>("command", { action, version });
      const { entry, update, summary, record } = done;
      const before = this.row as Row;
      this.entries.push(entry);
      this.row = { ...before, summary, record, version: update.version, played_at: Date.now() / 1000 };
      if (!before.summary?.over) this.games.push(...store.gamesOf(this.row, done));
      if (await this.#save()) return this.#tell(update);
      // Another tab moved first, so this move never happened.
      this.entries.pop();
      this.games = [];
      this.row = before;
      this.#python = undefined;
      await this.#read();
      this.#tell(await this.#restore());
      throw refusal("stale_version");
    });
  }

  look<T>(call: "ask" | "export", details: object = {}) {
    return this.#inTurn(() => this.#call<T>(call, details));
  }

  /** Plays the moves that other tabs have saved. */
  follow() {
    this.#inTurn(async () => {
      if (this.unsaved || !this.#listeners.size || !this.row) return;
      const { row, entries } = await store.read(this.row.id, this.#stored);
      if (!row || row.version <= this.#stored) return;
      let update: Update | undefined;
      for (const entry of entries) {
        update = await this.#call<Update>("redo", { entry });
        this.#stored = this.entries.push(entry);
      }
      this.row = row;
      this.#tell(update as Update);
    }).catch(() => {
      this.#python = undefined; // the next move finds out what is wrong, and says so
    });
  }

  /** The game has been deleted. Resolves once no move of it can be saved any more. */
  end() {
    return this.#inTurn(async () => {
      this.row = this.#python = undefined;
      this.unsaved = false;
      this.games = [];
      unsaved.remove(this.#id);
      for (const listener of this.#listeners) listener.status("lost", refusal("unknown_table"));
    });
  }

  async #call<T>(call: string, details: object) {
    if (this.#python !== this.#host.python()) await this.#restore();
    return this.#host.python().call<T>(call, { ...details, id: this.#id });
  }

  /** What this tab has stays, if storage has nothing. */
  async #read() {
    const { row, entries } = await store
      .read(this.row?.id ?? this.#id)
      .catch(() => ({ row: undefined, entries: [] }));
    if (!row) return;
    if (row.format > FORMAT) throw refusal("newer_format");
    this.row = row;
    this.entries = entries;
    this.#stored = row.version;
  }

  async #restore(): Promise<Update> {
    if (!this.row) throw refusal("unknown_table");
    const python = this.#host.python();
    const update = await python.call<Update>("restore", {
      id: this.#id,
      setup: this.row.setup,
      entries: this.entries,
    });
    this.#python = python;
    return update;
  }

  /** False if another tab has moved first, and nobody has seen this tab's move yet. */
  async #save(): Promise<boolean> {
    const row = this.row as Row;
    const written = await store.write(row, this.entries, this.games, this.#stored).catch(() => undefined);
    if (written === false) return this.unsaved && this.#saveAsCopy(row);
    if (written) {
      this.#stored = row.version;
      this.games = [];
      this.#host.tellTabs(row.id);
      unsaved.remove(this.#id);
    } else unsaved.add(this.#id, () => this.#inTurn(async () => this.unsaved && this.#save()));
    this.unsaved = !written;
    return true;
  }

  /** Moves that were shown are never taken away, so both tabs' games are kept. */
  #saveAsCopy(row: Row) {
    // Format 1 has the album look for the copy's games.
    this.row = { ...row, id: newId(), format: 1 };
    this.games = [];
    this.#stored = 0;
    return this.#save();
  }

  #tell(update: Update) {
    for (const listener of this.#listeners) listener.update(update);
  }
}
