// A game at a table: turns are taken in order, and while it waits the page moves for robots, hints and reminds.

import { pause } from "../ui/motion";
import { settings } from "../ui/settings";
import { words } from "../ui/words";
import type { Director } from "./director";
import type { Driver } from "./parts";
import { seatToMove } from "./state";

const THINKING = 800;
/** Added by a guest, so that the host's device sets the pace while it is there. */
const GUEST_WAITS_FOR_HOST = 3000;
const LONGEST_READING = 9000;
const REMIND_AFTER = 25_000;

export function gameDriver(): Driver {
  /** The versions at which a hint and a reminder last came by themselves. */
  const given = { hint: -1, reminder: -1 };

  async function help(director: Director, waiting: AbortSignal) {
    const { voice, screen } = director.parts;
    const update = director.state.latest;
    const { version, kind, to_move } = update;
    if (update.hint_due && settings.hints && given.hint !== version) {
      given.hint = version;
      await hint(director).catch(() => {});
    }
    await pause(REMIND_AFTER, waiting);
    await voice.quiet();
    if (waiting.aborted || !settings.reminders || screen.dialogOpen() || given.reminder === version) return;
    given.reminder = version;
    await voice.say([`page.piece.${kind}.${to_move}`, "page.your_turn"], { aside: true });
  }

  return {
    tapEndsSpeech: true,
    guardsTurns: true,
    tellsStory: true,
    hint,
    // What happened while this device was away comes as a changed view with no scenes.
    follows: (before, { version, scenes, view }) =>
      version === before.version + 1 &&
      (scenes.length > 0 || JSON.stringify(view) === JSON.stringify(before.view)),
    offers(update) {
      if (update.hider?.choices) return [...Object.keys(update.hider.choices), "chance"];
      return seatToMove(update)?.mine ? update.legal_actions : [];
    },
    accepts: ({ offered }, action) => offered.includes(action),
    isForPosition: ({ offered }, action) =>
      [...offered, "take back", "play afresh", "next level"].includes(action),
    hasEnded: (update) => update.over,

    // The host's device speaks for all in the room; a guest's, for its own child. A robot needs no telling.
    linesFor(update, lines) {
      const seat = seatToMove(update);
      const addressed = !seat || seat.mine || (update.host && !seat.bot);
      return addressed ? lines : lines.filter((key) => !words.catalogue.lines[key]?.mover);
    },

    async wait(director, waiting) {
      await director.parts.voice.quiet();
      if (waiting.aborted) return;
      const seat = seatToMove(director.state.latest);
      if (seat?.bot) await moveForRobot(director, waiting);
      else if (seat?.mine) await help(director, waiting);
    },
  };
}

async function hint(director: Director) {
  const { table, board, voice } = director.parts;
  const { latest, offered } = director.state;
  const task = board.task?.();
  if (task) return voice.reply(task);
  if (!offered.length) return;
  const answer = await table.ask("hint");
  if (latest !== director.state.latest || !director.state.offered.length) return;
  board.point?.(answer);
  await voice.reply(answer.say);
}

/** The robot waits so that a child can follow, and longer where captions must be read. */
async function moveForRobot(director: Director, waiting: AbortSignal) {
  const { voice, screen } = director.parts;
  const reading = voice.isMuted() ? voice.recentTime() : 0;
  const wait = director.state.latest.host
    ? Math.min(0.6 * reading, LONGEST_READING)
    : reading + GUEST_WAITS_FOR_HOST;
  await pause((THINKING + wait) * settings.pace, waiting);
  while (screen.dialogOpen() && !waiting.aborted) await pause(300, waiting);
  await director.prompt("computer", waiting);
}
