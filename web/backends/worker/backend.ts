// The back end of the static site: tables run in a worker of this page, and are saved in this browser.

import { newId } from "../../ui/ids";
import { menu } from "../../ui/menu";
import type { Summary } from "../../wire";
import { RetriedItems } from "../items";
import { refusal } from "../refused";
import type { Backend, BackendListener, Copies } from "../types";
import { unsaved } from "../unsaved";
import { FinishedGames } from "./album";
import { canGoOn, databaseEvents, FORMAT, type Row } from "./database";
import { items } from "./items";
import { Python } from "./python";
import { Releases } from "./releases";
import { Session } from "./session";
import * as store from "./store";

const THIS_COMPUTER = /^(127\.[\d.]+|(.*\.)?localhost|\[::1\]|0\.0\.0\.0)$/;

let listener: BackendListener;
let running: Python | undefined;
let releases: Releases;
let tabs: BroadcastChannel | undefined;
const sessions: Map<string, Session> = new Map();
const finished = new FinishedGames(python, () => [...sessions.values()].flatMap(({ games }) => games));

function python() {
  if (!running || running.stopped) running = new Python(listener);
  return running;
}

const tellTabs = (id: string) => tabs?.postMessage({ id });

function session(id: string) {
  const found = sessions.get(id) ?? new Session(id, { python, tellTabs });
  sessions.set(id, found);
  return found;
}

async function begin(call: "create" | "import", details: object, file?: Uint8Array) {
  releases.busy();
  const id = newId();
  await session(id).begin(await python().call(call, { ...details, id }, file));
  return id;
}

const unsavedRows = () => [...sessions.values()].flatMap(({ unsaved, row }) => (unsaved && row ? [row] : []));

/** Rows from storage, and those that only this tab has. Newest first. */
async function withUnsaved(stored: Promise<Row[]>) {
  const found = await stored.catch((error) => (unsavedRows().length ? [] : Promise.reject(error)));
  const rows = [...found, ...unsavedRows()].filter((row) => row.summary);
  return [...new Map(rows.map((row) => [row.id, row])).values()].sort((a, b) => b.played_at - a.played_at);
}

const summaryOf = ({ id, summary, played_at }: Row): Summary => ({ ...summary, id, played_at });

const copies: Copies = {
  ids: async () => [...new Set([...(await store.ids()), ...unsavedRows().map(({ id }) => id)])],

  async read(id) {
    const open = sessions.get(id);
    const { row, entries } = open?.unsaved ? open : await store.read(id);
    if (!row) return null;
    const ended = (await finished.at(id)).map((game) => game.ended_at);
    const games = ended.length + Number(Boolean(row.record) && canGoOn(row));
    return { id, played_at: row.played_at, setup: row.setup, entries: [...entries], ended, games };
  },

  async write({ id, played_at, setup, entries, ended }, known = 0) {
    const changes = await python().call<store.Changes>("check", { id, setup, entries });
    const { summary, record } = changes;
    const row = { format: FORMAT, id, version: entries.length, played_at, setup, summary, record };
    if (!(await store.write(row, entries, store.gamesOf(row, changes, ended), known)))
      throw refusal("stale_version");
    tellTabs(id);
  },
};

function followOtherTabs() {
  try {
    tabs = new BroadcastChannel("boopuff tables");
    tabs.onmessage = ({ data }) =>
      data.forgotten ? sessions.get(data.id)?.end() : sessions.get(data.id)?.follow();
  } catch {
    // Saving still finds out that another tab has moved.
  }
  // A tab that was frozen has missed its messages.
  document.addEventListener("visibilitychange", () => {
    for (const each of sessions.values()) each.follow();
  });
}

export const backend: Backend = {
  hasServer: false,

  start(backendListener) {
    listener = backendListener;
    releases = new Releases();
    // Someone who has begun to choose pieces is not to be interrupted either.
    addEventListener("click", () => releases.busy(), { capture: true });
    followOtherTabs();
    unsaved.reportTo(listener);
    store.newestRows(0).catch(() => listener.cannotSave());
    databaseEvents.addEventListener("open", () => unsaved.any() || listener.canSave());
    // Python gets the network first. If it fails, a newer release may be the cure.
    const keep = () => releases.keep(() => listener.offlineReady());
    python().ready.then(keep, keep);
  },

  create: (table) => begin("create", table),

  async openRecord(file) {
    // Enough for Python to see that it is too large, without reading all of a film.
    const bytes = await file
      .slice(0, menu.max_record_bytes + 1)
      .arrayBuffer()
      .catch((error) => Promise.reject(refusal("unreadable_file", error)));
    return begin("import", {}, new Uint8Array(bytes));
  },

  resolve: (game, options) => python().call("resolve", { game, options }),

  query: (game, question, given) => python().call("query", { game, question, given }),

  linkTo: async (address) =>
    THIS_COMPUTER.test(location.hostname) ? null : new URL(`./${address}`, location.href).href,

  ownerKey: async () => null,

  saved: async (limit) => (await withUnsaved(store.newestRows(limit))).slice(0, limit).map(summaryOf),

  async unfinished() {
    const rows = (await withUnsaved(store.unfinishedRows())).filter(canGoOn).map(summaryOf);
    return rows.filter((table) => table === rows.find(({ kind }) => kind === table.kind));
  },

  album: (offset, limit) => finished.album(offset, limit),

  records: async (id) => (await finished.at(id)).map((game) => game.record),

  replay: (id, number, start) => finished.replay(id, number, start),

  async forget(id) {
    await sessions.get(id)?.end();
    await store.remove(id).catch(() => listener.cannotSave());
    tabs?.postMessage({ id, forgotten: true });
  },

  items: new RetriedItems(items),

  copies,

  connect(id, tableListener) {
    releases.busy();
    const table = session(id);
    return {
      send: (action, version) => table.send(action, version),
      ask: (question) => table.look("ask", { question }),
      record: () => table.look("export"),
      invite: async () => null,
      close: table.join(tableListener),
    };
  },

  betweenGames() {
    // A new release reloads the page, which would lose whatever is not saved.
    if (!unsaved.any()) releases.rest();
  },
};
