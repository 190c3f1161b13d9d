// A page of a picture book: a place, with cut-out figures before it that can move.
// The middle is 0, 0, and 200 units to each side of it always show. A place reaches much further, to fill any screen.

import { art, html, svg } from "../draw.js";

export const DIORAMA_STYLE = "style/diorama.css";
const SIDE = 400;
const PLACE = { x: -700, y: -550, width: 1400, height: 1100 };

/** The middle and the size of a figure, and its lean in degrees. @typedef {{ x: number, y: number, size: number, turn?: number }} Spot */
/** Symbols laid over each other, or drawings 100 units square. @typedef {(string | SVGElement)[]} Look */
/** @typedef {Spot & { look: Look, mirrored?: boolean, colour?: string }} CutOut */
/** A page at rest. `place` is a symbol, and the figures go from back to front. @typedef {{ place: string, figures: CutOut[] }} Tableau */

/** @param {CutOut} cutOut */
function drawing({ look, mirrored, colour, turn = 0 }) {
  const transform = `rotate(${turn} 50 50)${mirrored ? " matrix(-1 0 0 1 100 0)" : ""}`;
  const parts = look.map((part) => (typeof part === "string" ? art(part, 0, 0, 100) : part));
  return svg("g", { transform, color: colour }, parts);
}

/** @param {string} place */
const backdrop = (place) => art(place, PLACE.x, PLACE.y, PLACE.width, PLACE.height);

/** @param {number} units */
const share = (units) => `${(units / SIDE) * 100}%`;

/** Each figure is an element of its own, so that moving it repaints nothing. */
export class Figure {
  #picture = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true });
  element = html("div", { class: "cut-out" }, this.#picture);

  /** @param {CutOut} cutOut */
  constructor(cutOut) {
    this.cutOut = cutOut;
    this.change({});
  }

  /** @param {Partial<CutOut>} changes */
  change(changes) {
    this.cutOut = { ...this.cutOut, ...changes };
    const { x, y, size } = this.cutOut;
    const corner = (SIDE - size) / 2;
    const box = { left: share(x + corner), top: share(y + corner), width: share(size), height: share(size) };
    Object.assign(this.element.style, box);
    this.#picture.replaceChildren(drawing(this.cutOut));
  }

  /**
   * The keyframe that shows it at another spot.
   * @param {Partial<Spot>} spot
   * @returns {Keyframe}
   */
  at(spot) {
    const now = this.cutOut;
    const { x = now.x, y = now.y, size = now.size, turn = 0 } = spot;
    const [across, down] = [x - now.x, y - now.y].map((units) => (units / now.size) * 100);
    return { transform: `translate(${across}%, ${down}%) rotate(${turn}deg) scale(${size / now.size})` };
  }
}

export class Diorama {
  #set = html("div", { class: "diorama-set" });
  /** All but the dark ground. */
  frame = html("div", { class: "diorama-frame" }, this.#set);
  element = html("div", { class: "diorama" }, this.frame);

  /** @param {string} place */
  constructor(place) {
    // A copy, and no `use`, so that it can be put on the screen a part at a time.
    const symbol = /** @type {Element} */ (document.getElementById(place)?.cloneNode(true));
    const inherited = Object.fromEntries([...symbol.attributes].map(({ name, value }) => [name, value]));
    this.#set.append(svg("svg", { ...inherited, id: null, "aria-hidden": true }, [...symbol.children]));
  }

  /**
   * Puts a figure in front of all others.
   * @param {CutOut} cutOut
   * @param {{ floats?: boolean, poke?: string }} [manner] `poke` is the sound with which it answers a tap.
   */
  add(cutOut, { floats, poke } = {}) {
    const figure = new Figure(cutOut);
    figure.element.classList.toggle("floats", Boolean(floats));
    if (poke) figure.element.dataset.poke = poke;
    this.#set.append(figure.element);
    return figure;
  }
}

/** @param {CutOut} cutOut */
function placed(cutOut) {
  const { x, y, size } = cutOut;
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return svg("g", { transform }, drawing(cutOut));
}

/**
 * Several cut-outs as one, which then move together.
 * @param {CutOut[]} cutOuts
 * @returns {CutOut}
 */
export function together(cutOuts) {
  const all = svg("g", { transform: `translate(50 50) scale(${100 / SIDE})` }, cutOuts.map(placed));
  return { x: 0, y: 0, size: SIDE, look: [all] };
}

/**
 * A page as one drawing, four wide to three high, that needs no style sheet.
 * @param {Tableau} tableau
 */
export const still = ({ place, figures }) =>
  svg("svg", { viewBox: "-280 -205 560 420", "aria-hidden": true }, backdrop(place), figures.map(placed));
