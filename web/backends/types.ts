// What the page asks of the place where tables run, and where all that a family makes is stored.

import type { Refusal, Table, TableListener } from "../types";
import type * as Wire from "../wire";

export const ITEM_KINDS = ["house", "person"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** Something that a family has made, other than a game. The back end does not look into its body. */
export interface Item<Body = object> {
  kind: ItemKind;
  /** Letters, digits, `_` and `-`. `newId` makes one. */
  id: string;
  /** As it was read, or 0 for a new item. */
  version: number;
  body: Body;
  /** Only this tab has it so far. */
  unsaved?: boolean;
}

export interface Items {
  /** Last changed first. */
  list<Body>(kind: ItemKind): Promise<Item<Body>[]>;
  /** Null if this device has no such item. */
  get<Body>(kind: ItemKind, id: string): Promise<Item<Body> | null>;
  /**
   * Resolves to the item with its next version. Rejects with the code "stale_version" if another tab or device has
   * stored one since. While storage is full or out of reach it resolves with `unsaved`, warns, and keeps trying.
   */
  put<Body extends object>(item: Item<Body>): Promise<Item<Body>>;
  delete(kind: ItemKind, id: string): Promise<void>;
}

/** A table as a backup holds it. */
export interface TableCopy extends Wire.TableCopy {
  id: string;
}

/** Whole tables, for Save everything and Restore. Each call rejects if storage does not answer. */
export interface Copies {
  ids(): Promise<string[]>;
  /** With how many games it holds, finished or not. Null if there is no such table. */
  read(id: string): Promise<(TableCopy & { games: number }) | null>;
  /** Adds a table, or the entries that it lacks. `known` is how many it has here. */
  write(copy: TableCopy, known?: number): Promise<void>;
}

export interface BackendListener {
  /** How much of the back end has loaded, from 0 to 1. */
  progress(share: number): void;
  /** It cannot start: "load_failed" or "old_browser". */
  failed(refusal: Refusal): void;
  /** Everything is kept, and works with no network. */
  offlineReady(): void;
  /** Storage is blocked or full. */
  cannotSave(): void;
  /** Storage has answered after all, and nothing is unsaved any more. */
  canSave(): void;
}

/** The server, or a worker of this page with the browser's storage. Calls wait until it is ready. */
export interface Backend {
  hasServer: boolean;
  /** Called once, before the page reads its address, from which this may take keys and invitations. */
  start(listener: BackendListener): void;
  /** The page is on its start screen, so a waiting new version may take over. */
  betweenGames(): void;

  /** What a set-up comes to. Rejects as `create` would. */
  resolve(game: string, options: Record<string, unknown>): Promise<Wire.Resolved>;
  /** Puts one of a game's own questions to its rules, before there is a table. */
  query(game: string, question: string, given: object): Promise<unknown>;

  /** Resolves to the new table's id; its page is `#/table/ID`. */
  create(table: Wire.NewTable): Promise<string>;
  openRecord(file: Blob): Promise<string>;
  connect(id: string, listener: TableListener): Table;
  forget(id: string): Promise<void>;

  /** So many of this device's tables, last played first. */
  saved(limit: number): Promise<Wire.Summary[]>;
  /** The newest unfinished table of each kind, newest first. */
  unfinished(): Promise<Wire.Summary[]>;
  /** Up to 48 finished games, newest first. With a limit of 0 it only counts them, and says what was `met`. */
  album(offset: number, limit: number): Promise<Wire.Album>;
  /** The records of a table's finished games, oldest first. */
  records(id: string): Promise<object[]>;
  /** A part of the finished game of that number, from the step `start` on. */
  replay(id: string, number: number, start: number): Promise<Wire.Replay>;

  items: Items;
  /** On a server they need the owner's key. */
  copies: Copies;

  /** How another device gets to an address of this page, such as `#/album`. Null if none can, as at 127.0.0.1. */
  linkTo(address: string): Promise<string | null>;
  /** The server's key, if this device has it. */
  ownerKey(): Promise<string | null>;
}
