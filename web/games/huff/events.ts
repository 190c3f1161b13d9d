// How each event is acted out.

import { hop, rock } from "../../table/moves";
import type { Stage } from "../../types";
import { settings } from "../../ui/settings";
import type { Spot } from "../../ui/sprite";
import type { HuffBlewEvent, HuffBuiltEvent, HuffEvent, HuffRolledEvent, HuffUpdate } from "../../wire";
import { showBlow, splitLines } from "./blow";
import { missing } from "./house";
import { type Meadow, spotsOf } from "./meadow";
import { build, carryOff, moveIn, PATIENCE, puff, roll, takeOff, wake } from "./moves";

/** These say their lines themselves, each when its picture has been seen. */
export const SAY_THEIR_OWN = ["rolled", "blew", "built"];

export interface Act {
  stage: Stage;
  meadow: Meadow;
  update: HuffUpdate;
  lines: string[];
  /** The pigs that walked by themselves last time. */
  walkers: Set<string>;
  /** Where the child had the element that is played. */
  card?: Spot;
}

async function walk({ stage, meadow, update, lines, walkers }: Act, event: HuffRolledEvent) {
  const byHand = stage.live && update.seats[event.pig]?.mine && !settings.listening;
  const patience = walkers.has(event.pig) ? PATIENCE.short : PATIENCE.long;
  if (await roll(stage, meadow, event, lines, byHand ? patience : 0)) walkers.delete(event.pig);
  else walkers.add(event.pig);
}

async function blow({ stage, meadow, update, lines }: Act, { victim, strong }: HuffBlewEvent) {
  const { houses, stacks } = update.board_facts;
  const lost = missing(meadow.houses[victim], houses[victim]);
  const script = {
    ...splitLines(lines),
    pig: victim,
    house: meadow.houses[victim],
    falling: lost.map(({ place }) => place),
    strong,
    hopeless: lines.includes("huff.puffed_out"),
    variation: update.view.turn,
  };
  const shown = await showBlow(stage, script, () => Object.assign(meadow, { houses, stacks, aim: null }));
  if (!shown) return puff(stage, meadow, victim, update.board_facts, strong);
  const { pile } = spotsOf(meadow, stage);
  carryOff(stage, meadow, lost, () => ({ x: pile.x, y: -pile.size, size: pile.size / 2 }));
}

/** At the game's end the wolf tries the finished house, and fails. */
async function finish({ stage, meadow, lines }: Act, { pig, game_over }: HuffBuiltEvent) {
  if (!game_over) return void (await Promise.all([moveIn(stage, meadow, pig), stage.say(lines)]));
  const [hooray, lastTry, ...result] = lines;
  await Promise.all([moveIn(stage, meadow, pig), stage.say([hooray])]);
  const { [pig]: house, ...neighbours } = meadow.houses;
  const rhyme = [lastTry, "huff.rhyme_huff", "huff.rhyme_blow"];
  const script = { pig, house, neighbours, rhyme, result: [...result, "huff.tea.invite"] };
  await showBlow(stage, { ...script, falling: [], strong: false, hopeless: true, variation: 0 }, () => {});
}

export function actOut(act: Act, event: HuffEvent): Promise<unknown> | undefined {
  const { stage, meadow, update, card } = act;
  switch (event.type) {
    case "turn":
      Object.assign(meadow, { toMove: event.pig, origin: update.board_facts.origin, aim: null });
      return hop(stage, `pig ${event.pig}`);
    case "rolled":
      return walk(act, event);
    case "choosing":
      return event.stage === "wolf" ? wake(stage, meadow, update.board_facts.aim) : undefined;
    case "took":
    case "stole":
      return build(stage, meadow, event.pig, update.board_facts, card);
    case "removed":
      return takeOff(stage, meadow, event.victim, update.board_facts, card);
    case "passed":
    case "no_choice":
      return rock(stage, `pig ${event.pig}`, 9);
    case "blew":
      return blow(act, event);
    case "built":
      return finish(act, event);
  }
}
