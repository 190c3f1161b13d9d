// The track: a path round the edge of the board, with as many of its spaces as can be told apart.

import { svg } from "../../ui/draw";
import { type Box, box } from "./thing";

/** A longer track is shown a stretch at a time, and runs on through a wood. */
const SMALLEST_STEP = 33;
const MOST_SHOWN = 64;
/** A stretch shows this many spaces before the pig whose turn it is: a six, and two taken ones. */
const AHEAD = 8;
/** How many places on the path the wood takes. */
const WOOD = 3;
/** In pixels. The art has a margin, so the pig itself is a little smaller. */
const SMALLEST_MOVER = 70;
/** How far a pig's middle is above that of its space, as a share of its size. */
const RAISED = 0.16;

export class Ring {
  track: string[];
  whole: boolean;
  shown: number;
  places: number;
  first: number;
  size: number;
  pigSize: number;
  moverSize: number;
  frame: Box;
  radius: number;
  horizon: number;
  inside: Box;

  constructor(width: number, height: number, track: string[], first = 0) {
    const largest = Math.max(Math.min(Math.sqrt(width * height) * 0.092, Math.min(width, height) * 0.12), 32);
    const room = Math.floor((2 * (width + height) - 7 * largest) / SMALLEST_STEP);
    this.track = track;
    this.whole = track.length <= Math.min(room, MOST_SHOWN);
    this.shown = this.whole ? track.length : Math.min(24, track.length - 1);
    this.places = this.whole ? this.shown : this.shown + WOOD;
    /** The space at the path's beginning. */
    this.first = this.whole ? 0 : first;
    /** A space's diameter. */
    this.size = Math.min(largest, (2 * (width + height)) / (this.places / 0.94 + 7));

    this.pigSize = Math.max(this.size * 1.25, largest * 1.1);
    /** The pig whose turn it is stands half as tall again as the others. */
    this.moverSize = Math.max(largest * 1.8, SMALLEST_MOVER);
    // It needs room on every side: above the path, where the sky is, and above the path's lower stretch too.
    const tall = this.moverSize * (0.5 + RAISED);
    const [side, top] = [this.moverSize * 0.45, Math.max(tall + 4, height * 0.13)];
    const foot = this.moverSize * (0.5 - RAISED) + 4;
    this.frame = box(width / 2, (height + top - foot) / 2, width - 2 * side, height - top - foot);
    this.radius = Math.min(largest * 1.7, this.frame.w / 2, this.frame.h / 2);
    this.horizon = top - this.size * 0.72;
    const { x, y, w, h } = this.frame;
    const [above, below] = [this.size * 0.62, tall * 0.86];
    /** What the path leaves free. */
    this.inside = box(x, y + (above - below) / 2, w - this.size * 1.4, h - above - below);
  }

  /** The point so many places along the path, clockwise from the top left, and the path's heading there. */
  point(place: number) {
    const { frame, radius } = this;
    const [across, down, bend] = [frame.w - 2 * radius, frame.h - 2 * radius, (Math.PI * radius) / 2];
    let left = ((((place / this.places) % 1) + 1) % 1) * (2 * (across + down) + 4 * bend);
    let [x, y] = [frame.x - across / 2, frame.y - down / 2];
    let heading = 0;
    for (const straight of [across, down, across, down]) {
      const run = Math.min(left, straight);
      const turn = Math.min(left - run, bend);
      x += run * Math.cos(heading);
      y += run * Math.sin(heading);
      heading += turn / radius;
      left -= run + turn;
      if (left <= 0) break;
    }
    return { x: x + radius * Math.sin(heading), y: y - radius * Math.cos(heading), heading };
  }

  placeOf(space: number) {
    return (space - this.first + this.track.length) % this.track.length;
  }

  pigAt(place: number, size = this.pigSize) {
    const { x, y } = this.point(place);
    return box(x, y - size * RAISED, size);
  }

  /** Where a pig stands. One beyond the stretch waits by the wood. */
  standing(space: number, seat: number, toMove: boolean) {
    const place = this.placeOf(space);
    if (place < this.shown) return this.pigAt(place, toMove ? this.moverSize : this.pigSize);
    const { x, y } = this.point(this.shown + seat);
    return box(x, y + this.pigSize * 0.12, this.pigSize * 0.7);
  }

  /** The `first` that shows a pig's next move; the present one if that does. */
  firstFor(space: number) {
    return this.whole || this.placeOf(space) + AHEAD < this.shown ? this.first : space;
  }

  /** Each place on the path, with its picture, and its space unless it is part of the wood. */
  stones() {
    return Array.from({ length: this.places }, (_, place) => {
      const { x, y } = this.point(place);
      const space = (this.first + place) % this.track.length;
      if (place < this.shown)
        return { space, look: `space-${this.track[space]}`, where: box(x, y, this.size) };
      return { space: null, look: "meadow-tree", where: box(x, y - this.size * 0.17, this.size * 1.35) };
    });
  }

  /** The path under the stones. Where they leave room, marks on it show which way it goes. */
  path() {
    const { frame, size, radius } = this;
    const outline = { x: frame.x - frame.w / 2, y: frame.y - frame.h / 2, width: frame.w, height: frame.h };
    const band = (kind: string, width: number) =>
      svg("rect", { ...outline, class: kind, rx: radius, "stroke-width": width });
    const step = this.point(1).x - this.point(0).x;
    const marks = Array.from({ length: step > size * 1.3 ? this.places : 0 }, (_, place) => {
      const { x, y, heading } = this.point(place + 0.5);
      const transform = `translate(${x} ${y}) rotate(${(heading * 180) / Math.PI}) scale(${size / 90})`;
      return svg("path", { class: "onward", d: "M-4-10 5 0-4 10", transform });
    });
    return [band("verge", size * 0.9), band("path", size * 0.74), ...marks];
  }
}
