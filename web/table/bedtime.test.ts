// "Last game" holds for the device, until it is lifted or the morning comes.

import { equal } from "node:assert/strict";
import { beforeEach, test, vi } from "vitest";
import { remember } from "../ui/settings";
import { followBedtime, liftBedtime, sleepingTable } from "./bedtime";

const PLAYING = { host: true, over: false, last_game: true };
const ENDED = { ...PLAYING, over: true };

const at = (day, hour, minute = 0) => vi.setSystemTime(new Date(2027, 0, day, hour, minute));

beforeEach(() => {
  at(4, 19);
  remember({ bedtime: { table: "", until: 0, asleep: false } });
});

test("host and guest fall asleep when the last game ends, and wake at six", () => {
  for (const host of [true, false]) {
    remember({ bedtime: { table: "", until: 0, asleep: false } });
    at(4, 19);
    followBedtime("a", { ...PLAYING, host }, true);
    equal(sleepingTable(), null);
    followBedtime("a", { ...ENDED, host }, true);
    at(5, 5, 59);
    equal(sleepingTable(), "a");
    at(5, 6);
    equal(sleepingTable(), null);
    equal(followBedtime("a", { ...ENDED, host }, false), host ? "last game off" : null);
    equal(sleepingTable(), null);
  }
});

test("a game that ends after midnight is over for that night only", () => {
  at(5, 0, 30);
  followBedtime("a", ENDED, true);
  at(5, 6);
  equal(sleepingTable(), null);
});

test("a guest who was away at the end is asleep after a reload", () => {
  followBedtime("a", { ...PLAYING, host: false }, false);
  followBedtime("a", { ...ENDED, host: false }, false);
  equal(sleepingTable(), "a");
});

test("leaving the last game for a new one makes that the last", () => {
  followBedtime("a", PLAYING, true);
  equal(followBedtime("b", { ...PLAYING, last_game: false }, false), "last game on");
  followBedtime("b", ENDED, true);
  equal(sleepingTable(), "b");
});

test("the host's switch lifts it, and so does a guest's grown-up for that device", () => {
  followBedtime("a", ENDED, true);
  equal(followBedtime("a", { ...ENDED, last_game: false }, true), null);
  equal(sleepingTable(), null);
  followBedtime("a", { ...ENDED, host: false }, true);
  liftBedtime();
  followBedtime("a", { ...ENDED, host: false }, false);
  equal(sleepingTable(), null);
});

test("opening some other evening's last game sends nobody to bed", () => {
  equal(followBedtime("old", ENDED, false), null);
  equal(sleepingTable(), null);
});
