// Toys. Whatever has `data-poke="EFFECT"` wiggles and makes that sound under a finger, and does nothing else.

import { effect } from "../sound/audio";
import type { Effect } from "../sound/effects";
import { mustBeHeard } from "../sound/speech";
import { animate } from "./motion";
import { TAPPABLE } from "./taps";

/** Turns in degrees, with the size at each. */
const WIGGLE = [
  [0, 1],
  [-9, 1.14],
  [8, 1.16],
  [-5, 1.08],
  [0, 1],
];

const wiggling: WeakSet<Element> = new WeakSet();

/** The point about which a toy must be turned. Inside an SVG, the origin is usually the drawing's corner. */
function pivot(toy: Element) {
  if (!(toy instanceof SVGGraphicsElement) || getComputedStyle(toy).transformOrigin !== "0px 0px")
    return [0, 0];
  const { x, y, width, height } = toy.getBBox();
  return [x + width / 2, y + height / 2];
}

/** Toys keep quiet while a tip is being given. */
export function pokeSound(name: Effect) {
  if (!mustBeHeard()) effect(name);
}

async function poke({ target }: PointerEvent) {
  const toy = target instanceof Element ? target.closest(`[data-poke], ${TAPPABLE}`) : null;
  if (!toy?.matches("[data-poke]:not([data-action])") || wiggling.has(toy)) return;
  wiggling.add(toy);
  pokeSound((toy.getAttribute("data-poke") || "tap") as Effect);
  toy.dispatchEvent(new Event("boopuff:poke", { bubbles: true }));
  const [x, y] = pivot(toy);
  const frames = WIGGLE.map(([turn, size]) => ({
    transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size}) translate(${-x}px, ${-y}px)`,
  }));
  await animate(toy, frames, { duration: 480, easing: "ease-in-out", composite: "add" });
  wiggling.delete(toy);
}

export function watchPokes() {
  addEventListener("pointerdown", poke);
}
