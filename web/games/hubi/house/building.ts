// What never changes about the house: its roof, its outer wall with the four coloured corners, and its posts.

import { svg } from "lit-html";
import type { Spot } from "../../../ui/sprite";
import { cellOf, type Grid, RIM } from "../grid";

export const OUTLINE = "#3a2220";
export const TIMBER = "#6f4430";
const TILES = { fill: "#a04e5c", shade: "#833f55", light: "#b9626a" };

const outlined = (shapes: unknown) =>
  svg`<g stroke=${OUTLINE} stroke-width="2" stroke-linejoin="round" stroke-linecap="round">${shapes}</g>`;

/** The round window in the gable, where Hubi sleeps. */
export const atticWindow = ({ centre, roof }: Grid): Spot => ({
  x: centre.x,
  y: -RIM - roof * 0.42,
  size: roof * 0.62,
});

export const chimneyOf = ({ width, roof }: Grid) => ({
  x: width - 80,
  y: -RIM - roof * 0.96,
  width: 20,
  height: roof * 0.4,
});

/**
 * Rows of round tiles between the two sloping ends of the roof.
 * @param slope How far in the ridge begins.
 */
function tiles({ width }: Grid, height: number, slope: number) {
  const rows = Math.round(height / 12);
  return Array.from({ length: rows - 1 }, (_, row) => {
    const up = (row + 1) / rows;
    const from = slope * up - RIM + 6;
    const count = Math.round((width - 2 * from) / 17);
    const tile = (width - 2 * from) / count;
    return `M${from} ${-RIM - height * up}${`q${tile / 2} 11 ${tile} 0`.repeat(count)}`;
  }).join("");
}

export function roofDrawing(grid: Grid) {
  const { width, roof, centre } = grid;
  const [height, slope, eaves] = [roof * 0.68, 46, RIM + 7];
  const [foot, ridge] = [1 - RIM, -RIM - height];
  const chimney = chimneyOf(grid);
  const half = roof * 0.6 + 16;
  const gable = `M${centre.x - half} ${foot}Q${centre.x - half * 0.75} ${-RIM - roof * 0.7} ${centre.x} ${4 - RIM - roof}Q${centre.x + half * 0.75} ${-RIM - roof * 0.7} ${centre.x + half} ${foot}`;
  const attic = atticWindow(grid);
  const slopes = `M${-eaves} ${foot}Q${slope * 0.5} ${foot - height * 0.3} ${slope} ${ridge}H${width - slope}Q${width - slope * 0.5} ${foot - height * 0.3} ${width + eaves} ${foot}z`;
  return outlined(svg`
    <rect x=${chimney.x} y=${chimney.y} width=${chimney.width} height=${chimney.height} fill="#8b8794" />
    <rect x=${chimney.x - 3} y=${chimney.y} width="26" height="6" rx="2" fill="#aaa5b2" />
    <path d=${slopes} fill=${TILES.fill} />
    <path d=${tiles(grid, height, slope + 22)} fill="none" stroke=${TILES.shade} stroke-width="1.6" />
    <rect x=${slope - 4} y=${ridge - 3} width=${width - 2 * slope + 8} height="6" rx="3" fill=${TILES.light} />
    <path d=${gable} fill="#d9b98f" stroke-width="9" />
    <path d=${gable} fill="none" stroke=${TILES.light} stroke-width="5" />
    <circle cx=${attic.x} cy=${attic.y} r=${attic.size / 2 + 2} fill=${TIMBER} />
    <circle cx=${attic.x} cy=${attic.y} r=${attic.size / 2 - 1.5} fill="var(--night-soft)" stroke-width="1.4" />`);
}

/** The outer wall and the posts, which are drawn over the ends of the walls. Each piece's corner has its colour. */
export function frameDrawing({ plan, rooms, w, h, width, height }: Grid) {
  const posts = rooms
    .map((room) => cellOf(plan, room))
    .filter(({ column, row }) => column && row)
    .map(({ column, row }) => `M${column * w - 6.5} ${row * h - 6.5}h13v13h-13z`);
  const corners = Object.entries(plan.corners).map(([piece, room]) => {
    const { column, row } = cellOf(plan, room);
    const transform = `translate(${column && width} ${row && height}) scale(${column ? -1 : 1} ${row ? -1 : 1})`;
    return svg`<path d="M${-RIM} 38V-4q0-5 5-5H38q5 5 0 11H8Q2 2 2 8V38q-6 5-11 0z" fill="var(--${piece})" transform=${transform} />`;
  });
  /** A line so far outside the rooms. */
  const around = (far: number) => `M${-far} ${-far}H${width + far}V${height + far}H${-far}z`;
  return outlined(svg`
    <path class="house-edge" d=${around(RIM) + around(-1)} fill=${TIMBER} fill-rule="evenodd" />
    <path d=${around(4)} fill="none" stroke="#86573a" />
    <path d=${posts.join("")} fill=${TIMBER} />
    ${corners}`);
}
