// A stand-in at a table. Like the real device it takes a press at any time, and decides itself what that cuts short.
// It has no clock or ears of its own, so the page tells it when time is up and when it has finished speaking.

import type { StandIn, Update } from "../types";
import { pause } from "../ui/motion";
import type { Driver } from "./parts";

/** A stand-in that follows no game has a new table after so many presses. */
const PRESSES_AT_A_TABLE = 500;

/** Whether a stand-in's table can be left behind. One that is used for ever grows slow to open. */
export function isUsedUp({ followsGame }: StandIn, update: Update) {
  if (!followsGame) return update.version >= PRESSES_AT_A_TABLE;
  return "board_facts" in update && Object(update.board_facts).finished === true;
}

export function standInDriver({ isSpeaking }: Pick<StandIn, "isSpeaking">): Driver {
  /** When it wants its tick, by the wall clock, which runs on while a phone sleeps. */
  let tick = { version: -1, at: 0 };

  return {
    tapEndsSpeech: false,
    guardsTurns: false,
    tellsStory: false,
    follows: (before, update) => update.version === before.version + 1,
    offers: (update) => update.legal_actions,
    accepts: ({ latest }, action) => latest.legal_actions.includes(action),
    isForPosition: () => false,
    hasEnded: () => false,
    linesFor: (_, lines) => lines,

    async wait(director, waiting) {
      const update = director.state.latest;
      const { version } = update;
      if (update.tick_in != null) {
        if (version !== tick.version) tick = { version, at: Date.now() + 1000 * update.tick_in + 50 };
        pause(tick.at - Date.now(), waiting).then(() => director.prompt("tick", waiting));
      }
      await director.parts.voice.quiet();
      if (isSpeaking?.(update)) await director.prompt("speech ended", waiting);
    },
  };
}
