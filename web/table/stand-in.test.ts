// A stand-in at a table: presses at any time, its clock, and a connection that goes.

import { deepEqual } from "node:assert/strict";
import { test } from "vitest";
import { game as huff } from "../games/huff/game";
import { isUsedUp } from "./stand-in-driver";
import { open, pass, STAND_IN } from "./test-rig";

test("quick presses are all sent, in order, even while a scene plays", async () => {
  const { log, tap, answer } = await open(STAND_IN);
  await tap("up");
  await tap("down");
  await answer();
  await tap("up");
  await answer();
  deepEqual(log.sent, ["up@0", "down@1", "up@2"]);
});

test("with no connection one press waits, and the voice says so", async () => {
  const { director, log, tap, answer } = await open(STAND_IN);
  director.setOnline(false);
  for (let press = 0; press < 4; press++) await tap("down", 600);
  director.setOnline(true);
  await answer();
  await pass(5000);
  deepEqual(log.sent, ["down@0"]);
  deepEqual(log.said, ["recap", "table.move_waits", ...Array(3).fill("table.still_offline")]);
});

test("presses made before the loss is noticed are dropped too", async () => {
  const { director, log, tap, answer } = await open(STAND_IN);
  for (let press = 0; press < 4; press++) await tap("down", 600);
  director.setOnline(false);
  director.setOnline(true);
  await answer();
  await pass(5000);
  deepEqual([log.sent, log.said], [["down@0"], ["recap", "table.move_waits"]]);
});

test("and so are those behind a press that stalls, though no loss is ever noticed", async () => {
  const { log, tap, answer } = await open(STAND_IN);
  for (let press = 0; press < 4; press++) await tap("down", 1000);
  await answer();
  await pass(5000);
  deepEqual(log.sent, ["down@0"]);
});

test("it gets its tick on time, however often the screen is redrawn", async () => {
  const { director, log } = await open({ ...STAND_IN, tick_in: 20 });
  await pass(15_000);
  director.settle();
  await pass(5000);
  deepEqual(log.sent, []);
  await pass(50);
  deepEqual(log.sent, ["tick@0"]);
});

test("it is told when it has finished speaking", async () => {
  const { log } = await open({ ...STAND_IN, view: { speaking: true } });
  deepEqual(log.sent, ["speech ended@0"]);
});

test("the wolf, who has no game to end, leaves his table after 500 presses", () => {
  const usedUpAt = (version) => isUsedUp(huff.standIn, { ...STAND_IN, version });
  deepEqual([499, 500].map(usedUpAt), [false, true]);
});
