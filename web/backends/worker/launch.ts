// Starts the worker that runs Python. The static site's page loads this first, so that Python starts beside it.
//
// A start that takes the whole tab down makes the browser load the page again, so unfinished starts are counted.

import workerUrl from "./worker?worker&url";

const UNFINISHED = "boopuff.unfinished-starts";
/** After one the next start is a careful one, and after two the page says so and waits for a tap. */
const MOST_UNFINISHED = 2;

export type Launch = { worker: Worker; broken: Promise<ErrorEvent> } | "old_browser" | "keeps_crashing";

function unfinishedStarts(count?: number) {
  try {
    if (count !== undefined) sessionStorage.setItem(UNFINISHED, String(count));
    return Number(sessionStorage.getItem(UNFINISHED));
  } catch {
    return 0;
  }
}

/** The start has ended, well or badly, and the tab lives. */
export const survived = () => void unfinishedStarts(0);

function launch(): Launch {
  if (typeof WebAssembly !== "object" || typeof Worker !== "function") return "old_browser";
  const crashes = unfinishedStarts();
  if (crashes >= MOST_UNFINISHED) return "keeps_crashing";
  let understood = false;
  const worker = new Worker(workerUrl, {
    name: crashes ? "careful" : "",
    get type(): "module" {
      understood = true;
      return "module";
    },
  });
  if (!understood) {
    worker.terminate();
    return "old_browser";
  }
  unfinishedStarts(crashes + 1);
  return { worker, broken: new Promise((resolve) => worker.addEventListener("error", resolve)) };
}

let first: Launch | undefined = launch();

/** The worker that started with the page, and after that a new one. */
export function nextWorker() {
  const next = first ?? launch();
  first = undefined;
  return next;
}

// A crash sends no event, while a page that is reloaded or left in the middle of its start does.
addEventListener("pagehide", survived);
