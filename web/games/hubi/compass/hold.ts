// Tells a long press of the help button from a short one, by finger, mouse or key.

import { draw } from "../../../ui/render";
import { isShortcut, keyOf } from "../../../ui/taps";

export type Hold = ReturnType<typeof watchHold>;

/**
 * A short touch is left to the page, which treats it as any other tap.
 * @param presses `short` is for keys. `long` comes while the button is still down.
 * @param signal Ends the listening.
 */
export function watchHold(presses: { seconds(): number; short(): void; long(): void }, signal: AbortSignal) {
  /** The finger or key that holds it; others change nothing. */
  let holder: number | string | null = null;
  let timer: ReturnType<typeof setTimeout>;
  /** Whether the last press became a long one, so that letting go is no tap. */
  let wasLong = false;

  function down(by: number | string) {
    if (holder !== null) return;
    [holder, wasLong] = [by, false];
    timer = setTimeout(() => {
      wasLong = true;
      presses.long();
    }, presses.seconds() * 1000);
    draw();
  }

  function release() {
    clearTimeout(timer);
    holder = null;
    draw();
  }

  function keyDown(event: KeyboardEvent) {
    const key = keyOf(event);
    const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
    const mine =
      key === "h"
        ? !within("dialog, input, select, textarea")
        : within(".compass-help") && (key === "enter" || key === " ");
    if (!mine || isShortcut(event)) return;
    event.preventDefault();
    if (!event.repeat) down(key);
  }

  function keyUp(event: KeyboardEvent) {
    if (keyOf(event) !== holder) return;
    release();
    if (!wasLong) presses.short();
  }

  // Before the page, which would make a click of Enter at once.
  addEventListener("keydown", keyDown, { signal, capture: true });
  addEventListener("keyup", keyUp, { signal });
  addEventListener("pointerup", (event) => event.pointerId === holder && release(), { signal });
  for (const type of ["pointercancel", "blur"]) addEventListener(type, release, { signal });
  signal.addEventListener("abort", release);

  return {
    isHeld: () => holder !== null,
    touched: (event: PointerEvent) => event.button === 0 && down(event.pointerId),
    // A screen reader's click has a detail of 0, and follows no press.
    clicked: (event: MouseEvent) => wasLong && event.detail && event.stopPropagation(),
  };
}
