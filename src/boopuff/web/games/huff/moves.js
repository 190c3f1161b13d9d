// How each event of the game is acted out.

/** @import { Stage } from "../../types" */
/** @import { HuffEvent, HuffOffer, HuffUpdate } from "../../wire" */
/** @import { Meadow } from "./meadow.js" */
/** @import { Thing } from "./thing.js" */
import { blow, bounce, burst, flit, fly, SOUNDS, tumble, wobble } from "./antics.js";
import { materialOf } from "./meadow.js";
import { box, within } from "./thing.js";

const HOP_MS = 200;

/**
 * @param {Stage} stage @param {Meadow} meadow @param {HuffEvent} event
 * @param {HuffUpdate["aids"]} aids Those after all of the command's events.
 * @returns {Promise<unknown> | undefined}
 */
export function actOut(stage, meadow, event, aids) {
  switch (event.type) {
    case "turn":
      return handOver(stage, meadow, event.pig, aids.reach);
    case "rolled":
      return roll(stage, meadow, event);
    case "choosing":
      return event.stage === "wolf" && aids.aim ? wake(stage, meadow, aids.aim) : undefined;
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

/**
 * Whatever an action is about to move jumps up.
 * @param {Stage} stage @param {Meadow} meadow @param {HuffOffer} offer
 */
export function setOff(stage, meadow, { verb, element, house }) {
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

/**
 * Makes a change, and glides the things that it moves to their new places.
 * @param {Stage} stage @param {Meadow} meadow @param {Thing[]} things @param {() => void} change
 */
function glide(stage, meadow, things, change, duration = 300) {
  const before = things.map((thing) => thing.box);
  change();
  meadow.arrange();
  const timing = { duration, easing: "ease-in-out" };
  return Promise.all(
    things.map((it, n) => stage.animate(it.element, [it.at(before[n]), it.at(it.box)], timing)),
  );
}

/** @param {Stage} stage @param {Meadow} meadow @param {string} pig @param {number[]} reach */
const handOver = (stage, meadow, pig, reach) =>
  glide(stage, meadow, Object.values(meadow.pigs), () => Object.assign(meadow, { toMove: pig, reach }));

/**
 * Hops a pig along the path from one place to the next.
 * @param {Stage} stage @param {Meadow} meadow @param {Thing} pig @param {number} place @param {number} height
 */
function hop(stage, { ring }, pig, place, height) {
  pig.put(ring.pigAt(place + 1, ring.moverSize));
  const frames = [0, 0.2, 0.4, 0.6, 0.8, 1].map((along) => {
    const { x, y, w } = ring.pigAt(place + along, ring.moverSize);
    const arc = 4 * along * (1 - along);
    return pig.at(box(x, Math.max(y - arc * height * w, w / 2), w));
  });
  stage.effect("step");
  return stage.animate(pig.element, frames, { duration: HOP_MS * (ring.places < 12 ? 1.5 : 1) });
}

/**
 * Lifts a space's picture out from under the pig that hides it.
 * @param {Stage} stage @param {Meadow} meadow @param {number} space
 */
function showSpace(stage, { ring, element }, space) {
  const { x, y, heading } = ring.point(ring.placeOf(space));
  const inward = ring.moverSize * 0.9;
  const held = box(x - Math.sin(heading) * inward, y + Math.cos(heading) * inward, ring.pigSize * 1.3);
  const path = [box(x, y, ring.size), held, held, held, held];
  return flit(stage, element, `space-${ring.track[space]}`, path, { duration: 1000 });
}

/**
 * @param {Stage} stage @param {Meadow} meadow
 * @param {{ pig: string, pips: number, start: number, space: number, skipped: number }} rolled
 */
export async function roll(stage, meadow, { pig, pips, start, space, skipped }) {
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

/**
 * Flies an element to its new place, where it makes the sound of its material.
 * @param {Stage} stage @param {Meadow} meadow @param {string} element
 * @param {string | null} from @param {string | null} to
 */
export async function carry(stage, meadow, element, from, to) {
  const thing = meadow.hand(element, from, to)?.thing;
  if (!thing) return;
  const start = thing.box;
  meadow.arrange();
  await fly(stage, thing, start, { swell: 1.6 });
  stage.effect(to ? SOUNDS[materialOf(element)] : "drop");
  await bounce(stage, thing, 1.25, 200);
}

/** The wolf jumps up and faces a house. @param {Stage} stage @param {Meadow} meadow @param {string} victim */
export async function wake(stage, meadow, victim) {
  stage.effect("howl");
  meadow.wolf.wear("wolf-aim");
  await glide(stage, meadow, [meadow.wolf], () => Object.assign(meadow, { aim: victim }), 200);
  await bounce(stage, meadow.wolf, 1.2, 360);
}

/** @param {Meadow} meadow @param {string} victim */
export function breatheIn(meadow, victim) {
  meadow.wolf.wear("wolf-inhale").mark("inhaling");
  meadow.aim = victim;
  meadow.arrange();
}

/** @param {Stage} stage @param {Meadow} meadow @param {{ victim: string, strong: boolean, fallen: string[] }} blew */
export async function blowDown(stage, meadow, { victim, strong, fallen }) {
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

/** The wolf lies down again. @param {Stage} stage @param {Meadow} meadow */
export function doze(stage, meadow) {
  meadow.wolf.wear("wolf-nap");
  return glide(stage, meadow, [meadow.wolf], () => Object.assign(meadow, { aim: null }));
}

/** A pig runs to its finished house. @param {Stage} stage @param {Meadow} meadow @param {string} pig */
async function moveIn(stage, meadow, pig) {
  const runHome = () => Object.assign(meadow, { toMove: null, spaces: { ...meadow.spaces, [pig]: null } });
  stage.effect("fanfare");
  await glide(stage, meadow, [meadow.pigs[pig]], runHome, 650);
  await burst(stage, meadow.element, within(meadow.houses[pig].box, 0, 0, 1.2), [
    "meadow-star",
    "icon-heart",
  ]);
}
