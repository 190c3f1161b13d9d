// How the figures of a diorama move, and how a child takes part. Every move ends at once with reduced motion,
// so a figure is first put where it belongs, and then shown arriving there.

import type { Effect, Stage } from "../types";
import type { Diorama, Figure, Spot } from "../ui/diorama";
import { appendGradually } from "../ui/gradually";
import { whenAborted } from "../ui/motion";
import { button, dialogOpen } from "../ui/widgets";

const SPRINGY = "cubic-bezier(0.3, 1.5, 0.6, 1)";
/** Milliseconds for which a child may hesitate, and between the deeds that then do themselves. */
const PATIENCE = { first: 9000, later: 900 };

/** Something for a child to tap. */
export interface Deed {
  figure: Figure;
  key: string;
  label: string;
  act: () => Promise<unknown>;
}

export class Puppets {
  stage: Stage;
  diorama: Diorama;

  constructor(stage: Stage, diorama: Diorama) {
    this.stage = stage;
    this.diorama = diorama;
  }

  /** A page that is skipped would make all its sounds at once, so it makes none. */
  sound(effect: Effect) {
    if (!this.stage.skipped().aborted) this.stage.effect(effect);
  }

  /** Fades the page in, over whatever `layer` showed. */
  async turnPage(layer: HTMLElement, duration = 260, fading = this.diorama.element) {
    const before = [...layer.children];
    fading.style.opacity = "0";
    await appendGradually(layer, this.diorama.element, this.stage.skipped());
    fading.style.opacity = "";
    await this.stage.animate(fading, [{ opacity: 0 }, { opacity: 1 }], { duration });
    for (const page of before) page.remove();
  }

  /** Fades the page in from the dark, where the board must not be seen first. */
  openPage(layer: HTMLElement) {
    return this.turnPage(layer, 260, this.diorama.frame);
  }

  /** @param way The spots from which and through which it comes. */
  arrive(figure: Figure, way: Partial<Spot>[], duration: number, { delay = 0, easing = "ease-in-out" } = {}) {
    const frames = [...way, {}].map((spot) => figure.at(spot));
    return this.stage.animate(figure.element, frames, { duration, delay, easing, fill: "backwards" });
  }

  move(figure: Figure, to: Partial<Spot>, duration: number, through: Partial<Spot>[] = []) {
    const { x, y, size } = figure.cutOut;
    figure.change(to);
    return this.arrive(figure, [{ x, y, size }, ...through], duration);
  }

  pop(figure: Figure, from: Partial<Spot> = {}, delay = 0) {
    return this.arrive(figure, [{ size: 0, ...from }], 520, { delay, easing: SPRINGY });
  }

  hop(figure: Figure, iterations = 1, delay = 0) {
    const up = figure.at({ y: figure.cutOut.y - figure.cutOut.size / 7 });
    const frames = [{ ...figure.at({}), easing: "ease-out" }, { ...up, easing: "ease-in" }, figure.at({})];
    return this.stage.animate(figure.element, frames, { duration: 380, iterations, delay });
  }

  rock(figure: Figure, degrees = 6, iterations = 2, duration = 260) {
    const frames = [0, degrees, 0, -degrees, 0].map((turn) => figure.at({ turn }));
    return this.stage.animate(figure.element, frames, { duration, iterations });
  }

  /**
   * Small things fly out from a point to their spots, and stay there.
   * @param spots Across, down and size.
   */
  scatter(symbol: string, from: { x: number; y: number }, spots: [number, number, number][]) {
    const figures = spots.map(([x, y, size], n) =>
      this.diorama.add({ look: [symbol], x, y, size, turn: n % 2 ? 12 : -12 }),
    );
    return Promise.all(figures.map((figure, n) => this.pop(figure, from, n * 50)));
  }

  /**
   * Lets the children do the deeds in any order, with a hand that shows the next. If they wait, or if only robots
   * play, the deeds do themselves. In listening mode a tap anywhere does the next.
   * @param asked Resolves when the voice has asked for them.
   */
  async invite(deeds: Deed[], asked: Promise<unknown>) {
    const { stage, diorama } = this;
    const skipped = stage.skipped();
    const hand = diorama.add({ look: ["icon-hand"], x: 0, y: 0, size: 46 }, { floats: true });
    hand.element.classList.add("points");
    const doing: Promise<unknown>[] = [];
    let tapped = () => {};
    const waiting = deeds.map((deed) => ({
      ...deed,
      control: button(deed.key, () => carryOut(deed.key), { "aria-label": deed.label }),
    }));
    const carryOut = (key: string | undefined) => {
      const at = waiting.findIndex((deed) => deed.key === key);
      if (at < 0) return;
      const [{ control, act }] = waiting.splice(at, 1);
      control.remove();
      doing.push(act());
      tapped();
    };
    for (const { figure, control } of waiting) figure.element.append(control);
    const anywhere = ({ target }: MouseEvent) => {
      if (stage.listening() && !(target instanceof HTMLButtonElement)) carryOut(waiting[0]?.key);
    };
    diorama.element.addEventListener("click", anywhere);

    let patience = PATIENCE.first;
    while (waiting.length) {
      const [{ figure, control, key }] = waiting;
      const { x, y, size } = figure.cutOut;
      hand.change({ x: x + size * 0.24, y: y + size * 0.4 });
      if (!dialogOpen()) control.focus({ preventScroll: true });
      const byChild = await Promise.race([
        new Promise((resolve) => {
          tapped = () => resolve(true);
        }),
        asked.then(() => stage.pause(patience)),
        whenAborted(skipped),
      ]);
      patience = byChild === true ? PATIENCE.first : PATIENCE.later;
      if (byChild !== true) carryOut(key);
    }
    hand.element.remove();
    diorama.element.removeEventListener("click", anywhere);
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

/** A stage on which a page goes straight to its last picture, in silence. */
export function atOnce(stage: Stage): Stage {
  const [skipped, done] = [AbortSignal.abort(), async () => {}];
  return { ...stage, skipped: () => skipped, say: done, cut: done, pause: done, animate: done };
}
