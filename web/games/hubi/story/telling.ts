// The story around a game of Hubi: which page is shown when.

import timings from "../../../../src/boopuff/games/hubi/timings.json";
import type { Layer } from "../../../table/layer";
import { atOnce } from "../../../table/stage";
import type { Stage } from "../../../types";
import { label } from "../../../ui/words";
import type { HubiEvent, HubiUpdate } from "../../../wire";
import { factsOf, residentArt } from "../facts";
import { roomLabel } from "../words";
import { describeEvening, eveningOf } from "./cast";
import { midnightFeast, midnightStrikes, picnic } from "./endings";
import { doorOpens, hubiIsCaught, hubiIsFound, hubiWakes, treatIsTaken } from "./moments";
import { offerTrail } from "./trail";

/** The piece that has just walked, and a friend in the room that it reached. */
function pairOf({ scenes, view: { pieces } }: HubiUpdate) {
  const walker = scenes.flatMap(({ event }) => (event.type === "move" ? [event.piece] : []))[0];
  const friend = Object.keys(pieces).find((piece) => piece !== walker && pieces[piece] === pieces[walker]);
  return [walker, friend ?? walker];
}

export const opening = (stage: Stage, update: HubiUpdate) =>
  stage.moment((layer) => treatIsTaken(stage, layer, eveningOf(update)));

/** The events whose moments are heard out. */
export const isGreat = ({ type }: { type: string }) =>
  ["door_opened", "hubi_woke", "hubi_caught", "midnight"].includes(type);

/** Fills the screen with an event, if it has a moment. */
async function moment(stage: Stage, event: HubiEvent, update: HubiUpdate) {
  const evening = eveningOf(update);
  const residentOf = (room: number) => residentArt(update.view.residents[room]);
  const seconds: Record<string, number> = timings.while_spoken;
  const timed = (show: (layer: Layer) => Promise<unknown>) =>
    stage.moment((layer) => Promise.all([show(layer), stage.pause(1000 * (seconds[event.type] ?? 0))]));
  /** It also stays for as long as its lines take. */
  const heardOut = (show: (layer: Layer) => Promise<void>) =>
    timed((layer) => Promise.all([show(layer), stage.spoken()]));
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
      return timed((layer) => hubiIsFound(stage, layer, evening, find));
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
 */
export async function withMoment(
  stage: Stage,
  event: HubiEvent,
  update: HubiUpdate,
  playOnBoard: () => Promise<unknown>,
) {
  const ends = event.type === "hubi_caught" || event.type === "midnight";
  if (ends) await playOnBoard();
  await moment(stage, event, update);
  if (!ends) await playOnBoard();
}

export async function ending(stage: Stage, update: HubiUpdate, fresh: boolean) {
  const { winners, hubi_awake } = update.view;
  const telling = fresh ? stage : atOnce(stage);
  if (winners.length) await picnic(telling, eveningOf(update));
  else await midnightFeast(telling, eveningOf(update), hubi_awake);
  offerTrail(stage, update);
}

/** The story so far, for a screen reader. */
export function describeStory(update: HubiUpdate) {
  const roomName = (room: number) => roomLabel(factsOf(update), room);
  const rooms = update.reveal?.trail.map(roomName).join("; ");
  return [...describeEvening(update), ...(rooms ? [label("hubi.story.say.trail", { rooms })] : [])];
}
