// Houses and people, in the browser's database.

import { staleItem } from "../items";
import type { Item, ItemKind, Items } from "../types";
import { askToPersist, transact } from "./database";

const bare = <Body>({ kind, id, version, body }: Item) => ({ kind, id, version, body: body as Body });

export const items: Items = {
  async list<Body>(kind: ItemKind) {
    const found = await transact("readonly", (all) => all.objectStore("items").index("kind").getAll(kind));
    return found.sort((a, b) => b.changed_at - a.changed_at).map(bare<Body>);
  },

  async get<Body>(kind: ItemKind, id: string) {
    const found = await transact("readonly", (all) => all.objectStore("items").get([kind, id]));
    return found ? bare<Body>(found) : null;
  },

  async put(item) {
    askToPersist();
    const next = { ...item, version: item.version + 1 };
    const stored = await transact("readwrite", async (all) => {
      const store = all.objectStore("items");
      const old = await store.get([item.kind, item.id]);
      if (old && old.version !== item.version) return false;
      return store.put({ ...next, changed_at: Date.now() / 1000 });
    });
    if (!stored) throw staleItem(item.kind);
    return next;
  },

  delete: (kind, id) => transact("readwrite", (all) => all.objectStore("items").delete([kind, id])),
};
