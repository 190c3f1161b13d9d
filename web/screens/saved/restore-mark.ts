// A mark that stays in the browser while a restore runs, so that one that was cut short is noticed.

import { inStorage } from "../../ui/storage";

const RESTORING = "boopuff.restoring";

let running = false;

export const restoreMark = {
  set() {
    running = true;
    inStorage((storage) => storage.setItem(RESTORING, "1"));
  },
  clear() {
    running = false;
    inStorage((storage) => storage.removeItem(RESTORING));
  },
  wasCutShort: () => !running && Boolean(inStorage((storage) => storage.getItem(RESTORING))),
};
