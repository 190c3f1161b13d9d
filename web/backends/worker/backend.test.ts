// @vitest-environment happy-dom
// What the static site stores, and what it does when storage fails.

import { deepEqual, equal, rejects } from "node:assert/strict";
import { test, vi } from "vitest";
import {
  calls,
  fillStorage,
  newTab,
  putDatabase,
  readDatabase,
  sample,
  shortGames,
  sit,
  untilSaved,
} from "./test-rig";

vi.setConfig({ testTimeout: 60_000 });

const house = (id, body = { name: id }) => ({ kind: "house", id, version: 0, body });
const bodies = async ({ backend }) => (await backend.items.list("house")).map(({ body }) => body.name).sort();
const places = ({ pictures }) => pictures.map(({ table, ending }) => [table, ending.number]);

test("an old tab cannot overwrite a newer house", async () => {
  const [one, other] = [(await newTab()).backend.items, (await newTab()).backend.items];
  const first = await one.put(house("a"));
  await other.put({ ...first, body: { name: "finished" } });
  await rejects(one.put({ ...first, body: { name: "half" } }), { code: "stale_version" });
  deepEqual(await one.get("house", "a"), { ...house("a", { name: "finished" }), version: 2 });
  deepEqual([await one.get("person", "a"), await one.list("person")], [null, []]);
  await one.delete("house", "a");
  deepEqual(await other.list("house"), []);
});

test("a game that ends while storage is full is stored once there is room, with no further move", async () => {
  const tab = await newTab();
  const { id, send } = await shortGames(tab.backend);
  const makeRoom = fillStorage();
  await send("help");
  deepEqual([tab.warned, places(await tab.backend.album(0, 12))], [true, [[id, 0]]]);
  deepEqual(await tab.backend.unfinished(), []);
  makeRoom();
  await untilSaved(tab);
  deepEqual(places(await (await newTab()).backend.album(0, 12)), [[id, 0]]);
});

test("the warning stays until the last house is stored, and building goes on meanwhile", async () => {
  const tab = await newTab();
  const { items } = tab.backend;
  const makeRoom = fillStorage();
  const first = await items.put(house("a"));
  const second = await items.put({ ...first, body: { name: "a, later" } });
  await items.put(house("b"));
  await items.put(house("c"));
  await items.delete("house", "c");
  await vi.advanceTimersByTimeAsync(5000);
  deepEqual([tab.warned, second.unsaved, await bodies(tab)], [true, true, ["a, later", "b"]]);
  makeRoom();
  await untilSaved(tab);
  equal((await items.put({ ...second, body: { name: "a, last" } })).unsaved, undefined);
  deepEqual(await bodies(await newTab()), ["a, last", "b"]);
});

test("unsaved work that another tab has overtaken is kept beside that tab's", async () => {
  const [tab, other] = [await newTab(), await newTab()];
  const id = await tab.backend.create({ game: "hubi", options: {} });
  const first = await tab.backend.items.put(house("a"));
  const send = await sit(tab.backend, id);
  const makeRoom = fillStorage();
  await send("help", "help");
  await tab.backend.items.put({ ...first, body: { name: "mine" } });
  makeRoom();
  await (await sit(other.backend, id))("help");
  await other.backend.items.put({ ...first, body: { name: "theirs" } });
  await untilSaved(tab);
  deepEqual(await bodies(other), ["mine", "theirs"]);
  deepEqual((await other.backend.saved(9)).map(({ turn }) => turn).sort(), [2, 3]);
});

test("the album comes newest first, a page at a time, and replays only that page's games", async () => {
  const { backend } = await newTab();
  const older = await backend.create({ game: "huff", options: {} });
  const [one, two] = [await shortGames(backend), await shortGames(backend)];
  await one.send("help", "play again");
  await two.send("help");
  await one.send("help", "play again", "help");
  const all = await backend.album(0, 12);
  deepEqual(places(all), [
    [one.id, 2],
    [one.id, 1],
    [two.id, 0],
    [one.id, 0],
  ]);
  const decorations = all.pictures.map(({ ending }) => ending.decoration);
  const metOf = (kind) => [kind, [...new Set(decorations.map((each) => each[kind]))].sort()];
  deepEqual(all.met, Object.fromEntries(Object.keys(decorations[0]).map(metOf)));

  calls.length = 0;
  deepEqual(await backend.album(1, 2), { ...all, pictures: all.pictures.slice(1, 3) });
  deepEqual(await backend.album(0, 0), { ...all, pictures: [] });
  deepEqual(await backend.album(9, 2), { ...all, pictures: [] });
  deepEqual(
    (await backend.unfinished()).map(({ id }) => id),
    [older],
  );
  deepEqual(calls, ["ending", "ending"]);

  deepEqual((await backend.replay(one.id, 1, 0)).ending, all.pictures[1].ending);
  await backend.forget(one.id);
  deepEqual(places(await backend.album(0, 12)), [[two.id, 0]]);
});

test("a database of format 1 gets its album and its unfinished games, and a damaged table hides no other", async () => {
  const { backend } = await newTab();
  const { id, send } = await shortGames(backend);
  await send("help", "play again", "help");
  const pictures = (await backend.album(0, 12)).pictures.map(({ ending }) => ending);
  const { tables, entries } = (await readDatabase()).stores;
  const { unfinished: _, ...row } = { ...tables[0][1], format: 1 };
  const old = sample("browser-1");
  old.stores.tables.push([id, row], ["bad", { ...row, id: "bad", setup: {} }]);
  old.stores.entries.push(...entries);

  vi.stubGlobal("indexedDB", new IDBFactory());
  await putDatabase(old);
  const later = (await newTab()).backend;
  deepEqual(
    (await later.unfinished()).map(({ kind }) => kind),
    ["compass", "huff", "hubi"],
  );
  const album = await later.album(0, 12);
  deepEqual([album.pictures.map(({ ending }) => ending), album.unreadable], [pictures, 1]);
  calls.length = 0;
  await later.album(0, 0);
  deepEqual(calls, ["check"]);
});

test("the kept database of format 2 opens whole", async () => {
  await putDatabase(sample("browser-2"));
  const { backend } = await newTab();
  const [unfinished] = await backend.unfinished();
  const { total, pictures } = await backend.album(0, 12);
  deepEqual([total, pictures.length, (await backend.items.list("house")).length], [1, 1, 1]);
  await (await sit(backend, unfinished.id))("help");
  equal((await backend.records(unfinished.id)).length, 2);
});

test("no link is offered for an address that only this computer reaches", async () => {
  const { backend } = await newTab();
  for (const host of ["127.0.0.1:8000", "localhost", "[::1]"]) {
    happyDOM.setURL(`http://${host}/games/`);
    equal(await backend.linkTo("#/album"), null);
  }
  happyDOM.setURL("https://example.org/games/#/build");
  equal(await backend.linkTo("#/album"), "https://example.org/games/#/album");
});

test("the browser is asked to keep its storage once a house is stored, or a game restored", async () => {
  const { backend } = await newTab();
  const copy = await backend.copies.read((await shortGames(backend)).id);
  const persist = vi.fn(async () => true);
  Object.defineProperty(navigator, "storage", { value: { persist }, configurable: true });
  await (await newTab()).backend.items.put(house("a"));
  equal(persist.mock.calls.length, 1);
  await (await newTab()).backend.copies.write({ ...copy, id: "restored" });
  equal(persist.mock.calls.length, 2);
});
