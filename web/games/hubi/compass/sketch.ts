// Small drawings of the real board, for finding a place on it at a glance.

import { html, nothing, svg } from "lit-html";
import { at } from "../../../ui/rule-pictures";
import { flattened, scene } from "../../../ui/sprite";
import type { CompassChore } from "../../../wire";
import { box } from "../box";
import { Grid, slotName, WAYS } from "../grid";
import { houseBox, houseGround } from "../house/picture";
import { type Contents, drawn, stacked, thingsIn } from "../house/things";
import { pointer, rose } from "./dial";

const FLAT = { roof: false };

/** A frame round the wall's slot, with a cross if the wall comes out, and an arrow if the piece walks. */
function choreMark(grid: Grid, { rooms, work, walks }: CompassChore, number: number) {
  const [from, to] = rooms.map((room) => grid.middle(room));
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const frame = (kind: string) => svg`<rect class=${kind} x="-20" y="-52" width="40" height="104" rx="18" />`;
  const shapes = [
    work ? ["compass-slot-edge", "compass-slot"].map(frame) : nothing,
    work === "pull" ? at("icon-close", 0, 0, 56) : nothing,
    walks ? at("icon-arrow", -58, 0, 62) : nothing,
  ];
  const mark = drawn(`chore ${number}`, "signs", { ...grid.middle(...rooms), size: 100, turn }, shapes);
  return { ...mark, attributes: { "data-slot": slotName(rooms), "data-work": work } };
}

/** The house from above, with marks where the players' hands are needed. */
export function sketch(contents: Contents, chores: CompassChore[] = []) {
  const grid = new Grid(box().plan);
  const things = [...thingsIn(grid, contents), ...chores.map((it, n) => choreMark(grid, it, n))];
  return html`<div class="compass-sketch">${scene(houseBox(grid, FLAT), stacked(things), houseGround(grid, FLAT))}</div>`;
}

/**
 * The phone beside the board, both with the sea on the same side.
 * @param tall The phone lies below the board, for a tall window.
 */
export function layPicture(tall = false) {
  const grid = new Grid(box().plan);
  const ways = Object.entries(WAYS);
  const pointers = ways.map(
    ([name, { x, y }]) => svg`<g transform="translate(${100 + x * 96} ${100 + y * 96})">${pointer(name)}</g>`,
  );
  const viewBox = tall ? "-150 -135 700 1335" : "-135 -135 1155 670";
  return html`<svg class="compass-lay" viewBox=${viewBox} ?data-tall=${tall} aria-hidden="true">
    <path class="compass-line" d=${tall ? "" : "M200-68H832"} />
    ${houseGround(grid, FLAT)} ${flattened(stacked(thingsIn(grid, { pieces: grid.plan.corners })))}
    ${ways.map(([name, { x, y }]) => at(name, 200 + x * 272, 200 + y * 272, 120))}
    <g transform="translate(${tall ? "-632 680" : 0})">
      <rect class="compass-phone" x="668" y="-100" width="328" height="600" rx="50" />
      <g transform="translate(690 58) scale(.95)">${rose}${pointers}</g>
      <g transform="translate(832 -22) rotate(-90)">${at("icon-arrow", 0, 0, 96)}</g>
    </g>
  </svg>`;
}
