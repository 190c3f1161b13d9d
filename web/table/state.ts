// All that the page knows about a table at one instant. Only the director changes it; the screen is drawn from it.

import type { Update } from "../types";

/**
 * What the table is doing.
 * - new: nothing is drawn yet.
 * - introduction: the board explains the game or tells its opening, which can be skipped.
 * - scenes: the board plays what has happened.
 * - sending: a person's command is on its way.
 * - guarding: nothing is offered yet, so that a double tap cannot play the next child's turn.
 * - waiting: for a person, a robot or a stand-in's clock.
 * - ending: the board plays the ending, which can be skipped.
 * - over: the page offers what comes next.
 * - closed: the page has left the table.
 */
export type Phase =
  "new" | "introduction" | "scenes" | "sending" | "guarding" | "waiting" | "ending" | "over" | "closed";
/** An update that is still to be drawn. */
export interface Arrival {
  update: Update;
  /** It follows the one before it, in sight, so its scenes are played. */
  fresh: boolean;
}
/** What a person asked for, and when. */
export interface Command {
  action: string;
  time: number;
}
export interface TableState {
  phase: Phase;
  latest: Update;
  /** What the board has drawn. It lags behind `latest` while scenes play. */
  shown: Update;
  backlog: Arrival[];
  /** How many updates have had something to tell. */
  news: number;
  /** What may be tapped. */
  offered: string[];
  /** Oldest first. */
  unanswered: Command[];
  lastTap: Command;
  online: boolean;
}

export const firstState = (update: Update): TableState => ({
  phase: "new",
  latest: update,
  shown: update,
  backlog: [],
  news: 0,
  offered: [],
  unanswered: [],
  lastTap: { action: "", time: -Infinity },
  online: true,
});

/** Whether there is something to tell. Other updates only rearrange the seats or keep time. */
export const isNews = ({ update, fresh }: Arrival) => !fresh || update.scenes.length > 0;

/** Whether the board is in the middle of something, behind which updates must queue. */
export const isPerforming = ({ phase }: TableState) => ["introduction", "scenes", "ending"].includes(phase);

export const isBusy = ({ phase }: TableState) => !["waiting", "ending", "over"].includes(phase);

export const canSkip = ({ phase }: TableState) => phase === "introduction" || phase === "ending";

/** The seats, by piece. A stand-in has none. */
export const seatsOf = (update: Update) => update.seats ?? {};

export const seatToMove = (update: Update) => seatsOf(update)[update.to_move ?? ""];

/** Whether this device plays, rather than only watches. */
export const takesPart = (update: Update) =>
  update.host || Boolean(update.hider?.mine) || Object.values(seatsOf(update)).some((seat) => seat.mine);

export const isFirstTurn = ({ view, over }: Update) => !over && !("turn" in view && Number(view.turn) > 1);

export const isLastGame = (update: Update) => update.last_game === true;
