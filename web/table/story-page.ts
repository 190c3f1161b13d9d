// A page of a picture book: a place, with sprites before it that move and that a child may tap.
// The middle is 0, 0, and 200 units to each side of it always show. A place reaches much further, to fill any screen.

import "./story-page.css";
import { html, svg } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Stage } from "../types";
import { art } from "../ui/art";
import { dialogOpen } from "../ui/dialog";
import { drawGradually } from "../ui/gradually";
import { whenAborted } from "../ui/motion";
import { draw, drawNow, whenDrawn } from "../ui/render";
import { settings } from "../ui/settings";
import { findSprite, flattened, type Pose, type Spot, type Sprite, scene, still } from "../ui/sprite";
import type { Layer } from "./layer";
import { arrive, pop } from "./moves";

const BOX = { x: -200, y: -200, width: 400, height: 400 };
const ALBUM_BOX = { x: -280, y: -205, width: 560, height: 420 };
/** Milliseconds for which a child may hesitate, and between the tasks that then do themselves. */
const PATIENCE = { first: 9000, later: 900 };

/** A sprite that a page will name. */
export type Figure = Omit<Sprite, "id">;

/** Something for a child to tap. */
export interface Task {
  sprite: Sprite;
  key: string;
  label: string;
  act(): Promise<unknown>;
}

const placeArt = (place: string) => art(place, -700, -550, 1400, 1100);

/** A page at rest, four wide to three high, for the album. */
export const albumPicture = (place: string, figures: Figure[]) => still(ALBUM_BOX, figures, placeArt(place));

/** Several figures as one, which then move together. */
export const together = (figures: Figure[]): Figure => ({
  x: 0,
  y: 0,
  size: BOX.width,
  look: [svg`<g transform="translate(50 50) scale(${100 / BOX.width})">${flattened(figures)}</g>`],
});

/** A figure that answers a tap with a sound. */
export const toy = (figure: Figure, sound: string): Figure => ({
  ...figure,
  attributes: { "data-poke": sound },
});

let named = 0;

export class StoryPage {
  #stage: Stage;
  #place: string;
  #sprites: Sprite[] = [];
  #element: Element | undefined;
  #tappedAnywhere = (_: MouseEvent) => {};

  /** @param place A symbol, 1400 by 1100 units. */
  constructor(stage: Stage, place: string) {
    this.#stage = stage;
    this.#place = place;
  }

  #keep = (element?: Element) => {
    this.#element = element;
  };

  template = () =>
    html`<div class="story-page" data-place=${this.#place} ${ref(this.#keep)} @click=${this.#tappedAnywhere}>
      <div class="story-frame">${scene(BOX, this.#sprites, placeArt(this.#place))}</div>
    </div>`;

  /** Puts a figure in front of all others. */
  add(figure: Figure): Sprite {
    named += 1;
    const sprite = { id: `figure ${named}`, ...figure };
    this.#sprites.push(sprite);
    draw();
    return sprite;
  }

  change(sprite: Sprite, changes: Partial<Figure>) {
    Object.assign(sprite, changes);
    draw();
  }

  remove(sprite: Sprite) {
    this.#sprites = this.#sprites.filter((other) => other !== sprite);
    draw();
  }

  /** Fades the page in over whatever the layer showed, or from the dark where the board must not be seen first. */
  async turn(layer: Layer, { duration = 260, fromDark = false } = {}) {
    const whole = drawGradually();
    layer.add(this.template);
    drawNow();
    const fading = fromDark ? this.#element?.firstElementChild : this.#element;
    await this.#stage.animate(fading, [{ opacity: 0 }, { opacity: 1 }], { duration });
    await whole;
    layer.removeBehind(this.template);
  }

  move(sprite: Sprite, to: Partial<Spot>, duration: number, through: Pose[] = []) {
    const { x, y, size } = sprite;
    this.change(sprite, to);
    return arrive(this.#stage, sprite.id, [{ x, y, size }, ...through], duration);
  }

  /**
   * Small things fly out from a point to their spots, and stay there.
   * @param spots Across, down and size.
   */
  scatter(symbol: string, from: { x: number; y: number }, spots: [number, number, number][]) {
    const sprites = spots.map(([x, y, size], n) =>
      this.add({ look: [symbol], x, y, size, turn: n % 2 ? 12 : -12 }),
    );
    return Promise.all(sprites.map(({ id }, n) => pop(this.#stage, id, { x: from.x, y: from.y }, n * 50)));
  }

  /**
   * Lets the children do the tasks in any order, with a hand that shows the next. If they wait, or if only robots
   * play, the tasks do themselves. In listening mode a tap anywhere does the next.
   * @param asked Resolves when the voice has asked for them.
   */
  async invite(tasks: Task[], asked: Promise<unknown>) {
    const stage = this.#stage;
    const skipped = whenAborted(stage.skipped());
    const hand = this.add({ look: ["icon-hand"], x: 0, y: 0, size: 46, kind: "points" });
    const waiting = new Set(tasks);
    const doing: Promise<unknown>[] = [];
    let done = () => {};
    const carryOut = (task: Task) => {
      if (!waiting.delete(task)) return;
      this.change(task.sprite, { control: undefined });
      doing.push(task.act());
      done();
    };
    for (const task of tasks) {
      const control = { "data-key": task.key, "aria-label": task.label };
      this.change(task.sprite, { control, tapped: () => carryOut(task) });
    }
    this.#tappedAnywhere = ({ target }) => {
      if (settings.listening && !(target instanceof HTMLButtonElement)) carryOut([...waiting][0]);
    };

    let patience = PATIENCE.first;
    while (waiting.size) {
      const [next] = waiting;
      const { id, x, y, size } = next.sprite;
      this.change(hand, { x: x + size * 0.24, y: y + size * 0.4 });
      whenDrawn().then(
        () => dialogOpen() || findSprite(id)?.querySelector("button")?.focus({ preventScroll: true }),
      );
      const tapped = new Promise((resolve) => {
        done = () => resolve(true);
      });
      const byChild = await Promise.race([tapped, asked.then(() => stage.pause(patience)), skipped]);
      patience = byChild ? PATIENCE.first : PATIENCE.later;
      if (!byChild) carryOut(next);
    }
    this.remove(hand);
    await Promise.all(doing);
  }
}

/**
 * Returns a function that says lines unless `busy` or its own last lines are still being said,
 * so that the voice never falls behind a quick child.
 */
export function remarks(stage: Stage, busy: Promise<unknown>) {
  let quiet = false;
  const waitFor = async (speech: Promise<unknown>) => {
    quiet = false;
    await speech;
    quiet = true;
  };
  waitFor(busy);
  return (lines: string[]) => quiet && waitFor(stage.say(lines));
}
