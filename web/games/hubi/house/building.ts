// What never changes about the house: its roof, its outer wall with the four coloured corners, and its posts.

import { svg } from "../../../ui/draw";
import type { Grid, Spot } from "../grid";
import { RIM, SIDE } from "../grid";

const LINE = { stroke: "#3a2220", "stroke-width": 2, "stroke-linejoin": "round", "stroke-linecap": "round" };
const TIMBER = "#6f4430";
const TILES = { fill: "#a04e5c", shade: "#833f55", light: "#b9626a" };
/** Clockwise from the top left, as on the printed board. */
const CORNERS = ["#45a56b", "#e2503f", "#ffcf3f", "#3f86d8"];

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
  return svg(
    "g",
    LINE,
    svg("rect", { ...chimney, fill: "#8b8794" }),
    svg("rect", { ...chimney, x: chimney.x - 3, width: 26, height: 6, rx: 2, fill: "#aaa5b2" }),
    svg("path", {
      d: `M${-eaves} ${foot}Q${slope * 0.5} ${foot - height * 0.3} ${slope} ${ridge}H${width - slope}Q${width - slope * 0.5} ${foot - height * 0.3} ${width + eaves} ${foot}z`,
      fill: TILES.fill,
    }),
    svg("path", {
      d: tiles(grid, height, slope + 22),
      fill: "none",
      stroke: TILES.shade,
      "stroke-width": 1.6,
    }),
    svg("rect", {
      x: slope - 4,
      y: ridge - 3,
      width: width - 2 * slope + 8,
      height: 6,
      rx: 3,
      fill: TILES.light,
    }),
    svg("path", { d: `${gable}z`, fill: "#d9b98f" }),
    svg("path", { d: gable, fill: "none", "stroke-width": 9 }),
    svg("path", { d: gable, fill: "none", stroke: TILES.light, "stroke-width": 5 }),
    svg("circle", { cx: attic.x, cy: attic.y, r: attic.size / 2 + 2, fill: TIMBER }),
    svg("circle", {
      cx: attic.x,
      cy: attic.y,
      r: attic.size / 2 - 1.5,
      fill: "#4b4c8c",
      "stroke-width": 1.4,
    }),
  );
}

/** The outer wall and the posts, which are drawn over the ends of the walls. */
export function frameDrawing({ w, h, width, height }: Grid) {
  const outside = { x: -RIM, y: -RIM, width: width + 2 * RIM, height: height + 2 * RIM };
  const inner = Array.from({ length: SIDE - 1 }, (_, n) => n + 1);
  const posts = inner.flatMap((column) =>
    inner.map((row) => svg("rect", { x: column * w - 6.5, y: row * h - 6.5, width: 13, height: 13, rx: 1 })),
  );
  const corners = CORNERS.map((fill, n) => {
    const [right, low] = [n === 1 || n === 2, n > 1];
    const transform = `translate(${right ? width : 0} ${low ? height : 0}) scale(${right ? -1 : 1} ${low ? -1 : 1})`;
    return svg("path", { d: `M${-RIM} 38V-4q0-5 5-5H38q5 5 0 11H8Q2 2 2 8V38q-6 5-11 0z`, fill, transform });
  });
  const ring = `M${-RIM} ${-RIM}h${outside.width}v${outside.height}h${-outside.width}zM1 1v${height - 2}h${width - 2}V1z`;
  return svg(
    "g",
    { ...LINE, fill: TIMBER },
    svg("path", { d: ring, stroke: "none" }),
    svg("rect", { ...outside, rx: 4, fill: "none" }),
    svg("rect", { x: -4, y: -4, width: width + 8, height: height + 8, fill: "none", stroke: "#86573a" }),
    svg("rect", { class: "house-edge", x: 1, y: 1, width: width - 2, height: height - 2, fill: "none" }),
    posts,
    corners,
  );
}
