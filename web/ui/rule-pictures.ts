// Parts for the pictures of a page of rules, each of which is 240 wide and 120 high.

import { art, svg } from "./draw";

const INK = "#4a2c20";

/** A symbol, by its middle. */
export const at = (id: string, x: number, y: number, size: number) =>
  art(id, x - size / 2, y - size / 2, size);

export const shape = (d: string, fill: string) =>
  svg("path", { d, fill, stroke: INK, "stroke-width": 2, "stroke-linejoin": "round" });

/** A pool of lamplight, on which dark outlines show. */
export const lamplight = (x: number, y: number, radius: number) =>
  svg("circle", { cx: x, cy: y, r: radius, fill: "#ffe9a0" });

export const dotted = (d: string, stroke: string = "#fff6e3") =>
  svg("path", {
    d,
    fill: "none",
    stroke,
    "stroke-width": 3.5,
    "stroke-linecap": "round",
    "stroke-dasharray": "0 7",
  });
