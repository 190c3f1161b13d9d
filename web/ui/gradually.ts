// Draws a large picture over several frames, since in one it would freeze an old phone.

import { nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { ownFrame } from "./motion";
import { draw, type Template } from "./render";

const MOST_A_FRAME = 6;

/** How many new parts this frame may still take. */
let allowance = Infinity;

class Part extends Directive {
  #admitted = false;

  render(content: Template) {
    this.#admitted ||= allowance-- > 0;
    return this.#admitted ? content() : nothing;
  }
}

/** A part of a picture. It is drawn at once, unless it is new during `drawGradually`. Never put one in a `guard`. */
export const part = directive(Part);

/**
 * Resolves when all parts are there. The first frame has none, so that a board can measure its room.
 * The next have few, since the parts at the back are the largest.
 */
export async function drawGradually() {
  for (let parts = 0; parts === 0 || allowance < 0; parts++) {
    allowance = Math.min(parts, MOST_A_FRAME);
    draw();
    await ownFrame();
  }
  allowance = Infinity;
  draw();
}

export const isDrawing = () => allowance < Infinity;
