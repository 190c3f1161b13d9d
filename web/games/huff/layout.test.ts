// @vitest-environment happy-dom
// The table fits every screen and every track.

import { deepEqual, ok } from "node:assert/strict";
import { test } from "vitest";
import { HUFF_PLACES } from "../../wire";
import { emblemOf, near } from "./house";
import { MOVER, meadowSprites, PILE_SHAPE, spotsOf } from "./meadow";
import { withOffers } from "./offers";
import { Track } from "./track";

/** The room that a board has on phones, tablets and a television. */
const ROOMS = [
  [360, 482],
  [390, 680],
  [667, 315],
  [844, 330],
  [768, 848],
  [1024, 697],
  [1920, 985],
];
const ring = (length) => Array(length).fill("wood");
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const gap = (a, b) =>
  Math.max(
    Math.abs(a.x - b.x) - (a.size + b.size) / 2,
    Math.abs(a.y - b.y) - ((a.height ?? a.size) + (b.height ?? b.size)) / 2,
  );
const pairs = (all) => all.flatMap((a, n) => all.slice(n + 1).map((b) => [a, b]));
const PIGS = ["red", "yellow", "blue"];
const part = (spot, across, down, wide, tall) => ({
  ...near(spot, across, down, wide),
  height: spot.size * tall,
});
/** What is painted of each picture, as boxes. */
const houseBoxes = (it) => [part(it, 0, 0.2, 1.04, 0.74), part(it, 0, -0.35, 0.5, 0.38)];
const pigBoxes = (it) => [part(it, 0, -0.15, 0.62, 0.66), part(it, 0, 0.3, 0.5, 0.32)];
const clashes = (some, others) => some.filter((a) => others.some((b) => gap(a, b) < -1));
const offer = (verb, more = {}) => ({ action: `${verb} ${Object.values(more)}`, verb, ...more });

/** A table on which red is to move, and its sprites. */
function table(width, height, pigs, offers = [], aim = null) {
  const players = PIGS.slice(0, pigs);
  const each = (value) => Object.fromEntries(players.map((pig) => [pig, value]));
  const meadow = {
    players,
    board: ring(24),
    spaces: each(0),
    houses: each({}),
    stacks: {},
    toMove: "red",
    origin: 0,
    aim,
  };
  const spots = spotsOf(meadow, { size: () => ({ width, height }) });
  return {
    ...spots,
    sprites: withOffers({}, meadowSprites(meadow, spots), { choice: { offers }, meadow, spots }),
  };
}

for (const [width, height] of ROOMS) {
  const shows = ({ x, y, size }, share = 1) => Math.min(x, y, width - x, height - y) >= (share * size) / 2;

  test.each([2, 3])(
    `at ${width} x ${height}, nothing of %i pigs' table overlaps, wherever a pig stands`,
    (pigs) => {
      const offers = [
        ...["window", "wall", "door"].map((it) => offer("take", { element: `wood ${it}` })),
        offer("pass"),
      ];
      const { houses, die, pile, sprites } = table(width, height, pigs, offers);
      const { wolf } = table(width, height, pigs, [], "yellow");
      const cards = sprites.filter((it) => it.control?.["data-action"]);
      const things = [
        ...houses.map(houseBoxes),
        [die],
        [part(pile, 0, 0, 1, PILE_SHAPE)],
        [part(wolf, 0, 0, 0.85, 0.9)],
      ];
      deepEqual(
        pairs(things).flatMap(([a, b]) => clashes(a, b)),
        [],
      );
      deepEqual(
        pairs(cards).filter(([a, b]) => gap(a, b) < 0),
        [],
      );
      ok(cards.length === 4 && cards.every((it) => it.size >= 48 && gap(it, die) <= -it.size));
      ok(die.size * 0.82 >= 96);
      for (const length of [5, 24, 25, 26, 37, 50, 64, 1000]) {
        const track = new Track(width, height, ring(length), 0);
        for (let space = 0; space < Math.min(length, 64); space++) {
          deepEqual(
            clashes(things.flat(), pigBoxes(track.pigAt(space, 0, MOVER))),
            [],
            `${space} of ${length}`,
          );
        }
      }
    },
  );

  test.each([2, 3])(
    `at ${width} x ${height}, no arrow of %i pigs' table covers an emblem or a face`,
    (pigs) => {
      const covered = ({ sprites, houses, wolf }) => {
        const [arrow] = sprites.filter((it) => it.points);
        ok(arrow.size > 24);
        const awake = arrow.id === "aim";
        const face = awake ? near(wolf, 0, -0.2, 0.5) : near(wolf, -0.17, 0.2, 0.55);
        return [face, ...houses.map(emblemOf)].filter((it) =>
          arrow.points.some((at) => apart(at, it) < it.size / 2),
        );
      };
      for (const house of PIGS.slice(0, pigs)) {
        deepEqual(covered(table(width, height, pigs, [], house)), [], `the wolf at ${house}`);
        const targets = [...(house === "red" ? [] : HUFF_PLACES), ...(pigs === 2 ? [null] : [])];
        for (const [source, target] of HUFF_PLACES.flatMap((it) => targets.map((to) => [it, to]))) {
          const only = offer(target ? "steal" : "remove", { element: "straw wall", house, source, target });
          deepEqual(covered(table(width, height, pigs, [only])), [], only.action);
        }
      }
    },
  );

  test(`at ${width} x ${height}, a whole move shows on any track, and no pig hides its stone`, () => {
    for (const length of [5, 24, 25, 26, 37, 50, 64, 65, 1000]) {
      for (let origin = 0; origin < length; origin += length > 99 ? 37 : 1) {
        const track = new Track(width, height, ring(length), origin);
        const ahead = Array.from({ length: Math.min(9, length) }, (_, n) => (origin + n) % length);
        const stones = ahead.map((space) => track.stoneAt(space));
        const where = `${origin} of ${length}`;
        ok(
          stones.every((it) => shows(it) && it.size >= 28),
          where,
        );
        ok(
          pairs(stones).every(([a, b]) => apart(a, b) >= a.size),
          where,
        );
        const pig = track.pigAt(origin, 0, MOVER);
        // A pig is about half as wide as its picture.
        ok(
          gap(
            { ...pig, size: pig.size / 2, height: pig.size * 0.9 },
            { ...stones[0], size: track.stone / 2 },
          ) > 0,
          where,
        );
        ok(shows(pig, 0.85), where);
      }
    }
  });
}

test.each([2, 3])("on a tablet, %i houses are 200 pixels wide", (pigs) => {
  ok(table(1024, 697, pigs).houses.every(({ size }) => size >= 200));
});
