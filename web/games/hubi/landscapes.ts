// The evening around the house: sky and sea above, the village on the left, the forest on the right and the
// mountains below. It is painted once for each size of screen.

import { svg } from "lit-html";
import { art } from "../../ui/art";
import type { Box } from "../../ui/sprite";
import { type Grid, type Point, RIM } from "./grid";

/** The same scatter on every device: a number from 0 to 1 for each whole number. */
const scatter = (n: number) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

/** Where sky, sea, land and mountains meet. With no room beside the house, the sea lies behind the roof. */
export function skyline({ frame, roof, height }: Grid) {
  const narrow = frame.x > -40;
  return { horizon: narrow ? -RIM - roof * 0.62 : 26, shore: narrow ? 10 : 112, foothills: height - 6 };
}

/** The landscape at a point outside the house, or "sky". */
export function landscapeAt(grid: Grid, { x, y }: Point) {
  const { horizon, shore, foothills } = skyline(grid);
  if (y < shore) return y < horizon ? "sky" : "sea";
  if (y > foothills - 30) return "mountains";
  return x < grid.centre.x ? "village" : "forest";
}

/** A symbol that stands on a point. */
const standing = (name: string, x: number, y: number, size: number, fill = "inherit") =>
  svg`<g fill=${fill}>${art(`night-${name}`, x - size / 2, y - size, size)}</g>`;

/**
 * Rolling ground, from a line down to the bottom of the screen.
 * @param wave The length of one hill.
 */
function ground(screen: Box, y: number, wave: number, fill: string) {
  const hills = `t${wave} 0`.repeat(Math.ceil(screen.width / wave) + 1);
  const from = Math.floor(screen.x / wave) * wave;
  const d = `M${from} ${y}q${wave / 2} -18 ${wave} 0${hills}V${screen.y + screen.height}H${from}z`;
  return svg`<path d=${d} fill=${fill} />`;
}

const band = ({ x, width }: Box, y: number, height: number, fill: string) =>
  svg`<rect x=${x} y=${y} width=${width} height=${height} fill=${fill} />`;

/** The stars of one stage of the evening. */
function stars(screen: Box, horizon: number, stage: number) {
  const height = horizon - screen.y - 14;
  const count = Math.min(90, Math.ceil((screen.width * height) / 4200));
  const points = Array.from({ length: count }, (_, n) => {
    const seed = 3 * n + 200 * stage;
    const [x, y] = [
      screen.x + ((n + scatter(seed)) / count) * screen.width,
      screen.y + scatter(seed + 1) * height,
    ];
    const r = 1.6 + 3.4 * scatter(seed + 2) ** 3;
    return `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;
  });
  return svg`<path class="hubi-stars-${stage}" d=${points.join("")} fill="var(--lamp-bright)" />`;
}

function sea(grid: Grid, screen: Box) {
  const { horizon, shore } = skyline(grid);
  const deep = shore - horizon;
  const ripples = Array.from({ length: Math.ceil(screen.width / 26) }, (_, n) => {
    const x = screen.x + n * 26;
    return `M${x} ${horizon + 7 + scatter(n + 50) * (deep - 16)}q4 3.5 8 0q4 3.5 8 0`;
  });
  const narrow = horizon < 0;
  const [left, right] = narrow ? [12, grid.width - 8] : [-RIM - 34, grid.width + RIM + 28];
  return [
    band(screen, horizon, deep + 30, "#44569c"),
    svg`<g opacity="0.35">${band(screen, horizon, 5, "var(--afterglow)")}</g>`,
    svg`<path d=${ripples.join("")} fill="none" stroke="#7f93d3" stroke-width="1.4" opacity="0.6" />`,
    standing("boat", left, horizon + deep * (narrow ? 0.36 : 0.62), narrow ? 32 : 50),
    standing("lighthouse", right, horizon + deep * (narrow ? 0.2 : 0.25), narrow ? 40 : 66),
    standing("boat", right + 120, horizon + deep * 0.5, 32),
  ];
}

const HILLS = ["#3b5578", "#364d72", "#31466b", "#2d3f65"];
const ROOFS = ["#7d4a72", "#52558f", "#8a5566", "#476488"];
const HOUSES = ["cottage", "townhouse", "cottage", "tower", "townhouse", "cottage", "oak"];
const TREES = ["#3f7478", "#346670", "#2b5866", "#47807c"];

/** Rows of hills, with houses to the left and trees to the right, larger as they come nearer. */
function* land(grid: Grid, screen: Box) {
  const { shore, foothills } = skyline(grid);
  for (const [row, fill] of HILLS.entries()) {
    const top = shore + (row * (foothills - shore - 10)) / HILLS.length;
    yield ground(screen, top, 150 + row * 37, fill);
    const size = 54 + row * 6;
    for (let n = 0, far = RIM + size * 0.52 + (row % 2) * 14; -far > screen.x - size / 2; n++) {
      const name = HOUSES[(n + 3 * row) % HOUSES.length];
      const tall = name === "tower" ? 1.35 : 1;
      const roof = name === "oak" ? TREES[1] : ROOFS[(n + row) % ROOFS.length];
      yield standing(name, -far, top + 40 + scatter(n + 9 * row) * 16, size * tall, roof);
      far += size * (0.85 + 0.6 * scatter(n + 31 * row));
    }
    for (let n = 0, x = grid.width + RIM + 22 + (row % 2) * 14; x < screen.x + screen.width + size / 2; n++) {
      const luck = scatter(n + 17 * row + 3);
      const foot = top + 30 + (n % 2) * 28;
      yield standing(luck > 0.75 ? "oak" : "pine", x, foot, size * (1 + luck * 0.25), TREES[(n + row) % 4]);
      if (luck < 0.2) yield standing("toadstools", x + 16, foot + 8, 20);
      x += size * 0.56;
    }
  }
}

/**
 * A mountain with a cap of snow, from its peak down.
 * @param snow The height of the cap.
 */
function mountain(x: number, y: number, snow: number, fill: string) {
  return svg`<g transform="translate(${x} ${y}) scale(${snow / 10})">
    <path d="M-3 2q3-2.4 6 0l130 98h-266z" fill=${fill} />
    <path d="M-13.6 10-3 2q3-2.4 6 0l10.6 8-6 3-3-3.4-4.6 4.4-3.6-4.6-4.4 3z" fill="#b4b2e2" />
    <path d="M1 1l2 1 130 98H30L9 34l4-9-9-12z" fill="var(--night-deep)" opacity="0.2" />
  </g>`;
}

/** Two ranges in front of the hills. They end in the colour of the page, on which the caption lies. */
function* mountains(grid: Grid, screen: Box) {
  const { foothills } = skyline(grid);
  const step = 57;
  for (const [range, fill] of ["#62619f", "#4f5091"].entries()) {
    for (let n = Math.floor(screen.x / step) - 1; n * step < screen.x + screen.width + step; n++) {
      if ((n + range) % 2) continue;
      const x = n * step + 30 * scatter(n + 70);
      // Beside the house they rise high. Below it they stay clear of its rooms.
      const rise = Math.min(60, 0.7 * Math.max(0, -x, x - grid.width));
      yield mountain(
        x,
        foothills + 15 - rise + (5 + rise / 3) * range + 5 * scatter(n + 80),
        8 + rise / 8,
        fill,
      );
    }
  }
  yield ground(screen, foothills + 66, 190, "var(--night)");
}

/** @param screen All that is to be painted, in the grid's units. */
export function sky(grid: Grid, screen: Box) {
  const { horizon } = skyline(grid);
  const clouds = [-150, 30, grid.width + 60, grid.width + 230].map((x, n) =>
    standing("cloud", x, horizon + 16 - (n % 2) * 22, 70 + 20 * (n % 3), "#fff"),
  );
  return svg`
    <linearGradient id="hubi-glow" x1="0" y1="1" x2="0" y2="0">
      <stop stop-color="var(--afterglow)" />
      <stop offset="0.4" stop-color="var(--middle)" />
      <stop offset="1" stop-color="var(--zenith)" />
    </linearGradient>
    ${band(screen, horizon - 150, 151, "url(#hubi-glow)")}
    ${[1, 2, 3].map((stage) => stars(screen, horizon, stage))}
    <g opacity="0.12">${clouds}</g>`;
}

export const earth = (grid: Grid, screen: Box) => [
  ...sea(grid, screen),
  ...land(grid, screen),
  ...mountains(grid, screen),
];
