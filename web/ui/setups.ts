// Seats, and each game's last set-up on this device.

import { menu } from "./menu";
import { remember, settings } from "./settings";

export type Options = Record<string, unknown>;

export interface Setup {
  /** The first starts. */
  players: string[];
  /** One of `seatChoices` for each piece that is not simply a child. */
  seats: Record<string, string>;
  /** The one of `players` that came only to make up the team. */
  buddy?: string;
  /** Only those that were changed. */
  options: Options;
  /** Options that are switched off for now. */
  aside: Options;
}

const PEOPLE = ["human", "little"];

/** Who may move a piece: a person, or one of the game's bots. */
export const seatChoices = (game: string) => [...PEOPLE, ...menu.games[game].bots];

export const isBot = (seat = "human") => !PEOPLE.includes(seat);

export const seatIcon = (seat: string) =>
  ({ human: "icon-child", little: "icon-little" })[seat] ?? `icon-bot-${seat}`;

/** One of `seatChoices`, as a new table takes it. */
export const tableSeat = (seat: string) => ({
  bot: isBot(seat) ? seat : null,
  little: seat === "little",
});

/** A copy of the last set-up, without whatever the game does not know. */
export function lastSetup(game: string): Setup {
  const { pieces, usual, options: described } = menu.games[game];
  const { players, seats, buddy, options, aside } = Object(settings.setups[game]);
  const known = Array.isArray(players) && players.length && players.every((piece) => pieces.includes(piece));
  const seated = Object.entries<string>(Object(seats)).filter(([, seat]) => seatChoices(game).includes(seat));
  const sift = (values: unknown) =>
    Object.fromEntries(
      Object.entries(Object(values)).filter(([name]) => described.some((it) => it.name === name)),
    );
  return {
    players: [...new Set(known ? players : usual)],
    seats: Object.fromEntries(seated),
    buddy,
    options: sift(options),
    aside: sift(aside),
  };
}

/** A seed is for one game only, or every game would be the same. */
export function rememberSetup(game: string, setup: Setup) {
  const { seed: _, ...options } = setup.options;
  remember({ setups: { ...settings.setups, [game]: structuredClone({ ...setup, options }) } });
}
