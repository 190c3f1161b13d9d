// The paper board: sixteen rooms, and a slot for each wall to stand on. All sizes are in millimetres.

import { art, svg } from "../../../ui/draw";
import { ground, moved } from "../../../ui/paper-parts";
import { residentArt } from "../facts";
import { cellOf, Grid, isUpright, ROOMS, SIDE, SLOTS, slotName, WAYS } from "../grid";
import { roomDrawing } from "../house/rooms";
import type { BoxContents } from "./set";

export const WALL = { width: 46, height: 28, foot: 10 };
const [ROOM, RIM] = [58, 6];
export const BOARD = SIDE * ROOM + 2 * RIM;
/** A small hand needs this much play around a wall. */
const PLAY = 0.5;
const SLOT = { width: WALL.width + 2 * PLAY, height: WALL.foot + 2 * PLAY };

export const PALE: Record<string, string> = {
  red: "#ffddd5",
  yellow: "#fff1bd",
  green: "#d9f0d5",
  blue: "#d8eafc",
};
const COLOURS: Record<string, string> = {
  red: "#e2503f",
  yellow: "#ffcf3f",
  green: "#45a56b",
  blue: "#3f86d8",
};
const LINE = { stroke: "#4a2c20", "stroke-width": 0.4 };

function middle(...rooms: number[]) {
  const mean = (axis: "column" | "row") =>
    rooms.reduce((sum, room) => sum + cellOf(room)[axis], 0) / rooms.length;
  return { x: RIM + (mean("column") + 0.5) * ROOM, y: RIM + (mean("row") + 0.5) * ROOM };
}

const centred = (symbol: string, x: number, y: number, size: number) =>
  art(symbol, x - size / 2, y - size / 2, size);

/** The furniture is paler than on the screen, which saves ink. */
function furnished(room: number, resident: string) {
  const { x, y } = middle(room);
  const inside = ROOM - SLOT.height;
  return moved(
    `translate(${x - inside / 2} ${y - inside / 2}) scale(${inside / 100})`,
    roomDrawing(new Grid(), room, "lamplight"),
    svg("rect", { width: 100, height: 100, fill: "#fff", opacity: 0.4 }),
    svg("rect", { width: 100, height: 100, fill: "none", ...LINE, "stroke-width": 0.8 }),
    centred(residentArt(resident), 50, 60, 62),
  );
}

function slot(rooms: number[]) {
  const { x, y } = middle(...rooms);
  const place = { x: -SLOT.width / 2, y: -SLOT.height / 2, ...SLOT };
  return moved(
    `translate(${x} ${y}) rotate(${isUpright(rooms) ? 90 : 0})`,
    svg("rect", { ...place, fill: "#fffdf7", ...LINE, "data-slot": slotName(rooms) }),
    svg("rect", { x: -18, y: -1.5, width: 36, height: 3, rx: 1.5, fill: "#e6d6bc" }),
  );
}

/** The outer edge of a corner room has its piece's colour and badge. */
function corner([colour, room]: [string, number]) {
  const { x, y } = middle(room);
  const [across, down] = [x, y].map((at) => Math.sign(at - BOARD / 2));
  const [outer, inner] = [ROOM / 2 + RIM, (ROOM - SLOT.height) / 2];
  const d = `M${outer} ${outer}H${-inner}V${inner}H${inner}V${-inner}H${outer}z`;
  const badge = outer - 10;
  return [
    svg("path", {
      d,
      fill: COLOURS[colour],
      ...LINE,
      transform: `translate(${x} ${y}) scale(${across} ${down})`,
    }),
    centred(`badge-hubi-${colour}`, x + across * badge, y + down * badge, 19),
  ];
}

/** Each side shows the landscape of the outer wall that stands there. */
const landscapes = () =>
  Object.entries(WAYS).flatMap(([landscape, { x, y }]) =>
    [-ROOM / 2, ROOM / 2].map((along) => {
      const out = BOARD / 2 - 7;
      return centred(landscape, BOARD / 2 + x * out + y * along, BOARD / 2 + y * out + x * along, 13.5);
    }),
  );

export const boardFace = ({ residents, plan }: BoxContents) => [
  ground(BOARD, BOARD, "#c99a68"),
  ...ROOMS.map((room) => furnished(room, residents[room])),
  ...SLOTS.map(slot),
  ...Object.entries(plan.corners).flatMap(corner),
  ...landscapes(),
];
