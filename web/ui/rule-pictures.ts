// Parts for the pictures of a page of rules, each of which is 240 wide and 120 high.

import { svg } from "lit-html";
import { art } from "./art";

/** A symbol, by its middle. */
export const at = (id: string, x: number, y: number, size: number) =>
  art(id, x - size / 2, y - size / 2, size);

export const shape = (d: string, fill: string) =>
  svg`<path d=${d} fill=${fill} stroke="var(--ink)" stroke-width="2" stroke-linejoin="round" />`;

/** A pool of lamplight, on which dark outlines show. */
export const lamplight = (x: number, y: number, radius: number) =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill="var(--lamp-bright)" />`;

export const dotted = (d: string) =>
  svg`<path d=${d} fill="none" stroke="var(--cream)" stroke-width="3.5" stroke-linecap="round" stroke-dasharray="0 7" />`;
