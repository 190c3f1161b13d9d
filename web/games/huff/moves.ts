// How each event of the game is acted out.

import type { Stage } from "../../types";
import type { HuffEvent, HuffOffer, HuffUpdate } from "../../wire";
import { blow, bounce, burst, flit, fly, SOUNDS, tumble, wobble } from "./antics";
import type { Meadow } from "./meadow";
import { materialOf } from "./meadow";
import type { Thing } from "./thing";
import { box, within } from "./thing";

const HOP_MS = 200;

/** @param board_facts Those after all of the command's events. */
export function actOut(
  stage: Stage,
  meadow: Meadow,
  event: HuffEvent,
  board_facts: HuffUpdate["board_facts"],
): Promise<unknown> | undefined {
  switch (event.type) {
    case "turn":
      return handOver(stage, meadow, event.pig, board_facts.reach);
    case "rolled":
      return roll(stage, meadow, event);
    case "choosing":
      return event.stage === "wolf" && board_facts.aim ? wake(stage, meadow, board_facts.aim) : undefined;
    case "no_choice": {
      const stack = meadow.stack(event.stage).map((tile) => tile.thing);
      return Promise.all([meadow.pigs[event.pig], ...stack].map((it) => wobble(stage, it)));
    }
    case "took":
      return carry(stage, meadow, event.element, null, event.pig);
    case "stole":
      return carry(stage, meadow, event.element, event.victim, event.pig);
    case "removed":
      return carry(stage, meadow, event.element, event.victim, null);
    case "passed":
      return wobble(stage, meadow.pigs[event.pig], 10, 360);
    case "blew":
      return blowDown(stage, meadow, event).then(() => doze(stage, meadow));
    case "built":
      return moveIn(stage, meadow, event.pig);
  }
}

/** Whatever an action is about to move jumps up. */
export function setOff(stage: Stage, meadow: Meadow, { verb, element, house }: HuffOffer) {
  const tile = element ? meadow.tilesOf(house, element).at(-1)?.thing : undefined;
  const thing =
    tile ?? (verb === "roll" ? meadow.die : verb === "blow" ? meadow.wolf : meadow.pigs[meadow.toMove ?? ""]);
  const frames = [
    { translate: "0 0" },
    { translate: `0 ${tile ? -45 : -14}%`, offset: 0.4 },
    { translate: "0 0" },
  ];
  stage.animate(thing.element, frames, { duration: 420, easing: "ease-out" });
}

/** Makes a change, and glides the things that it moves to their new places. */
function glide(stage: Stage, meadow: Meadow, things: Thing[], change: () => void, duration = 300) {
  const before = things.map((thing) => thing.box);
  change();
  meadow.arrange();
  const timing = { duration, easing: "ease-in-out" };
  return Promise.all(
    things.map((it, n) => stage.animate(it.element, [it.at(before[n]), it.at(it.box)], timing)),
  );
}

const handOver = (stage: Stage, meadow: Meadow, pig: string, reach: number[]) =>
  glide(stage, meadow, Object.values(meadow.pigs), () => Object.assign(meadow, { toMove: pig, reach }));

/** Hops a pig along the path from one place to the next. */
function hop(stage: Stage, { ring }: Meadow, pig: Thing, place: number, height: number) {
  pig.put(ring.pigAt(place + 1, ring.moverSize));
  const frames = [0, 0.2, 0.4, 0.6, 0.8, 1].map((along) => {
    const { x, y, w } = ring.pigAt(place + along, ring.moverSize);
    const arc = 4 * along * (1 - along);
    return pig.at(box(x, Math.max(y - arc * height * w, w / 2), w));
  });
  stage.effect("step");
  return stage.animate(pig.element, frames, { duration: HOP_MS * (ring.places < 12 ? 1.5 : 1) });
}

/** Lifts a space's picture out from under the pig that hides it. */
function showSpace(stage: Stage, { ring, element }: Meadow, space: number) {
  const { x, y, heading } = ring.point(ring.placeOf(space));
  const inward = ring.moverSize * 0.9;
  const held = box(x - Math.sin(heading) * inward, y + Math.cos(heading) * inward, ring.pigSize * 1.3);
  const path = [box(x, y, ring.size), held, held, held, held];
  return flit(stage, element, `space-${ring.track[space]}`, path, { duration: 1000 });
}

export async function roll(
  stage: Stage,
  meadow: Meadow,
  {
    pig,
    pips,
    start,
    space,
    skipped,
  }: { pig: string; pips: number; start: number; space: number; skipped: number },
) {
  await tumble(stage, meadow.die, pips);
  const walker = meadow.pigs[pig].mark("flying");
  for (let step = 0; step < pips + skipped; step++) {
    const here = (start + step) % meadow.ring.track.length;
    const taken = meadow.players.find((other) => other !== pig && meadow.spaces[other] === here);
    // A taken space is bounced off, so that it is plain why the pig goes on.
    if (taken && step >= pips) bounce(stage, meadow.pigs[taken], 0.75);
    await hop(stage, meadow, walker, meadow.ring.placeOf(here), step >= pips ? 0.6 : 0.25);
  }
  walker.mark("flying", false);
  meadow.spaces[pig] = space;
  meadow.reach = [];
  meadow.arrange();
  showSpace(stage, meadow, space);
  await bounce(stage, walker, 1.12, 300);
}

/** Flies an element to its new place, where it makes the sound of its material. */
export async function carry(
  stage: Stage,
  meadow: Meadow,
  element: string,
  from: string | null,
  to: string | null,
) {
  const thing = meadow.hand(element, from, to)?.thing;
  if (!thing) return;
  const start = thing.box;
  meadow.arrange();
  await fly(stage, thing, start, { swell: 1.6 });
  stage.effect(to ? SOUNDS[materialOf(element)] : "drop");
  await bounce(stage, thing, 1.25, 200);
}

/** The wolf jumps up and faces a house. */
export async function wake(stage: Stage, meadow: Meadow, victim: string) {
  stage.effect("howl");
  meadow.wolf.wear("wolf-aim");
  await glide(stage, meadow, [meadow.wolf], () => Object.assign(meadow, { aim: victim }), 200);
  await bounce(stage, meadow.wolf, 1.2, 360);
}

export function breatheIn(meadow: Meadow, victim: string) {
  meadow.wolf.wear("wolf-inhale").mark("inhaling");
  meadow.aim = victim;
  meadow.arrange();
}

export async function blowDown(
  stage: Stage,
  meadow: Meadow,
  { victim, strong, fallen }: { victim: string; strong: boolean; fallen: string[] },
) {
  const house = meadow.houses[victim].box;
  const falling = fallen.flatMap((element) => meadow.hand(element, victim, null)?.thing ?? []);
  const starts = falling.map((thing) => thing.box);
  breatheIn(meadow, victim);
  const push = Math.sign(house.x - meadow.wolf.box.x) * house.w * 0.5;
  await Promise.all([
    blow(stage, meadow.element, meadow.wolf, house, strong),
    ...meadow.tilesOf(victim).map(({ thing }) => wobble(stage, thing, strong ? 10 : 5, 1000)),
    ...falling.map((it, n) =>
      fly(stage, it, starts[n], { duration: 750, delay: 320 + n * 70, turns: 1, push }),
    ),
  ]);
  if (falling.length) stage.effect("rustle");
}

/** The wolf lies down again. */
export function doze(stage: Stage, meadow: Meadow) {
  meadow.wolf.wear("wolf-nap");
  return glide(stage, meadow, [meadow.wolf], () => Object.assign(meadow, { aim: null }));
}

/** A pig runs to its finished house. */
async function moveIn(stage: Stage, meadow: Meadow, pig: string) {
  const runHome = () => Object.assign(meadow, { toMove: null, spaces: { ...meadow.spaces, [pig]: null } });
  stage.effect("fanfare");
  await glide(stage, meadow, [meadow.pigs[pig]], runHome, 650);
  await burst(stage, meadow.element, within(meadow.houses[pig].box, 0, 0, 1.2), [
    "meadow-star",
    "icon-heart",
  ]);
}
