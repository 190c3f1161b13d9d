// A mark that stays in the browser while a restore runs, so that one that was cut short is noticed.

const RESTORING = "boopuff.restoring";

/** Where storage is blocked, there is no mark. */
function inStorage<T>(work: () => T) {
  try {
    return work();
  } catch {
    return null;
  }
}

let running = false;

export const restoreMark = {
  set() {
    running = true;
    inStorage(() => localStorage.setItem(RESTORING, "1"));
  },
  clear() {
    running = false;
    inStorage(() => localStorage.removeItem(RESTORING));
  },
  wasCutShort: () => !running && Boolean(inStorage(() => localStorage.getItem(RESTORING))),
};
