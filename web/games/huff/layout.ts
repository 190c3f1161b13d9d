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
}

/** Pixels: the smallest ring that holds a die of 96. */
const SMALLEST_RING = 118;
/** How far things may move apart to fill the room. */
const MOST_SPREAD = 1.4;

// biome-ignore format: a table
const ARRANGEMENTS: Arrangement[] = [
  { size: [226, 314], houses: [[56, 57, 104], [170, 57, 104], [53, 256, 99]], hill: [100, 195, 124], die: [167, 255, 118], pile: [186, 164, 80] },
  { size: [226, 410], houses: [[56, 57, 104], [170, 57, 104], [53, 352, 99]], hill: [106, 226, 156], die: [167, 351, 118], pile: [184, 260, 84] },
  { size: [380, 400], houses: [[76, 76, 140], [304, 76, 140], [76, 319, 140]], hill: [190, 268, 180], die: [314, 334, 130], pile: [320, 220, 120] },
  { size: [476, 254], houses: [[64, 65, 120], [412, 65, 120], [276, 185, 120]], hill: [226, 104, 164], die: [419, 197, 112], pile: [92, 204, 160] },
  { size: [706, 150], houses: [[65, 73, 122], [197, 73, 122], [480, 73, 122]], hill: [338, 90, 140], die: [627, 79, 124], pile: [338, 123, 90] },
  { size: [226, 314], houses: [[56, 57, 104], [170, 57, 104]], hill: [110, 195, 124], die: [167, 255, 118], pile: [52, 278, 104] },
  { size: [226, 410], houses: [[56, 57, 104], [170, 57, 104]], hill: [113, 240, 180], die: [167, 351, 118], pile: [52, 362, 104] },
  { size: [380, 400], houses: [[88, 88, 160], [292, 88, 160]], hill: [190, 292, 170], die: [314, 334, 130], pile: [72, 356, 140] },
  { size: [476, 254], houses: [[70, 71, 130], [406, 71, 130]], hill: [238, 150, 200], die: [406, 203, 102], pile: [78, 208, 150] },
  { size: [706, 150], houses: [[70, 73, 130], [476, 73, 130]], hill: [218, 108, 156], die: [627, 79, 124], pile: [348, 114, 108] },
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
  };
}
