// Work that storage has not taken yet. It is tried again until it is stored, and the page warns meanwhile.

import type { BackendListener } from "./types";

const RETRY_MS = 1_000;

type Warning = Pick<BackendListener, "cannotSave" | "canSave">;

const retries = new Map<string, () => unknown>();
let warning: Warning | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

async function retryAll() {
  await Promise.allSettled([...retries.values()].map(async (retry) => retry()));
  timer = retries.size ? setTimeout(retryAll, RETRY_MS) : undefined;
}

export const unsaved = {
  reportTo(listener: Warning) {
    warning = listener;
  },

  any: () => retries.size > 0,

  /** `retry` is called again and again, until `remove` is called with the same name. */
  add(name: string, retry: () => unknown) {
    if (!retries.has(name)) warning?.cannotSave();
    retries.set(name, retry);
    if (timer === undefined) timer = setTimeout(retryAll, RETRY_MS);
  },

  remove(name: string) {
    if (retries.delete(name) && !retries.size) warning?.canSave();
  },
};
