// All that the rest of the page knows of Hubi. It loads with the first screen, so it stays small.

import type { GameEntry } from "../../types";
import type { CompassUpdate } from "../../wire";
import figuresArt from "./art/figures.svg?url";
import { moveOldHouses } from "./builder/old-houses";

export const game: GameEntry = {
  name: "hubi",
  hider: { seat: "hubi", picture: "ghost" },
  figures: figuresArt,
  loadBoard: () => import("./board"),
  loadPainter: () => import("./story/painter"),
  standIn: {
    name: "compass",
    loadBoard: () => import("./compass/board"),
    followsGame: true,
    isSpeaking: ({ view }: CompassUpdate) => view.compass.speaking,
    isOneOff: ({ board_facts }: CompassUpdate) => board_facts.built_level !== null,
    variants: ({ view }: CompassUpdate) => ({
      bonus_moves: view.compass.bonus_moves,
      chips: view.compass.chips,
    }),
  },
  workshop: { name: "build", option: "house", start: moveOldHouses, load: () => import("./builder") },
  loadRules: () => import("./rules-page"),
  loadPaper: () => import("./paper/set"),
  setup: {
    pictures: {
      level: "icon-level",
      bonus_moves: "icon-bonus",
      chips: "icon-no-chips",
      "chips.field": "icon-map",
      house: "icon-own-house",
    },
    switches: [{ setting: "placeChips", name: "place_chips", picture: "icon-place-chips" }],
    examples: {
      house:
        "o . o m o . o\n.   r   .   .\no . o . o # o\n.   .   r   m\no m o . o r o\nr   .   #   .\no . o D o . o",
    },
  },
};
