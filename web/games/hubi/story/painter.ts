// A finished game of Hubi in the album: its picture, and its replay with Hubi in sight.

import { label } from "../../../ui/words";
import type { Ending, HubiReveal, HubiUpdate, HubiView, ReplayStep } from "../../../wire";
import houseArt from "../art/house.svg?url";
import { describeEvening, dressed, eveningOf, STORY_SPRITES } from "./cast";
import { lastPicture } from "./endings";

export const sprites = [...STORY_SPRITES, houseArt];

/** The album hands a game only its own endings and steps. */
const ofHubi = (ending: Ending) => ending as unknown as Pick<HubiUpdate, "view" | "decoration">;

export function picture(ending: Ending) {
  const { winners, hubi_awake } = ofHubi(ending).view;
  return lastPicture(eveningOf(ofHubi(ending)), { won: winners.length > 0, awake: hubi_awake });
}

export const words = (ending: Ending) => describeEvening(ofHubi(ending)).join(" ");

export const decoration = (kind: string, name: string) => ({
  look: kind === "costume" ? dressed("ghost", name) : [`${kind}-${name}`],
  words: label(`hubi.story.${kind}.${name}`),
});

export function inSight(step: ReplayStep, before: ReplayStep | null): HubiUpdate {
  const update = step.update as HubiUpdate;
  const withHubi: (view: HubiView, when: ReplayStep) => HubiView = (view, { secrets }) => ({
    ...view,
    hubi_seen: secrets.hubi as HubiReveal["hubi"],
  });
  // Until he wakes or moves in this step, he is where he was before it.
  const goes = update.scenes.findIndex(
    ({ event }) => event.type === "hubi_woke" || event.type === "hubi_moved",
  );
  const scenes = update.scenes.map((scene, n) =>
    scene.view ? { ...scene, view: withHubi(scene.view, before && n < goes ? before : step) } : scene,
  );
  return { ...update, scenes, view: withHubi(update.view, step) };
}
