// @vitest-environment happy-dom
// Building, keeping and playing houses, on the static site's back end and the real rules.

import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { test, vi } from "vitest";
import { fillStorage, newTab, sample, untilSaved } from "../../../backends/worker/test-rig";

vi.setConfig({ testTimeout: 60_000 });

const TEAM = ["green", "red"];
const OLD = sample("house-1");

async function newBuilder() {
  const tab = await newTab();
  const { backend } = tab;
  const box = await backend.query("hubi", "box", {});
  (await import("../../../ui/menu")).menu.games.hubi = { box };
  const houses = await import("./houses");
  const { Draft } = await import("./draft");
  const open = async (house = houses.newHouse({ walls: [], players: TEAM })) =>
    new Draft(backend, house, await houses.judge(backend, house.body));
  const kept = async () => (await houses.keptHouses(backend)).houses;
  const rest = { ...houses, ...(await import("./playing")), ...(await import("./old-houses")) };
  return { ...rest, tab, backend, box, open, kept };
}

async function finished({ open }) {
  const draft = await open();
  await draft.fill();
  return draft;
}

async function sitAt(backend, id) {
  const seat = {};
  await new Promise((seated) => {
    const table = backend.connect(id, {
      update: (update) => seated(Object.assign(seat, update)),
      status() {},
    });
    seat.send = (action) => table.send(action, seat.version);
  });
  return seat;
}

function seeded(seed) {
  return (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
}

test("each wall is played between the two rooms where it is drawn", async () => {
  const { backend, box, open, beginGame } = await newBuilder();
  const { furnished, newGrid } = await import("./pictures");
  const { WAYS } = await import("../grid");
  const [grid, pick, tried] = [newGrid(), seeded(20), new Set()];
  for (let round = 0; round < 8; round++) {
    const draft = await open();
    await draft.change({ players: Object.keys(box.plan.corners) });
    const placed = new Map();
    while (!draft.verdict.finished) {
      const slot = pick(box.plan.slots.filter((it) => !draft.wallAt(it)));
      const wall = placed.size
        ? pick(Object.keys(box.walls).filter((it) => it !== "door" && draft.left(it)))
        : "door";
      const before = furnished(grid, draft.built, null).map(({ id }) => id);
      await draft.put(slot, wall);
      const { x, y } = furnished(grid, draft.built, null).find(
        ({ id }) => id.startsWith("wall") && !before.includes(id),
      );
      placed.set(`${x} ${y}`, wall);
      // Taking a wall out after an unfair one leaves no dead end.
      for (const out of draft.verdict.problem ? [slot, pick(draft.built.walls.slice(1))?.rooms ?? slot] : [])
        await draft.put(out, null);
    }
    const seat = await sitAt(backend, await beginGame(backend, await draft.hide(), "hubi", draft.built));
    for (let move = 0; move < 40 && !seat.over; move++) {
      const [piece, way] = [seat.view.to_move, pick(seat.legal_actions.filter((it) => it in WAYS))];
      const from = grid.middle(seat.view.pieces[piece]);
      const beyond = (far) => ({ x: from.x + WAYS[way].x * far, y: from.y + WAYS[way].y * far });
      const place = `${beyond(50).x} ${beyond(50).y}`;
      await seat.send(way);
      const wall = placed.get(place);
      const found = seat.view.walls.find(
        ({ rooms }) => Object.values(grid.middle(...rooms)).join(" ") === place,
      );
      equal(found.wall.replace("open ", ""), wall);
      if (wall !== "door")
        deepEqual(grid.middle(seat.view.pieces[piece]), beyond(box.passes[wall].includes(piece) ? 100 : 0));
      tried.add(place);
    }
  }
  equal(tried.size, box.plan.slots.length);
});

test("stray taps leave a finished house as it was, until the new version is hidden", async () => {
  const builder = await newBuilder();
  const { house } = await finished(builder);
  const draft = await builder.open(house);
  const { rooms } = house.body.walls.find(({ wall }) => wall !== "door");
  await draft.put(rooms, null);
  deepEqual((await builder.kept()).map(({ body }) => body.walls.length).sort(), [23, 24]);
  equal(await draft.hide(), null);
  await draft.undo();
  deepEqual(await builder.kept(), [house]);

  await draft.put(rooms, null);
  await draft.change({ players: ["blue", ...TEAM] });
  const later = await builder.open(draft.house);
  await later.fill();
  const hidden = await later.hide();
  deepEqual([await builder.kept(), hidden.body.hidden], [[hidden], true]);
});

test("wand and undo keep the finished house, and an empty one is not kept", async () => {
  const builder = await newBuilder();
  const draft = await builder.open();
  await draft.put([5, 6], "door");
  await draft.undo();
  deepEqual(await builder.kept(), []);
  await draft.fill();
  const { house } = draft;
  await draft.undo();
  deepEqual([await builder.kept(), draft.built.walls], [[house], []]);
});

test("an old tab does not overwrite newer work, and keeps its own", async () => {
  const builder = await newBuilder();
  const fresh = await builder.open();
  await fresh.put([5, 6], "door");
  const [old, older] = [await builder.open(fresh.house), await builder.open(fresh.house)];
  await fresh.fill();
  await old.put([0, 1], "free");
  await older.put([5, 6], null);
  deepEqual((await builder.kept()).map(({ body }) => body.walls.length).sort(), [2, 24]);
  deepEqual(await builder.backend.items.get("house", fresh.house.id), fresh.house);
});

test("quick taps are stored in order", async () => {
  const builder = await newBuilder();
  const draft = await builder.open();
  await Promise.all([
    draft.put([5, 6], "door"),
    draft.put([0, 1], "free"),
    draft.undo(),
    draft.put([1, 2], "solid"),
  ]);
  deepEqual(
    (await builder.kept()).map(({ body }) => body.walls.map(({ wall }) => wall)),
    [["door", "solid"]],
  );
});

test("a house of format 1 moves over, and leaves its old place only when it is stored", async () => {
  const text = JSON.stringify(OLD.stored);
  const damaged = { "boopuff.house.kcut": text.slice(0, 40), "boopuff.house.knew": '{"format":9}' };
  for (const entry of Object.entries({ ...damaged, [OLD.name]: text })) localStorage.setItem(...entry);
  const full = await newBuilder();
  const makeRoom = fillStorage();
  await full.moveOldHouses(full.backend);
  equal(localStorage.getItem(OLD.name), text);
  makeRoom();
  await untilSaved(full.tab);

  const builder = await newBuilder();
  equal(await builder.moveOldHouses(builder.backend), 2);
  deepEqual(
    Object.keys(localStorage)
      .filter((name) => name.includes("house"))
      .sort(),
    Object.keys(damaged),
  );
  const [house, ...others] = await builder.kept();
  deepEqual([house.id, house.body.hidden, others], ["k1x9a2", true, []]);
  equal((await builder.judge(builder.backend, house.body)).finished.code, OLD.code);
});

test("a house that comes twice is kept once, and a damaged one spoils no other", async () => {
  const { backend, receive, keptHouses } = await newBuilder();
  const house = await receive(backend, OLD.code);
  deepEqual(await receive(backend, `Look: http://192.168.1.5:4824/#/build/${OLD.code}.`), house);
  await rejects(receive(backend, OLD.code.slice(0, -1)), { key: "bad_code.cut_short" });
  await backend.items.put({ kind: "house", id: "bad", version: 0, body: { format: 2 } });
  deepEqual(await keptHouses(backend), { houses: [house], unreadable: 1 });
});

test("a hidden house knows its unfinished games, and opens when one has ended", async () => {
  const { backend, receive, beginGame, gamesIn, openIfPlayed, kept } = await newBuilder();
  const house = await receive(backend, OLD.code);
  const compass = await beginGame(backend, house, "compass", { players: TEAM });
  const table = await beginGame(backend, house, "hubi", { players: TEAM });
  const [played] = await kept();
  deepEqual((await gamesIn(backend, played)).map(({ id }) => id).sort(), [table, compass].sort());
  equal((await sitAt(backend, compass)).view.compass.switch, 1);
  ok((await openIfPlayed(backend, played)).body.hidden);

  const short = await backend.create({ game: "hubi", options: { midnight: 1 } });
  await (await sitAt(backend, short)).send("help");
  equal(
    (await openIfPlayed(backend, { ...played, body: { ...played.body, tables: [short] } })).body.hidden,
    false,
  );
});

test("the tray holds as many of each wall as the rules say", async () => {
  const { box, open } = await newBuilder();
  box.walls.solid = 7;
  const draft = await open();
  deepEqual(Object.fromEntries(Object.keys(box.walls).map((wall) => [wall, draft.left(wall)])), box.walls);
});
