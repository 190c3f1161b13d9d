// The house that is being built, with a button on each slot.

import { html } from "lit-html";
import { scene } from "../../../ui/sprite";
import { label } from "../../../ui/words";
import { wallArt } from "../facts";
import { cellOf, isUpright, slotName } from "../grid";
import { houseBox, houseGround } from "../house/picture";
import { stacked, type Thing } from "../house/things";
import type { Draft, Slot } from "./draft";
import { furnished, newGrid } from "./pictures";

export function plan(draft: Draft, tapped: (slot: Slot) => void) {
  const grid = newGrid();
  const targets = (grid.plan.slots as Slot[]).map((slot): Thing => {
    const [wall, { row, column }] = [draft.wallAt(slot), cellOf(grid.plan, slot[0])];
    const name = label(`build.slot.${isUpright(slot) ? "upright" : "level"}`, {
      row: row + 1,
      column: column + 1,
      wall: label(wall ? `hubi.wall.${wall}` : "build.name.empty"),
    });
    const control = {
      class: "slot",
      "aria-label": name,
      "data-key": `build.slot.${slotName(slot)}`,
      "data-line": `build.wall.${wall ? wallArt(wall) : "empty"}`,
      "data-wall": wall,
    };
    const spot = { ...grid.middle(...slot), size: 70 };
    return {
      id: `target ${slotName(slot)}`,
      layer: "targets",
      ...spot,
      look: [],
      control,
      tapped: () => tapped(slot),
    };
  });
  const things = [...furnished(grid, draft.built, draft.verdict.unfair), ...targets];
  return html`<div class="plan" role="group" aria-label=${label("build.plan")}>
    ${scene(houseBox(grid), stacked(things), houseGround(grid))}
  </div>`;
}

/** The slot at a point of the screen. A small hand lets go anywhere near. */
export function slotNear(x: number, y: number) {
  const distances = [...document.querySelectorAll(".slot")].map((slot) => {
    const { left, top, width } = slot.getBoundingClientRect();
    return Math.hypot(x - left - width / 2, y - top - width / 2) / width;
  });
  const least = Math.min(...distances);
  return least < 1 ? (newGrid().plan.slots[distances.indexOf(least)] as Slot) : null;
}
