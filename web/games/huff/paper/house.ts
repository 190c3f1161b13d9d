// A house on paper, and the gaps in it. All sizes are in millimetres.

import { centred } from "../../../ui/paper-parts";
import type { Markup } from "../../../ui/render";
import type { HuffBoxContents } from "../../../wire";

export const gapSize = (houseWidth: number) => (houseWidth * 37) / 120;

/** With its middle at 0, 0. Its art is 120 by 130 units, with two rows of three gaps. */
export function house(
  colour: string,
  width: number,
  plan: HuffBoxContents["plan"],
  inGap: (part: string, x: number, y: number, size: number) => Markup,
) {
  const unit = width / 120;
  const parts = Object.entries(plan).flatMap(([part, count]) => Array<string>(count).fill(part));
  return [
    centred(`house-${colour}`, 0, 0, width, 130 * unit),
    parts.map((part, gap) =>
      inGap(part, ((gap % 3) - 1) * 38 * unit, (gap < 3 ? 3 : 43) * unit, gapSize(width)),
    ),
  ];
}
