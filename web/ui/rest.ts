// After a minute with no touch and no game event, decoration and music stop, so that a battery lasts.

import { rest } from "../sound/music";

const AFTER = 60_000;

let timer = 0;
/** The endless animations that are stopped, while the page rests. */
let stopped: Animation[] | null = null;

/** Fires "change" when the page falls asleep or wakes. */
export const restEvents = new EventTarget();
export const isResting = () => stopped !== null;

function tell(resting: boolean) {
  document.documentElement.toggleAttribute("data-resting", resting);
  rest(resting);
  restEvents.dispatchEvent(new Event("change"));
}

function stopDecoration() {
  for (const animation of document.getAnimations()) {
    if (animation.playState !== "running" || animation.effect?.getComputedTiming().endTime !== Infinity)
      continue;
    animation.pause();
    // Its first pose, since a blinking lamp must not be caught dark.
    animation.currentTime = 0;
    stopped?.push(animation);
  }
}

function fallAsleep() {
  stopped = [];
  stopDecoration();
  tell(true);
}

/** Something has happened: the page wakes, and the minute begins again. */
export function stir() {
  clearTimeout(timer);
  timer = setTimeout(fallAsleep, AFTER);
  if (!stopped) return;
  for (const animation of stopped) if (animation.playState === "paused") animation.play();
  stopped = null;
  tell(false);
}

export function watchRest() {
  for (const type of ["pointerdown", "keydown", "click", "hashchange", "resize"])
    addEventListener(type, stir, true);
  // An ending goes on by itself, and may reach its last picture after everyone has gone.
  addEventListener("animationstart", () => stopped && stopDecoration());
  stir();
}
