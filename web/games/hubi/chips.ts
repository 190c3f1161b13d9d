// "We place the chips": after a tip the children put them down themselves, as in the book.

import { svg } from "lit-html";
import { pause } from "../../ui/motion";
import { settings } from "../../ui/settings";
import { label } from "../../ui/words";
import type { HubiStandingTip } from "../../wire";
import type { Facts } from "./facts";
import type { Grid } from "./grid";
import { drawn } from "./house/things";
import { chipIds, type Scenes } from "./scenes";
import { area, hand, NO_OFFER, type Offer } from "./targets";
import { roomLabel } from "./words";

/** Milliseconds without a tap until the children are reminded, and how often in a row. */
const REMINDERS = { after: 15_000, most: 3 };

/** The task is kept in the browser's history, where it outlasts a reload but belongs to this table only. */
function keep(chips: { turn: number; down: string[] } | null) {
  history.replaceState({ ...history.state, chips }, "");
}

/** The chips that were down, if the page was reloaded during the task of this turn. */
export function unfinishedChips(turn: number): string[] | null {
  const kept = history.state?.chips;
  return kept?.turn === turn ? kept.down : null;
}

/**
 * Resolves when every chip is down, or the children leave the rest to the page.
 * @param chips All that are to lie on the board.
 * @param turn That of the update which brought the tip.
 */
export async function placeChips(
  scenes: Scenes,
  { chips, tip, turn }: { chips: Facts["chips"]; tip: HubiStandingTip; turn: number },
  tipSaid?: Promise<void>,
) {
  const { stage, motion } = scenes;
  const kind = chips.key.length ? "key" : "ghost";
  const { plan } = scenes.facts;
  const places = kind === "key" ? plan.slots : scenes.grid.rooms.map((room) => [room]);
  const idOf = (place: number[]) => `${kind} ${place.join("-")}`;
  const resumed = unfinishedChips(turn);
  const down = new Set(resumed);
  const missing = () => places.filter((it) => chipIds(chips).includes(idOf(it)) && !down.has(idOf(it)));
  const task = [tip.line, `hubi.chips.put.${kind}`];
  let givenUp = false;
  let pointed: number[] | undefined;
  let waiting = new AbortController();

  function withChips() {
    keep({ turn, down: [...down] });
    const key = chips.key.filter((rooms) => down.has(idOf(rooms)));
    return {
      ...scenes.facts,
      tip,
      chips: { key, ghost: chips.ghost.filter((room) => down.has(idOf([room]))) },
    };
  }

  function answer(place: number[]) {
    waiting.abort();
    pointed = undefined;
    if (down.has(idOf(place))) return motion.perkUp(idOf(place));
    if (!tip.places.map(idOf).includes(idOf(place))) {
      for (const room of place) motion.talk(`resident ${room}`);
      return stage.reply([`hubi.chips.wrong.${kind}`, tip.line]);
    }
    if (!missing().includes(place)) {
      motion.rise(`chip-${kind}`, scenes.grid.middle(...place), 40);
      return stage.reply(["hubi.chips.ruled-out"]);
    }
    down.add(idOf(place));
    scenes.putChips(withChips());
    if (missing().length) stage.reply(["hubi.chips.more"]);
  }

  function giveUp() {
    givenUp = true;
    waiting.abort();
  }

  function socket(grid: Grid, place: number[]) {
    const { x, y } = grid.middle(...place);
    const [first, second] = place.map((room) => roomLabel(scenes.facts, room));
    const name = label(kind === "key" ? "hubi.chips.wall" : "hubi.chips.room", {
      first,
      second,
      room: first,
    });
    const control = { "aria-label": name, "data-chip": place.join("-"), "data-say": "" };
    const box = { x: x - grid.w / 2, y: y - grid.h / 2, width: grid.w, height: grid.h };
    const dots = svg`<circle class="hubi-socket" r="50" pathLength="20" />`;
    return [
      drawn(`socket ${place}`, "walls", { x, y, size: kind === "key" ? 24 : 80 }, dots),
      // The walls' areas are diamonds, so that any tap goes to the nearest wall.
      area(
        `place ${place}`,
        box,
        { control, tapped: () => answer(place) },
        kind === "key" ? "area diamond" : "area",
      ),
    ];
  }

  const offer: Offer = {
    task,
    things: (grid) => [
      ...places.flatMap((place) => socket(grid, place)),
      ...(pointed ? [hand(grid.middle(...pointed), "chip")] : []),
    ],
    button: () => ({
      symbol: `chip-${kind}`,
      badge: "icon-skip",
      control: { "aria-label": label("hubi.chips.rest"), "data-key": "hubi.chips.rest", "data-say": "" },
      tapped: giveUp,
    }),
  };

  const skipped = stage.skipped();
  scenes.show(withChips());
  await tipSaid;
  if (skipped.aborted) return keep(null);
  skipped.addEventListener("abort", giveUp);
  scenes.ask(offer);
  stage.say(resumed ? task : task.slice(1));
  for (let reminded = 0; missing().length && !givenUp; ) {
    waiting = new AbortController();
    await pause(REMINDERS.after, waiting.signal);
    reminded = waiting.signal.aborted ? 0 : reminded + 1;
    if (!reminded || reminded > REMINDERS.most) continue;
    if (reminded > 1 && settings.hints) [pointed] = missing();
    scenes.ask(offer);
    if (settings.reminders) stage.reply(task);
  }
  skipped.removeEventListener("abort", giveUp);
  keep(null);
  stage.cut();
  scenes.ask(NO_OFFER);
  if (!missing().length) await stage.say(["hubi.chips.done"]);
}
