// What a director works with. The tests give it fakes.

import type * as speech from "../sound/speech";
import type { Board, Table, Update } from "../types";
import type { Director } from "./director";
import type { TableState } from "./state";

export interface Parts {
  table: Table;
  board: Board;
  driver: Driver;
  voice: Voice;
  screen: Screen;
}

export type Voice = Pick<typeof speech, "say" | "reply" | "cut" | "hush" | "quiet" | "recentTime"> & {
  isMuted(): boolean;
};

/** What lies around the board. */
export interface Screen {
  /** Called after each change of state. */
  render(state: TableState): void;
  /** The board has drawn this update. */
  drawn(update: Update): void;
  /** The ending: the board's own, and whatever the page adds. */
  ending(update: Update, how: { fresh: boolean; skip: AbortSignal }): Promise<void>;
  refused(error: unknown): void;
  /** Reports a fault in our own code. */
  fault(error: unknown): void;
  /** Lets the screen paint what it has, before the next part of a large change. */
  ownFrame(): Promise<void>;
  inSight(): boolean;
  dialogOpen(): boolean;
}

/** All in which a game and a stand-in differ. */
export interface Driver {
  /** Whether nothing was missed between two updates. */
  follows(before: Update, update: Update): boolean;
  /** What the board marks while the table waits. */
  offers(update: Update): string[];
  accepts(state: TableState, action: string): boolean;
  /** Whether an action is meant only for the position that its player saw. */
  isForPosition(state: TableState, action: string): boolean;
  hasEnded(update: Update): boolean;
  /** Those of the lines that are meant for this device, if they speak to the update's player to move. */
  linesFor(update: Update, lines: string[]): string[];
  /** What the page does by itself, until `waiting` aborts. */
  wait(director: Director, waiting: AbortSignal): Promise<void>;
  /** Shows and says a good move. */
  hint?(director: Director): Promise<void>;
  tapEndsSpeech: boolean;
  /** After a tap, nothing is offered for the length of a double tap. */
  guardsTurns: boolean;
  /** A scene waits for the lines of the one before, and what was missed is told in a recap. */
  tellsStory: boolean;
}
