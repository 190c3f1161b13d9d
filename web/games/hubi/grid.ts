// Where things stand in the drawing of the house. A room is 100 units wide and high, or a little more to fill the screen.

export const SIDE = 4;
export const ROOMS = Array.from({ length: SIDE * SIDE }, (_, room) => room);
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
export type Spot = Point & { size: number };
/** A place in a room: across, down and size, each in hundredths of the room. */
export type Place = [number, number, number];

export const cellOf = (room: number) => ({ column: room % SIDE, row: Math.floor(room / SIDE) });

/** The room drawn next to this one, if there is one. */
export function beside(room: number, direction: string) {
  const { column, row } = cellOf(room);
  const [x, y] = [column + WAYS[direction].x, row + WAYS[direction].y];
  return x >= 0 && x < SIDE && y >= 0 && y < SIDE ? y * SIDE + x : null;
}

/** The two rooms of an inner wall. */
export const roomsToward = (room: number, direction: string) => [room, beside(room, direction) as number];

export const shifted = ({ x, y }: Point, direction: string, far: number) => ({
  x: x + WAYS[direction].x * far,
  y: y + WAYS[direction].y * far,
});

/** Every pair of rooms that are drawn side by side. */
export const SLOTS = ROOMS.flatMap((room) =>
  [beside(room, "forest"), beside(room, "mountains")].flatMap((next) =>
    next === null ? [] : [[room, next]],
  ),
);

export const isUpright = ([a, b]: number[]) => Math.abs(a - b) === 1;

/** The same for either order of the two rooms. */
export const slotName = (rooms: number[]) => `${Math.min(...rooms)}-${Math.max(...rooms)}`;

export const between = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(most, Math.floor(value)));

export class Grid {
  scale: number;
  h: number;
  roof: number;
  w: number;
  width: number;
  height: number;
  centre: { x: number; y: number };
  frame: { x: number; y: number; width: number; height: number };

  /**
   * The grid that best fills a box. With no box, rooms are square.
   * @param box In pixels.
   */
  constructor(box?: { width: number; height: number }) {
    const [sides, above] = [2 * RIM + 2, 2 * RIM + FOOT];
    const { width, height } = box ?? { width: SIDE * 100 + sides, height: SIDE * 100 + above + 76 };
    const fitting = Math.min(width / (SIDE * 100 + sides), height / (SIDE * 100 + above + ROOF.least));
    const ample = fitting > AMPLE;
    /** Pixels for one unit. */
    this.scale = ample ? Math.max(fitting * 0.87, AMPLE) : fitting;
    const spare = height / this.scale - SIDE * 100 - above;
    // A small screen gives its spare height to the rooms, and a large one to the roof.
    const forRoof = ample ? ROOF.most + 30 : ROOF.least;
    this.h = box ? between(100, 100 + (spare - forRoof) / 6, 116) : 100;
    this.roof = between(ROOF.least, (spare - SIDE * (this.h - 100)) * (ample ? 0.72 : 1), ROOF.most);
    this.w = between(100, 100 + (width / this.scale - SIDE * 100 - 150) / 8, 116);
    this.width = SIDE * this.w;
    this.height = SIDE * this.h;
    this.centre = { x: this.width / 2, y: this.height / 2 };
    /** The whole box in units, with the first room's corner at 0, 0. */
    this.frame = {
      x: (this.width - width / this.scale) / 2,
      y: (this.height + FOOT - this.roof - height / this.scale) / 2,
      width: width / this.scale,
      height: height / this.scale,
    };
  }

  box(room: number) {
    const { column, row } = cellOf(room);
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
    return inside ? Math.floor(y / this.h) * SIDE + Math.floor(x / this.w) : null;
  }
}
