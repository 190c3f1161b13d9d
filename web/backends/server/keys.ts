// The secrets that this browser holds. Those that storage does not take wait in memory.

import { newId } from "../../ui/ids";
import { inStorage } from "../../ui/storage";
import { unsaved } from "../unsaved";

// Stored names are a format: later releases must read these.
const OWNER = "boopuff.1.owner-key";
const DEVICE = "boopuff.1.device-key";
const TOKEN = "boopuff.1.token.";

const waiting = new Map<string, string>();

const read = (name: string) => waiting.get(name) ?? inStorage((storage) => storage.getItem(name)) ?? null;

function write(name: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, value);
  } catch {
    if (value !== null) {
      waiting.set(name, value);
      unsaved.add(name, () => write(name, value));
      return;
    }
  }
  waiting.delete(name);
  unsaved.remove(name);
}

export const keys = {
  owner: () => read(OWNER),
  setOwner: (key: string | null) => write(OWNER, key),
  token: (id: string) => read(TOKEN + id),
  setToken: (id: string, token: string | null) => write(TOKEN + id, token),

  /** By which the server knows the houses and people that this browser has made. */
  device() {
    const known = read(DEVICE);
    const key = known ?? [newId(), newId(), newId()].join("-");
    if (!known) write(DEVICE, key);
    return key;
  },

  /** By the table's id. */
  tokens() {
    const names = [...(inStorage(Object.keys) ?? []), ...waiting.keys()].filter((name) =>
      name.startsWith(TOKEN),
    );
    return Object.fromEntries(names.map((name) => [name.slice(TOKEN.length), read(name)]));
  },
};
