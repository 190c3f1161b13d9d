// How the back end is doing, in notices.

import type { BackendListener, Refusal } from "../types";
import { clearNotice, notice } from "./notices";
import { draw } from "./render";
import { explain } from "./words";

export const readiness = { offlineReady: false, failure: null as Refusal | null };

export const readinessListener: BackendListener = {
  progress(share) {
    readiness.failure = null;
    clearNotice("failed");
    if (share >= 1) clearNotice("loading");
    else notice("loading", "narrator", { lasting: true, progress: share });
  },
  failed(failure) {
    readiness.failure = failure;
    clearNotice("loading");
    notice("failed", "icon-warning", { lasting: true, text: explain(failure) });
  },
  offlineReady() {
    readiness.offlineReady = true;
    draw();
  },
  cannotSave: () => notice("unsaved", "icon-no-save", { lasting: true }),
  canSave: () => clearNotice("unsaved"),
};
