// Python's description of what is on offer: the languages, and each game's pieces, teams and options.

import { fetchFile } from "./fetch";

/** `GET menu.json`. */
export interface Menu {
  /** Each by its own name. */
  languages: Record<string, string>;
  games: Record<
    string,
    {
      pieces: string[];
      usual: string[];
      teams: string[][];
      bots: string[];
      options: Option[];
      box: unknown;
      decorations: Record<string, string[]>;
    }
  >;
  max_record_bytes: number;
}

/** As `core/parsing/options.py` describes it. */
export interface Option {
  name: string;
  type: "players" | "flag" | "whole" | "chance" | "per player" | "words" | "numbers" | "text";
  who: "child" | "grown-up" | "researcher";
  default?: unknown;
  /** The default under `quick`, if that is another. */
  quick?: unknown;
  least?: number | null;
  most?: number | null;
  from_file?: boolean;
}

export const menu: Menu = { languages: {}, games: {}, max_record_bytes: Infinity };

/** Does nothing once it has loaded. */
export async function loadMenu() {
  if (Object.keys(menu.games).length) return;
  Object.assign(menu, await (await fetchFile("menu.json")).json());
}
