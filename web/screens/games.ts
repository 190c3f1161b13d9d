// Seats, and each game's last set-up.

import type { Backend } from "../types";
import { menu } from "../ui/menu";
import { remember, settings } from "../ui/settings";
import { loadBoardWithArt } from "./boards";

export interface Setup {
  /** The first starts. */
  players: string[];
  /** One of `SEATS` for each piece that is not simply a child. */
  seats: Record<string, string>;
  /** Only those that were changed. */
  options: Record<string, any>;
  /** A grown-up's options that are switched off for now. */
  aside?: Record<string, any>;
}

export const BOTS = ["buddy", "random", "child", "expert"];
export const SEATS = ["human", "little", ...BOTS];

export const seatIcon = (seat: string) =>
  ({ human: "icon-child", little: "icon-little" })[seat] ?? `icon-bot-${seat}`;

/** A copy of the last set-up, without whatever the game does not know. */
export function lastSetup(game: string): Required<Setup> {
  const { pieces, usual, options: described } = menu.games[game];
  const { players, seats, options, aside } = Object(settings.setups[game]);
  const known = Array.isArray(players) && players.length && players.every((piece) => pieces.includes(piece));
  const seated = Object.entries<string>(Object(seats)).filter(([, seat]) => SEATS.includes(seat));
  const sift = (values: unknown) =>
    Object.fromEntries(
      Object.entries<never>(Object(values)).filter(([name]) => described.some((it) => it.name === name)),
    );
  return {
    players: [...new Set(known ? players : usual)],
    seats: Object.fromEntries(seated),
    options: sift(options),
    aside: sift(aside),
  };
}

/** A seed is for one game only, or every game would be the same. */
export function rememberSetup(game: string, setup: Setup) {
  const { seed: _, ...options } = setup.options;
  remember({ setups: { ...settings.setups, [game]: { ...setup, options } } });
}

/** Makes the table. Resolves to its address. */
export async function createTable(backend: Backend, game: string, { players, seats, options }: Setup) {
  // The board loads while Python starts. If it cannot, the table's screen says so.
  loadBoardWithArt(game).catch(() => {});
  const table = { game, options: { ...options, players }, seats: tableSeats(players, seats) };
  return `#/table/${await backend.create(table)}`;
}

const tableSeats = (players: string[], seats: Setup["seats"]) =>
  Object.fromEntries(
    players.map((piece) => [
      piece,
      { bot: BOTS.includes(seats[piece]) ? seats[piece] : null, little: seats[piece] === "little" },
    ]),
  );
