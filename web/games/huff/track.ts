// The track: a path round the edge of the board, with as many of its spaces as can be told apart. Lengths are pixels.

import { svg } from "lit-html";
import type { Box, Spot } from "../../ui/sprite";
import { near } from "./house";
import { drawn } from "./landscape";

/** A track whose stones would lie closer is shown a stretch at a time, and runs on through a wood. */
const SMALLEST_STEP = 33;
const MOST_SHOWN = 64;
/** A stretch moves on by half its length, so a whole move always lies in it. */
const STRETCH = 24;
/** How many steps of the path the wood takes. */
const WOOD = 3;

export class Track {
  /** A stone's width. */
  stone: number;
  horizon: number;
  /** What the path and the pigs on it leave free. */
  inside: Box;
  #kinds: string[];
  /** The spaces that have a stone, in order. */
  #shown: number[];
  #steps: number;
  #frame: Box;
  #radius: number;
  #pig: number;

  /** @param origin The space on which this turn began. */
  constructor(width: number, height: number, kinds: string[], origin: number) {
    const unit = Math.max(36, Math.min(Math.sqrt(width * height) * 0.07, Math.min(width, height) * 0.12));
    const [side, top] = [unit * 0.62, unit * 1.66];
    this.horizon = top - unit * 0.86;
    this.#frame = { x: side, y: top, width: width - 2 * side, height: height - top - side };
    this.#radius = unit * 1.7;
    this.#pig = unit * 1.17;
    const [beside, above, below] = [unit * 1.27, unit * 0.62, unit * 1.68];
    this.inside = {
      x: side + beside,
      y: top + above,
      width: this.#frame.width - 2 * beside,
      height: this.#frame.height - above - below,
    };
    const whole = kinds.length <= Math.max(STRETCH, Math.min(this.#length / SMALLEST_STEP, MOST_SHOWN));
    const first = whole ? 0 : origin - (origin % (STRETCH / 2));
    this.#kinds = kinds;
    this.#shown = Array.from(
      { length: whole ? kinds.length : STRETCH },
      (_, n) => (first + n) % kinds.length,
    );
    this.#steps = whole ? kinds.length : STRETCH + WOOD;
    this.stone = Math.min(unit, (0.92 * this.#length) / this.#steps);
  }

  get #length() {
    return 2 * (this.#frame.width + this.#frame.height) - (8 - 2 * Math.PI) * this.#radius;
  }

  /** The point so many steps along the path, clockwise from the top left, and the path's heading there. */
  #point(step: number) {
    const radius = this.#radius;
    const [across, down] = [this.#frame.width - 2 * radius, this.#frame.height - 2 * radius];
    let left = (step / this.#steps) * this.#length;
    let [x, y, heading] = [this.#frame.x + radius, this.#frame.y + radius, 0];
    for (const straight of [across, down, across, down]) {
      const run = Math.min(left, straight);
      const bend = Math.min(left - run, (Math.PI * radius) / 2);
      x += run * Math.cos(heading);
      y += run * Math.sin(heading);
      heading += bend / radius;
      left -= run + bend;
    }
    return {
      x: x + radius * Math.sin(heading),
      y: y - radius * Math.cos(heading),
      size: this.stone,
      heading,
    };
  }

  stoneAt(space: number): Spot {
    return near(this.#point(this.#shown.indexOf(space)), 0, 0);
  }

  /**
   * Where a pig stands so that its stone shows: behind it, or beside it where the path runs up and down.
   * @param seat Pigs that are beyond the stretch wait side by side in the wood.
   */
  pigAt(space: number, seat: number, scale = 1): Spot {
    const step = this.#shown.indexOf(space);
    const size = this.#pig * scale;
    if (step < 0) return { ...near(this.#point(STRETCH + seat), 0, 0), size: size * 0.8 };
    const { x, y, heading } = this.#point(step);
    const downwards = Math.sin(heading);
    // In the bends it keeps to the outside, away from the houses.
    const outwards = downwards * (1 - downwards ** 2) * size * 0.5;
    const steep = Math.abs(downwards) > (Math.cos(heading) > 0 ? 0.88 : 0.95);
    if (!steep) return { x: x + outwards, y: y - this.stone * 0.27 - size * 0.45, size };
    return { x: x - Math.sign(downwards) * (this.stone * 0.36 + size * 0.27), y: y - size * 0.2, size };
  }

  view() {
    const { x, y, width, height } = this.#frame;
    const path = (colour: string, wide: number, within = "none") =>
      svg`<rect x=${x} y=${y} width=${width} height=${height} rx=${this.#radius} fill=${within} stroke=${colour} stroke-width=${this.stone * wide} />`;
    const arrows = this.#shown.map((_, step) => {
      const { x, y, heading } = this.#point(step + 0.5);
      const transform = `translate(${x} ${y}) rotate(${(heading * 180) / Math.PI}) scale(${this.stone / 100})`;
      return svg`<path d="M-5-11 6 0-5 11" transform=${transform} />`;
    });
    const stones = this.#shown.map((space) => {
      const spot = this.stoneAt(space);
      return [drawn("stone-edge", spot), drawn(`space-${this.#kinds[space]}`, spot)];
    });
    const wood = Array.from({ length: this.#steps - this.#shown.length }, (_, n) =>
      drawn("meadow-tree", near(this.#point(STRETCH + n), 0, -0.3, 1.7)),
    );
    return svg`${path("#6fa653", 1.34, "#9ed070")}${path("#c9a166", 1.24)}${path("#ecd09a", 1.14)}
      <g fill="none" stroke="#c9a166" stroke-width="7" stroke-linecap="round" stroke-linejoin="round">${arrows}</g>
      ${stones}${wood}`;
  }
}
