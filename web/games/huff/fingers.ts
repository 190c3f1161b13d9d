// What a finger can do besides tapping: drag an element to where it goes, and hold the wolf.

import type { Stage } from "../../types";
import { draw } from "../../ui/render";
import { settings } from "../../ui/settings";
import type { Spot } from "../../ui/sprite";
import { tappableOf } from "../../ui/taps";
import type { Choice } from "./offers";

/** Pixels that a finger moves before it drags. */
const SLACK = 14;
/** Milliseconds after which a finger that stays on the wolf has pressed him. */
const HOLD = 250;

/** Calls `lifted` when the finger that has just come down goes up. The signal aborts then. */
function whileDown({ pointerId }: PointerEvent, lifted: (event: PointerEvent) => void) {
  const down = new AbortController();
  const up = (event: PointerEvent) => {
    if (event.pointerId !== pointerId) return;
    down.abort();
    lifted(event);
  };
  addEventListener("pointerup", up, { signal: down.signal, capture: true });
  addEventListener("pointercancel", up, { signal: down.signal, capture: true });
  return down.signal;
}

/** Holding the wolf presses him, just as a tap does. In listening mode a first touch only asks. */
export function holdWolf(stage: Stage, event: PointerEvent) {
  const action = tappableOf(event)?.closest('[data-figure="wolf"] > *')?.getAttribute("data-action");
  if (!action || settings.listening) return;
  let pressed = false;
  // Letting go must not press him again.
  const down = whileDown(event, (up) => pressed && up.preventDefault());
  setTimeout(() => {
    pressed = !down.aborted;
    if (pressed) stage.act(action);
  }, HOLD);
}

let lastTouch = -Infinity;

/** The tray appears where the die was. A finger that still drums there chooses nothing until it has paused. */
export function ignoreDrumming(event: PointerEvent, onTray: boolean) {
  if (onTray && event.timeStamp - lastTouch < settings.tapGuard)
    whileDown(event, (up) => up.preventDefault());
  lastTouch = event.timeStamp;
}

/** An element follows the finger. Let go nearer to its goal than to where it was, it is played. */
export function drag(
  stage: Stage,
  down: PointerEvent,
  choice: Choice,
  action: string,
  from: Spot,
  goal: Spot,
) {
  const table = down.currentTarget as HTMLElement;
  const signal = whileDown(down, (event) => {
    const { held } = choice;
    if (held?.action !== action) return;
    // It was no tap.
    event.preventDefault();
    const distance = ({ x, y }: Spot) => Math.hypot(held.x - x, held.y - y);
    const slipped = distance(from) < from.size / 2;
    if (event.type === "pointerup" && (slipped || distance(goal) < distance(from))) stage.act(action);
    else choice.held = undefined;
    draw();
  });
  const moved = ({ pointerId, clientX, clientY }: PointerEvent) => {
    const [across, downwards] = [clientX - down.clientX, clientY - down.clientY];
    if (pointerId !== down.pointerId || (!choice.held && Math.hypot(across, downwards) < SLACK)) return;
    table.setPointerCapture(pointerId);
    choice.held = { action, x: from.x + across, y: from.y + downwards };
    draw();
  };
  if (!settings.listening) addEventListener("pointermove", moved, { signal });
}
