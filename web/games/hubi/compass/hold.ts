// Tells a long press of the help button from a short one, by finger, mouse or key.

import { keyOf } from "../../../ui/taps";

/**
 * A short touch is left to the page, which treats it as any other tap.
 * @param button Has `data-held` while it is down.
 * @param presses `short` is for keys. `long` comes while it is still down.
 * @param signal Ends the listening.
 */
export function watchHold(
  button: HTMLElement,
  presses: { seconds(): number; short(): void; long(): void },
  signal: AbortSignal,
) {
  /** The finger or key that holds it; others change nothing. */
  let holder: number | string | null = null;
  let timer = 0;
  /** Whether the last press became a long one, so that letting go is no tap. */
  let wasLong = false;

  function down(by: number | string) {
    if (holder !== null) return;
    [holder, wasLong] = [by, false];
    button.style.setProperty("--hold", `${presses.seconds()}s`);
    button.dataset.held = "";
    timer = setTimeout(() => {
      wasLong = true;
      presses.long();
    }, presses.seconds() * 1000);
  }

  function release() {
    clearTimeout(timer);
    holder = null;
    delete button.dataset.held;
  }

  function touched(event: PointerEvent) {
    if (event.button !== 0) return;
    button.setPointerCapture(event.pointerId);
    down(event.pointerId);
  }

  function keyDown(event: KeyboardEvent) {
    const key = keyOf(event);
    const busy = event.target instanceof Element && event.target.closest("dialog, input, select, textarea");
    const mine = key === "h" ? !busy : event.target === button && (key === "enter" || key === " ");
    if (!mine || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) down(key);
  }

  function keyUp(event: KeyboardEvent) {
    if (keyOf(event) !== holder) return;
    release();
    if (!wasLong) presses.short();
  }

  button.addEventListener("pointerdown", touched, { signal });
  button.addEventListener("pointerup", (event) => event.pointerId === holder && release(), { signal });
  button.addEventListener("pointercancel", release, { signal });
  // A screen reader's click has a detail of 0, and follows no press.
  button.addEventListener("click", (event) => wasLong && event.detail && event.stopPropagation(), { signal });
  // Before the page, which would make a click of Enter at once.
  addEventListener("keydown", keyDown, { signal, capture: true });
  addEventListener("keyup", keyUp, { signal });
  addEventListener("blur", release, { signal });
  signal.addEventListener("abort", release);
}
