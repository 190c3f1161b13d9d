// All that the rest of the page knows of Huff and Puff. It loads with the first screen, so it stays small.

import type { GameEntry } from "../../types";
import figuresArt from "./art/figures.svg?url";

export const game: GameEntry = {
  name: "huff",
  figures: figuresArt,
  loadBoard: () => import("./board"),
  loadPainter: () => import("./painter"),
  standIn: { name: "wolf", loadBoard: () => import("./wolf/board") },
  loadRules: () => import("./rules-page"),
  loadPaper: () => import("./paper/set"),
  setup: {
    wordLabels: { board: "huff.space." },
    pictures: {
      gentle_wolf: "icon-gentle",
      play_on: "icon-everyone",
      older_players: "icon-older",
      head_start: "icon-head-start",
      "head_start.each": "icon-brick",
      board: "icon-own-track",
    },
  },
};
