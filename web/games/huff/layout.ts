// Where everything stands inside the ring. Of several arrangements, the one that comes out largest is used.

import { box, within } from "./thing";

export type Box = import("./thing").Box;
export interface Layout {
  houses: Box[];
  hill: Box;
  wolf: Box;
  wolfAwake: Box;
  die: Box;
  pile: Box;
  pass: Box;
}
/** In units of which a house is 120 by 130. */
export interface Arrangement {
  size: number[];
  /** Centres, clockwise. */
  houses: number[][];
  /** Centre and width, like those below. */
  hill: number[];
  die: number[];
  pile: number[];
  /** The centre of the empty basket. */
  pass: number[];
}

/** The smallest target for a finger, in pixels, with a little to spare. */
export const FINGER = 50;
/** A house's six places, by rows. */
export const SLOTS = ["window", "window", "window", "window", "door", "wall"];
export const HOUSE_SHAPE = 130 / 120;
export const PILE_SHAPE = 120 / 200;
export const MATERIALS = ["straw", "wood", "brick"];

// The die shares its place with nothing, so that a second tap on it chooses nothing.
// biome-ignore format: a table
const ARRANGEMENTS: Record<number, Arrangement[]> = {
  2: [
    { size: [272, 364], houses: [[63, 65], [209, 65]], hill: [136, 204, 150], die: [44, 316, 86], pile: [188, 314, 166], pass: [240, 238] },
    { size: [356, 300], houses: [[62, 66], [294, 66]], hill: [178, 132, 156], die: [56, 246, 98], pile: [266, 248, 176], pass: [146, 250] },
    { size: [500, 254], houses: [[72, 67], [424, 67]], hill: [246, 104, 200], die: [74, 202, 94], pile: [412, 202, 172], pass: [290, 216] },
    { size: [590, 200], houses: [[62, 100], [338, 100]], hill: [200, 96, 150], die: [546, 44, 84], pile: [504, 150, 168], pass: [446, 56] },
    { size: [750, 146], houses: [[168, 72], [444, 72]], hill: [306, 73, 146], die: [50, 73, 92], pile: [664, 76, 172], pass: [540, 76] },
  ],
  3: [
    { size: [300, 374], houses: [[65, 65], [235, 65], [58, 308]], hill: [130, 194, 136], die: [254, 192, 84], pile: [224, 326, 152], pass: [166, 248] },
    { size: [366, 330], houses: [[62, 65], [304, 65], [62, 264]], hill: [183, 140, 146], die: [312, 182, 86], pile: [280, 280, 170], pass: [158, 280] },
    { size: [450, 282], houses: [[62, 65], [388, 65], [156, 216]], hill: [226, 76, 150], die: [44, 220, 86], pile: [364, 226, 170], pass: [246, 226] },
    { size: [530, 266], houses: [[78, 65], [452, 65], [186, 200]], hill: [272, 72, 148], die: [54, 206, 96], pile: [440, 208, 172], pass: [312, 210] },
    { size: [700, 200], houses: [[62, 100], [324, 100], [456, 100]], hill: [193, 96, 140], die: [656, 44, 84], pile: [614, 150, 168], pass: [558, 56] },
    { size: [880, 146], houses: [[162, 72], [434, 72], [566, 72]], hill: [298, 73, 146], die: [48, 73, 88], pile: [792, 76, 172], pass: [666, 76] },
  ],
};

/**
 * Picks the arrangement that comes out largest in `room`, and gives a way to place its parts there. They keep
 * their shape, and move apart to use what room is left.
 */
export function fit<T extends { size: number[] }>(room: Box, arrangements: T[]) {
  const scaleOf = ({ size }: T) => Math.min(room.w / size[0], room.h / size[1]);
  const chosen = arrangements.reduce((a, b) => (scaleOf(b) > scaleOf(a) ? b : a));
  const [width, height] = chosen.size;
  const scale = scaleOf(chosen);
  const across = Math.min(room.w / width, scale * 1.4);
  const down = Math.min(room.h / height, scale * 1.4);
  /**
   * @param part Its centre and width.
   * @param shape Its height over its width.
   */
  const place = ([x, y, w]: number[], shape: number = 1) =>
    box(room.x + (x - width / 2) * across, room.y + (y - height / 2) * down, w * scale, w * shape * scale);
  return { chosen, place };
}

export function layOut(room: Box, players: number): Layout {
  const { chosen, place } = fit(room, ARRANGEMENTS[players]);
  const hill = place(chosen.hill);
  const pass = place([...chosen.pass, 48]);
  return {
    houses: chosen.houses.map((centre) => place([...centre, 120], HOUSE_SHAPE)),
    ...onTheHill(hill),
    die: place(chosen.die),
    pile: place(chosen.pile, PILE_SHAPE),
    pass: box(pass.x, pass.y, Math.max(FINGER, pass.w)),
  };
}

/**
 * The hill, and the wolf asleep and awake on it.
 * @param square The room for them.
 */
export const onTheHill = (square: Box) => ({
  hill: { ...within(square, 0, 0.17, 1), h: square.w * 0.56 },
  wolf: within(square, 0, -0.14, 0.64),
  wolfAwake: within(square, 0, -0.1, 0.8),
});

export const slotOf = (house: Box, slot: number) =>
  within(house, (((slot % 3) - 1) * 38) / 120, (slot < 3 ? 3 : 43) / 130, 37 / 120);

/**
 * The cart holds a stack of each material.
 * @param layer From 0, at the back.
 */
export const pileSpot = (pile: Box, material: string, layer: number) =>
  within(pile, ((MATERIALS.indexOf(material) - 1) * 57 + 3 - layer) / 200, (layer * 5 - 25) / 120, 46 / 200);

/** Places for `count` choices of one size, in rows, round the middle of `over`. */
export function spread(over: Box, count: number, columns: number, size: number) {
  const rows = Math.ceil(count / columns);
  const step = size * 1.09;
  return Array.from({ length: count }, (_, n) => {
    const row = Math.floor(n / columns);
    const inRow = Math.min(columns, count - row * columns);
    return box(
      over.x + ((n % columns) - (inRow - 1) / 2) * step,
      over.y + (row - (rows - 1) / 2) * step,
      size,
    );
  });
}
