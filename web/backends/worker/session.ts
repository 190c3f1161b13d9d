// One table in this tab. It saves each move before telling it, and follows the moves of other tabs.

import { refusal } from "./refusals";
import * as store from "./store";

export type Update = import("../../types").Update;
export type Python = import("./python").Python;
export type Host = { python(): Python; cannotSave(): void; tellTabs(id: string): void };

export class Session {
  #listeners: Set<import("../../types").TableListener> = new Set();
  row: store.Row | undefined;
  /** This tab holds something that storage does not. */
  unsaved = false;
  #entries: object[] = [];
  /** The version in storage, when this tab last read or wrote it. */
  #stored = 0;
  /** Python in which the table stands as `#entries` have it. */
  #python: Python | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #id;
  #host;

  constructor(id: string, host: Host) {
    this.#id = id;
    this.#host = host;
  }

  begin(made: Pick<store.Row, "setup" | "summary" | "record">) {
    return this.#inTurn(async () => {
      this.row = { ...made, format: store.FORMAT, id: this.#id, version: 0, played_at: Date.now() / 1000 };
      await this.#save(this.row);
    });
  }

  /** Returns the function by which it leaves. */
  join(listener: import("../../types").TableListener) {
    const joined = { closed: false };
    this.#inTurn(async () => {
      const known = this.row?.version;
      if (!this.unsaved) await this.#read();
      const update = await this.#restore();
      if (update.version !== known) this.#tell(update);
      if (joined.closed) return;
      this.#listeners.add(listener);
      listener.status(this.unsaved ? "unsaved" : "online");
      listener.update(update);
    }).catch((error) => joined.closed || listener.status("lost", error));
    return () => {
      joined.closed = true;
      this.#leave(listener);
    };
  }

  #leave(listener: import("../../types").TableListener) {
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
      const { entry, update, summary, record } = await this.#call("command", { action, version });
      const before = this.row as store.Row;
      this.#entries.push(entry);
      this.row = { ...before, summary, record, version: update.version, played_at: Date.now() / 1000 };
      if (await this.#save(this.row)) return this.#tell(update);
      // Another tab moved first, so this move never happened.
      this.#entries.pop();
      this.row = before;
      this.#python = undefined;
      await this.#read();
      this.#tell(await this.#restore());
      throw refusal("stale_version");
    });
  }

  look(call: "ask" | "export", details: object = {}) {
    return this.#inTurn(() => this.#call(call, details));
  }

  /** Asks about the finished games. The table need not be open, and Python does not keep it. */
  glance(call: "records" | "endings" | "replay", details = {}) {
    return this.#inTurn(async () => {
      const { row, entries } = await this.#latest();
      if (row.format > store.FORMAT) throw refusal("newer_format");
      return this.#host.python().call(call, { ...details, id: this.#id, setup: row.setup, entries });
    });
  }

  /** For a backup. */
  copy(): Promise<import("../../types").TableCopy> {
    return this.#inTurn(async () => {
      const { row, entries } = await this.#latest();
      return { id: row.id, played_at: row.played_at, setup: row.setup, entries };
    });
  }

  /** The table as it is stored, unless this tab has more. */
  async #latest() {
    const stored = this.unsaved ? undefined : await store.read(this.#id);
    if (stored?.row) return { row: stored.row, entries: stored.entries };
    if (!this.row) throw refusal("unknown_table");
    return { row: this.row, entries: this.#entries };
  }

  /** Plays the moves that other tabs have saved. */
  follow() {
    this.#inTurn(async () => {
      if (this.unsaved || !this.#listeners.size || !this.row) return;
      const { row, entries } = await store.read(this.#id, this.#stored);
      if (!row || row.version <= this.#stored) return;
      let update: Update | undefined;
      for (const entry of entries) {
        update = await this.#call("redo", { entry });
        this.#stored = this.#entries.push(entry);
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
      for (const listener of this.#listeners) listener.status("lost", refusal("unknown_table"));
    });
  }

  #inTurn<T>(work: () => Promise<T>) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #call(call: string, details: object) {
    if (this.#python !== this.#host.python()) await this.#restore();
    return this.#host.python().call(call, { ...details, id: this.#id });
  }

  /** What this tab has stays, if storage has nothing. */
  async #read() {
    const { row, entries } = await store.read(this.#id).catch(() => ({ row: undefined, entries: [] }));
    if (!row) return;
    if (row.format > store.FORMAT) throw refusal("newer_format");
    this.row = row;
    this.#entries = entries;
    this.#stored = row.version;
  }

  async #restore(): Promise<Update> {
    if (!this.row) throw refusal("unknown_table");
    const python = this.#host.python();
    const update = await python.call("restore", {
      id: this.#id,
      setup: this.row.setup,
      entries: this.#entries,
    });
    this.#python = python;
    return update;
  }

  /**
   * False if another tab has moved first. Moves that were shown unsaved are never taken away, though:
   * this tab then plays on by itself, and the other's saved game stays whole.
   */
  async #save(row: store.Row) {
    const written = await store.write(row, this.#entries, this.#stored).catch(() => undefined);
    if (written === false && !this.unsaved) return false;
    if (written) {
      this.#stored = row.version;
      this.#host.tellTabs(this.#id);
    }
    if (this.unsaved === !written) return true;
    this.unsaved = !written;
    if (this.unsaved) this.#host.cannotSave();
    for (const listener of this.#listeners) listener.status(this.unsaved ? "unsaved" : "online");
    return true;
  }

  #tell(update: Update) {
    for (const listener of this.#listeners) listener.update(update);
  }
}
