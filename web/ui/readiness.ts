// How the back end is doing, in notices.

import type { BackendListener, Refusal } from "../types";
import { html } from "./draw";
import { clearNotice, notice, shownNotice } from "./notices";
import { explain, label } from "./words";

export const readiness = {
  offlineReady: false,
  failure: null as Refusal | null,
};

/** Fires "change" when `readiness` has changed. */
export const readinessEvents = new EventTarget();

function change(changes: Partial<typeof readiness>) {
  Object.assign(readiness, changes);
  readinessEvents.dispatchEvent(new Event("change"));
}

export const readinessListener: BackendListener = {
  progress(share) {
    if (clearNotice("failed")) change({ failure: null });
    if (share >= 1) return void clearNotice("loading");
    notice("loading", "narrator", { lasting: true });
    const shown = shownNotice("loading");
    const bar =
      shown?.querySelector("progress") ?? html("progress", { "aria-label": label("notice.loading") });
    bar.value = share;
    if (!bar.parentNode) shown?.append(bar);
  },
  failed(failure) {
    clearNotice("loading");
    notice("failed", "icon-warning", { lasting: true, text: explain(failure).text });
    change({ failure });
  },
  offlineReady: () => change({ offlineReady: true }),
  cannotSave: () => notice("unsaved", "icon-no-save", { lasting: true }),
  canSave() {
    clearNotice("unsaved");
    change({});
  },
};
