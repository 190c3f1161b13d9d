// A game at a table: its phases, its robots, and what each device is told.

import { deepEqual, equal } from "node:assert/strict";
import { test } from "vitest";
import { settings } from "../ui/settings";
import { seatChanges } from "./seat-changes";
import { GAME, introducing, MINE, open, pass, ROBOT, SCENE, scene, THEIRS } from "./test-rig";

const FIRST_TURN = { ...GAME, view: { turn: 1 }, scenes: [scene("turn", "greeting")] };
const END = { over: true, to_move: null, legal_actions: [], scenes: [scene("won")] };

test("a move goes through sending, scenes and the guard, and the next child is offered theirs", async () => {
  const { director, log, tap, answer } = await open(GAME);
  log.phases.length = 0;
  await tap("roll");
  await answer({ to_move: "blue", scenes: [scene("rolled", "three")] });
  await pass(500);
  deepEqual(log.phases, ["waiting", "sending", "scenes", "guarding", "waiting"]);
  deepEqual([log.sent, log.played, log.said.at(-1)], [["roll@0"], ["rolled"], "three"]);
  deepEqual([director.state.shown.to_move, director.state.offered], ["blue", ["roll"]]);
});

test("a move sets off at the tap, once, before the table has answered", async () => {
  const begun = [];
  const { log, tap } = await open(GAME, { board: { setOff: (action) => begun.push(action) } });
  for (const action of ["fly", "roll", "roll"]) await tap(action, 600);
  deepEqual([begun, log.played], [["roll"], []]);
});

test("however fast the table, a double tap does not play the next child's turn", async () => {
  const { log, tap, answer } = await open(
    { ...GAME, legal_actions: ["roll", "pass"] },
    { board: { play: async () => {} } },
  );
  await tap("roll");
  await answer();
  await pass(490);
  await tap("pass", 10);
  deepEqual(log.sent, ["roll@0"]);
  await tap("pass");
  deepEqual(log.sent, ["roll@0", "pass@1"]);
});

test("a move that lost a race is sent again after a change of seats, but not after another move", async () => {
  for (const [scenes, sent] of [
    [[], ["roll@0", "roll@1"]],
    [[scene("rolled")], ["roll@0"]],
  ]) {
    const { log, tap, push, refuse } = await open(GAME);
    await tap("roll");
    push({ scenes });
    await refuse("stale_version");
    deepEqual([log.sent, log.faults], [sent, []]);
  }
});

test("a refused move is explained and offered again", async () => {
  const { director, log, tap, refuse } = await open(GAME);
  await tap("roll", 500);
  await refuse("cannot_save");
  deepEqual([log.faults, director.state.offered], [["cannot_save"], ["roll"]]);
});

test("later news finishes the running scenes at once", async () => {
  const { director, log, push } = await open(GAME);
  push({ scenes: [scene("a"), scene("b")] });
  await pass(10);
  push({ scenes: [scene("c")] });
  await pass();
  deepEqual([log.played, director.state.shown.version], [["a", "b", "c"], 1]);
  await pass(SCENE);
  equal(director.state.shown.version, 2);
});

test("what was missed, or happened out of sight, is drawn and recapped but not played", async () => {
  for (const [version, seen] of [
    [5, true],
    [1, false],
  ]) {
    const { director, log, push } = await open(GAME, { inSight: () => seen });
    push({ version, scenes: [scene("rolled", "three")] });
    await pass();
    deepEqual([log.played, log.said, director.state.shown.version], [[], ["recap", "recap"], version]);
  }
});

test("a fault in an animation is reported, and the game goes on", async () => {
  const play = () => Promise.reject(new Error("oops"));
  const { director, log, push } = await open(GAME, { board: { play } });
  push({ scenes: [scene("rolled")] });
  await pass();
  deepEqual([log.faults, director.state.phase, director.state.shown.version], [["oops"], "waiting", 1]);
});

test("a robot waits so that a child can follow: by the pace, and longer on a guest's device", async () => {
  for (const [host, pace, wait] of [
    [true, 1, 800],
    [true, 2, 1600],
    [false, 1, 3800],
  ]) {
    const { log } = await open({ ...GAME, host, seats: { red: ROBOT, blue: MINE } }, { settings: { pace } });
    await pass(wait - 10);
    deepEqual(log.sent, []);
    await pass(10);
    deepEqual(log.sent, ["computer@0"]);
  }
});

test("a robot waits for as long as the gate or a dialog is open", async () => {
  let isOpen = false;
  const { log } = await open({ ...GAME, seats: { red: ROBOT, blue: MINE } }, { dialogOpen: () => isOpen });
  await pass(700);
  isOpen = true;
  await pass(10_000);
  deepEqual(log.sent, []);
  isOpen = false;
  await pass(300);
  deepEqual(log.sent, ["computer@0"]);
});

test("a child who waits is reminded once, and a little one gets a hint", async () => {
  const { director, log } = await open({ ...GAME, hint_due: true });
  await pass(24_990);
  deepEqual(log.said, ["recap", "hint"]);
  await pass(10);
  director.settle();
  await pass(26_000);
  deepEqual(log.said, ["recap", "hint", "page.piece.tag.red", "page.your_turn"]);
});

test("a line for the mover is said at that child's device and the host's, and never to a robot", async () => {
  for (const [host, red, told] of [
    [true, MINE, true],
    [true, THEIRS, true],
    [false, MINE, true],
    [false, THEIRS, false],
    [true, ROBOT, false],
  ]) {
    const lines = { tap_the_die: { mover: true } };
    const { log, push } = await open({ ...GAME, host, seats: { red } }, { lines });
    push({ scenes: [scene("turn", "tap_the_die", "greeting")] });
    await pass();
    deepEqual(log.said, ["recap", ...(told ? ["tap_the_die"] : []), "greeting"]);
  }
});

test("what is said to a robot about its move does not go to the child who is next, nor the other way", async () => {
  const lines = { hold_on: { mover: true }, tap_the_die: { mover: true } };
  const { log, push } = await open({ ...GAME, seats: { red: MINE, blue: ROBOT } }, { lines });
  for (const [to_move, told] of [
    ["blue", "hold_on"],
    ["red", "tap_the_die"],
  ]) {
    log.said.length = 0;
    push({ to_move, scenes: [scene("found", "hold_on"), scene("turn", "tap_the_die")] });
    await pass(2 * SCENE);
    deepEqual(log.said, [told]);
  }
});

test("the first game has the introduction, which can be skipped, and the next has the opening", async () => {
  const { director, log, push } = await open(FIRST_TURN, { board: introducing });
  deepEqual([director.state.phase, log.said], ["introduction", []]);
  director.presenter.skip();
  await pass();
  deepEqual([director.state.phase, log.said, settings.learnt], ["waiting", ["greeting"], ["intro.tag"]]);
  push({ scenes: [scene("new_game"), scene("turn", "again")] });
  await pass(SCENE);
  deepEqual([director.state.phase, log.said], ["introduction", ["greeting"]]);
  await pass(2 * SCENE);
  deepEqual([director.state.phase, log.said], ["waiting", ["greeting", "again"]]);
});

test("listening mode names the keys", async () => {
  const { log } = await open(FIRST_TURN, { settings: { listening: true } });
  deepEqual(log.said, ["tag.intro.keys", "table.keys", "table.hint_key", "greeting"]);
});

test("the keys are named before the practice that needs them", async () => {
  let saidBefore = [];
  const { director, log } = await open(GAME, {
    settings: { listening: true },
    board: {
      async introduce() {
        saidBefore = [...log.said];
      },
    },
  });
  log.said.length = 0;
  await director.presenter.introduce(true);
  deepEqual(saidBefore, ["tag.intro.keys", "table.keys", "table.hint_key"]);
});

test("the ending plays once, outlasts a change of seats, and nothing urges another game", async () => {
  const { director, log, push } = await open(GAME);
  push(END);
  await pass(SCENE);
  push({ seats: { red: MINE, blue: THEIRS } });
  await pass(SCENE - 10);
  deepEqual([director.state.phase, director.state.shown.version], ["ending", 2]);
  await pass(60_000);
  deepEqual([director.state.phase, log.endings, log.said], ["over", [true], ["recap"]]);
});

test("a skipped ending leaves the result in the caption", async () => {
  const { director, log, push } = await open(GAME);
  push(END);
  await pass(SCENE + 10);
  director.presenter.skip();
  await pass();
  deepEqual([director.state.phase, log.said], ["over", ["recap", "recap"]]);
});

test("a finished game that is opened again shows its ending at rest", async () => {
  deepEqual((await open({ ...GAME, ...END })).log.endings, [false]);
});

test("after leaving, nothing more is played or sent", async () => {
  const { director, log, push } = await open({ ...GAME, seats: { red: ROBOT } });
  push({ scenes: [scene("a"), scene("b")] });
  await pass(10);
  director.close();
  await pass(5000);
  deepEqual([log.played, log.sent, director.state.phase], [["a"], [], "closed"]);
});

test("a device is told when a piece changes hands, unless it asked for that itself", () => {
  const [held, unclaimed] = [
    { ...MINE, claimed: true },
    { ...MINE, mine: false },
  ];
  const told = (host, was, is, asked = []) =>
    seatChanges({ host, seats: { red: was } }, { host, seats: { red: is } }, asked)[0]?.change;
  equal(told(true, MINE, THEIRS), "taken");
  equal(told(true, THEIRS, MINE), "returned");
  equal(told(false, held, unclaimed), "freed");
  equal(told(false, held, ROBOT), "freed");
  equal(told(false, held, unclaimed, ["free red"]), undefined);
  equal(told(false, unclaimed, THEIRS), undefined);
});
