// Where each part lies on the sheets. They stand in columns, edge to edge, so that one cut makes two edges.

import { AREA, type Part } from "../../ui/paper-parts";

export type Cutout = { part: Part; scale: number };
export type Placed = Cutout & { x: number; y: number; turned: boolean };
type Column = { x: number; width: number; filled: number };
type Sheet = { columns: Column[]; placed: Placed[] };

/** The most that a part can be enlarged. */
export const largestScale = ({ width, height }: Part) => Math.min(AREA.width / width, AREA.height / height);

/** A column of the sheet that has room, or a new one; null if the sheet is too full. */
function columnFor({ columns }: Sheet, width: number, height: number) {
  const begun = columns.find((it) => it.width === width && it.filled + height <= AREA.height);
  if (begun) return begun;
  const last = columns.at(-1);
  const x = last ? last.x + last.width : 0;
  if (last && x + width > AREA.width) return null;
  columns.push({ x, width, filled: 0 });
  return columns[columns.length - 1];
}

/** Puts each on the first sheet that has room. One that is too wide is turned on its side. */
export function pack(cutouts: Cutout[]) {
  const sheets: Sheet[] = [];
  for (const { part, scale } of cutouts) {
    const sides = [part.width * scale, part.height * scale];
    const turned = Math.round(sides[0]) > AREA.width;
    const [width, height] = turned ? sides.reverse() : sides;
    for (let at = 0; ; at++) {
      sheets[at] ??= { columns: [], placed: [] };
      const column = columnFor(sheets[at], width, height);
      if (!column) continue;
      sheets[at].placed.push({ part, scale, turned, x: column.x, y: column.filled });
      column.filled += height;
      break;
    }
  }
  return sheets.map(({ placed }) => placed);
}
