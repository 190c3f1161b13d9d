// The paper board: the track round the wolf's hill, with a house by each start. All sizes are in millimetres.

import { art, svg } from "../../../ui/draw";
import { ground, moved } from "../../../ui/paper-parts";
import { HOUSE_SHAPE, SLOTS, slotOf } from "../layout";
import { box } from "../thing";
import type { BoxContents } from "./set";

export const BOARD = { width: 348, height: 244 };
export const PALE: Record<string, string> = { red: "#ffddd5", yellow: "#fff1bd", blue: "#d8eafc" };
const COLOURS: Record<string, string> = { red: "#e2503f", yellow: "#ffcf3f", blue: "#3f86d8" };

const SPACE = 30;
/** The middle of the path is a stadium: two straights between two half circles. */
const RADIUS = 100;
const STRAIGHT = BOARD.width - BOARD.height;
const MIDDLE = { x: BOARD.width / 2, y: BOARD.height / 2 };

/** Symbol, middle and size. */
// biome-ignore format: a table
const SCENERY = (([
  ["tree", 19, 20, 32], ["bush", 44, 13, 18], ["tree", 329, 20, 32], ["bush", 330, 226, 28], ["toadstools", 309, 233, 16],
  ["tree", 18, 224, 32], ["daisies", 42, 234, 14], ["sheep", 262, 96, 26], ["hedgehog", 160, 184, 18],
  ["daisies", 222, 62, 14], ["bush", 76, 104, 24], ["daisies", 200, 186, 12],
]) as [string, number, number, number][]);

/** A point so far round the path, clockwise from the middle of its top, and the heading there. */
function along(share: number) {
  const bend = Math.PI * RADIUS;
  const half = STRAIGHT + bend;
  const far = (((share + 1) % 1) * 2 * half + STRAIGHT / 2) % (2 * half);
  const side = far < half ? 1 : -1;
  const turn = Math.max(0, (far % half) - STRAIGHT) / RADIUS;
  const x = Math.min(far % half, STRAIGHT) - STRAIGHT / 2 + RADIUS * Math.sin(turn);
  const heading = side > 0 ? turn : turn + Math.PI;
  return { x: MIDDLE.x + side * x, y: MIDDLE.y - side * RADIUS * Math.cos(turn), heading };
}

const centred = (symbol: string, x: number, y: number, width: number, height = width) =>
  art(symbol, x - width / 2, y - height / 2, width, height);

const stadium = (radius: number, fill: string) =>
  svg("rect", {
    x: MIDDLE.x - STRAIGHT / 2 - radius,
    y: MIDDLE.y - radius,
    width: STRAIGHT + 2 * radius,
    height: 2 * radius,
    rx: radius,
    fill,
  });

/** A finished house, for the wolf to be turned to. */
function home(colour: string, x: number, y: number) {
  const house = box(x, y, 42, 42 * HOUSE_SHAPE);
  const elements = SLOTS.map((part, slot) => {
    const gap = slotOf(house, slot);
    return centred(`brick-${part}`, gap.x, gap.y, gap.w);
  });
  return [centred(`house-${colour}`, x, y, house.w, house.h), ...elements];
}

export function boardFace({ track, starts }: BoxContents) {
  // The seam between the halves runs between spaces.
  const at = (space: number) => along((space - 1.5) / track.length);
  const spaces = track.flatMap((kind, space) => {
    const { x, y } = at(space);
    const onward = at(space + 0.5);
    const stone = centred(`space-${kind}`, x, y, SPACE);
    const arrow = { d: "M-1-2.6 1 0-1 2.6", fill: "none", stroke: "#4a2c20", "stroke-width": 0.6 };
    return [
      svg("g", { "data-space": kind }, stone),
      moved(
        `translate(${onward.x} ${onward.y}) rotate(${(onward.heading * 180) / Math.PI})`,
        svg("path", arrow),
      ),
    ];
  });
  const yards = Object.entries(starts).map(([colour, space]) => {
    const { x, y, heading } = at(space);
    const ring = {
      cx: x,
      cy: y,
      r: SPACE / 2 + 1.6,
      fill: COLOURS[colour],
      stroke: "#4a2c20",
      "stroke-width": 0.5,
    };
    return [svg("circle", ring), ...home(colour, x - 46 * Math.sin(heading), y + 46 * Math.cos(heading))];
  });
  return [
    ground(BOARD.width, BOARD.height, "#d7ebb8"),
    stadium(RADIUS + 13, "#f7e9c8"),
    stadium(RADIUS - 13, "#d7ebb8"),
    centred("meadow-hill", MIDDLE.x, MIDDLE.y + 8, 96, 54),
    ...SCENERY.map(([name, x, y, size]) => centred(`meadow-${name}`, x, y, size)),
    ...yards.flat(),
    ...spaces,
  ];
}
