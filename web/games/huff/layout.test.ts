// The table fits every screen and every track.

import { deepEqual, ok } from "node:assert/strict";
import { test } from "vitest";
import { HOUSE_SHAPE } from "./house";
import { arrange } from "./layout";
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
const layoutOf = (width, height, pigs) => arrange(new Track(width, height, ring(24), 0).inside, pigs);

for (const [width, height] of ROOMS) {
  const shows = ({ x, y, size }, share = 1) => Math.min(x, y, width - x, height - y) >= (share * size) / 2;

  test.each([2, 3])(`at ${width} x ${height}, nothing of %i pigs' table overlaps`, (pigs) => {
    const { houses, die, pile, cards, pass } = layoutOf(width, height, pigs);
    const solid = [...houses.map((it) => ({ ...it, height: it.size * HOUSE_SHAPE })), die];
    const overlapping = (all, least) => pairs(all).filter(([a, b]) => gap(a, b) < least);
    deepEqual(overlapping([...solid, { ...pile, height: pile.size * 0.6 }], -1), []);
    deepEqual(overlapping([...cards, pass, die], 0), []);
    ok([...solid, ...cards, pass].every((it) => shows(it)));
    ok(die.size * 0.82 >= 96);
  });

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
        const pig = track.pigAt(origin, 0, 1.2);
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
  ok(layoutOf(1024, 697, pigs).houses.every(({ size }) => size >= 200));
});
