// Houses of format 1 were kept in localStorage, and are so in the backups of that time.

import { alike } from "../../../backends/items";
import { nullIf } from "../../../backends/refused";
import type { Backend } from "../../../backends/types";
import { newId } from "../../../ui/ids";
import { ask, type House } from "./houses";

const PREFIX = "boopuff.house.";

/** The item for an entry of localStorage, not yet stored. Null if it is no house; rejects if it is damaged. */
export async function adoptOldHouse(backend: Backend, name: string, text: string): Promise<House | null> {
  if (!name.startsWith(PREFIX)) return null;
  const body = await ask(backend, "migrate", { stored: JSON.parse(text) });
  return { kind: "house", id: name.slice(PREFIX.length), version: 0, body };
}

async function move(backend: Backend, name: string) {
  const { items } = backend;
  const house = await adoptOldHouse(backend, name, localStorage[name]);
  if (!house) return;
  // Its id is taken if it was moved before, perhaps by another tab, or if a backup brought another version.
  let kept = await items.put<object>(house).catch(nullIf("stale_version"));
  kept ??= await items.get<object>("house", house.id);
  if (!kept || !alike(kept.body, house.body)) kept = await items.put({ ...house, id: newId() });
  if (!kept.unsaved) localStorage.removeItem(name);
}

async function moveAll(backend: Backend) {
  const moves = await Promise.allSettled(Object.keys(localStorage).map((name) => move(backend, name)));
  return moves.filter(({ status }) => status === "rejected").length;
}

const moving = new WeakMap<Backend, Promise<number>>();

/** Hands them to the back end, once. Resolves to how many could not be read, which stay where they are. */
export function moveOldHouses(backend: Backend) {
  // Blocked storage holds none.
  const moved = moving.get(backend) ?? moveAll(backend).catch(() => 0);
  moving.set(backend, moved);
  return moved;
}
