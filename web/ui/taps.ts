// Taps by small hands. Every tap ends as one "click" that has passed the guards here.

import { unlock } from "../sound/audio";
import { reply } from "../sound/speech";
import { settings } from "./settings";

export const TAPPABLE = "button, [data-action], [data-ask], [data-say]";
/** Pixels: how far a finger may slip, and how near a second tap counts as the same. */
const SLIP = 40;

const fingers: Map<number, { target: Element; action: string | null; x: number; y: number }> = new Map();
let last = { time: -Infinity, x: 0, y: 0 };
/** In listening mode, what has been touched once. It waits for its second touch for as long as it takes. */
let heard = "";
let keyboard = false;

export const usingKeyboard = () => keyboard;

export const tappableOf = ({ target }: Event) =>
  target instanceof Element ? target.closest(TAPPABLE) : null;

/**
 * The key in lower case, as a Latin keyboard has it, so that shortcuts work on any layout.
 * Digits go by their place, since a French keyboard types other signs there.
 */
export function keyOf({ key, code }: KeyboardEvent) {
  const [, kind, place] = /^(Key|Digit)(\w)$/.exec(code) ?? [];
  const byPlace = kind === "Digit" ? !/^\d$/.test(key) : kind === "Key" && !/^[ -~]$/.test(key);
  return (byPlace ? place : key).toLowerCase();
}

/** Such a key belongs to the browser. */
export const isShortcut = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

const nameOf = (element: Element) =>
  ["action", "key", "line"].map((name) => element.getAttribute(`data-${name}`)).find(Boolean) ?? "";

export function forgetTouch() {
  heard = "";
}

/** Says what a control would do. A table answers for its board's actions. */
function describe(element: Element) {
  const lines = element.getAttribute("data-line");
  if (lines) reply(lines.split(" "));
  else element.dispatchEvent(new Event("boopuff:describe", { bubbles: true }));
}

function down(event: PointerEvent) {
  keyboard = false;
  const target = tappableOf(event);
  if (!target || event.pointerType === "mouse") return;
  const action = target.getAttribute("data-action");
  fingers.set(event.pointerId, { target, action, x: event.clientX, y: event.clientY });
}

/** A browser makes no click of a touch that slips, lingers or has a palm beside it, so the page makes its own. */
function up(event: PointerEvent) {
  const finger = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  if (!finger || event.type === "pointercancel" || event.defaultPrevented) return;
  const { target, action, x, y } = finger;
  const { clientX, clientY } = event;
  const near =
    Math.hypot(clientX - x, clientY - y) < SLIP ||
    target.contains(document.elementFromPoint(clientX, clientY));
  const covered = document.querySelector("dialog[open]") && !target.closest("dialog[open]");
  if (!near || covered || target.matches(":disabled") || target.getAttribute("data-action") !== action)
    return;
  target.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
}

function guard(event: MouseEvent) {
  const target = tappableOf(event);
  // Keys and screen readers click with a detail of 0.
  if (!target || event.detail === 0) return;
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const twice = time - last.time < settings.tapGuard && Math.hypot(x - last.x, y - last.y) < SLIP;
  if (twice && !target.matches("[data-repeats]")) return event.stopImmediatePropagation();
  if (settings.listening && target.matches("[data-action], [data-line]") && heard !== nameOf(target)) {
    heard = nameOf(target);
    describe(target);
    return event.stopImmediatePropagation();
  }
  forgetTouch();
  last = { time, x, y };
}

function key(event: KeyboardEvent) {
  keyboard = true;
  const target = tappableOf(event);
  if (!target || !["Enter", " "].includes(event.key)) return;
  if (event.repeat) event.preventDefault();
  if (event.defaultPrevented || target.matches("button")) return;
  event.preventDefault();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

export function watchTaps() {
  for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, unlock, true);
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", up);
  addEventListener("click", guard, true);
  document.addEventListener("keydown", key);
  // This touch has had its click. The listener goes on the element, which that click may take off the page.
  const noClick = (event: Event) => event.cancelable && event.preventDefault();
  addEventListener(
    "touchstart",
    (event) => tappableOf(event) && event.target?.addEventListener("touchend", noClick, { once: true }),
    { passive: true },
  );
  addEventListener("keyup", (event) => {
    const target = tappableOf(event);
    if (settings.listening && event.key === "Tab" && target) describe(target);
  });
  // Pinching and long presses do nothing at a table. Elsewhere a grown-up may zoom, and may then zoom out anywhere.
  for (const type of ["gesturestart", "contextmenu"]) {
    addEventListener(type, (event) => {
      const atTable =
        event.target instanceof Element && event.target.closest("html:not([data-zoomed]) .table");
      if (atTable) event.preventDefault();
    });
  }
  visualViewport?.addEventListener("resize", () =>
    document.documentElement.toggleAttribute("data-zoomed", (visualViewport?.scale ?? 1) > 1.05),
  );
}
