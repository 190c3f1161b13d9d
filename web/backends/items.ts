// Keeps the items that storage does not take, and stores them as soon as it does.

import { newId } from "../ui/ids";
import { newQueue } from "./queue";
import { hasCode, nullIf, Refused } from "./refused";
import type { Item, ItemKind, Items } from "./types";
import { unsaved } from "./unsaved";

/** Refusals that are about the item, so that trying again cannot help. */
const FINAL = ["stale_version", "request_too_large", "bad_request"];

export const staleItem = (kind: ItemKind) =>
  new Refused({
    code: "stale_version",
    key: "stale_item",
    message: `This ${kind} was changed elsewhere. Read it again.`,
  });

export const alike = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

const nameOf = ({ kind, id }: Pick<Item, "kind" | "id">) => `${kind} ${id}`;

export class RetriedItems implements Items {
  /** Each with the version that storage has. */
  #waiting = new Map<string, Item>();
  #inOrder = newQueue();
  #storage;

  constructor(storage: Items) {
    this.#storage = storage;
  }

  /** While storage does not answer, this rejects unless something is waiting. */
  list<Body>(kind: ItemKind) {
    return this.#inOrder(async () => {
      const waiting = [...this.#waiting.values()].filter((item) => item.kind === kind).reverse();
      const stored = await this.#storage.list(kind).catch((error) => {
        if (!waiting.length) throw error;
        return [];
      });
      const others = stored.filter((item) => !this.#waiting.has(nameOf(item)));
      return [...waiting.map(asUnsaved), ...others] as Item<Body>[];
    });
  }

  get<Body>(kind: ItemKind, id: string) {
    return this.#inOrder(async () => {
      const waiting = this.#waiting.get(nameOf({ kind, id }));
      return waiting ? (asUnsaved(waiting) as Item<Body>) : this.#storage.get<Body>(kind, id);
    });
  }

  put<Body extends object>({ kind, id, version, body }: Item<Body>) {
    const item = { kind, id, version, body: structuredClone(body) };
    return this.#inOrder(async () => {
      const waiting = this.#waiting.get(nameOf(item));
      if (waiting && version !== waiting.version + 1) throw staleItem(kind);
      if (waiting) return this.#keep({ ...item, version: waiting.version });
      return this.#storage
        .put(item)
        .catch((error) => (hasCode(error, ...FINAL) ? Promise.reject(error) : this.#keep(item)));
    });
  }

  delete(kind: ItemKind, id: string) {
    return this.#inOrder(async () => {
      const name = nameOf({ kind, id });
      if (this.#waiting.get(name)?.version !== 0) await this.#storage.delete(kind, id);
      this.#release(name);
    });
  }

  #keep<Body extends object>(item: Item<Body>) {
    const name = nameOf(item);
    this.#waiting.set(name, item);
    unsaved.add(name, () => this.#inOrder(() => this.#retry(name)));
    return asUnsaved(item);
  }

  async #retry(name: string) {
    const item = this.#waiting.get(name);
    if (!item) return;
    if (!(await this.#storage.put(item).catch(nullIf("stale_version")))) {
      // Either only the answer to an earlier try was lost, or it was changed elsewhere and both are kept.
      const stored = await this.#storage.get(item.kind, item.id);
      if (!alike(stored?.body, item.body)) await this.#storage.put({ ...item, id: newId(), version: 0 });
    }
    this.#release(name);
  }

  #release(name: string) {
    this.#waiting.delete(name);
    unsaved.remove(name);
  }
}

/** It has the version that it will get, so that its next change can be made before or after it is stored. */
const asUnsaved = <Body>(item: Item<Body>): Item<Body> => ({
  ...item,
  version: item.version + 1,
  unsaved: true,
});
