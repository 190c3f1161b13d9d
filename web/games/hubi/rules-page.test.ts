// @vitest-environment happy-dom

import { deepEqual } from "node:assert/strict";
import { test, vi } from "vitest";
import { menu } from "../../ui/menu";
import { pictures } from "./rules-page";

vi.mock("../../ui/art", () => ({ art: (id) => id }));

const symbols = (picture) =>
  picture()
    .flat(3)
    .filter((part) => typeof part === "string");

test("the pictures show what the rules say is in the box, even if that is another game's", () => {
  const box = { passes: { solid: ["red"] }, levels: [1, 2], timed_levels: [1] };
  menu.games.hubi = { usual: ["red", "green"], box };
  deepEqual(symbols(pictures.walls).slice(1), ["hubi-red"]);
  deepEqual(symbols(pictures.levels), ["icon-level-1", "moon", "icon-level-2"]);
});
