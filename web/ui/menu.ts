// Python's description of what is on offer: the languages, and each game's pieces, teams and options.

import type { Menu } from "../types";
import { fetchFile } from "./fetch";

export const menu: Menu = { languages: {}, games: {} };

/** Does nothing once it has loaded. */
export async function loadMenu() {
  if (Object.keys(menu.games).length) return;
  Object.assign(menu, await (await fetchFile("menu.json")).json());
}
