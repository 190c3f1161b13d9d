// The ways in which a part of a paper set is cut, folded and glued. All sizes are in millimetres.

import { svg } from "./draw";

export interface Shape {
  width: number;
  height: number;
  /** With its top left corner at 0, 0. */
  draw: () => SVGElement[];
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

const PEN = { fill: "none", stroke: "#222" };
/** The strip of one half of a board that goes under the other. */
const OVERLAP = 10;

const rectangle = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** A mark lies on a white line, so that it shows on dark art too. */
const mark = (d: string, width: number, dashes?: string) =>
  svg(
    "g",
    {},
    svg("path", { d, ...PEN, stroke: "#fff", "stroke-width": 2.6 * width }),
    svg("path", { d, ...PEN, "stroke-width": width, "stroke-dasharray": dashes }),
  );

export const cutLine = (d: string) => mark(d, 0.45);
export const foldLine = (d: string) => mark(d, 0.25, "2 1.4");

/** Rows of dots. */
export function glue(x: number, y: number, width: number, height: number) {
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.floor(side / 3)));
  const dots = Array.from({ length: columns * rows }, (_, n) => {
    const [across, down] = [((n % columns) + 0.5) / columns, (Math.floor(n / columns) + 0.5) / rows];
    return `M${x + across * width} ${y + down * height}h.01`;
  });
  return svg("path", { d: dots.join(""), ...PEN, "stroke-width": 0.55, "stroke-linecap": "round" });
}

export const ground = (width: number, height: number, fill: string) => svg("rect", { width, height, fill });

export const moved = (transform: string, ...children: (SVGElement | SVGElement[])[]) =>
  svg("g", { transform }, ...children);

/** Only cut out. */
export const card = (width: number, height: number, face: () => SVGElement[]): Shape => ({
  width,
  height,
  draw: () => [...face(), cutLine(rectangle(0, 0, width, height))],
});

/** A square with two sides, which are folded back to back. */
export const doubled = (size: number, front: () => SVGElement[], back: () => SVGElement[]) =>
  card(size, 2 * size, () => [
    moved(`rotate(180 ${size / 2} ${size / 2})`, back()),
    moved(`translate(0 ${size})`, front()),
    foldLine(`M0 ${size}h${size}`),
  ]);

/**
 * It stands like a tent, with the same face on both sides, and its two feet glued on each other.
 * @param size Of one face, and of the ground that it covers.
 */
export const tent = (
  { width, height, foot }: { width: number; height: number; foot: number },
  face: () => SVGElement[],
) =>
  card(width, 2 * (height + foot), () => [
    moved(`translate(${width} ${foot + height}) rotate(180)`, face()),
    moved(`translate(0 ${foot + height})`, face()),
    glue(0, 0, width, foot),
    foldLine([0, 1, 2].map((faces) => `M0 ${foot + faces * height}h${width}`).join("")),
  ]);

/** A board that takes two sheets, as its left and its right half. */
export function halves(width: number, height: number, face: () => SVGElement[]): Part[] {
  const half = width / 2;
  const from = (x: number) =>
    svg("svg", { width: half, height, viewBox: `${x} 0 ${half} ${height}` }, face());
  const left = card(half + OVERLAP, height, () => [from(0), glue(half, 0, OVERLAP, height)]);
  return [
    { id: "left half", count: 1, ...left },
    { id: "right half", count: 1, ...card(half, height, () => [from(half)]) },
  ];
}
