// The evening around a board: stars, a line of firs, and the meadow with a pool of lamplight on it.
// It uses no style sheet, so that it also serves in a still picture.

import { art, svg } from "../../ui/draw";
import { box, overlap } from "./thing";

export type Box = import("./thing").Box;

const NIGHT = "#33356b";
const FAR_WOOD = "#3b4679";
const NEAR_WOOD = "#28415f";
const GRASS = "#33605f";
const LAMPION_COLOURS = ["#ff8a6b", "#ffd75e", "#7fc4ff", "#ffb0d0"];

/** The nth of a run of points, from 0 to 1 each way, that spread evenly and are the same each time. */
const scatter = (n: number) => ({ x: (0.37 + n * 0.7549) % 1, y: (0.11 + n * 0.5698) % 1 });

export const drawn = (look: string, { x, y, w, h }: Box) => art(look, x - w / 2, y - h / 2, w, h);

function stars(width: number, horizon: number) {
  const count = Math.round(Math.min(width / 34, 26));
  return Array.from({ length: count }, (_, n) => {
    const { x, y } = scatter(n);
    const size = Math.min(5 + width / 90, 16) * (n % 3 ? 0.6 : 1.1);
    const star = drawn("meadow-star", box((0.02 + 0.96 * x) * width, size + y * horizon * 0.55, size));
    star.setAttribute("opacity", n % 3 ? "0.55" : "0.9");
    return star;
  });
}

/** Two rows of firs, which stand taller toward the sides. */
function wood(width: number, horizon: number, tall: number) {
  return [FAR_WOOD, NEAR_WOOD].map((color, row) => {
    const count = Math.ceil(width / (tall * (row ? 0.85 : 0.5)));
    const firs = Array.from({ length: count }, (_, n) => {
      const along = (n + 0.2 + 0.6 * scatter(n + row).x) / count;
      const outward = (2 * along - 1) ** 2;
      const size = tall * (0.5 + 0.3 * scatter(n + 3 * row).y + 0.35 * outward);
      return drawn(
        "meadow-fir",
        box(along * width, horizon + tall * (0.1 + 0.3 * outward) - size * 0.4, size),
      );
    });
    return svg("g", { color }, firs);
  });
}

/**
 * @param horizon Where the meadow begins.
 * @param lit Where the lamplight falls.
 */
export function landscape(width: number, height: number, horizon: number, lit: Box) {
  const tall = Math.min(horizon * 0.8, height * 0.16);
  const dip = tall * 0.3;
  const meadow = `M0 ${horizon + dip}Q${width / 2} ${horizon - dip} ${width} ${horizon + dip}V${height}H0z`;
  const pool = { cx: lit.x, cy: lit.y, fill: "#d5e08c", opacity: 0.035 };
  const light = [1.1, 0.98, 0.86, 0.74, 0.62, 0.5].map((share) =>
    svg("ellipse", { ...pool, rx: (lit.w / 2) * share, ry: (lit.h / 2) * share }),
  );
  return [
    svg("rect", { width, height, fill: NIGHT }),
    ...[1.5, 1, 0.6].map((share) =>
      svg("rect", { y: horizon - tall * share, width, height: tall * 2, fill: "#b58ac0", opacity: 0.06 }),
    ),
    ...stars(width, horizon),
    ...wood(width, horizon, tall),
    svg("path", { d: meadow, fill: GRASS }),
    ...light,
  ];
}

/** A string of paper lanterns across the sky. */
export function lampions(width: number, size: number) {
  const count = Math.max(5, Math.round(width / size / 1.15));
  const sag = size * 0.45;
  const hung = Array.from({ length: count }, (_, n) => {
    const along = (n + 0.5) / count;
    const where = box(along * width, 4 * along * (1 - along) * sag + size * 0.27, size);
    return svg("g", { color: LAMPION_COLOURS[n % LAMPION_COLOURS.length] }, drawn("tea-lampion", where));
  });
  const d = `M0 0q${width / 2} ${2 * sag} ${width} 0`;
  return [svg("path", { d, fill: "none", stroke: "#c9b79a", "stroke-width": size / 32 }), ...hung];
}

/** Finds a place in `room` for as many of `sizes` as fit, clear of `taken`, to which it adds them. */
export function freeSpots(room: Box, taken: Box[], sizes: number[]): (Box | null)[] {
  let n = 0;
  return sizes.map((size) => {
    for (const last = n + 150; n < last; n++) {
      const { x, y } = scatter(n);
      const spot = box(room.x + (x - 0.5) * (room.w - size), room.y + (y - 0.5) * (room.h - size), size);
      if (taken.some((other) => overlap(other, spot))) continue;
      taken.push(box(spot.x, spot.y, size * 1.7));
      return spot;
    }
    return null;
  });
}

/** Tufts and daisies, wherever nothing stands. */
export function grasses(room: Box, taken: Box[], size: number) {
  const spots = freeSpots(room, [...taken], Array(16).fill(size));
  return spots.flatMap((spot, n) => (spot ? [drawn(n % 3 ? "meadow-tuft" : "meadow-daisies", spot)] : []));
}
