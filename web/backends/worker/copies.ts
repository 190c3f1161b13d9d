// Puts copies of tables back into storage. Nothing that is there is lost, and a second time changes nothing.

import type { TableCopy } from "../../types";
import type { Python } from "./python";
import * as store from "./store";

const alike = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Rejects if the copy is damaged, or storage does not take it. */
export async function putBack(copy: TableCopy, python: Python): Promise<void> {
  const { id, played_at, setup, entries } = copy;
  if (!/^[\w-]+$/.test(id) || !Number.isFinite(played_at)) throw new TypeError("This is no table.");
  const here = await store.read(id);
  const shared = Math.min(entries.length, here.entries.length);
  const samePast = alike([setup, entries.slice(0, shared)], [here.row?.setup, here.entries.slice(0, shared)]);
  // The game went on differently here, so both are kept.
  if (here.row && !samePast) return putBack({ ...copy, id: `${id}-2` }, python);
  if (here.row && entries.length <= here.entries.length) return;
  const made = await python.call("check", { id, setup, entries });
  const row = { ...made, format: store.FORMAT, id, version: entries.length, played_at };
  await store.write(row, entries, here.entries.length);
}
