// The movements of figures in the house. Each is short, and with reduced motion takes no time.

import type { Stage } from "../../types";
import type { Point, Spot } from "./grid";
import { WAYS } from "./grid";
import type { House } from "./house/live";
import { makeFigure } from "./house/live";
import { pictured } from "./house/things";

const through = (...transforms: string[]) => transforms.map((transform) => ({ transform }));

/** @param far In hundredths of the figure's size. */
const toward = (direction: string, far: number) =>
  `translate(${WAYS[direction].x * far}%, ${WAYS[direction].y * far}%)`;

export class Motion {
  stage: Stage;
  house: House;

  constructor(stage: Stage, house: House) {
    this.stage = stage;
    this.house = house;
  }

  /** @param what A figure's name, or any element. */
  async run(
    what: string | Element,
    frames: Keyframe[],
    duration: number,
    options: KeyframeAnimationOptions = {},
  ) {
    const element = typeof what === "string" ? this.house.figure(what)?.body : what;
    if (element) await this.stage.animate(element, frames, { duration, easing: "ease-in-out", ...options });
  }

  /** The first step toward a wall. Like `perkUp` it leaves `transform` alone, so the outcome can blend into it. */
  stepToward(name: string, direction: string) {
    const { x, y } = WAYS[direction];
    const ahead = { translate: `${x * 15}% ${y * 15 - 6}%`, offset: 0.4, easing: "ease-in" };
    return this.run(name, [{ translate: "0 0" }, ahead, { translate: "0 0" }], 420, { easing: "ease-out" });
  }

  perkUp(name: string) {
    return this.run(name, [{ scale: 1 }, { scale: 1.2, offset: 0.4 }, { scale: 1 }], 420, {
      easing: "ease-out",
    });
  }

  /** The arc of a hop; the style sheet slides the figure to its new spot meanwhile. */
  hop(name: string, iterations = 1) {
    const frames = through(
      "none",
      "translateY(-30%) scale(.95, 1.1)",
      "translateY(3%) scale(1.1, .9)",
      "none",
    );
    return this.run(name, frames, 420, { iterations });
  }

  /** A curious look at a wall. */
  peer(name: string, direction: string) {
    const leaning = `${toward(direction, 16)} rotate(${WAYS[direction].x * 9}deg)`;
    return this.run(name, through("none", leaning, leaning, "none"), 560);
  }

  bump(name: string, direction: string) {
    const squashed = `${toward(direction, 28)} scale(${WAYS[direction].x ? ".8, 1.1" : "1.1, .8"})`;
    const frames = through(
      "none",
      squashed,
      `${toward(direction, -10)} rotate(-12deg)`,
      "rotate(8deg)",
      "none",
    );
    return this.run(name, frames, 480);
  }

  shake(name: string, iterations = 2) {
    return this.run(name, through("none", "rotate(-7deg)", "rotate(7deg)", "none"), 200, { iterations });
  }

  talk(name: string) {
    const frames = through(
      "none",
      "scale(1.6) rotate(-7deg)",
      "scale(1.45, 1.62)",
      "scale(1.6) rotate(7deg)",
      "none",
    );
    return this.run(name, frames, 700);
  }

  /** Out of nothing, larger than life for a moment. */
  pop(name: string, duration = 560) {
    return this.run(name, through("scale(.2)", "scale(1.5)", "scale(1.4)", "none"), duration);
  }

  /** A room's lamp flickers on. */
  light(room: number) {
    const frames = [{ opacity: 1 }, { opacity: 0.25 }, { opacity: 0.45 }, { opacity: 0 }];
    return this.run(`dusk ${room}`, frames, 460, { fill: "forwards" });
  }

  land(name: string, delay = 0) {
    const frames = [
      { transform: "translateY(-120%) scale(2.2)", opacity: 0 },
      { transform: "scale(.9)", opacity: 1, offset: 0.7 },
      { transform: "none", opacity: 1 },
    ];
    return this.run(name, frames, 380, { delay, fill: "backwards" });
  }

  /** Shows a picture above the house for as long as it moves. */
  async flash(
    symbol: string,
    spot: Spot,
    frames: Keyframe[],
    duration: number,
    options: KeyframeAnimationOptions = {},
  ) {
    const { place, body } = makeFigure(pictured("flash", "signs", spot, symbol));
    this.house.air.append(place);
    await this.run(body, frames, duration, { fill: "both", ...options });
    place.remove();
  }

  /** A picture that rises from a point and fades. */
  rise(symbol: string, from: Point, size = 60) {
    const frames = [
      { transform: "scale(0)" },
      { transform: "none", opacity: 1 },
      { transform: "translateY(-60%)", opacity: 0 },
    ];
    return this.flash(symbol, { ...from, size }, frames, 700);
  }

  /** Sparks that fly apart. */
  async burst(from: Point) {
    const count = 8;
    const flights = Array.from({ length: count }, (_, n) => {
      const [angle, far] = [(2 * Math.PI * n) / count, n % 2 ? 230 : 160];
      const to = `translate(${Math.cos(angle) * far}%, ${Math.sin(angle) * far}%) rotate(${n % 2 ? 90 : -90}deg)`;
      const frames = [{ transform: "scale(.2)" }, { opacity: 1, offset: 0.8 }, { transform: to, opacity: 0 }];
      return this.flash(n % 2 ? "star" : "icon-sparkle", { ...from, size: 28 }, frames, 650, {
        easing: "ease-out",
      });
    });
    await Promise.all(flights);
  }

  /** Hubi flies once round the whole house, always the same way, so that it shows nothing of where he went. */
  async swirl() {
    const steps = 16;
    const frames = (scale: number) =>
      Array.from({ length: steps + 1 }, (_, step) => ({
        transform: `rotate(${step * 30}deg) translateY(-125%) rotate(${-step * 30}deg) scale(${scale})`,
        opacity: step % steps ? 1 : 0,
      }));
    const spot = { ...this.house.grid.centre, size: 110 };
    const train = ["ghost-laughing", "icon-sparkle", "icon-sparkle", "icon-sparkle"];
    await Promise.all(
      train.map((symbol, n) =>
        this.flash(symbol, spot, frames(n ? 0.5 - n / 12 : 1), 1100, { delay: n * 70, easing: "linear" }),
      ),
    );
  }
}
