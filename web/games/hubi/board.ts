// The board of Hubi: a cut-away house in the evening.

import "./board.css";
import { html } from "lit-html";
import type { Board, Stage } from "../../types";
import { settings } from "../../ui/settings";
import { scene } from "../../ui/sprite";
import type { HubiEvent, HubiUpdate, HubiView } from "../../wire";
import outdoorsArt from "./art/outdoors.svg?url";
import { placeChips, unfinishedChips } from "./chips";
import { type Facts, factsOf, revealed } from "./facts";
import { ARROW_KEYS } from "./grid";
import { HUBI_CHOOSES, hidingOffer } from "./hider";
import { HOUSE_SPRITES, houseGround } from "./house/picture";
import { stacked } from "./house/things";
import { Outdoors } from "./outdoors";
import { panel } from "./panel";
import { Rehearsal } from "./rehearsal";
import { chipIds, Scenes } from "./scenes";
import { Speakers } from "./speakers";
import { STORY_SPRITES } from "./story/cast";
import { introduce } from "./story/introduction";
import { BEDTIME_SPRITES, sleepers } from "./story/sleepers";
import { describeStory, ending, isGreat, opening, withMoment } from "./story/telling";
import { moveOffer, NO_OFFER } from "./targets";
import { describeHouse } from "./words";

export const sprites = [...HOUSE_SPRITES, ...STORY_SPRITES, ...BEDTIME_SPRITES, outdoorsArt];

const KEYS = {
  ...Object.fromEntries(Object.entries(ARROW_KEYS).map(([key, action]) => [key, { action }])),
  h: { action: "help" },
  e: { ask: "exits" },
  p: { ask: "partners" },
  t: { ask: "tip" },
  w: { ask: "where" },
};

/** They point at the chips, so they wait for children who put those down themselves. */
const CHIP_LESSONS = ["hubi.lesson.key", "hubi.lesson.ghost"];

const isTip = ({ type }: { type: string }) => type === "door_tip" || type === "hubi_tip";

/** The tip to show with a scene. The update's own waits for the scene that gives it. */
function tipAt(event: HubiEvent, { scenes, board_facts }: HubiUpdate, shown: Facts["tip"]) {
  const events = scenes.map((it) => it.event);
  const toCome = events.slice(events.indexOf(event) + 1);
  if (toCome.some(({ type }) => type === "hubi_moved")) return isTip(event) ? null : shown;
  return toCome.some(isTip) ? null : board_facts.tip;
}

const standing = (update: HubiUpdate) => revealed(factsOf(update), update.reveal);

export function createBoard(stage: Stage): Board<HubiUpdate> {
  const scenes = new Scenes(stage);
  const outdoors = new Outdoors(scenes);
  const speakers = new Speakers();
  /** From the first `show` on. */
  let latest: HubiUpdate;
  let offered: string[] = [];
  let rehearsing = false;
  /** The scene's lessons that wait for its chips. */
  let waiting: string[] = [];
  /** The seekers have been told to close their eyes for the choice that is due. */
  let eyesClosed = false;

  /** Whether a child at this device puts the chips down. */
  const byHand = ({ seats }: HubiUpdate) =>
    stage.live &&
    settings.placeChips &&
    !settings.listening &&
    Object.values(seats).some((seat) => seat.mine);

  function view() {
    const { facts, offer, motion, layout } = scenes;
    const { grid, upright, style } = layout;
    const things = [...scenes.things(), ...motion.passing, ...offer.things(grid, facts)];
    return html`<div class="hubi" ?data-upright=${upright} style=${style} @pointerdown=${outdoors.poke}>
      <div class="house">${scene(grid.frame, stacked(things), houseGround(grid))}</div>
      ${panel(facts, stage.live ? offer : null)}
    </div>`;
  }

  function show(update: HubiUpdate) {
    latest = update;
    speakers.follow();
    eyesClosed &&= Boolean(update.hider?.choosing);
    if (!rehearsing) scenes.show(standing(update));
  }

  async function offer(actions: string[], hint?: { places?: number[]; action?: string }) {
    offered = actions;
    if (rehearsing) return;
    const hider = latest?.hider;
    if (!hider?.choosing) return scenes.ask(moveOffer(actions, { listening: settings.listening, hint }));
    scenes.ask(HUBI_CHOOSES);
    if (!hider.choices || !actions.length) return;
    // After a reload, or if the page was out of sight, the seekers may be looking.
    if (!eyesClosed && !hider.alone) await stage.say(hider.say ?? []);
    if (offered !== actions) return;
    eyesClosed = true;
    scenes.ask(hidingOffer(stage, hider));
  }

  async function play(event: HubiUpdate["scenes"][number]["event"], update: HubiUpdate, next: HubiView) {
    if (event.type === "hider_cue") {
      scenes.ask(event.moment === "choosing" ? HUBI_CHOOSES : NO_OFFER);
      await stage.spoken();
      eyesClosed = event.moment === "choosing" && !stage.skipped().aborted;
      return;
    }
    const before = scenes.facts;
    const tip = tipAt(event, update, before.tip);
    // The view may name the next piece already, but that steps forward only when it is called.
    const to_move = event.type === "turn" || next.to_move === null ? next.to_move : before.to_move;
    const after = { ...factsOf(update, { ...next, to_move }), tip };
    speakers.follow(event);
    const bare = !chipIds(before.chips).length;
    if (isTip(event) && tip && byHand(update) && bare && chipIds(next.chips).length) {
      await placeChips(scenes, { chips: next.chips, tip, turn: update.view.turn }, stage.spoken());
    }
    await withMoment(stage, event, update, () => scenes.play(event, after));
    if (waiting.length) await stage.say(waiting.splice(0));
  }

  return {
    keys: KEYS,
    view,
    backdrop: () => outdoors.view(),
    show,
    offer,
    isGreat,
    sleepers,
    cue(_, lines, update) {
      waiting = byHand(update) ? lines.filter((line) => CHIP_LESSONS.includes(line)) : [];
      return lines.filter((line) => !waiting.includes(line));
    },
    task: () => scenes.offer.task ?? null,
    setOff: (action) => scenes.setOff(action),
    play: async (event, update, next) => (rehearsing ? undefined : play(event, update, next)),
    point: (hint) => offer(offered, hint),
    portrait: (line, voice) => (scenes.facts ? speakers.portrait(scenes.facts, line, voice) : undefined),
    async resume(update) {
      const { chips, tip, turn } = factsOf(update);
      if (!tip || !byHand(update) || !unfinishedChips(turn)) return;
      await placeChips(scenes, { chips, tip, turn });
      await scenes.putChips(standing(update));
    },
    async introduce(skip) {
      offer([]);
      rehearsing = true;
      try {
        await introduce(stage, new Rehearsal(scenes, skip), latest, skip);
      } finally {
        rehearsing = false;
        show(latest);
      }
    },
    opening: (update) => opening(stage, update),
    ending: (update, { fresh }) => ending(stage, update, fresh),
    describe: (update) => [...describeHouse(standing(update)), ...describeStory(update)],
  };
}
