// Where things stand in the drawing of the house. A room is 100 units wide and high, or a little more to fill the screen.

import type { Box, Spot } from "../../ui/sprite";
import type { HubiFloorPlan } from "../../wire";

/** The thickness of the outer wall. */
export const RIM = 9;
/** The least and the most height of the roof. */
const ROOF = { least: 54, most: 92 };
/** The least ground below the house. */
const FOOT = 12;
/** Above this many pixels for a unit, rooms are large enough, and a part of what is left goes to the scenery. */
const AMPLE = 1.05;

/** Where each landscape lies on the screen: right, down, and the turn of an arrow to it. */
export const WAYS = {
  sea: { x: 0, y: -1, angle: -90 },
  forest: { x: 1, y: 0, angle: 0 },
  mountains: { x: 0, y: 1, angle: 90 },
  village: { x: -1, y: 0, angle: 180 },
} as Record<string, { x: number; y: number; angle: number }>;

export const ARROW_KEYS: Record<string, string> = {
  arrowup: "sea",
  arrowright: "forest",
  arrowdown: "mountains",
  arrowleft: "village",
};

export type Point = { x: number; y: number };
/** A place in a room: across, down and size, each in hundredths of the room. */
export type Place = [number, number, number];

export const cellOf = ({ side }: HubiFloorPlan, room: number) => ({
  column: room % side,
  row: Math.floor(room / side),
});

/** The two rooms of an inner wall. */
export const roomsToward = ({ exits }: HubiFloorPlan, room: number, direction: string) => [
  room,
  exits[room][direction],
];

export const shifted = ({ x, y }: Point, direction: string, far: number) => ({
  x: x + WAYS[direction].x * far,
  y: y + WAYS[direction].y * far,
});

export const isUpright = ([a, b]: number[]) => Math.abs(a - b) === 1;

/** The same for either order of the two rooms. */
export const slotName = (rooms: number[]) => `${Math.min(...rooms)}-${Math.max(...rooms)}`;

export const between = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(most, Math.floor(value)));

export class Grid {
  plan: HubiFloorPlan;
  rooms: number[];
  /** Pixels for one unit. */
  scale: number;
  /** A room's width and height, and the roof's height. */
  w: number;
  h: number;
  roof: number;
  width: number;
  height: number;
  centre: Point;
  /** The whole space in units, with the first room's corner at 0, 0. */
  frame: Box;
  /** Nothing lies between the space and the bottom of the screen. */
  atBottom: boolean;

  /**
   * The grid that best fills a space. With none, rooms are square.
   * @param space In pixels.
   */
  constructor(plan: HubiFloorPlan, space?: { width: number; height: number; atBottom?: boolean }) {
    const { side } = plan;
    const [square, sides, above] = [side * 100, 2 * RIM + 2, 2 * RIM + FOOT];
    const { width, height } = space ?? { width: square + sides, height: square + above + 76 };
    const fitting = Math.min(width / (square + sides), height / (square + above + ROOF.least));
    const ample = fitting > AMPLE;
    this.plan = plan;
    this.atBottom = space?.atBottom ?? false;
    this.rooms = plan.exits.map((_, room) => room);
    this.scale = ample ? Math.max(fitting * 0.94, AMPLE) : fitting;
    const spare = height / this.scale - square - above;
    // A small screen gives its spare height to the rooms, and a large one to the roof.
    const forRoof = ample ? ROOF.most + 30 : ROOF.least;
    this.h = space ? between(100, 100 + (spare - forRoof) / 6, 116) : 100;
    this.roof = between(ROOF.least, (spare - side * (this.h - 100)) * (ample ? 0.8 : 1), ROOF.most);
    this.w = between(100, 100 + (width / this.scale - square - 150) / 8, 116);
    this.width = side * this.w;
    this.height = side * this.h;
    this.centre = { x: this.width / 2, y: this.height / 2 };
    this.frame = {
      x: (this.width - width / this.scale) / 2,
      y: (this.height + FOOT - this.roof - height / this.scale) / 2,
      width: width / this.scale,
      height: height / this.scale,
    };
  }

  box(room: number): Box {
    const { column, row } = cellOf(this.plan, room);
    return { x: column * this.w, y: row * this.h, width: this.w, height: this.h };
  }

  /** The middle of a room, or of the wall between two. */
  middle(...rooms: number[]): Point {
    const mean = (axis: "x" | "y") =>
      rooms.reduce((sum, room) => sum + this.box(room)[axis], 0) / rooms.length;
    return { x: mean("x") + this.w / 2, y: mean("y") + this.h / 2 };
  }

  spot(room: number, [across, down, size]: Place): Spot {
    const { x, y } = this.box(room);
    const grown = (2 * Math.min(this.w, this.h) + Math.max(this.w, this.h)) / 300;
    return { x: x + (across * this.w) / 100, y: y + (down * this.h) / 100, size: size * grown };
  }

  /** The room that a point lies in, if any. */
  roomAt({ x, y }: Point) {
    const inside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return inside ? Math.floor(y / this.h) * this.plan.side + Math.floor(x / this.w) : null;
  }
}
