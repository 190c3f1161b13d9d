// The signs of what the piece to move can do: an arrow for each way, and a bubble at a resident who can be asked.

import { art, svg } from "../../../ui/draw";
import type { Facts } from "../facts";
import { wallBetween } from "../facts";
import type { Grid, Spot } from "../grid";
import { roomsToward, shifted, slotName, WAYS } from "../grid";
import type { Thing } from "./things";
import { COLOURS } from "./things";

const [INK, PAPER] = ["#4a2c20", "#fffdf7"];
const ROUND = { "stroke-linejoin": "round", "stroke-linecap": "round" };
/** They point to the right. `far` is from the middle of the wall. */
const SHAPES = {
  onThreshold: { d: "M-34-15H-4V-35L38 0-4 35V15H-34Z", far: 4, size: 37 },
  wide: { d: "M-38-26H0V-40L44 0 0 40V26H-38Z", far: 4, size: 39 },
  behindOpening: { d: "M-16-36 26 0-16 36Z", far: 23, size: 33 },
};
const QUESTION_MARK = "M-10-8c0-13 20-13 20 0 0 8-10 6-10 14M0 17v.1";

/**
 * A way that is sure has a full arrow in the piece's colour. One that can only be tried has a hollow arrow, with a
 * question mark if nobody knows the wall. Only the tip shows behind an opening or a chip.
 */
export function arrow(
  grid: Grid,
  facts: Pick<Facts, "pieces" | "to_move" | "walls" | "chips">,
  direction: string,
): Thing {
  const piece = facts.to_move ?? "";
  const rooms = roomsToward(facts.pieces[piece], direction);
  const wall = wallBetween(facts, rooms)?.wall;
  const chip = facts.chips.key.some((slot) => slotName(slot) === slotName(rooms));
  const sure = wall !== undefined && wall !== "door";
  const shape = wall === "free" ? "onThreshold" : wall || chip ? "behindOpening" : "wide";
  const { d, far, size } = SHAPES[shape];
  const outline = (stroke: string, width: number, fill = "none") =>
    svg("path", {
      d,
      ...ROUND,
      transform: `rotate(${WAYS[direction].angle})`,
      fill,
      stroke,
      "stroke-width": width,
    });
  const question = { d: QUESTION_MARK, ...ROUND, fill: "none", stroke: INK, "stroke-width": 7.5 };
  const draw = () => [
    ...(sure
      ? [outline(PAPER, 22), outline(INK, 7, COLOURS[piece])]
      : [outline(INK, 19), outline(COLOURS[piece], 11, PAPER)]),
    ...(shape === "wide" ? [svg("path", question)] : []),
  ];
  return {
    name: `arrow ${direction}`,
    layer: "signs",
    spot: { ...shifted(grid.middle(...rooms), direction, far), size },
    look: `${piece} ${shape} ${sure}`,
    draw,
    marks: { "data-way": direction, "data-sure": sure },
  };
}

/** The resident who can be asked has the same speech bubble as the large button that asks it. */
export function bubble({ x, y, size }: Spot): Thing {
  const spot = { x: x - size * 0.42, y: y - size * 0.56, size: 22 };
  const draw = () => [svg("g", { transform: "scale(-1 1)" }, art("icon-help", -50, -50, 100))];
  return { name: "bubble", layer: "signs", spot, look: "", draw };
}
