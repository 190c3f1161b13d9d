// The ways in which a part of a paper set is cut, folded and glued. All sizes are in millimetres.

import { nothing, svg } from "lit-html";
import { art } from "./art";
import type { Markup } from "./render";

export interface Shape {
  width: number;
  height: number;
  /** With its top left corner at 0, 0. */
  drawing: Markup;
}
export interface Listed {
  id: string;
  count: number;
  /** The key of its label, if it can be printed as a spare. */
  name?: string;
  /** Its symbol, in that case. */
  picture?: string;
}
export type Part = Shape & Listed;
/** One line of a game's list of parts. They are all as wide as each other. */
export interface Kind {
  /** Its label is `paper.GAME.NAME`. */
  name: string;
  picture: string;
  parts: Part[];
}

/** For the parts on a sheet. With the footer, it fits inside margins of 15 mm on both A4 and Letter. */
export const AREA = { width: 179, height: 240 };
/** What each piece stands on. */
export const PALE: Record<string, string> = {
  red: "#ffddd5",
  yellow: "#fff1bd",
  green: "#d9f0d5",
  blue: "#d8eafc",
};
/** The strip of one half of a board that goes under the other. */
const OVERLAP = 10;

export const pen = (d: string, width: number, dashes?: string) =>
  svg`<path d=${d} fill="none" stroke="#222" stroke-width=${width} stroke-dasharray=${dashes ?? nothing} />`;

/** A mark lies on a white line, so that it shows on dark art too. */
const mark = (d: string, width: number, dashes?: string) =>
  svg`<g><path d=${d} fill="none" stroke="#fff" stroke-width=${2 * width} />${pen(d, width, dashes)}</g>`;

export const cutLine = (d: string) => mark(d, 0.45);
export const foldLine = (d: string) => mark(d, 0.25, "2 1.4");

/** Rows of dots. */
export function glue(x: number, y: number, width: number, height: number) {
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.floor(side / 3)));
  const dots = Array.from({ length: columns * rows }, (_, n) => {
    const [across, down] = [((n % columns) + 0.5) / columns, (Math.floor(n / columns) + 0.5) / rows];
    return `M${x + across * width} ${y + down * height}h.01`;
  });
  return svg`<g stroke-linecap="round">${pen(dots.join(""), 0.55)}</g>`;
}

export const inked = (d: string, fill: string, width = 0.4) =>
  svg`<path d=${d} fill=${fill} stroke="var(--ink)" stroke-width=${width} />`;

export const ground = (width: number, height: number, fill: string) =>
  svg`<rect width=${width} height=${height} fill=${fill} />`;

export const moved = (transform: string, ...content: Markup[]) =>
  svg`<g transform=${transform}>${content}</g>`;

export const centred = (symbol: string, x: number, y: number, width: number, height = width) =>
  art(symbol, x - width / 2, y - height / 2, width, height);

/** Only cut out. */
export const card = (width: number, height: number, ...face: Markup[]): Shape => ({
  width,
  height,
  drawing: [face, cutLine(`M0 0h${width}v${height}H0z`)],
});

/** A square with two sides, which are folded back to back. */
export const doubled = (size: number, front: Markup, back: Markup) =>
  card(
    size,
    2 * size,
    moved(`rotate(180 ${size / 2} ${size / 2})`, back),
    moved(`translate(0 ${size})`, front),
    foldLine(`M0 ${size}h${size}`),
  );

/** Of one face of a tent, and of the ground that it covers. */
type TentSize = { width: number; height: number; foot: number };

/** It stands with the same face on both sides, and its two feet glued on each other. */
export const tent = ({ width, height, foot }: TentSize, ...face: Markup[]) =>
  card(
    width,
    2 * (height + foot),
    moved(`translate(${width} ${foot + height}) rotate(180)`, face),
    moved(`translate(0 ${foot + height})`, face),
    glue(0, 0, width, foot),
    foldLine([0, 1, 2].map((faces) => `M0 ${foot + faces * height}h${width}`).join("")),
  );

/** A board that takes two sheets, as its left and its right half. */
export function halves(width: number, height: number, face: Markup): Part[] {
  const half = width / 2;
  const from = (x: number) =>
    svg`<svg width=${half} height=${height} viewBox="${x} 0 ${half} ${height}">${face}</svg>`;
  return [
    { id: "left half", count: 1, ...card(half + OVERLAP, height, from(0), glue(half, 0, OVERLAP, height)) },
    { id: "right half", count: 1, ...card(half, height, from(half)) },
  ];
}
