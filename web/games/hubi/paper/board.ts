// The paper board: the rooms, and a slot for each wall to stand on. All sizes are in millimetres.

import { svg } from "lit-html";
import { centred, ground, inked, moved } from "../../../ui/paper-parts";
import type { HubiBoxContents } from "../../../wire";
import { residentArt } from "../facts";
import { Grid, isUpright, slotName, WAYS } from "../grid";
import { roomDrawing } from "../house/rooms";

export const WALL = { width: 44.5, height: 27.1, foot: 10 };
export const BOARD = 240;
const RIM = 6;
/** A small hand needs this much play around a wall. */
const PLAY = 0.5;
const SLOT = { width: WALL.width + 2 * PLAY, depth: WALL.foot + 2 * PLAY };

export function boardFace({ residents, plan }: HubiBoxContents) {
  const grid = new Grid(plan);
  const side = (BOARD - 2 * RIM) / plan.side;
  /** Half of a room, between its slots. */
  const inner = (side - SLOT.depth) / 2;

  function middle(...rooms: number[]) {
    const { x, y } = grid.middle(...rooms);
    return { x: RIM + (x * side) / grid.w, y: RIM + (y * side) / grid.h };
  }

  /** The furniture is paler than on the screen, which saves ink. */
  function furnished(resident: string, room: number) {
    const { x, y } = middle(room);
    return moved(
      `translate(${x - inner} ${y - inner}) scale(${inner / 50})`,
      roomDrawing(grid, room, "lamplight"),
      svg`<rect width="100" height="100" fill="#fff" opacity="0.4" />`,
      inked("M0 0h100v100H0z", "none", 0.8),
      centred(residentArt(resident), 50, 60, 62),
    );
  }

  function slot(rooms: number[]) {
    const [{ x, y }, { width, depth }] = [middle(...rooms), SLOT];
    return svg`<g transform="translate(${x} ${y}) rotate(${isUpright(rooms) ? 90 : 0})" data-slot=${slotName(rooms)}>
      ${inked(`M${-width / 2} ${-depth / 2}h${width}v${depth}h${-width}z`, "#fffdf7")}
      <rect x="-18" y="-1.5" width="36" height="3" rx="1.5" fill="#e6d6bc" />
    </g>`;
  }

  /** The outer edge of a corner room has its piece's colour and badge. */
  function corner([colour, room]: [string, number]) {
    const { x, y } = middle(room);
    const [across, down] = [x, y].map((at) => Math.sign(at - BOARD / 2));
    const outer = side / 2 + RIM;
    const edge = `M${outer} ${outer}H${-inner}V${inner}H${inner}V${-inner}H${outer}z`;
    return [
      moved(`translate(${x} ${y}) scale(${across} ${down})`, inked(edge, `var(--${colour})`)),
      centred(`badge-hubi-${colour}`, x + across * (outer - 10), y + down * (outer - 10), 19),
    ];
  }

  /** Each side shows the landscape of the outer wall that stands there. */
  const landscapes = Object.entries(WAYS).map(([landscape, { x, y }]) =>
    [-side / 2, side / 2].map((along) => {
      const out = BOARD / 2 - 7;
      return centred(landscape, BOARD / 2 + x * out + y * along, BOARD / 2 + y * out + x * along, 13.5);
    }),
  );

  const corners = Object.entries(plan.corners).map(corner);
  return [
    ground(BOARD, BOARD, "#c99a68"),
    residents.map(furnished),
    plan.slots.map(slot),
    corners,
    landscapes,
  ];
}
