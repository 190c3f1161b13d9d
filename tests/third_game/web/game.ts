// All that the rest of the page knows of Snail Race.

import type { GameEntry } from "../../types";
import figuresArt from "./figures.svg?url";

export const game: GameEntry = {
  name: "snails",
  figures: figuresArt,
  loadBoard: () => import("./board"),
  setup: { pictures: {} },
};
