// The sunset behind the table and the blow.

import { html, svg } from "lit-html";
import { art } from "../../ui/art";
import type { Markup } from "../../ui/render";
import type { Box, Spot } from "../../ui/sprite";

export const drawn = (symbol: string, { x, y, size }: Spot) => art(symbol, x - size / 2, y - size / 2, size);

/** Lies where the board does, and lets its scene spill over the whole screen. */
export const spilling = (content: Markup) => html`<div class="huff-spill">${content}</div>`;

/** @param sky The height over which the sky's colours spread. */
export function sunset({ width }: Box, horizon: number, sky: number, sunAcross: number) {
  const transform = `translate(${width / 2} ${horizon}) scale(${Math.max(width, sky * 2) / 1000} ${sky / 300})`;
  const cloud = (across: number, up: number, size: number) =>
    drawn("meadow-cloud", { x: width * across, y: horizon - sky * up, size: sky * size });
  return svg`<use href="#part-sky" transform=${transform} />
    ${drawn("meadow-sun", { x: width * sunAcross, y: horizon - sky * 0.06, size: sky * 0.75 })}
    ${cloud(0.2, 0.55, 0.42)}${cloud(0.86, 0.7, 0.34)}${cloud(0.45, 0.85, 0.26)}
    <use href="#part-land" transform=${transform} />`;
}

/** Flowers and tufts, evenly strewn, and always in the same way. */
export const flowers = ({ x, y, width, height }: Box, size: number, count: number) =>
  Array.from({ length: count }, (_, n) =>
    drawn(n % 3 ? "meadow-tuft" : "meadow-daisies", {
      x: x + width * ((0.3 + n * 0.7549) % 1),
      y: y + height * ((0.6 + n * 0.5698) % 1),
      size,
    }),
  );
