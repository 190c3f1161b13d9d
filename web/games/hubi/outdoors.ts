// The backdrop of the board: the landscapes under a sky that darkens, and who comes out when one is poked.

import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { pose } from "../../table/moves";
import { art } from "../../ui/art";
import { pause } from "../../ui/motion";
import { pokeSound } from "../../ui/pokes";
import { draw } from "../../ui/render";
import { type Pose, type Spot, type Sprite, scene } from "../../ui/sprite";
import { TAPPABLE } from "../../ui/taps";
import { type Grid, RIM } from "./grid";
import { chimneyOf } from "./house/building";
import { earth, landscapeAt, sky, skyline } from "./landscapes";
import type { Scenes } from "./scenes";

const DWELLERS = {
  sky: "star",
  sea: "night-fish",
  forest: "night-fox",
  mountains: "night-goat",
  village: "night-cat",
};
/** How high the moon stands, from the horizon to the top of the board. */
const MOON = { day: 0.6, sunset: 0.72, stars: 0.84, night: 0.94, midnight: 1 };
/** However fast the fingers, no more are out at once. */
const MOST_DWELLERS = 5;

const leap = ({ x, y }: Spot): Pose[] => [
  { x: x + 31, y: y + 16, turn: 60, size: 16, opacity: 0 },
  { x: x + 13, y: y - 36, turn: 25, opacity: 1 },
  { x: x - 13, y: y - 36, turn: -25, opacity: 1 },
  { x: x - 31, y: y + 16, turn: -60, size: 16, opacity: 0 },
];
const peek = ({ y }: Spot): Pose[] => [
  { size: 0 },
  { y: y - 23, size: 57, offset: 0.15 },
  { y: y - 18, turn: -9 },
  { y: y - 18, turn: 9 },
  { y: y - 21, offset: 0.88 },
  { size: 0 },
];

function smoke(grid: Grid): Sprite[] {
  const { x, y } = chimneyOf(grid);
  const look = [svg`<ellipse cx="50" cy="50" rx="50" ry="40" />`];
  return [1, 2, 3].map((n) => ({ id: `smoke ${n}`, x: x + 10, y, size: 16, look, kind: "hubi-smoke" }));
}

function scenery(grid: Grid, height: number) {
  const { frame, scale } = grid;
  // The screen reaches beyond the house's frame by no more than this.
  const across = Math.max(0, innerWidth / scale - frame.width);
  const down = Math.max(0, innerHeight / scale - frame.height);
  const [x, y] = [frame.x - across, frame.y - down];
  const screen = { x, y, width: frame.width + 2 * across, height: frame.height + 2 * down };
  const { horizon } = skyline(grid);
  const moon = art(
    "moon",
    horizon < 0 ? 79 : -RIM - 35,
    horizon + (frame.y + 10 - horizon) * height - 21,
    42,
  );
  return [sky(grid, screen), moon, earth(grid, screen)];
}

export class Outdoors {
  #scenes: Scenes;
  #dwellers: Sprite[] = [];

  constructor(scenes: Scenes) {
    this.#scenes = scenes;
  }

  view() {
    const { facts, layout } = this.#scenes;
    const { grid, style } = layout;
    const ground = guard([JSON.stringify(grid.frame), innerWidth, innerHeight, facts.sky], () =>
      scenery(grid, MOON[facts.sky]),
    );
    return html`<div class="hubi-sky" data-sky=${facts.sky} style=${style} @pointerdown=${this.poke}>
      <div><div class="house">${scene(grid.frame, [...smoke(grid), ...this.#dwellers], ground)}</div></div>
    </div>`;
  }

  poke = async ({ target, currentTarget, clientX, clientY, timeStamp }: PointerEvent) => {
    const { grid, stage } = this.#scenes;
    const corner = (currentTarget as Element).querySelector(".scene")?.getBoundingClientRect();
    if (!corner || (target as Element).closest(`[data-poke], .hubi-ask, ${TAPPABLE}`)) return;
    const x = grid.frame.x + (clientX - corner.x) / grid.scale;
    const y = grid.frame.y + (clientY - corner.y) / grid.scale;
    if (grid.roomAt({ x, y }) !== null || this.#dwellers.length >= MOST_DWELLERS) return;
    const landscape = landscapeAt(grid, { x, y });
    const dweller = { id: `dweller ${timeStamp} ${x}`, x, y, size: 52, look: [DWELLERS[landscape]] };
    pokeSound(landscape === "sky" ? "twinkle" : landscape);
    this.#dwellers.push(dweller);
    // With reduced motion the dweller just stands there for as long.
    pose(stage, dweller.id, landscape === "sea" ? leap : peek, { duration: 1100, easing: "ease-in-out" });
    await pause(1080);
    this.#dwellers.shift();
    draw();
  };
}
