// The back end of the static site: tables run in a worker of this page, and are saved in this browser.

import { inPages } from "../pages";
import { putBack } from "./copies";
import { Python } from "./python";
import { refusal } from "./refusals";
import { Releases } from "./releases";
import { Session } from "./session";
import * as store from "./store";

/** Enough for Python to see that a file is too large for a record, without reading all of a film. */
const MOST_READ = 2 ** 24;

let listener: import("../../types").BackendListener;
let running: Python | undefined;
let releases: Releases;
let tabs: BroadcastChannel | undefined;
const sessions: Map<string, Session> = new Map();
let askedToPersist = false;

function python() {
  if (!running || running.stopped) running = new Python(listener);
  return running;
}

function session(id: string) {
  const found =
    sessions.get(id) ??
    new Session(id, {
      python,
      cannotSave: () => listener.cannotSave(),
      tellTabs: () => tabs?.postMessage({ id }),
    });
  sessions.set(id, found);
  return found;
}

async function begin(call: "create" | "import", details: object, file?: Uint8Array) {
  releases.busy();
  const made = await python().call(call, details, file);
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
  await session(id).begin(made);
  // Only now is there something to lose; Firefox puts this question to the user.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  return id;
}

function unsavedRows() {
  return [...sessions.values()].flatMap(({ unsaved, row }) => (unsaved && row ? [row] : []));
}

/** What is in storage, and what only this tab has. */
async function allRows() {
  const rows = [...(await store.rows().catch(() => [])), ...unsavedRows()];
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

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

export const backend: import("../../types").Backend = {
  hasServer: false,

  start(backendListener) {
    listener = backendListener;
    releases = new Releases();
    // Someone who has begun to choose pieces is not to be interrupted either.
    addEventListener("click", () => releases.busy(), { capture: true });
    followOtherTabs();
    store.rows().catch(() => listener.cannotSave());
    store.storeEvents.addEventListener("open", () => unsavedRows().length || listener.canSave());
    // Python gets the network first. If it fails, a newer release may be the cure.
    const keep = () => releases.keep(() => listener.offlineReady());
    python().ready.then(keep, keep);
  },

  create: (table) => begin("create", table),

  async openRecord(file) {
    const bytes = await file
      .slice(0, MOST_READ)
      .arrayBuffer()
      .catch((error) => Promise.reject(refusal("unreadable_file", error)));
    return begin("import", {}, new Uint8Array(bytes));
  },

  resolve: (game, options) => python().call("resolve", { game, options }),

  query: (game, question, given) => python().call("query", { game, question, given }),

  async linkTo(address) {
    const url = new URL(`./${address}`, location.href).href;
    const { generate } = await import("lean-qr");
    return { url, qr: generate(url).toDataURL({ off: [255, 255, 255], scale: 8 }) };
  },

  records: (id) => session(id).glance("records"),

  copies: {
    all: async () => Promise.all((await allRows()).map(({ id }) => session(id).copy())),
    putBack: (copy) => putBack(copy, python()),
  },

  async saved() {
    return (await allRows())
      .filter((row) => row.summary)
      .map(({ id, summary, played_at }) => ({ ...summary, id, played_at }))
      .sort((a, b) => b.played_at - a.played_at);
  },

  async forget(id) {
    await sessions.get(id)?.end();
    await store.remove(id).catch(() => listener.cannotSave());
    tabs?.postMessage({ id, forgotten: true });
  },

  async *savedPages(size) {
    yield* inPages(await this.saved(), size);
  },

  endings: (id, before) => session(id).glance("endings", { before }),

  replay: (id, number, start) => session(id).glance("replay", { number, start }),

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
    // A new release reloads the page, which would lose a game that is not saved.
    if (!unsavedRows().length) releases.rest();
  },
};
