// A house's code: it holds the whole house, and whatever happens to it on its way is noticed.

import { deepEqual, equal, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "vitest";
import { PIECES, readCode, WALLS, writeCode } from "./code";

const { code, stored } = JSON.parse(
  readFileSync(new URL("../../../../tests/samples/house-1.json", import.meta.url)),
);
const house = { walls: stored.walls, players: stored.players };

test("the kept code of format 1 opens whole", () => {
  deepEqual(readCode(code), house);
  equal(writeCode(house), code);
});

test("the smallest and the largest house come back as they went", () => {
  for (const [wall, players] of [
    [WALLS[0], PIECES.slice(-1)],
    [WALLS.at(-1), PIECES],
  ]) {
    const sent = { walls: Array(24).fill(wall), players };
    deepEqual(readCode(writeCode(sent)), sent);
  }
});

test("a code may come as messages and keyboards leave it", () => {
  const link = `https://example.org/games/#/build/${code}`;
  for (const text of [
    link,
    `${link}/`,
    `<${link}>.`,
    link.replace("#", "%23"),
    `Look what Mia built: ${link} Have fun!`,
    `The code is "${code}".`,
    `\ufeff ${code.toUpperCase()}\r\n`,
    code.replace("-", "–"),
    code.replace("-", "\u2011"),
    code.replace(/(.{4})/g, "$1 "),
    code.replace(/(.{9})/, "$1\n"),
    code.replace(/(.{9})/, "$1\u200b"),
  ])
    deepEqual(readCode(text), house, text);
});

test("a code that is cut anywhere says so", () => {
  for (let end = 1; end < code.length; end++) {
    throws(() => readCode(`https://example.org/#/build/${code.slice(0, end)}`), {
      key: "bad_code.cut_short",
    });
  }
});

test("a code from a newer release says so, whatever its length", () => {
  for (const text of ["h2-a", `h2${code.slice(2)}`, "h10-"]) {
    throws(() => readCode(text), { key: "bad_code.newer" });
  }
});

test("no slip in one place, and no swap of neighbours, gives another house", () => {
  const slips = ["", "hello", `${code}0`];
  for (let at = 3; at < code.length; at++) {
    for (let digit = 0; digit < 36; digit++) {
      slips.push(code.slice(0, at) + digit.toString(36) + code.slice(at + 1));
    }
    if (at > 3) slips.push(code.slice(0, at - 1) + code[at] + code[at - 1] + code.slice(at + 1));
  }
  for (const slip of slips.filter((it) => it !== code)) {
    throws(() => readCode(slip), { key: "bad_code.mistyped" }, slip);
  }
});
