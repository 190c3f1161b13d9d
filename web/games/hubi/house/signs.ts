// The signs of what the piece to move can do: an arrow for each way, and a bubble at a resident who can be asked.

import { nothing, svg } from "lit-html";
import type { Spot } from "../../../ui/sprite";
import { type Facts, hasKeyChip, wallBetween } from "../facts";
import { type Grid, roomsToward, shifted, WAYS } from "../grid";
import { drawn, pictured, type Thing } from "./things";

const [INK, PAPER] = ["var(--ink)", "var(--paper)"];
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
  const rooms = roomsToward(grid.plan, facts.pieces[piece], direction);
  const wall = wallBetween(facts, rooms)?.wall;
  const sure = wall !== undefined && wall !== "door";
  const shape = wall === "free" ? "onThreshold" : wall || hasKeyChip(facts, rooms) ? "behindOpening" : "wide";
  const { d, far, size } = SHAPES[shape];
  const own = `var(--${piece})`;
  const outline = (stroke: string, width: number, fill = "none") =>
    svg`<path d=${d} transform="rotate(${WAYS[direction].angle})" fill=${fill} stroke=${stroke} stroke-width=${width} />`;
  const shapes = svg`<g stroke-linejoin="round" stroke-linecap="round">
    ${sure ? [outline(PAPER, 22), outline(INK, 7, own)] : [outline(INK, 19), outline(own, 11, PAPER)]}
    ${shape === "wide" ? svg`<path d=${QUESTION_MARK} fill="none" stroke=${INK} stroke-width="7.5" />` : nothing}
  </g>`;
  const spot = { ...shifted(grid.middle(...rooms), direction, far), size };
  return {
    ...drawn(`arrow ${direction}`, "signs", spot, shapes),
    attributes: { "data-way": direction, "data-sure": sure },
  };
}

/** The resident who can be asked has the same speech bubble as the large button that asks it. */
export const bubble = ({ x, y, size }: Spot): Thing => ({
  ...pictured("bubble", "signs", { x: x - size * 0.4, y: y - size * 0.5, size: 22 }, "icon-help"),
  mirrored: true,
});
