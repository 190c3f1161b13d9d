// "We place the chips": after a tip the children put them down themselves, as in the book.

import { svg } from "../../ui/draw";
import type { HubiStandingTip } from "../../wire";
import type { Facts } from "./facts";
import { ROOMS, SLOTS } from "./grid";
import type { Scenes } from "./scenes";
import type { Targets } from "./targets";
import { area } from "./targets";
import { roomLabel } from "./words";

/**
 * Resolves when every chip of `after` is down, or the children leave the rest to the page.
 * @param after The board with all its chips.
 */
export async function placeChips(scenes: Scenes, targets: Targets, after: Facts, tip: HubiStandingTip) {
  const { stage, house, motion } = scenes;
  const kind = after.chips.key.length ? "key" : "ghost";
  const places = kind === "key" ? SLOTS : ROOMS.map((room) => [room]);
  /** The places that are still without their chip. */
  const missing = new Set([...after.chips.key, ...after.chips.ghost].map(String));
  const { resolve, promise: finished } = deferred();

  function answer(place: number[]) {
    if (!tip.places.map(String).includes(String(place))) {
      for (const room of place) motion.talk(`resident ${room}`);
      return stage.reply([`hubi.chips.wrong.${kind}`, tip.line]);
    }
    if (![...after.chips.key, ...after.chips.ghost].map(String).includes(String(place))) {
      motion.rise(`chip-${kind}`, house.grid.middle(...place), 40);
      return stage.reply(["hubi.chips.ruled-out"]);
    }
    missing.delete(String(place));
    const down = (chip: number | number[]) => !missing.has(String(chip));
    const chips = { key: after.chips.key.filter(down), ghost: after.chips.ghost.filter(down) };
    scenes.putChips({ ...scenes.facts, chips });
    targets.button.drawChips(`chip-${kind}`);
    return missing.size ? stage.reply(["hubi.chips.more"]) : resolve();
  }

  function label(place: number[]) {
    const [first, second] = place.map((room) => roomLabel(stage, after, room));
    return stage.label(kind === "key" ? "hubi.chips.wall" : "hubi.chips.room", {
      first,
      second,
      room: first,
    });
  }

  const skipped = stage.skipped();
  if (skipped.aborted) return;
  const ended = new AbortController();
  const { signal } = ended;
  const button = { role: "button", tabindex: 0, "data-say": "" };
  skipped.addEventListener("abort", resolve, { signal });
  targets.button.element.addEventListener("click", resolve, { signal });
  targets.button.drawChips(`chip-${kind}`);
  targets.button.offer({
    ...button,
    "aria-label": stage.label("hubi.chips.rest"),
    "data-key": "hubi.chips.rest",
  });
  // The walls' areas are diamonds, so that any tap goes to the nearest wall.
  targets.lay(({ w, h }) =>
    places.map((place) => {
      const { x, y } = house.grid.middle(...place);
      const attributes = { ...button, "aria-label": label(place), "data-chip": place.join("-") };
      const box = { x: x - w / 2, y: y - h / 2, width: w, height: h };
      const target = area(box, { ...attributes, class: kind === "key" ? "house-diamond" : null });
      target.addEventListener("click", () => answer(place));
      return target;
    }),
  );
  house.show("offers", (grid) =>
    places.map((place) => ({
      name: `socket ${place.join("-")}`,
      layer: "walls",
      spot: kind === "key" ? { ...grid.middle(...place), size: 24 } : grid.spot(place[0], [50, 52, 74]),
      look: "",
      draw: () => [svg("circle", { class: "hubi-socket", r: 50, pathLength: 20 })],
    })),
  );
  stage.say([`hubi.chips.put.${kind}`]);
  await finished;
  ended.abort();
  stage.cut();
  targets.offer(scenes.facts, []);
  if (!missing.size) await stage.say(["hubi.chips.done"]);
}

/** `Promise.withResolvers`, which older tablets lack. */
function deferred() {
  let resolve = () => {};
  const promise: Promise<void> = new Promise((done) => {
    resolve = () => done();
  });
  return { resolve, promise };
}
