// The house and the movements that the board shares with the wolf's stand-in.

import { art } from "../../ui/draw";
import { SLOTS, slotOf } from "./layout";
import { between, box, Thing, within } from "./thing";

export type Stage = import("../../types").Stage;
export type Box = import("./thing").Box;

export const SOUNDS: Record<string, import("../../types").Effect> = {
  straw: "rustle",
  wood: "knock",
  brick: "click",
};

/** A house whose slots show what belongs in them. */
export function emptyHouse(parent: Element, pig: string) {
  const house = new Thing(parent, "house", `house-${pig}`);
  SLOTS.forEach((part, slot) => {
    const { x, y, w } = slotOf(box(60, 65, 120, 130), slot);
    house.element.firstElementChild?.append(art(`slot-${part}`, x - w / 2, y - w / 2, w));
  });
  return house;
}

export async function tumble(stage: Stage, die: Thing, pips: number) {
  stage.effect("die");
  const heights = [0, 0.34, 0.42, 0.2, 0];
  const faces = [(pips % 6) + 1, ((pips + 2) % 6) + 1, ((pips + 3) % 6) + 1, pips];
  const pose = (n: number) => die.at({ ...die.box, y: die.box.y - heights[n] * die.box.h }, 90 * n);
  for (const [n, face] of faces.entries()) {
    die.wear(`die-${face}`);
    await stage.animate(die.element, [pose(n), pose(n + 1)], { duration: 105 });
  }
  await bounce(stage, die, 1.22, 240);
}

export const bounce = (stage: Stage, thing: Thing, scale = 1.15, duration = 260) =>
  stage.animate(thing.element, [{ scale: 1 }, { scale }, { scale: 1 }], { duration, easing: "ease-out" });

export const wobble = (stage: Stage, thing: Thing, degrees = 8, duration = 480) =>
  stage.animate(
    thing.element,
    [0, 1, -1, 0.7, -0.5, 0.2, 0].map((share) => ({ rotate: `${share * degrees}deg` })),
    { duration },
  );

/**
 * Flies a thing in an arc, from where it was to where it has been put.
 * @param how `push` bends the arc to the right, by so many pixels; `swell` is the size half-way.
 */
export async function fly(
  stage: Stage,
  thing: Thing,
  from: Box,
  {
    duration = 520,
    delay = 0,
    turns = 0,
    push = 0,
    swell = 1.3,
  }: { duration?: number; delay?: number; turns?: number; push?: number; swell?: number } = {},
) {
  const to = thing.box;
  const lift = Math.min(Math.hypot(to.x - from.x, to.y - from.y) * 0.25, Math.min(from.y, to.y) * 0.6);
  const frames = Array.from({ length: 9 }, (_, n) => {
    const along = n / 8;
    const arc = 4 * along * (1 - along);
    const { x, y, w } = between(from, to, along);
    return thing.at(box(x + push * arc, y - lift * arc, w * (1 + (swell - 1) * arc)), 360 * turns * along);
  });
  thing.mark("flying");
  await stage.animate(thing.element, frames, { duration, delay, easing: "ease-in-out", fill: "backwards" });
  thing.mark("flying", false);
}

/** Shows a picture for as long as it takes to travel through `boxes`, fading in and out. */
export async function flit(
  stage: Stage,
  parent: Element,
  look: string,
  boxes: Box[],
  timing: KeyframeAnimationOptions,
  facing?: Box,
) {
  const thing = new Thing(parent, "flitting", look).put(boxes[1]).face(facing ?? null, 90);
  const frames = boxes.map((where, n) => ({ ...thing.at(where), opacity: n % (boxes.length - 1) ? 1 : 0 }));
  await stage.animate(thing.element, frames, timing);
  thing.remove();
}

/** Where the wolf's breath leaves him. */
export const snout = ({ box: { x, y, w } }: Thing, target: Box) =>
  box(x + Math.sign(target.x - x) * w * 0.42, y + Math.sign(target.y - y) * w * 0.14 - w * 0.08, w * 0.2);

/** The wolf's breath: one small puff, or gust after gust. */
export async function blow(stage: Stage, parent: Element, wolf: Thing, target: Box, strong: boolean) {
  const gusts = (strong ? [0, -0.2, 0.2, 0] : [0]).map((drift, n) => {
    const end = box(target.x, target.y + drift * target.h, target.h * (strong ? 0.8 : 0.55));
    const path = [0, 0.35, 0.8, 1.15].map((along) => between(snout(wolf, target), end, along));
    const timing = { duration: strong ? 560 : 760, delay: n * 150 };
    return flit(stage, parent, strong ? "wind-strong" : "wind", path, timing, end);
  });
  wolf.wear("wolf-blow").mark("inhaling", false);
  stage.effect(strong ? "gale" : "wind");
  await Promise.all([...gusts, wobble(stage, wolf, strong ? 5 : 2, 760)]);
}

/** Hearts and stars that burst out of something. */
export function burst(stage: Stage, parent: Element, from: Box, looks: string[]) {
  return Promise.all(
    Array.from({ length: 12 }, (_, n) => {
      const [angle, reach] = [n * 2.4, 0.5 + (n % 4) * 0.16];
      const [across, down] = [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.7];
      const path = [0, 0.7, 0.95, 1].map((out, step) =>
        within(from, across * out, down * out + step ** 2 * 0.02, 0.17),
      );
      return flit(stage, parent, looks[n % looks.length], path, { duration: 1100, delay: n * 25 });
    }),
  );
}
