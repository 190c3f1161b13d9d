// @vitest-environment happy-dom
// Save everything and Restore, on the static site's back end.

import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { test, vi } from "vitest";
import { fillStorage, newTab, readDatabase, sample, shortGames, sit } from "../../backends/worker/test-rig";

vi.setConfig({ testTimeout: 60_000 });

const fileOf = (content) => new Blob([typeof content === "string" ? content : JSON.stringify(content)]);

async function newPhone() {
  const { backend } = await newTab();
  const { makeBackup, restoreBackup } = await import("./backup-file");
  return {
    backend,
    save: () => makeBackup(backend, () => {}),
    restore: (content, progress = () => {}) =>
      restoreBackup(backend, content instanceof Blob ? content : fileOf(content), progress),
  };
}

test("a backup counts games and houses, holds no secret, and comes back the same", async () => {
  const phone = await newPhone();
  await (await shortGames(phone.backend)).send("help", "play again", "help", "play again");
  await phone.backend.create({ game: "compass", options: {} });
  for (const kind of ["house", "person"])
    await phone.backend.items.put({ kind, id: "a", version: 0, body: sample("house-2") });
  localStorage.setItem("boopuff.1.owner-key", "secret");
  const { text, counts } = await phone.save();
  deepEqual([counts, text.includes("secret")], [{ games: 3, houses: 1, failed: 0 }, false]);
  const album = await phone.backend.album(0, 12);

  vi.stubGlobal("indexedDB", new IDBFactory());
  const other = await newPhone();
  deepEqual(await other.restore(text), counts);
  deepEqual([(await other.save()).text, await other.backend.album(0, 12)], [text, album]);
});

test.each([
  ["backup-1", { games: 2, houses: 1, failed: 0 }],
  ["backup-2", { games: 2, houses: 1, failed: 0 }],
])("the kept %s restores, and a second time changes nothing", async (name, counts) => {
  const phone = await newPhone();
  deepEqual(await phone.restore(sample(name)), counts);
  equal(JSON.parse(localStorage.getItem("boopuff.settings")).language, "de");
  const before = await readDatabase();
  deepEqual([await phone.restore(sample(name)), await readDatabase()], [counts, before]);
});

test("storage that does not answer is a refusal, and not an empty file", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(() => new IDBOpenDBRequest());
  const phone = await newPhone();
  const saving = rejects(phone.save(), { code: "no_storage" });
  await vi.advanceTimersByTimeAsync(10_000);
  await saving;
});

test("what differs is kept beside what is here, and what has gone on here stays", async () => {
  const phone = await newPhone();
  const backup = sample("backup-1");
  const [hubi, huff] = backup.tables;
  await phone.restore({ ...backup, tables: [{ ...hubi, entries: hubi.entries.slice(0, 1) }] });
  await phone.restore(backup);
  await (await sit(phone.backend, hubi.id))("help");
  const newer = JSON.parse(backup.storage["boopuff.house.k1z9"]);
  newer.walls[1] = "solid";
  const storage = { "boopuff.house.k1z9": JSON.stringify(newer) };
  for (const _ of [1, 2])
    await phone.restore({ ...backup, storage, tables: [hubi, { ...huff, id: hubi.id }] });
  const { tables, items } = JSON.parse((await phone.save()).text);
  deepEqual(
    tables.map(({ id, entries }) => [id, entries.length]),
    [
      [hubi.id, 4],
      [`${hubi.id}-2`, 1],
      [huff.id, 1],
    ],
  );
  deepEqual(items.map(({ id }) => id).sort(), ["k1z9", "k1z9-2"]);
});

test("what is damaged, or finds no room, is counted as left out", async () => {
  const phone = await newPhone();
  const backup = sample("backup-1");
  const [hubi] = backup.tables;
  const tables = [{ ...hubi, id: "damaged", entries: [{ action: "fly" }] }, null, hubi];
  const storage = { "boopuff.house.k1z9": backup.storage["boopuff.house.k1z9"].slice(0, 50) };
  const items = [{ kind: "house", id: "a", body: { ...sample("house-2"), walls: "cut" } }, null];
  deepEqual(await phone.restore({ ...backup, tables, storage, items }), { games: 1, houses: 0, failed: 5 });
  fillStorage();
  deepEqual(await phone.restore(backup), { games: 1, houses: 0, failed: 2 });
});

test("a game that is damaged here comes back from the file", async () => {
  const phone = await newPhone();
  const { Refused } = await import("../../backends/refused");
  vi.spyOn(phone.backend.copies, "read").mockRejectedValueOnce(new Refused({ code: "damaged_table" }));
  const backup = sample("backup-1");
  deepEqual(await phone.restore(backup), { games: 2, houses: 1, failed: 0 });
  ok((await phone.backend.copies.ids()).includes(`${backup.tables[0].id}-2`));
});

test("a restore counts as it goes, houses first, and a page that is opened after a part of it knows", async () => {
  const phone = await newPhone();
  const steps = [];
  await phone.restore(sample("backup-1"), (done, total) => steps.push([done, total, { ...localStorage }]));
  deepEqual(
    steps.map(([done, total]) => `${done}/${total}`),
    ["0/4", "1/4", "2/4", "3/4"],
  );
  vi.resetModules();
  const { restoreMark } = await import("./restore-mark");
  ok(!restoreMark.wasCutShort());
  for (const [name, text] of Object.entries(steps[3][2])) localStorage.setItem(name, text);
  ok(restoreMark.wasCutShort());
});

test("a wrong file is named for what it is", async () => {
  const phone = await newPhone();
  const backup = sample("backup-1");
  for (const [content, code] of [
    ["", "bad_backup"],
    ["null", "bad_backup"],
    [JSON.stringify(backup).slice(0, -40), "bad_backup"],
    [{ ...backup, boopuff_backup: 3 }, "newer_format"],
    [sample("record-1-hubi"), "is_record"],
    ["SQLite format 3\0", "is_server_backup"],
  ])
    await rejects(phone.restore(content), { code });
  const { openRecord } = await import("./records");
  await rejects(openRecord(phone.backend, fileOf(backup)), { code: "is_backup" });
  deepEqual(await phone.backend.saved(1), []);
});

test("a person who has played since the backup is not doubled", async () => {
  const { backend, save, restore } = await newPhone();
  const zoe = await backend.items.put({ kind: "person", id: "zoe", version: 0, body: sample("person-1") });
  const { text } = await save();
  const later = await backend.items.put({ ...zoe, body: { ...zoe.body, winsBelow: { "hubi.2": 9 } } });
  await restore(text);
  deepEqual(await backend.items.list("person"), [later]);
});
