// Where everything stands inside the track. Of several arrangements, the one that fills it best is used.

import type { Box, Spot } from "../../ui/sprite";

/** Across, down and width, in units of which a usual house is 120 wide. */
type Entry = [number, number, number];

interface Arrangement {
  size: [number, number];
  houses: Entry[];
  hill: Entry;
  die: Entry;
  pile: Entry;
  /** Where the pile's elements are offered. */
  cards: Entry[];
  pass: Entry;
}

/** Pixels: the smallest target for a finger, and the smallest ring that holds a die of 96. */
export const FINGER = 50;
const SMALLEST_RING = 118;
/** How far things may move apart to fill the room. */
const MOST_SPREAD = 1.3;

// biome-ignore format: a table
const ARRANGEMENTS: Arrangement[] = [
  { size: [256, 362], houses: [[64, 65, 120], [194, 65, 120], [62, 294, 120]], hill: [128, 204, 132], die: [194, 298, 124], pile: [212, 206, 80], cards: [[96, 182, 56], [160, 182, 56], [224, 182, 56]], pass: [30, 182, 54] },
  { size: [400, 350], houses: [[70, 68, 124], [330, 68, 124], [216, 280, 124]], hill: [200, 150, 170], die: [344, 262, 104], pile: [72, 300, 130], cards: [[90, 236, 54], [32, 236, 54], [90, 178, 54]], pass: [32, 178, 50] },
  { size: [476, 258], houses: [[68, 64, 120], [410, 64, 120], [276, 192, 120]], hill: [232, 92, 170], die: [412, 200, 92], pile: [84, 222, 132], cards: [[86, 170, 50], [31, 170, 50], [141, 170, 50]], pass: [182, 226, 46] },
  { size: [730, 166], houses: [[68, 86, 130], [210, 86, 130], [508, 86, 130]], hill: [358, 98, 156], die: [660, 88, 120], pile: [358, 138, 96], cards: [[323, 52, 56], [323, 114, 56], [393, 114, 56]], pass: [393, 50, 52] },
  { size: [256, 362], houses: [[64, 65, 120], [194, 65, 120]], hill: [128, 208, 160], die: [194, 298, 124], pile: [64, 312, 120], cards: [[96, 182, 56], [160, 182, 56], [224, 182, 56]], pass: [30, 182, 54] },
  { size: [400, 340], houses: [[80, 80, 144], [322, 80, 144]], hill: [200, 196, 170], die: [334, 278, 110], pile: [84, 306, 130], cards: [[88, 250, 54], [30, 250, 54], [146, 250, 54]], pass: [200, 308, 50] },
  { size: [476, 258], houses: [[78, 78, 138], [400, 78, 138]], hill: [238, 130, 184], die: [392, 210, 92], pile: [100, 224, 132], cards: [[100, 186, 50], [44, 186, 50], [156, 186, 50]], pass: [222, 222, 48] },
  { size: [700, 150], houses: [[190, 76, 130], [480, 76, 130]], hill: [334, 114, 150], die: [632, 82, 116], pile: [58, 118, 108], cards: [[26, 42, 52], [26, 100, 52], [91, 100, 52]], pass: [91, 42, 50] },
];

export function arrange(room: Box, houses: number) {
  const scaleOf = ({ size }: Arrangement) => Math.min(room.width / size[0], room.height / size[1]);
  const areaOf = (it: Arrangement) => scaleOf(it) ** 2 * it.size[0] * it.size[1];
  const [chosen] = ARRANGEMENTS.filter((it) => it.houses.length === houses).sort(
    (a, b) => areaOf(b) - areaOf(a),
  );
  const [[width, height], scale] = [chosen.size, scaleOf(chosen)];
  const place = ([x, y, size]: Entry, least = 0): Spot => ({
    x: room.x + room.width / 2 + (x - width / 2) * Math.min(room.width / width, scale * MOST_SPREAD),
    y: room.y + room.height / 2 + (y - height / 2) * Math.min(room.height / height, scale * MOST_SPREAD),
    size: Math.max(least, size * scale),
  });
  return {
    houses: chosen.houses.map((house) => place(house)),
    hill: place(chosen.hill),
    die: place(chosen.die, SMALLEST_RING),
    pile: place(chosen.pile),
    cards: chosen.cards.map((card) => place(card, FINGER)),
    pass: place(chosen.pass, FINGER),
  };
}
