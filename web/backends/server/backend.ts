// The back end whose tables run on the server that served this page.

import { menu } from "../../ui/menu";
import type * as Wire from "../../wire";
import { RetriedItems } from "../items";
import { nullIf, Refused } from "../refused";
import type { Backend, Copies, Item, ItemKind, Items, TableCopy } from "../types";
import { unsaved } from "../unsaved";
import { askTable, heldKey, keepToken, readAddress, workingKey } from "./access";
import { request, tablePath } from "./http";
import { keys } from "./keys";
import { ServerTable } from "./table";

const askAsOwner = async <T>(method: string, path: string, body?: object) =>
  request<T>(method, path, { token: await heldKey(), body });

const askSaved = <T>(list: string) => askAsOwner<T>("POST", `api/saved/${list}`, { tokens: keys.tokens() });

const askItems = async <T>(method: string, path: string, body?: object) =>
  request<T>(method, `api/items/${path}`, { token: await heldKey(), deviceKey: keys.device(), body });

const itemPath = (kind: ItemKind, id: string) => `${kind}/${encodeURIComponent(id)}`;
const copyPath = (id: string) => `api/backup/tables/${encodeURIComponent(id)}`;

const items: Items = {
  async list<Body>(kind: ItemKind) {
    const all: Item<Body>[] = [];
    for (;;) {
      const page = await askItems<Wire.ItemPage>("GET", `${kind}?offset=${all.length}`);
      all.push(...(page.items as Item<Body>[]));
      if (!page.more) return all;
    }
  },
  // An id that no item can have is a bad request.
  get: <Body>(kind: ItemKind, id: string) =>
    askItems<Item<Body>>("GET", itemPath(kind, id)).catch(nullIf("not_found", "bad_request")),
  put: ({ kind, id, version, body }) => askItems("PUT", itemPath(kind, id), { version, body }),
  delete: (kind, id) => askItems("DELETE", itemPath(kind, id)),
};

const copies: Copies = {
  ids: async () => (await askAsOwner<Wire.TableIds>("GET", "api/backup/tables")).ids,
  read: (id) => askAsOwner<TableCopy & { games: number }>("GET", copyPath(id)).catch(nullIf("unknown_table")),
  write: ({ id, played_at, setup, entries, ended }, known) =>
    askAsOwner("PUT", copyPath(id) + (known === undefined ? "" : `?version=${known}`), {
      played_at,
      setup,
      entries,
      ended,
    }),
};

export const backend: Backend = {
  hasServer: true,

  start(listener) {
    unsaved.reportTo(listener);
    readAddress();
    // A link that is opened in a tab that shows this page already only changes the fragment.
    addEventListener("popstate", readAddress);
    addEventListener("hashchange", readAddress);
    listener.progress(1);
  },

  betweenGames() {},

  resolve: (game, options) => request("POST", `api/games/${game}/resolve`, { body: { options } }),

  query: (game, question, given) => request("POST", `api/games/${game}/query/${question}`, { body: given }),

  create: async (table) => keepToken(await request("POST", "api/tables", { body: table })),

  async openRecord(file) {
    if (file.size > menu.max_record_bytes) {
      const message = "This file is too large for a record.";
      throw new Refused({ code: "record_too_large", message, values: { most: menu.max_record_bytes / 1e6 } });
    }
    return keepToken(await request("POST", "api/records", { body: file }));
  },

  connect: (id, listener) => new ServerTable(id, listener),

  async forget(id) {
    // The host and the owner delete the table. A guest only leaves it, which frees its seats.
    const attempts = [
      { path: tablePath(id), token: keys.token(id) },
      { path: tablePath(id), token: keys.owner() },
      { path: `${tablePath(id)}/devices/me`, token: keys.token(id) },
    ];
    for (const { path, token } of attempts) {
      const deleted = () => request("DELETE", path, { token }).then(() => true);
      if (token && (await deleted().catch(nullIf("unknown_table", "wrong_token", "not_allowed")))) break;
    }
    keys.setToken(id, null);
  },

  saved: async (limit) => (await askSaved<Wire.Summaries>(`tables?limit=${limit}`)).tables,

  unfinished: async () => (await askSaved<Wire.Summaries>("unfinished")).tables,

  album: (offset, limit) => askSaved(`album?offset=${offset}&limit=${limit}`),

  records: async (id) => (await askTable<Wire.Records>("GET", id, "/records")).records,

  replay: (id, number, start) => askTable("GET", id, `/album/${number}?start=${start}`),

  items: new RetriedItems(items),

  copies,

  async linkTo(address) {
    // The server needs only the start, and the rest may be a secret.
    const { url } = await request<Wire.Link>("POST", "api/links", { body: { address: "#" } });
    return url && url.slice(0, -1) + address;
  },

  ownerKey: workingKey,
};
