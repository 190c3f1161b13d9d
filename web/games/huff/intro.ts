// The introduction: four short lines, acted out on a table of its own, so that it is the same at any time.

import { learn } from "../../family/progress";
import { hop } from "../../table/moves";
import type { Stage } from "../../types";
import type { HuffExample, HuffUpdate } from "../../wire";
import { filled, materialOf, type Places } from "./house";
import { FIRST_FACE, type Meadow, meadowOf } from "./meadow";
import { type Built, build, puff, roll, wake } from "./moves";

const keeping = (places: Places, keeps: (place: string, element: string) => boolean): Places =>
  Object.fromEntries(
    Object.entries(places).map(([place, it]) => [place, it && keeps(place, it) ? it : null]),
  );

/** The same pigs and track, with nothing built and every pig where it begins. */
export function beginning(update: HuffUpdate): Meadow {
  const meadow = meadowOf(update);
  const { starts, house } = update.board_facts.example;
  const [toMove] = meadow.players;
  const built = Object.values(meadow.houses).flatMap((places) => filled(places).map((it) => it.element));
  const stacks = Object.entries(meadow.stacks).map(([material, stack]) => [
    material,
    [...stack, ...built.filter((element) => materialOf(element) === material)],
  ]);
  return {
    ...meadow,
    spaces: { ...starts },
    houses: Object.fromEntries(meadow.players.map((pig) => [pig, keeping(house, () => false)])),
    stacks: Object.fromEntries(stacks),
    toMove,
    origin: starts[toMove],
    pips: FIRST_FACE,
    aim: null,
  };
}

export async function introduce(stage: Stage, meadow: Meadow, example: HuffExample) {
  const [pig] = meadow.players;
  const tell = (line: string, show: () => Promise<unknown>) =>
    Promise.all([stage.say([`huff.intro.${line}`]), show()]);
  const having = (keeps: Parameters<typeof keeping>[1]): Built => ({
    houses: { ...meadow.houses, [pig]: keeping(example.house, keeps) },
    stacks: meadow.stacks,
  });

  await tell("pigs", async () => {
    for (const each of meadow.players) {
      stage.effect("oink");
      await hop(stage, `pig ${each}`, 2);
    }
  });
  await tell("die", () => roll(stage, meadow, { ...example, pig, start: example.starts[pig] }));
  await tell("build", async () => {
    for (const next of Object.keys(example.house)) {
      const after = having((place) => place === next || Boolean(meadow.houses[pig][place]));
      await build(stage, meadow, pig, after);
    }
  });
  // The first turn would say the same again.
  if (!stage.skipped().aborted) learn("huff.lesson.goal");
  await tell("wolf", async () => {
    await wake(stage, meadow, pig);
    for (const [n, falls] of example.breaths.entries()) {
      const after = having((_, element) => !falls.includes(materialOf(element)));
      await puff(stage, meadow, pig, after, n > 0);
    }
  });
}
