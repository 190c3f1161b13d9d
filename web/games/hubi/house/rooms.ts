// The inside of a room, at dusk or by lamplight: wallpaper, floor, rug, furniture and the lamp.

import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { art } from "../../../ui/art";
import { attributes } from "../../../ui/render";
import { cellOf, type Grid } from "../grid";

type Light = "dusk" | "lamplight";

/** At dusk all of a room is in shades of one colour, so that it stays behind the game. */
const DUSK = {
  shadow: "var(--night-deep)",
  wall: "#7472b0",
  pattern: "#7c7ab7",
  floor: "#64629f",
  boards: "#5c5a97",
  rug: "#8684bf",
  furniture: { fill: "#6a68a7", color: "#8280bc", stroke: "#5d5b99" },
  lamp: { fill: "#585694", color: "#8684bf", stroke: "#504e8b" },
};

/** Lamplight brings out a room's own shades. All are warm and faded, so that none looks like a piece's colour. */
const LAMPLIGHT = [
  ["#f2c27c", "#ebb66c", "#dc9f5e", "#d09150", "#f1d096", "#dd9468", "#c27c50"],
  ["#f0b48b", "#f5c39c", "#d5935f", "#c98552", "#e9b48e", "#bdad72", "#a3915a"],
  ["#e9cb8f", "#dfbd7c", "#cf9c62", "#c28d54", "#e0c18a", "#d49a7e", "#b98062"],
  ["#e9ae6c", "#f0bc7d", "#e0a96e", "#d59b5f", "#f2cb98", "#b5a58a", "#9d8868"],
].map(([wall, pattern, floor, boards, rug, fill, stroke]) => ({
  shadow: "#7d3a1c",
  wall,
  pattern,
  floor,
  boards,
  rug,
  furniture: { fill, color: "#f7dba8", stroke },
  lamp: { fill, color: "#fffef2", stroke },
}));

/** What stands on the left and on the right of each room, and what hangs on its wall. */
// biome-ignore format: one row for each row of rooms
const FURNITURE = [
  "books plant window", "toys horse picture", "bath plant heart", "armchair clock window",
  "stove tea picture", "coats drawers window", "piano plant picture", "horse toys heart",
  "drawers coats heart", "clock books picture", "tea armchair window", "plant bath window",
  "armchair books window", "plant stove heart", "toys piano window", "clock tea picture",
].map((names) => names.split(" "));

const LAMPS = ["lamp", "lantern", "paper-lamp"];

/** Wallpapers: one motif at a point. */
const MOTIFS: ((x: number, y: number) => string)[] = [
  (x, y) => `M${x - 2.5} ${y - 7}h5v14h-5z`,
  (x, y) => `M${x - 2} ${y}a2 2 0 1 0 4 0a2 2 0 1 0-4 0`,
  (x, y) => `M${x} ${y - 4}q.5 3.5 3.5 4-3 .5-3.5 4-.5-3.5-3.5-4 3-.5 3.5-4`,
];

function wallpaper(kind: number, width: number, height: number) {
  const [columns, rows] = [7, Math.floor(height / 14)];
  let d = "";
  for (let row = 0; row < rows; row++) {
    // Stripes run straight down; the other motifs are staggered.
    const staggered = kind > 0 && row % 2 === 1;
    for (let column = staggered ? 1 : 0.5; column < columns; column++) {
      d += MOTIFS[kind]((column * width) / columns, row * 14 + 7);
    }
  }
  return d;
}

/** One room, with its top left corner at 0, 0. It is worked out again only when it changes. */
export const roomDrawing = (grid: Grid, room: number, light: Light) =>
  svg`${guard([grid.w, grid.h, room, light], () => inside(grid, room, light))}`;

function inside({ plan, w, h }: Grid, room: number, light: Light) {
  const { column, row } = cellOf(plan, room);
  // No two neighbours are alike.
  const shades = light === "dusk" ? DUSK : LAMPLIGHT[(column + 2 * row) % LAMPLIGHT.length];
  const [left, right, hanging] = FURNITURE[room];
  const skirting = Math.round(h * 0.56);
  const boards = [1, 2, 3].map((n) => `M0 ${skirting + (n * (h - skirting)) / 4}h${w}`).join("");
  /** Oval or square, by turns. */
  const rug = (inset: number) => {
    const [width, height] = [60 - 3 * inset, 21 - 2 * inset];
    const [rx, ry] = (column + row) % 2 ? [2, 2] : [width / 2, height / 2];
    return svg`<rect x=${(w - width) / 2} y=${h * 0.71 - height / 2} width=${width} height=${height} rx=${rx} ry=${ry} />`;
  };
  const lamp = w - 24;
  const glow = (r: number) => svg`<circle cx=${lamp} cy="21" r=${r} fill="#fffbe0" fill-opacity="0.3" />`;
  // Corners lie in shadow, which keeps two rooms apart where no wall does.
  const shadow = (depth: number) => {
    const [across, down, r] = [w - 2 * depth, h - 2 * depth, 13 + depth * 1.2];
    const corner = (x: number, y: number) => `a${r} ${r} 0 0 0 ${x * r} ${y * r}`;
    const opening = `M${depth} ${depth + r}v${down - 2 * r}${corner(1, 1)}h${across - 2 * r}${corner(1, -1)}v${2 * r - down}${corner(-1, -1)}h${2 * r - across}${corner(-1, 1)}`;
    return svg`<path d="M0 0h${w}v${h}H0z${opening}" fill=${shades.shadow} fill-opacity="0.1" />`;
  };
  // Tips are about residents, so the furniture is faded.
  return svg`
    <rect width=${w} height=${h} fill=${shades.wall} />
    <path d=${wallpaper((column + row) % MOTIFS.length, w, skirting)} fill=${shades.pattern} />
    <rect y=${skirting} width=${w} height=${h - skirting} fill=${shades.floor} />
    <path d=${boards} stroke=${shades.boards} stroke-width="1" />
    <path d="M0 ${skirting}h${w}" stroke=${shades.boards} stroke-width="3" />
    <g fill=${shades.rug}>${rug(0)}</g>
    <g fill="none" stroke=${shades.floor} stroke-dasharray="2.5 2">${rug(3)}</g>
    <g ${attributes(shades.furniture)} opacity="0.5">
      ${art(`room-${left}`, 7, skirting - 26, 24, 35)}
      ${art(`room-${right}`, w - 31, skirting - 26, 24, 35)}
      ${art(`room-${hanging}`, 14, 9, 18)}
    </g>
    ${[12, 7.5, 4, 1.5].map(shadow)}
    ${light === "lamplight" ? [24, 16, 9].map(glow) : nothing}
    <g ${attributes(shades.lamp)}>${art(`room-${LAMPS[(2 * column + row) % LAMPS.length]}`, lamp - 15, -3, 30)}</g>`;
}
