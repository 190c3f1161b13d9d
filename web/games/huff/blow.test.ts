// @vitest-environment happy-dom
// No word gives a blow's result before the picture does.

import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "vitest";
import { createStage } from "../../table/stage";
import { drawNow, mount } from "../../ui/render";
import { showBlow } from "./blow";
import { placed } from "./house";

const RHYME = ["hold on", "huff", "blow"];
const all = (name) => [...document.querySelectorAll(`[data-${name}]`)].map((it) => it.dataset[name]);

/** Plays a blow, and returns what was on show at each line and each pause. */
async function watch(script, seen = (_) => {}) {
  const { signal } = new AbortController();
  const real = createStage({ skipped: () => signal, size: () => ({ width: 1024, height: 700 }) }, signal);
  const frames = [];
  const look = async (said) => {
    drawNow();
    const [[wolf], [face]] = [all("look"), all("face")];
    frames.push({ said, wolf, face, fallen: all("fallen"), standing: all("element") });
    seen(frames.at(-1));
  };
  const still = async () => {};
  const stage = { ...real, say: ([line]) => look(line), pause: () => look(), animate: still, effect: still };
  mount(document.body, real.layers);
  const house = placed(["straw window", "wood window", "brick door"]);
  const usual = { pig: "red", house, rhyme: RHYME, result: ["result"], hopeless: false, variation: 0 };
  await showBlow(stage, { ...usual, ...script }, () => {});
  return frames;
}

const WEAK = { strong: false, falling: ["window 1"] };
const STRONG = { strong: true, falling: ["window 1", "window 2"] };
const resultOf = (frames) => frames.findIndex(({ said }) => said === "result");

test("the wolf swells with each line, and the result is said after the fall and the pig's surprise", async () => {
  const frames = await watch(STRONG);
  const spoken = frames.filter(({ said }) => said).map(({ said, wolf, fallen }) => [said, wolf, fallen]);
  deepEqual(spoken, [
    ["hold on", "wolf-inhale", []],
    ["huff", "wolf-swollen", []],
    ["blow", "wolf-bursting", []],
    ["result", "wolf", ["straw window", "wood window"]],
  ]);
  const before = frames[resultOf(frames) - 1];
  deepEqual([before.face, before.standing], ["gasps", ["brick door"]]);
  equal(frames.at(-1).face, "laughs");
});

test("a weak breath looks like a strong one until the wood goes", async () => {
  const [weak, strong] = [await watch(WEAK), await watch(STRONG)];
  const woodGoes = strong.findIndex(({ fallen }) => fallen.length === 2);
  deepEqual(weak.slice(0, woodGoes), strong.slice(0, woodGoes));
  deepEqual(strong[woodGoes - 1].fallen, ["straw window"]);
  deepEqual(weak.at(-1).standing, ["wood window", "brick door"]);
});

test("bricks leave the wolf out of breath, and an empty house gets a joke with no rhyme", async () => {
  const bricks = await watch({ house: placed(["brick door"]), falling: [], hopeless: true });
  equal(bricks[resultOf(bricks) - 1].wolf, "wolf-puffed");
  const empty = await watch({ house: placed([]), falling: [], rhyme: [] });
  deepEqual(empty.map(({ said, wolf }) => [said, wolf]).slice(0, 2), [
    [undefined, "wolf-blow"],
    ["result", "wolf-content"],
  ]);
});

test("after a tap the result is said once, when the scene has gone", async () => {
  const frames = await watch(
    STRONG,
    ({ said }) => said === "huff" && document.querySelector(".moment > button").click(),
  );
  const results = frames.filter(({ said }) => said === "result");
  equal(results.length, 1);
  ok(!results[0].wolf);
});
