// The games of the page. A new game is a folder beside this file, and one entry here.

import { game as hubi } from "./hubi/game";
import { game as huff } from "./huff/game";

export const games = [hubi, huff];

/** The game that a kind of table belongs to: the game itself, or its stand-in. */
export const gameOf = (kind: string) =>
  games.find((game) => game.name === kind || game.standIn?.name === kind);

export const standInOf = (kind: string) => games.find((game) => game.standIn?.name === kind)?.standIn;

export const isStandIn = (kind: string) => standInOf(kind) !== undefined;

/** The code that draws a kind of table. */
export async function loadBoard(kind: string) {
  const game = gameOf(kind);
  if (!game) throw new Error(`This page has no board for "${kind}".`);
  return (standInOf(kind) ?? game).loadBoard();
}
