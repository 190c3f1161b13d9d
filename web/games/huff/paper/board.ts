// The paper board: the track round the wolf's hill, with a house by each start. All sizes are in millimetres.

import { svg } from "lit-html";
import { centred, ground, inked, moved } from "../../../ui/paper-parts";
import type { Markup } from "../../../ui/render";
import type { Spot } from "../../../ui/sprite";
import { HUFF_PLACES, type HuffBoxContents } from "../../../wire";
import { HOUSE_SHAPE, partOfPlace, placeSpot } from "../house";

export const BOARD = { width: 338, height: 240 };
const SPACE = 29;
/** The middle of the path is a stadium: two straights between two half circles. */
const RADIUS = 98;
const STRAIGHT = BOARD.width - BOARD.height;
const MIDDLE = { x: BOARD.width / 2, y: BOARD.height / 2 };

/** Symbol, middle and size. */
// biome-ignore format: a table
const SCENERY: [string, number, number, number][] = [
  ["tree", 19, 20, 32], ["bush", 44, 13, 18], ["tree", 319, 20, 32], ["bush", 320, 222, 28], ["toadstools", 299, 229, 16],
  ["tree", 18, 220, 32], ["daisies", 42, 230, 14], ["sheep", 254, 94, 26], ["hedgehog", 155, 181, 18],
  ["daisies", 216, 61, 14], ["bush", 74, 102, 24], ["daisies", 194, 183, 12],
];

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

const stadium = (
  radius: number,
  fill: string,
) => svg`<rect x=${MIDDLE.x - STRAIGHT / 2 - radius} y=${MIDDLE.y - radius}
  width=${STRAIGHT + 2 * radius} height=${2 * radius} rx=${radius} fill=${fill} />`;

export const house = (colour: string, spot: Spot, inGap: (part: string, gap: Spot) => Markup) => [
  centred(`house-${colour}`, spot.x, spot.y, spot.size, spot.size * HOUSE_SHAPE),
  HUFF_PLACES.map((place) => inGap(partOfPlace(place), placeSpot(spot, place))),
];

export function boardFace({ track, starts }: HuffBoxContents) {
  // The seam between the halves runs between spaces.
  const at = (space: number) => along((space - 1.5) / track.length);
  const spaces = track.map((kind, space) => {
    const [{ x, y }, onward] = [at(space), at(space + 0.5)];
    const turn = `translate(${onward.x} ${onward.y}) rotate(${(onward.heading * 180) / Math.PI})`;
    return [centred(`space-${kind}`, x, y, SPACE), moved(turn, inked("M-1-2.6 1 0-1 2.6", "none", 0.6))];
  });
  // By each start stands a finished house, for the wolf to be turned to.
  const yards = Object.entries(starts).map(([colour, space]) => {
    const { x, y, heading } = at(space);
    const home = { x: x - 45 * Math.sin(heading), y: y + 45 * Math.cos(heading), size: 42 };
    return [
      svg`<circle cx=${x} cy=${y} r=${SPACE / 2 + 1.6} fill="var(--${colour})" stroke="var(--ink)" stroke-width="0.5" />`,
      house(colour, home, (part, gap) => centred(`brick-${part}`, gap.x, gap.y, gap.size)),
    ];
  });
  return [
    ground(BOARD.width, BOARD.height, "#d7ebb8"),
    stadium(RADIUS + 13, "#f7e9c8"),
    stadium(RADIUS - 13, "#d7ebb8"),
    centred("meadow-hill", MIDDLE.x, MIDDLE.y + 8, 96, 54),
    SCENERY.map(([name, x, y, size]) => centred(`meadow-${name}`, x, y, size)),
    yards,
    spaces,
  ];
}
