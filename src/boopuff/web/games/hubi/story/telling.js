// The story around a game of Hubi: which page is shown when.

/** @import { Stage } from "../../../types" */
/** @import { HubiEvent, HubiUpdate } from "../../../wire" */
import { atOnce } from "../../../table/puppets.js";
import { factsOf, residentArt } from "../facts.js";
import { roomLabel } from "../words.js";
import { describeEvening, eveningOf } from "./cast.js";
import { midnightFeast, midnightStrikes, picnic } from "./endings.js";
import { doorOpens, hubiIsCaught, hubiIsFound, hubiWakes, treatIsTaken } from "./moments.js";
import { showTrail } from "./trail.js";

/**
 * The piece that has just walked, and a friend in the room that it reached.
 * @param {HubiUpdate} update
 */
function pairOf({ scenes, view: { pieces } }) {
  const walker = scenes.flatMap(({ event }) => (event.type === "move" ? [event.piece] : []))[0];
  const friend = Object.keys(pieces).find((piece) => piece !== walker && pieces[piece] === pieces[walker]);
  return [walker, friend ?? walker];
}

/**
 * @param {Stage} stage
 * @param {HubiUpdate} update
 */
export const opening = (stage, update) =>
  stage.moment((layer) => treatIsTaken(stage, layer, eveningOf(update)));

/** The events whose moments are heard out. @param {HubiEvent} event */
export const isGreat = ({ type }) => ["door_opened", "hubi_woke", "hubi_caught", "midnight"].includes(type);

/**
 * Fills the screen with an event, if it has a moment.
 * @param {Stage} stage
 * @param {HubiEvent} event
 * @param {HubiUpdate} update
 */
async function moment(stage, event, update) {
  const evening = eveningOf(update);
  const residentOf = (/** @type {number} */ room) => residentArt(update.view.residents[room]);
  /** It stays for as long as its lines take. @param {(layer: HTMLElement) => Promise<void>} show */
  const heardOut = (show) => stage.moment((layer) => Promise.all([show(layer), stage.spoken()]));
  switch (event.type) {
    case "door_opened": {
      const [pusher, partner] = pairOf(update);
      return heardOut((layer) => doorOpens(stage, layer, { pusher, partner }));
    }
    case "hubi_woke":
      return heardOut((layer) => hubiWakes(stage, layer, evening));
    case "hubi_found": {
      // He is found many times in a game, so this one is short, and the board is back before he has finished speaking.
      const find = { finder: event.piece, room: event.room, resident: residentOf(event.room) };
      return stage.moment((layer) => hubiIsFound(stage, layer, evening, find));
    }
    case "hubi_caught": {
      const hold = { holders: pairOf(update), resident: residentOf(event.room) };
      return heardOut((layer) => hubiIsCaught(stage, layer, evening, hold));
    }
    case "midnight":
      return heardOut((layer) => midnightStrikes(stage, layer, evening, update.view.hubi_awake));
  }
}

/**
 * Plays an event on the board, and its moment if it has one. The board comes second, to show where it happened;
 * but the end of the game leads straight on to the ending.
 * @param {Stage} stage
 * @param {HubiEvent} event
 * @param {HubiUpdate} update
 * @param {() => Promise<unknown>} playOnBoard
 */
export async function withMoment(stage, event, update, playOnBoard) {
  const ends = event.type === "hubi_caught" || event.type === "midnight";
  if (ends) await playOnBoard();
  await moment(stage, event, update);
  if (!ends) await playOnBoard();
}

/**
 * @param {Stage} stage
 * @param {HubiUpdate} update
 * @param {boolean} fresh
 */
export async function ending(stage, update, fresh) {
  const { winners, hubi_awake } = update.view;
  if (fresh && winners.length) await picnic(stage, eveningOf(update));
  else if (fresh) await midnightFeast(stage, eveningOf(update), hubi_awake);
  await showTrail(fresh ? stage : atOnce(stage), update);
}

/**
 * The story so far, for a screen reader.
 * @param {Stage} stage
 * @param {HubiUpdate} update
 */
export function describeStory(stage, update) {
  const { label } = stage;
  const roomName = (/** @type {number} */ room) => roomLabel(stage, factsOf(update), room);
  const rooms = update.reveal?.trail.map(roomName).join("; ");
  return [...describeEvening(label, update), ...(rooms ? [label("hubi.story.say.trail", { rooms })] : [])];
}
