// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { ignoreDrumming } from "./fingers";

/** Whether a touch at that time would become a tap. */
function taps(timeStamp, onTray) {
  ignoreDrumming({ timeStamp, pointerId: 1 }, onTray);
  return dispatchEvent(new PointerEvent("pointerup", { pointerId: 1, cancelable: true }));
}

test("a finger that drums on the die chooses nothing from the tray until it has paused", () => {
  const touches = [taps(0, false), taps(300, false), taps(600, true), taps(900, true), taps(1600, true)];
  expect(touches).toEqual([true, true, false, false, true]);
});
