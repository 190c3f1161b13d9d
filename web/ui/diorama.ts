// A page of a picture book: a place, with cut-out figures before it that can move.
// The middle is 0, 0, and 200 units to each side of it always show. A place reaches much further, to fill any screen.

import "../style/diorama.css";
import { art, html, svg } from "./draw";
import "../style/diorama.css";

const SIDE = 400;
const PLACE = { x: -700, y: -550, width: 1400, height: 1100 };

/** The middle and the size of a figure, and its lean in degrees. */
export type Spot = { x: number; y: number; size: number; turn?: number };
/** Symbols laid over each other, or drawings 100 units square. */
export type Look = (string | SVGElement)[];
export type CutOut = Spot & { look: Look; mirrored?: boolean; colour?: string };
/** A page at rest. `place` is a symbol, and the figures go from back to front. */
export type Tableau = { place: string; figures: CutOut[] };

function drawing({ look, mirrored, colour, turn = 0 }: CutOut) {
  const transform = `rotate(${turn} 50 50)${mirrored ? " matrix(-1 0 0 1 100 0)" : ""}`;
  const parts = look.map((part) => (typeof part === "string" ? art(part, 0, 0, 100) : part));
  return svg("g", { transform, color: colour }, parts);
}

const backdrop = (place: string) => art(place, PLACE.x, PLACE.y, PLACE.width, PLACE.height);

const share = (units: number) => `${(units / SIDE) * 100}%`;

/** Each figure is an element of its own, so that moving it repaints nothing. */
export class Figure {
  cutOut: CutOut;
  #picture = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true });
  element = html("div", { class: "cut-out" }, this.#picture);

  constructor(cutOut: CutOut) {
    this.cutOut = cutOut;
    this.change({});
  }

  change(changes: Partial<CutOut>) {
    this.cutOut = { ...this.cutOut, ...changes };
    const { x, y, size } = this.cutOut;
    const corner = (SIDE - size) / 2;
    const box = { left: share(x + corner), top: share(y + corner), width: share(size), height: share(size) };
    Object.assign(this.element.style, box);
    this.#picture.replaceChildren(drawing(this.cutOut));
  }

  /** The keyframe that shows it at another spot. */
  at(spot: Partial<Spot>): Keyframe {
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

  constructor(place: string) {
    // A copy, and no `use`, so that it can be put on the screen a part at a time.
    const symbol = document.getElementById(place)?.cloneNode(true) as Element;
    const inherited = Object.fromEntries([...symbol.attributes].map(({ name, value }) => [name, value]));
    this.#set.append(svg("svg", { ...inherited, id: null, "aria-hidden": true }, [...symbol.children]));
  }

  /**
   * Puts a figure in front of all others.
   * @param manner `poke` is the sound with which it answers a tap.
   */
  add(cutOut: CutOut, { floats, poke }: { floats?: boolean; poke?: string } = {}) {
    const figure = new Figure(cutOut);
    figure.element.classList.toggle("floats", Boolean(floats));
    if (poke) figure.element.dataset.poke = poke;
    this.#set.append(figure.element);
    return figure;
  }
}

function placed(cutOut: CutOut) {
  const { x, y, size } = cutOut;
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return svg("g", { transform }, drawing(cutOut));
}

/** Several cut-outs as one, which then move together. */
export function together(cutOuts: CutOut[]): CutOut {
  const all = svg("g", { transform: `translate(50 50) scale(${100 / SIDE})` }, cutOuts.map(placed));
  return { x: 0, y: 0, size: SIDE, look: [all] };
}

/** A page as one drawing, four wide to three high, that needs no style sheet. */
export const still = ({ place, figures }: Tableau) =>
  svg("svg", { viewBox: "-280 -205 560 420", "aria-hidden": true }, backdrop(place), figures.map(placed));
