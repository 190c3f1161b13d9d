// The backdrop of the board: the landscapes under a sky that darkens, and who comes out when one is poked.

import type { Stage } from "../../types";
import { html, set, svg } from "../../ui/draw";
import { pokeSound } from "../../ui/pokes";
import { RIM } from "./grid";
import { chimneyOf } from "./house/building";
import type { House } from "./house/live";
import { em, laidAt, makeFigure } from "./house/live";
import { pictured } from "./house/things";
import { landscapeAt, landscapes, skyline } from "./landscapes";

const DWELLERS: Record<string, string> = {
  sky: "star",
  sea: "night-fish",
  forest: "night-fox",
  mountains: "night-goat",
  village: "night-cat",
};
/** How high the moon stands, from the horizon to the top of the screen. */
const MOON: Record<string, number> = { day: 0.6, sunset: 0.72, stars: 0.84, night: 0.94, midnight: 1 };

/** However fast the fingers, the backdrop holds no more. */
const MOST_FIGURES = 10;

const LEAP = [
  { transform: "translate(60%, 30%) rotate(60deg) scale(.3)", opacity: 0 },
  { transform: "translate(25%, -70%) rotate(25deg)", opacity: 1 },
  { transform: "translate(-25%, -70%) rotate(-25deg)", opacity: 1 },
  { transform: "translate(-60%, 30%) rotate(-60deg) scale(.3)", opacity: 0 },
];
const PEEK = [
  { transform: "scale(0)" },
  { transform: "translateY(-45%) scale(1.1)", offset: 0.15 },
  { transform: "translateY(-35%) rotate(-9deg)", offset: 0.4 },
  { transform: "translateY(-35%) rotate(9deg)", offset: 0.65 },
  { transform: "translateY(-40%)", offset: 0.88 },
  { transform: "scale(0)" },
];

export class Outdoors {
  #stage;
  #house;
  #glow = html("div", { class: "hubi-glow" });
  #sky = svg("svg", { class: "house-still" });
  #earth = svg("svg", { class: "house-still" });
  #moon = makeFigure(pictured("moon", "signs", { x: 0, y: 0, size: 42 }, "moon"));
  #smoke = html("div", { class: "hubi-smoke" }, html("i"), html("i"), html("i"));
  #plan = html(
    "div",
    { class: "house-plan" },
    this.#glow,
    this.#sky,
    this.#moon.place,
    this.#earth,
    this.#smoke,
  );
  #element = html("div", { class: "hubi-sky", "aria-hidden": true }, this.#plan);
  #closed = new AbortController();
  #watcher = new ResizeObserver(() => this.#paint());
  /** The top of the screen, in the grid's units. */
  #top = 0;

  constructor(stage: Stage, house: House) {
    this.#stage = stage;
    this.#house = house;
    stage.backdrop.replaceChildren(this.#element);
    const { signal } = this.#closed;
    for (const layer of [stage.root, stage.backdrop]) {
      layer.addEventListener("pointerdown", (event) => this.#poke(event), { signal });
    }
    house.element.addEventListener("reshaped", () => this.#paint());
    this.#watcher.observe(this.#element);
  }

  draw(sky: string) {
    if (this.#element.dataset.sky === sky) return;
    this.#element.dataset.sky = sky;
    this.#raiseMoon();
  }

  close() {
    this.#closed.abort();
    this.#watcher.disconnect();
  }

  #paint() {
    const { grid } = this.#house;
    const { x, y, width, height } = this.#element.getBoundingClientRect();
    const screen = { ...this.#house.pointAt(x, y), width: width / grid.scale, height: height / grid.scale };
    const viewBox = `${screen.x} ${screen.y} ${screen.width} ${screen.height}`;
    if (!width || viewBox === this.#sky.getAttribute("viewBox")) return;
    const { sky, earth } = landscapes(grid, screen);
    Object.assign(this.#plan.style, {
      fontSize: `${100 * grid.scale}px`,
      left: em(-screen.x),
      top: em(-screen.y),
    });
    for (const still of [this.#sky, this.#earth]) set(laidAt(still, screen), { viewBox });
    this.#sky.replaceChildren(...sky);
    this.#earth.replaceChildren(...earth);
    laidAt(this.#glow, { ...screen, height: skyline(grid).horizon - screen.y });
    const chimney = chimneyOf(grid);
    laidAt(this.#smoke, { x: chimney.x + 2, y: chimney.y - 4, width: 16, height: 13 });
    this.#top = screen.y;
    this.#raiseMoon();
  }

  #raiseMoon() {
    const { grid } = this.#house;
    const { horizon } = skyline(grid);
    const y = horizon + (this.#top + 24 - horizon) * MOON[this.#element.dataset.sky ?? "day"];
    const x = horizon < 0 ? 100 : -RIM - 14;
    this.#moon.place.style.transform = `translate(${em(x)}, ${em(y)}) scale(.42)`;
  }

  async #poke({ target, clientX, clientY }: PointerEvent) {
    const { grid } = this.#house;
    const point = this.#house.pointAt(clientX, clientY);
    const taken = target instanceof Element && target.closest("[data-poke], .house-targets");
    if (taken || grid.roomAt(point) !== null || this.#plan.childElementCount > MOST_FIGURES) return;
    const landscape = landscapeAt(grid, point);
    const { place, body } = makeFigure(
      pictured("dweller", "signs", { ...point, size: 52 }, DWELLERS[landscape]),
    );
    pokeSound(landscape === "sky" ? "twinkle" : landscape);
    this.#plan.append(place);
    // With reduced motion the dweller just stands there for as long.
    const leaps = landscape === "sea";
    this.#stage.animate(body, leaps ? LEAP : PEEK, { duration: 1100, easing: "ease-in-out" });
    setTimeout(() => place.remove(), 1080);
  }
}
