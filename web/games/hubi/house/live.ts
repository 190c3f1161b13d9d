// The house on the board. Each thing in it is a small element of its own, so that moving one paints no other.

import { html, set, svg } from "../../../ui/draw";
import type { Point, Spot } from "../grid";
import { Grid, ROOMS } from "../grid";
import { frameDrawing, roofDrawing } from "./building";
import { litRooms } from "./picture";
import type { Thing } from "./things";
import { LAYERS } from "./things";

/**
 * A thing as it is drawn. `place` carries it to its spot, and `body` is free to be animated.
 * `look` and `state` tell what need not be written again.
 */
export type Figure = { place: HTMLElement; body: HTMLElement; spot: Spot; look?: string; state?: unknown[] };
export type Box = { x: number; y: number; width: number; height: number };

/** The plan's font size is set so that 1em is 100 units. */
export const em = (units: number) => `${(units / 100).toFixed(4)}em`;

/** @param box In units. */
export function laidAt<E extends HTMLElement | SVGElement>(element: E, { x, y, width, height }: Box) {
  Object.assign(element.style, { left: em(x), top: em(y), width: em(width), height: em(height) });
  return element;
}

export function makeFigure(thing: Thing): Figure {
  const body = html("div", { class: "house-body" });
  // Without a listener of its own, a browser would hand a poke to the nearest button.
  if (thing.poke) body.addEventListener("click", () => {});
  const place = html("div", { class: "house-figure" }, body);
  return update({ place, body, spot: thing.spot }, thing);
}

function update(figure: Figure, { spot, look, draw, marks = {}, poke }: Thing) {
  if (figure.look !== look) figure.body.replaceChildren(svg("svg", { viewBox: "-50 -50 100 100" }, draw()));
  const state = [spot.x, spot.y, spot.size, poke, ...Object.values(marks)];
  if (state.some((part, n) => part !== figure.state?.[n])) {
    figure.place.style.transform = `translate(${em(spot.x)}, ${em(spot.y)}) scale(${spot.size / 100})`;
    set(figure.place, marks);
    set(figure.body, { "data-poke": poke });
  }
  return Object.assign(figure, { spot, look, state });
}

export class House {
  /** What each group shows, to be asked again when the rooms change shape. */
  #groups: Map<string, (grid: Grid) => Thing[]> = new Map();
  #figures: Map<string, Figure & { group: string }> = new Map();
  #ground = svg("svg", { class: "house-still" });
  #frame = svg("svg", { class: "house-still" });
  #layers = Object.fromEntries(LAYERS.map((name) => [name, html("div", { class: `house-${name}` })]));
  #watcher = new ResizeObserver(() => this.#fit());
  #size = "";
  grid = new Grid();
  /** For what passes over the house. */
  air = html("div", { class: "house-air" });
  /** For what may be tapped. It is the only part that a screen reader meets. */
  targets = html("div", { class: "house-targets" });
  #plan = html(
    "div",
    { class: "house-plan" },
    html(
      "div",
      { "aria-hidden": true },
      this.#ground,
      LAYERS.flatMap((name) =>
        name === "residents" ? [this.#frame, this.#layers[name]] : [this.#layers[name]],
      ),
      this.air,
    ),
    this.targets,
  );
  /** It sends "reshaped" when the grid has changed. */
  element = html("div", { class: "house" }, this.#plan);

  constructor() {
    this.#watcher.observe(this.element);
  }

  /** Shows these things in place of the group's last ones. Those that it had already glide to their new spots. */
  show(group: string, things: (grid: Grid) => Thing[]) {
    if (!this.#size) this.#fit();
    this.#groups.set(group, things);
    const wanted = things(this.grid);
    const names = new Set(wanted.map(({ name }) => name));
    for (const [name, figure] of this.#figures) {
      if (figure.group !== group || names.has(name)) continue;
      figure.place.remove();
      this.#figures.delete(name);
    }
    for (const thing of wanted) {
      const known = this.#figures.get(thing.name);
      if (known) update(known, thing);
      else this.#add(group, thing);
    }
  }

  /** @param name A thing's name. */
  figure(name: string) {
    return this.#figures.get(name);
  }

  /** A point of the window in the grid's units. */
  pointAt(clientX: number, clientY: number): Point {
    const { x, y } = this.#plan.getBoundingClientRect();
    return { x: (clientX - x) / this.grid.scale, y: (clientY - y) / this.grid.scale };
  }

  close() {
    this.#watcher.disconnect();
  }

  #add(group: string, thing: Thing) {
    const figure = { ...makeFigure(thing), group };
    figure.place.dataset.figure = thing.name;
    this.#figures.set(thing.name, figure);
    this.#layers[thing.layer].append(figure.place);
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height || this.#size === `${width} ${height}`) return;
    this.#size = `${width} ${height}`;
    const grid = new Grid({ width, height });
    const { frame } = grid;
    this.grid = grid;
    Object.assign(this.#plan.style, {
      fontSize: `${100 * grid.scale}px`,
      left: em(-frame.x),
      top: em(-frame.y),
    });
    for (const still of [this.#ground, this.#frame]) {
      set(laidAt(still, frame), { viewBox: `${frame.x} ${frame.y} ${frame.width} ${frame.height}` });
    }
    this.#ground.replaceChildren(roofDrawing(grid), ...litRooms(grid, ROOMS));
    this.#frame.replaceChildren(frameDrawing(grid));
    for (const { place } of this.#figures.values()) place.remove();
    this.#figures.clear();
    for (const [group, things] of this.#groups) this.show(group, things);
    this.element.dispatchEvent(new Event("reshaped"));
  }
}
