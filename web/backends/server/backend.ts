// The back end whose tables run on the server that served this page.

import type { Backend, BackendListener, SavedTable } from "../../types";
import { inPages } from "../pages";
import { Refused, request, tablePath } from "./http";
import { keys } from "./keys";
import { ServerTable } from "./table";

const MAX_RECORD_BYTES = 16_000_000;
const OWNER_LINK = /^#key=([\w-]+)$/;
const INVITATION_LINK = /^#\/table\/([\w-]+)\/join\/([\w-]+)$/;

let page: BackendListener | undefined;
/** Invitations that are not traded yet, by table. */
const invitations: Map<string, { invitation: string; trade?: Promise<void> }> = new Map();
/** Settles when the key of the last owner's link has been tried. */
let keyTried = Promise.resolve();

/** Takes a key or an invitation out of the address, so that it is not bookmarked or shown. */
function readAddress() {
  const [, key] = OWNER_LINK.exec(location.hash) ?? [];
  const [, id, invitation] = INVITATION_LINK.exec(location.hash) ?? [];
  if (key) keyTried = takeKey(key);
  if (id) invitations.set(id, { invitation });
  if (key || id)
    history.replaceState(null, "", location.pathname + location.search + (id ? `#/table/${id}` : ""));
}

/** A wrong link must not cost this browser the right key. */
async function takeKey(key: string) {
  const old = keys.owner();
  keys.setOwner(key);
  if (!old || old === key) return;
  await request("GET", "api/tables?limit=1", { token: key }).catch((error) => {
    if (error.code === "wrong_token") keys.setOwner(old);
  });
}

function keep({ id, token }: { id: string; token: string }) {
  if (!keys.setToken(id, token)) page?.cannotSave();
  return id;
}

/** Trades an invitation for a token, unless this device has one that still works. */
async function join(id: string, invitation: string) {
  const token = keys.token(id);
  const works = token && (await succeeds(request("GET", `${tablePath(id)}/summary`, { token })));
  if (!works) keep(await request("POST", `${tablePath(id)}/devices`, { body: { invitation } }));
  invitations.delete(id);
}

/** False if the table is gone, or the token may not do that. */
async function succeeds(asked: Promise<unknown>) {
  try {
    await asked;
    return true;
  } catch (error) {
    if (error instanceof Refused && [403, 404].includes(error.status)) return false;
    throw error;
  }
}

/** This device's token for a table: its own, one for its invitation, or the owner's key. */
async function tokenFor(id: string) {
  const invited = invitations.get(id);
  if (invited) {
    invited.trade ??= join(id, invited.invitation).finally(() => delete invited.trade);
    await invited.trade;
  }
  await keyTried;
  return keys.token(id) ?? keys.owner();
}

/** Every table of the server, or null without its owner's key. */
async function ownersTables(query = "limit=500"): Promise<SavedTable[] | null> {
  await keyTried;
  const token = keys.owner();
  try {
    return token ? (await request("GET", `api/tables?${query}`, { token })).tables : null;
  } catch (error) {
    // Another data folder may be served at this address today, so the key is kept.
    if (error instanceof Refused && error.code === "wrong_token") return null;
    throw error;
  }
}

async function heldTable(id: string): Promise<SavedTable[]> {
  try {
    return [await request("GET", `${tablePath(id)}/summary`, { token: keys.token(id) })];
  } catch (error) {
    if (error instanceof Refused && error.status > 0) return [];
    throw error;
  }
}

export const backend: Backend = {
  hasServer: true,

  start(listener) {
    page = listener;
    readAddress();
    // A link that is opened in a tab that shows this page already only changes the fragment.
    addEventListener("popstate", readAddress);
    addEventListener("hashchange", readAddress);
    listener.progress(1);
  },

  async create(table) {
    return keep(await request("POST", "api/tables", { body: table }));
  },

  async openRecord(file) {
    if (file.size > MAX_RECORD_BYTES) {
      const message =
        "This is larger than the 16 MB that a record may have. Check that it is the right file.";
      throw new Refused({ code: "record_too_large", message });
    }
    return keep(await request("POST", "api/records", { body: file }));
  },

  resolve: (game, options) => request("POST", `api/games/${game}/resolve`, { body: { options } }),

  query: (game, question, given) => request("POST", `api/games/${game}/query/${question}`, { body: given }),

  linkTo: (address) => request("POST", "api/links", { body: { address } }),

  async records(id) {
    return (await request("GET", `${tablePath(id)}/records`, { token: await tokenFor(id) })).records;
  },

  async saved() {
    const tables = (await ownersTables()) ?? (await Promise.all(keys.tables().map(heldTable))).flat();
    return tables.sort((a, b) => b.played_at - a.played_at);
  },

  async forget(id) {
    // The host and the owner delete the table. A guest only leaves it, which frees its seats.
    const attempts = [
      { path: tablePath(id), token: keys.token(id) },
      { path: tablePath(id), token: keys.owner() },
      { path: `${tablePath(id)}/devices/me`, token: keys.token(id) },
    ];
    for (const { path, token } of attempts) {
      if (token && (await succeeds(request("DELETE", path, { token })))) break;
    }
    keys.setToken(id, null);
  },

  async *savedPages(size) {
    const pageAt = (offset: number) => ownersTables(`limit=${size}&offset=${offset}`);
    let tables = await pageAt(0);
    // Tokens are kept in no order, so without the owner's key all their tables must be asked.
    if (!tables) return yield* inPages(await this.saved(), size);
    // A page is short of any table that cannot be read, so only an empty one is the last.
    for (let offset = size; tables?.length; offset += size) {
      yield tables;
      tables = await pageAt(offset);
    }
  },

  async endings(id, before) {
    const path = `${tablePath(id)}/album${before === undefined ? "" : `?before=${before}`}`;
    return (await request("GET", path, { token: await tokenFor(id) })).endings;
  },

  replay: async (id, number, start) =>
    request("GET", `${tablePath(id)}/album/${number}?start=${start}`, { token: await tokenFor(id) }),

  connect: (id, listener) => new ServerTable(id, () => tokenFor(id), listener),

  betweenGames() {},
};
