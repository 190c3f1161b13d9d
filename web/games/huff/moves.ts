// What happens on the table. Each move first changes what is drawn, and then shows things getting there.

import timings from "../../../src/boopuff/games/huff/timings.json";
import type { Effect } from "../../sound/effects";
import { arrive, hop, pop, pose, rock } from "../../table/moves";
import type { Stage } from "../../types";
import { draw, whenDrawn } from "../../ui/render";
import { findSprite, type Pose, type Spot, type Sprite } from "../../ui/sprite";
import { usingKeyboard } from "../../ui/taps";
import type { HuffRolledEvent } from "../../wire";
import { type filled, lookOf, materialOf, missing, near, placeSpot } from "./house";
import { type Meadow, spotsOf, stackSpot } from "./meadow";

/** Milliseconds. */
const [TUMBLE, HOP] = [timings.after_speech.rolled * 1000, timings.hop * 1000];
/** How long a pig waits to be hopped: by a child who likes that, and by one who let it walk last time. */
export const PATIENCE = { long: 2500, short: timings.while_spoken.rolled * 1000 };

/** How each material comes into its place: straw is laid on, wood is knocked in, and brick snaps in. */
const FITTINGS: Record<string, { sound: Effect; poses: (place: Spot) => Pose[] }> = {
  straw: {
    sound: "rustle",
    poses: (it) => [
      { ...near(it, 0.2, -0.5, 1.2), turn: 14 },
      { ...near(it, -0.1, -0.2, 1.1), turn: -8 },
    ],
  },
  wood: { sound: "knock", poses: (it) => [near(it, 0, -0.4, 1.2), it, near(it, 0, -0.12)] },
  brick: { sound: "click", poses: (it) => [near(it, 0, 0, 1.5), near(it, 0, 0, 1.55), near(it, 0, 0, 0.9)] },
};

/** The houses and the pile after a move. */
export type Built = Pick<Meadow, "houses" | "stacks">;

export function tumble(stage: Stage) {
  stage.effect("die");
  const poses = (die: Sprite) => [
    { turn: -540 },
    { ...near(die, 0, -0.4, 1.15), turn: -260 },
    { turn: -25 },
    {},
  ];
  return pose(stage, "die", poses, { duration: TUMBLE, easing: "ease-out" });
}

/** Resolves with whether the child hopped the pig before it lost patience. */
async function awaitHop(meadow: Meadow, patience: Promise<unknown>) {
  const tapped = new Promise<boolean>((resolve) => {
    meadow.hop = () => resolve(true);
  });
  await whenDrawn();
  const button = findSprite(`pig ${meadow.toMove}`)?.querySelector("button");
  if (usingKeyboard()) button?.focus();
  return Promise.race([tapped, patience.then(() => false)]);
}

/**
 * The die falls and is named, and the pig goes its way.
 * @param patience How long it waits for a child to hop it along, while the voice counts.
 * @returns Whether a child did.
 */
export async function roll(
  stage: Stage,
  meadow: Meadow,
  { pig, pips, start, space }: Pick<HuffRolledEvent, "pig" | "pips" | "start" | "space">,
  [named, ...skipping]: string[] = [],
  patience = 0,
) {
  Object.assign(meadow, { pips, toMove: pig, origin: start });
  await tumble(stage);
  let said = stage.say(named ? [named] : []);
  const hopped = patience > 0 && (await awaitHop(meadow, Promise.all([said, stage.pause(patience)])));
  let byHand = hopped;
  for (let n = 1; n <= pips || meadow.spaces[pig] !== space; n++) {
    if (n > 1) byHand &&= n <= pips && (await awaitHop(meadow, stage.pause(PATIENCE.long)));
    if (byHand) stage.reply([`huff.count.${n}`]);
    if (!byHand || n === pips) meadow.hop = undefined;
    if (n === pips + 1) said = stage.say(skipping);
    const from = spotsOf(meadow, stage).pig(pig);
    meadow.spaces[pig] = (start + n) % meadow.board.length;
    const to = spotsOf(meadow, stage).pig(pig);
    const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - to.size * 0.4, stretch: 1.08 };
    stage.effect("step");
    const landed = arrive(stage, `pig ${pig}`, [from, top], HOP, { easing: "linear" });
    // A quick child need not wait for the pig to land.
    if (!meadow.hop) await landed;
  }
  await said;
  return hopped;
}

/** Shows a sprite that is there only for as long as it moves. */
async function flit(stage: Stage, meadow: Meadow, sprite: Sprite, way: Pose[], duration: number, delay = 0) {
  meadow.passing.push(sprite);
  await arrive(stage, sprite.id, way, duration, { delay });
  meadow.passing = meadow.passing.filter((other) => other !== sprite);
  draw();
}

function onPile(stage: Stage, meadow: Meadow, element: string) {
  return stackSpot(spotsOf(meadow, stage).pile, Object.keys(meadow.stacks).indexOf(materialOf(element)));
}

/**
 * An element comes into a house.
 * @param from Where the child had it. Otherwise it comes from the house that lost it, or from the pile.
 */
export async function build(stage: Stage, meadow: Meadow, pig: string, after: Built, from?: Spot) {
  const spots = spotsOf(meadow, stage);
  const [{ place, element }] = missing(after.houses[pig], meadow.houses[pig]);
  const [stolen] = meadow.players.flatMap((other) =>
    missing(meadow.houses[other], after.houses[other]).map((it) => placeSpot(spots.house(other), it.place)),
  );
  const start = from ?? stolen ?? onPile(stage, meadow, element);
  const { sound, poses } = FITTINGS[materialOf(element)];
  const to = placeSpot(spots.house(pig), place);
  Object.assign(meadow, { houses: { ...after.houses, [pig]: meadow.houses[pig] }, stacks: after.stacks });
  const way = [start, ...poses(to).map((it, n) => ({ ...it, offset: 0.55 + n * 0.17 }))];
  const flying = { id: "flying", ...to, look: [lookOf(element)] };
  await flit(stage, meadow, flying, way, timings.while_spoken.took * 1000);
  meadow.houses = after.houses;
  stage.effect(sound);
  hop(stage, `pig ${pig}`);
}

/**
 * What a house has lost flies to the pile.
 * @param from Where it comes from, if not from its place.
 */
export async function carryOff(
  stage: Stage,
  meadow: Meadow,
  lost: ReturnType<typeof filled>,
  from: (place: string) => Spot,
) {
  const flights = lost.map(({ place, element }, n) => {
    const [start, to] = [from(place), onPile(stage, meadow, element)];
    const top = {
      x: (start.x + to.x) / 2,
      y: (start.y + to.y) / 2 - start.size,
      size: start.size,
      turn: -180,
    };
    const sprite = { id: `lost ${place}`, ...to, look: [lookOf(element)] };
    return flit(stage, meadow, sprite, [{ ...start, turn: -360 }, top], 650, n * 70);
  });
  await Promise.all(flights);
  if (lost.length) stage.effect("drop");
}

/** A house loses elements, before everybody's eyes. */
export function takeOff(stage: Stage, meadow: Meadow, victim: string, after: Built, from?: Spot) {
  const lost = missing(meadow.houses[victim], after.houses[victim]);
  const house = spotsOf(meadow, stage).house(victim);
  Object.assign(meadow, { houses: after.houses, stacks: after.stacks });
  return carryOff(stage, meadow, lost, (place) => from ?? placeSpot(house, place));
}

export function wake(stage: Stage, meadow: Meadow, aim: string | null) {
  meadow.aim = aim;
  stage.effect("howl");
  return Promise.all([hop(stage, "wolf"), pop(stage, "aim"), pop(stage, "target")]);
}

/** The wolf blows from his hill, where the blow has no scene of its own. */
export async function puff(stage: Stage, meadow: Meadow, victim: string, after: Built, strong: boolean) {
  Object.assign(meadow, { aim: victim, wolf: "wolf-swollen" });
  await Promise.all([rock(stage, "wolf", 3), stage.pause(500)]);
  meadow.wolf = "wolf-blow";
  const spots = spotsOf(meadow, stage);
  const house = spots.house(victim);
  const look = [strong ? "wind-strong" : "wind"];
  const wind = { id: "wind", ...near(house, 0, 0, 0.8), look, mirrored: house.x < spots.wolf.x };
  stage.effect(strong ? "gale" : "wind");
  await flit(stage, meadow, wind, [near(spots.wolf, 0, 0, 0.3)], 500);
  await Promise.all([takeOff(stage, meadow, victim, after), stage.pause(650)]);
  Object.assign(meadow, { aim: null, wolf: undefined });
  draw();
}

/** The pig runs home to its finished house. */
export function moveIn(stage: Stage, meadow: Meadow, pig: string) {
  const from = spotsOf(meadow, stage).pig(pig);
  meadow.spaces[pig] = null;
  const house = spotsOf(meadow, stage).house(pig);
  stage.effect("fanfare");
  const sparkles = [-0.6, -0.35, 0, 0.35, 0.6].map((across, n) => {
    const sprite = {
      id: `sparkle ${n}`,
      ...near(house, across, Math.abs(across) - 0.7, 0.26),
      look: ["icon-sparkle"],
    };
    return flit(stage, meadow, sprite, [near(house, 0, 0, 0), { turn: -90, offset: 0.4 }], 1300, n * 60);
  });
  return Promise.all([...sparkles, arrive(stage, `pig ${pig}`, [from], 700)]);
}
