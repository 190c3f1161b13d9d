// The movements of things in the house. Each is short, and with reduced motion takes no time.

import { arrive, pose } from "../../table/moves";
import type { Stage } from "../../types";
import { draw } from "../../ui/render";
import type { Pose, Spot, Sprite } from "../../ui/sprite";
import { type Point, shifted, WAYS } from "./grid";
import { pictured, type Thing } from "./house/things";

let flashes = 0;

export class Motion {
  #stage: Stage;
  /** Things that are there only while they move. */
  passing: Thing[] = [];

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** From where a thing is drawn, through some poses, and back. */
  #gesture(
    id: string,
    poses: (drawn: Sprite) => Pose[],
    duration: number,
    more: KeyframeAnimationOptions = {},
  ) {
    const options = { duration, easing: "ease-in-out", composite: "add" as const, ...more };
    return pose(this.#stage, id, (drawn) => [{}, ...poses(drawn), {}], options);
  }

  /** A thing comes from where it stood. One that changes rooms hops. */
  glide(from: Sprite, to: Sprite) {
    const { x, y, size } = from;
    const hops = from.attributes?.["data-room"] !== to.attributes?.["data-room"];
    const top = { x: (x + to.x) / 2, y: (y + to.y) / 2 - 22, stretch: 1.1 };
    const way = hops ? [top, { stretch: 0.88, offset: 0.85 }] : [];
    return arrive(this.#stage, to.id, [{ x, y, size }, ...way], hops ? 440 : 300);
  }

  /** The first step toward a wall. */
  stepToward(id: string, direction: string) {
    return this.#gesture(id, (it) => [{ ...shifted(it, direction, it.size * 0.15), offset: 0.4 }], 420);
  }

  perkUp(id: string) {
    return this.#gesture(id, ({ size }) => [{ size: size * 1.2, offset: 0.4 }], 420);
  }

  /** A curious look at a wall. */
  peer(id: string, direction: string) {
    const leaning = (it: Sprite) => ({
      ...shifted(it, direction, it.size * 0.16),
      turn: WAYS[direction].x * 9,
    });
    return this.#gesture(id, (it) => [leaning(it), leaning(it)], 560);
  }

  bump(id: string, direction: string) {
    const poses = (it: Sprite) => [
      { ...shifted(it, direction, it.size * 0.28), stretch: WAYS[direction].x ? 1.15 : 0.8 },
      { ...shifted(it, direction, it.size * -0.1), turn: -12 },
      { turn: 8 },
    ];
    return this.#gesture(id, poses, 480);
  }

  shake(id: string, iterations: number) {
    return this.#gesture(id, () => [{ turn: -7 }, { turn: 7 }], 200, { iterations });
  }

  talk(id: string) {
    const poses = ({ size }: Sprite) => [
      { size: size * 1.45, turn: -7 },
      { size: size * 1.33, stretch: 1.1 },
      { size: size * 1.45, turn: 7 },
    ];
    return this.#gesture(id, poses, 700);
  }

  /** Out of nothing, larger than life for a moment. */
  appear(id: string) {
    const poses = ({ size }: Sprite) => [0.2, 1.5, 1.4, 1].map((scale) => ({ size: size * scale }));
    return pose(this.#stage, id, poses, { duration: 560, easing: "ease-in-out" });
  }

  land(id: string, delay: number) {
    const poses = ({ y, size }: Sprite) => [
      { y: y - size * 1.2, size: size * 2.2, opacity: 0 },
      { size: size * 0.9, opacity: 1, offset: 0.7 },
      {},
    ];
    return pose(this.#stage, id, poses, { duration: 380, delay, easing: "ease-in-out" });
  }

  /** Shows a thing for as long as it moves. */
  async pass(thing: Thing, poses: Pose[], duration: number, more: KeyframeAnimationOptions = {}) {
    flashes += 1;
    const id = `passing ${flashes}`;
    this.passing.push({ ...thing, id, attributes: {} });
    await pose(this.#stage, id, poses, { duration, easing: "ease-in-out", ...more });
    this.passing = this.passing.filter((other) => other.id !== id);
    draw();
  }

  /** A picture that rises from a point and fades. */
  rise(symbol: string, from: Point, size = 60) {
    const poses = [{ size: 0 }, { opacity: 1 }, { y: from.y - size * 0.6, opacity: 0 }];
    return this.pass(sign(symbol, { ...from, size }), poses, 700);
  }

  /** Sparks that fly apart. */
  burst({ x, y }: Point) {
    const flights = Array.from({ length: 8 }, (_, n) => {
      const [angle, far, turn] = [(n * Math.PI) / 4, n % 2 ? 64 : 45, n % 2 ? 90 : -90];
      const end = { x: x + Math.cos(angle) * far, y: y + Math.sin(angle) * far, turn, opacity: 0 };
      const spark = sign(n % 2 ? "star" : "icon-sparkle", { x, y, size: 28 });
      return this.pass(spark, [{ size: 6, opacity: 1 }, end], 650, { easing: "ease-out" });
    });
    return Promise.all(flights);
  }

  /** Hubi flies round the whole house, always the same way, so that it shows nothing of where he went. */
  swirl({ x, y }: Point) {
    const steps = 16;
    const round = Array.from({ length: steps + 1 }, (_, step) => ({
      x: x + 138 * Math.sin((step * Math.PI) / 6),
      y: y - 138 * Math.cos((step * Math.PI) / 6),
      opacity: step % steps ? 1 : 0,
    }));
    const train = [110, 46, 37, 28].map((size, n) =>
      sign(n ? "icon-sparkle" : "ghost-laughing", { x, y, size }),
    );
    return Promise.all(train.map((it, n) => this.pass(it, round, 1100, { delay: n * 70, easing: "linear" })));
  }
}

const sign = (symbol: string, spot: Spot) => pictured(symbol, "signs", spot, symbol);
