// Tabs of the static site without a browser: the real back end and rules, on an IndexedDB in memory.

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { afterAll, afterEach, beforeEach, vi } from "vitest";
import { startPython } from "./test-python";

const cpython = startPython();
afterAll(cpython.stop);

/** The names of the calls that Python has had. */
export const calls = [];

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("BroadcastChannel", undefined);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  localStorage.clear();
  calls.length = 0;
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

export const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}.json`, "utf8"));

/** A newly loaded page. `tab.warned` is whether it says that something is not saved. */
export async function newTab() {
  vi.resetModules();
  const { Refused } = await import("../refused");
  class Python {
    ready = Promise.resolve();
    async call(...parts) {
      calls.push(parts[0]);
      const { result, refusal } = await cpython.call(...parts);
      if (refusal) throw new Refused(refusal);
      return result;
    }
  }
  vi.doMock("./python", () => ({ Python }));
  const { backend } = await import("./backend");
  const tab = { backend, warned: false };
  backend.start({
    cannotSave: () => Object.assign(tab, { warned: true }),
    canSave: () => Object.assign(tab, { warned: false }),
  });
  return tab;
}

/** Returns the function that makes room again. */
export function fillStorage() {
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  return () => put.mockRestore();
}

/** Lets time pass until the tab has stored all of its work. */
export async function untilSaved(tab) {
  while (tab.warned) {
    await vi.advanceTimersByTimeAsync(1000);
    await new Promise(setImmediate);
  }
}

/** Resolves to the function that sends commands to a table. */
export async function sit(backend, id) {
  let version = 0;
  const table = await new Promise((seated, lost) => {
    const connected = backend.connect(id, {
      update(update) {
        version = update.version;
        seated(connected);
      },
      status: (status, refusal) => status === "lost" && lost(refusal),
    });
  });
  return async (...actions) => {
    for (const action of actions) await table.send(action, version);
  };
}

/** A table whose every game ends with the first "help". */
export async function shortGames(backend) {
  const id = await backend.create({ game: "hubi", options: { midnight: 1 } });
  return { id, send: await sit(backend, id) };
}

/** Puts a kept sample of the database in place, as its release wrote it. */
export async function putDatabase({ version, stores }) {
  const { openDB } = await import("idb");
  if (version > 1) await (await newTab()).backend.saved(1);
  const database = await openDB("boopuff", version, {
    upgrade(made) {
      made.createObjectStore("tables", { keyPath: "id" });
      made.createObjectStore("entries");
    },
  });
  for (const [name, pairs] of Object.entries(stores))
    for (const [key, value] of pairs) await database.put(name, value, name === "entries" ? key : undefined);
  database.close();
}

export async function readDatabase() {
  const database = await (await import("idb")).openDB("boopuff");
  const stores = {};
  for (const name of database.objectStoreNames) {
    const values = await database.getAll(name);
    stores[name] = (await database.getAllKeys(name)).map((key, at) => [key, values[at]]);
  }
  database.close();
  return { version: database.version, stores };
}
