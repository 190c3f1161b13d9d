// The board of Hubi: a cut-away house in the evening.

/** @import { Board, Stage } from "../../types" */
/** @import { HubiEvent, HubiUpdate, HubiView } from "../../wire" */
/** @import { Facts } from "./facts.js" */
import { DIORAMA_STYLE } from "../../page/diorama.js";
import { settings } from "../../page/settings.js";
import { placeChips } from "./chips.js";
import { factsOf, revealed } from "./facts.js";
import { ARROW_KEYS } from "./grid.js";
import { HelpButton } from "./help-button.js";
import { House } from "./house/live.js";
import { HOUSE_SPRITES } from "./house/picture.js";
import { Outdoors } from "./outdoors.js";
import { Rehearsal } from "./rehearsal.js";
import { chipNames, Scenes } from "./scenes.js";
import { Speakers } from "./speakers.js";
import { STORY_SPRITES } from "./story/cast.js";
import { introduce } from "./story/introduction.js";
import { describeStory, ending, isGreat, opening, withMoment } from "./story/telling.js";
import { Targets } from "./targets.js";
import { describeHouse } from "./words.js";

export const sprites = [...HOUSE_SPRITES, ...STORY_SPRITES, "games/hubi/art/outdoors.svg"];
export const styles = ["games/hubi/board.css", DIORAMA_STYLE];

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

/** @param {Facts} facts */
function moodOf({ to_move, sky, hubi_awake }) {
  if (to_move === null) return null;
  return sky === "night" ? "midnight" : hubi_awake ? "chase" : "exploring";
}

/** @param {HubiEvent} event */
const isTip = ({ type }) => type === "door_tip" || type === "hubi_tip";

/**
 * The tip to show with a scene. The update's own waits for the scene that gives it.
 * @param {HubiEvent} event
 * @param {HubiUpdate} update
 * @param {Facts["tip"]} shown
 */
function tipAt(event, { scenes, aids }, shown) {
  const events = scenes.map((scene) => scene.event);
  const toCome = events.slice(events.indexOf(event) + 1);
  if (toCome.some(({ type }) => type === "hubi_moved")) return isTip(event) ? null : shown;
  return toCome.some(isTip) ? null : aids.tip;
}

/**
 * @param {Stage} stage
 * @returns {Board<HubiUpdate>}
 */
export function createBoard(stage) {
  /** From the first `show` on. @type {HubiUpdate} */
  let latest;
  let rehearsing = false;
  /** The scene's lessons that wait for its chips. @type {string[]} */
  let waiting = [];
  /** @type {string[] | null} */
  let task = null;

  /** Whether a child at this device puts the chips down. @param {HubiUpdate} update */
  function byHand({ seats }) {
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

  /** @param {HubiUpdate} update */
  function show(update) {
    latest = update;
    speakers.follow();
    if (rehearsing) return;
    scenes.draw(revealed(factsOf(update), update.reveal));
    button.draw(scenes.facts);
  }

  /**
   * @param {HubiEvent} event
   * @param {HubiUpdate} update
   * @param {HubiView} view
   */
  async function play(event, update, view) {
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
