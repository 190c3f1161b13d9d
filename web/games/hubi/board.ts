// The board of Hubi: a cut-away house in the evening.

import type { Board, Stage } from "../../types";
import { settings } from "../../ui/settings";
import type { HubiEvent, HubiUpdate, HubiView } from "../../wire";
import outdoorsArt from "./art/outdoors.svg?url";
import { placeChips } from "./chips";
import type { Facts } from "./facts";
import { factsOf, revealed } from "./facts";
import { ARROW_KEYS } from "./grid";
import { HelpButton } from "./help-button";
import { House } from "./house/live";
import { HOUSE_SPRITES } from "./house/picture";
import { Outdoors } from "./outdoors";
import { Rehearsal } from "./rehearsal";
import { chipNames, Scenes } from "./scenes";
import { Speakers } from "./speakers";
import { STORY_SPRITES } from "./story/cast";
import { introduce } from "./story/introduction";
import { describeStory, ending, isGreat, opening, withMoment } from "./story/telling";
import { Targets } from "./targets";
import { describeHouse } from "./words";
import "./board.css";

export const sprites = [...HOUSE_SPRITES, ...STORY_SPRITES, outdoorsArt];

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

function moodOf({ to_move, sky, hubi_awake }: Facts) {
  if (to_move === null) return null;
  return sky === "night" ? "midnight" : hubi_awake ? "chase" : "exploring";
}

const isTip = ({ type }: HubiEvent) => type === "door_tip" || type === "hubi_tip";

/** The tip to show with a scene. The update's own waits for the scene that gives it. */
function tipAt(event: HubiEvent, { scenes, board_facts }: HubiUpdate, shown: Facts["tip"]) {
  const events = scenes.map((scene) => scene.event);
  const toCome = events.slice(events.indexOf(event) + 1);
  if (toCome.some(({ type }) => type === "hubi_moved")) return isTip(event) ? null : shown;
  return toCome.some(isTip) ? null : board_facts.tip;
}

export function createBoard(stage: Stage): Board<HubiUpdate> {
  /** From the first `show` on. */
  let latest: HubiUpdate;
  let rehearsing = false;
  /** The scene's lessons that wait for its chips. */
  let waiting: string[] = [];
  let task: string[] | null = null;

  /** Whether a child at this device puts the chips down. */
  function byHand({ seats }: HubiUpdate) {
    const childHere = stage.side.isConnected && Object.values(seats).some((seat) => seat.mine);
    return settings.placeChips && !stage.listening() && childHere;
  }

  const house = new House();
  const button = new HelpButton();
  const outdoors = new Outdoors(stage, house);
  const targets = new Targets(stage, house, button);
  const speakers = new Speakers();
  const scenes = new Scenes(stage, house, (facts) => {
    outdoors.draw(facts.sky);
    stage.mood(moodOf(facts));
    stage.tip(facts.tip && { pictures: facts.tip.pictures, say: [facts.tip.line] });
  });
  stage.root.replaceChildren(house.element);
  stage.side.replaceChildren(button.element);

  function show(update: HubiUpdate) {
    latest = update;
    speakers.follow();
    if (rehearsing) return;
    scenes.draw(revealed(factsOf(update), update.reveal));
    button.draw(scenes.facts);
  }

  async function play(event: HubiEvent, update: HubiUpdate, view: HubiView) {
    const before = scenes.facts;
    const tip = tipAt(event, update, before.tip);
    // The view may name the next piece already, but that steps forward only when it is called.
    const to_move = event.type === "turn" || view.to_move === null ? view.to_move : before.to_move;
    const after = { ...factsOf(update, { ...view, to_move }), tip };
    speakers.follow(event);
    const bare = !chipNames(before.chips).length;
    if (isTip(event) && tip && byHand(update) && bare && chipNames(view.chips).length) {
      scenes.draw({ ...before, tip });
      await stage.spoken();
      task = [tip.line, `hubi.chips.put.${view.chips.key.length ? "key" : "ghost"}`];
      await placeChips(scenes, targets, after, tip);
      task = null;
    }
    await withMoment(stage, event, update, () => scenes.play(event, after));
    if (waiting.length) await stage.say(waiting.splice(0));
  }

  return {
    keys: KEYS,
    show,
    isGreat,
    cue(_, lines, update) {
      waiting = byHand(update) ? lines.filter((line) => CHIP_LESSONS.includes(line)) : [];
      return lines.filter((line) => !waiting.includes(line));
    },
    task: () => task,
    setOff: (action) => scenes.setOff(action),
    play: async (event, update, view) => (rehearsing ? undefined : play(event, update, view)),
    offer(actions) {
      if (scenes.facts && !rehearsing) targets.offer(scenes.facts, actions);
    },
    point: (hint) => targets.point(hint.places ?? [], hint.action),
    portrait: (line, voice) => (scenes.facts ? speakers.portrait(scenes.facts, line, voice) : undefined),
    async introduce(skip) {
      targets.offer(scenes.facts, []);
      rehearsing = true;
      try {
        await introduce(stage, new Rehearsal(scenes, targets, skip), latest, skip);
      } finally {
        rehearsing = false;
        show(latest);
      }
    },
    opening: (update) => opening(stage, update),
    ending: (update, { fresh }) => ending(stage, update, fresh),
    describe: (update) => [
      ...describeHouse(stage, revealed(factsOf(update), update.reveal), (piece) =>
        stage.label(`hubi.piece.${piece}`),
      ),
      ...describeStory(stage, update),
    ],
    close() {
      house.close();
      outdoors.close();
    },
  };
}
