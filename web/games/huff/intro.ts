// The introduction: four short lines, acted out on a meadow of its own, so that it is the same at any time.

import type { Stage } from "../../types";
import type { HuffView } from "../../wire";
import { bounce, wobble } from "./antics";
import { MATERIALS, SLOTS } from "./layout";
import { Meadow } from "./meadow";
import { blowDown, breatheIn, carry, doze, roll, wake } from "./moves";

const PIPS = 2;
/** A house with some of each material. */
const SAMPLES = SLOTS.map((part, slot) => `${MATERIALS[slot % MATERIALS.length]} ${part}`);

/** The same pigs and track, with nothing built and every pig on a start space. */
function beginning(view: HuffView) {
  const { board, players } = view.options;
  const starts = board.flatMap((kind, space) => (kind === "start" ? [space] : []));
  const pile = [...view.pile, ...players.flatMap((pig) => view.pigs[pig].house)];
  const pigs = Object.fromEntries(players.map((pig, seat) => [pig, { space: starts[seat], house: [] }]));
  return { ...view, pigs, pile, to_move: players[0] };
}

export async function introduce(stage: Stage, evening: import("./evening").Evening, view: HuffView) {
  const start = beginning(view);
  const meadow = new Meadow(evening, start);
  const resized = new ResizeObserver(() => meadow.resize());
  try {
    meadow.resize();
    meadow.follow(start);
    resized.observe(stage.root);
    await act({ ...stage, effect: (sound) => stage.skipped().aborted || stage.effect(sound) }, meadow);
  } finally {
    resized.disconnect();
    meadow.element.remove();
  }
}

async function act(stage: Stage, meadow: Meadow) {
  const [pig] = meadow.players;
  const tell = (line: string, show: () => Promise<unknown>) =>
    Promise.all([stage.say([`huff.intro.${line}`]), show()]);

  await tell("pigs", async () => {
    for (const each of meadow.players) {
      stage.effect("oink");
      await Promise.all([
        bounce(stage, meadow.pigs[each], 1.4, 600),
        wobble(stage, meadow.houses[each], 4, 600),
      ]);
    }
  });
  await tell("die", () => {
    const [start, { length }] = [meadow.spaces[pig] ?? 0, meadow.ring.track];
    let skipped = 0;
    const landing = () => (start + PIPS + skipped) % length;
    while (landing() !== start && Object.values(meadow.spaces).includes(landing())) skipped++;
    return roll(stage, meadow, { pig, pips: PIPS, start, space: landing(), skipped });
  });
  await tell("build", async () => {
    for (const element of SAMPLES) await carry(stage, meadow, element, null, pig);
  });
  await tell("wolf", async () => {
    await wake(stage, meadow, pig);
    for (const material of ["straw", "wood"]) {
      breatheIn(meadow, pig);
      await stage.pause(600);
      const fallen = SAMPLES.filter((element) => element.startsWith(material));
      await blowDown(stage, meadow, { victim: pig, strong: material === "wood", fallen });
    }
    await doze(stage, meadow);
  });
}
