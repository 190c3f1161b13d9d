// A director among fakes, on a fake clock. The log holds all that it asked of them.

import { vi } from "vitest";
import { remember } from "../ui/settings";
import { words } from "../ui/words";
import { Director } from "./director";
import { gameDriver } from "./game-driver";
import { standInDriver } from "./stand-in-driver";

export const SCENE = 400;
export const MINE = { bot: null, little: false, claimed: false, mine: true };
export const THEIRS = { ...MINE, claimed: true, mine: false };
export const ROBOT = { ...MINE, bot: "child", mine: false };

export const scene = (type, ...say) => ({ event: { type }, say });

/** Lets so many milliseconds pass, ten at a time, so that what one timer starts can set the next. */
export async function pass(milliseconds = 0) {
  for (let left = milliseconds; left >= 0; left -= 10) {
    await new Promise(setImmediate);
    if (left > 0) vi.advanceTimersByTime(10);
  }
}

/** Takes `SCENE` milliseconds, unless it is skipped. */
const perform = (skip) =>
  new Promise((done) => {
    if (skip.aborted) done();
    skip.addEventListener("abort", done);
    setTimeout(done, SCENE);
  });

export const GAME = {
  kind: "tag",
  version: 0,
  to_move: "red",
  legal_actions: ["roll"],
  view: { turn: 2 },
  over: false,
  host: true,
  scenes: [],
  seats: { red: MINE, blue: MINE },
  hint_due: false,
};
const { seats: _, ...SEATLESS } = GAME;
export const STAND_IN = { ...SEATLESS, kind: "buzzer", legal_actions: ["up", "down"], tick_in: null };

/** Opens a table at `first`, and lets it come to rest. */
export async function open(
  first,
  { settings = {}, lines = {}, board = {}, inSight = () => true, dialogOpen = () => false } = {},
) {
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
  remember({
    pace: 1,
    tapGuard: 500,
    hints: true,
    reminders: true,
    listening: false,
    learnt: [],
    ...settings,
  });
  words.catalogue.lines = lines;
  const log = { sent: [], said: [], played: [], phases: [], faults: [], endings: [] };
  const unanswered = [];
  const say = async (keys) => void log.said.push(...keys);
  const nothing = () => {};

  const director = new Director(first, {
    driver: first.seats ? gameDriver() : standInDriver({ isSpeaking: ({ view }) => view.speaking }),
    table: {
      send(action, version) {
        log.sent.push(`${action}@${version}`);
        return new Promise((resolve, reject) => unanswered.push({ resolve, reject }));
      },
      ask: async (question) => ({ say: [question] }),
    },
    board: {
      show: nothing,
      offer: nothing,
      play(event) {
        log.played.push(event.type);
        return perform(director.presenter.skipped);
      },
      ...board,
    },
    voice: { say, reply: say, cut: nothing, hush: nothing, quiet: async () => {}, isMuted: () => false },
    screen: {
      render: ({ phase }) => phase === log.phases.at(-1) || log.phases.push(phase),
      drawn: nothing,
      ending(_, { fresh, skip }) {
        log.endings.push(fresh);
        return perform(skip);
      },
      refused: (error) => log.faults.push(error.code),
      fault: (error) => log.faults.push(error.message),
      ownFrame: async () => {},
      inSight,
      dialogOpen,
    },
  });

  /** The table's next update: the last one, with these changes. */
  function push(changes = {}) {
    const { latest } = director.state;
    director.receive({ ...latest, version: latest.version + 1, scenes: [], ...changes });
  }
  /** The table accepts the oldest command. */
  async function answer(changes = { scenes: [scene("moved")] }) {
    push(changes);
    unanswered.shift().resolve();
    await pass();
  }
  async function refuse(code) {
    unanswered.shift().reject({ code });
    await pass();
  }
  async function tap(action, wait = 0) {
    director.act(action);
    await pass(wait);
  }

  director.start();
  await pass();
  return { director, log, push, answer, refuse, tap };
}

export const introducing = { introduce: perform, opening: (_, skip) => perform(skip) };
