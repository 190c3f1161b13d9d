// Seats, and each game's last set-up.

/** @import { Backend } from "../types" */
import { menu } from "../page/menu.js";
import { remember, settings } from "../page/settings.js";
import { loadBoardWithArt } from "./boards.js";

/**
 * @typedef {object} Setup
 * @property {string[]} players The first starts.
 * @property {Record<string, string>} seats One of `SEATS` for each piece that is not simply a child.
 * @property {Record<string, any>} options Only those that were changed.
 * @property {Record<string, any>} [aside] A grown-up's options that are switched off for now.
 */

export const BOTS = ["buddy", "random", "child", "expert"];
export const SEATS = ["human", "little", ...BOTS];

/** @param {string} seat */
export const seatIcon = (seat) =>
  ({ human: "icon-child", little: "icon-little" })[seat] ?? `icon-bot-${seat}`;

/**
 * A copy of the last set-up, without whatever the game does not know.
 * @param {string} game
 * @returns {Required<Setup>}
 */
export function lastSetup(game) {
  const { pieces, usual, options: described } = menu.games[game];
  const { players, seats, options, aside } = Object(settings.setups[game]);
  const known = Array.isArray(players) && players.length && players.every((piece) => pieces.includes(piece));
  const seated = Object.entries(Object(seats)).filter(([, seat]) => SEATS.includes(seat));
  const sift = (/** @type {unknown} */ values) =>
    Object.fromEntries(
      Object.entries(Object(values)).filter(([name]) => described.some((it) => it.name === name)),
    );
  return {
    players: [...new Set(known ? players : usual)],
    seats: Object.fromEntries(seated),
    options: sift(options),
    aside: sift(aside),
  };
}

/**
 * A seed is for one game only, or every game would be the same.
 * @param {string} game
 * @param {Setup} setup
 */
export function rememberSetup(game, setup) {
  const { seed: _, ...options } = setup.options;
  remember({ setups: { ...settings.setups, [game]: { ...setup, options } } });
}

/**
 * Makes the table. Resolves to its address.
 * @param {Backend} backend
 * @param {string} game
 * @param {Setup} setup
 */
export async function createTable(backend, game, { players, seats, options }) {
  // The board loads while Python starts. If it cannot, the table's screen says so.
  loadBoardWithArt(game).catch(() => {});
  const table = { game, options: { ...options, players }, seats: tableSeats(players, seats) };
  return `#/table/${await backend.create(table)}`;
}

/**
 * @param {string[]} players
 * @param {Setup["seats"]} seats
 */
const tableSeats = (players, seats) =>
  Object.fromEntries(
    players.map((piece) => [
      piece,
      { bot: BOTS.includes(seats[piece]) ? seats[piece] : null, little: seats[piece] === "little" },
    ]),
  );
