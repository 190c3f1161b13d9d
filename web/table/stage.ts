// What a board is given: the voice, time, and the layers that lie over it.

import { html, nothing } from "lit-html";
import { effect } from "../sound/audio";
import { music } from "../sound/music";
import { cut, reply, say } from "../sound/speech";
import type { Stage } from "../types";
import { button } from "../ui/buttons";
import { dialogOpen } from "../ui/dialog";
import { animate, ownFrame, pause, whenAborted } from "../ui/motion";
import { drawNow, type Template } from "../ui/render";
import { settings } from "../ui/settings";
import { isShortcut } from "../ui/taps";
import { label } from "../ui/words";
import { Layer } from "./layer";

/** Keys that move the focus or begin a combination, and so end no moment. */
const PASSIVE_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];

/** What a table supplies. */
export type Supplied = Pick<Stage, "act" | "ask" | "spoken" | "skipped" | "size">;

/** @param left Aborts when the page leaves the board. */
export function createStage(supplied: Supplied, left: AbortSignal): Stage & { layers: Template } {
  const overlay = new Layer();
  let running: { layer: Layer; ended: AbortSignal; endEarly(): void } | null = null;
  const skipped = () => running?.ended ?? supplied.skipped();
  left.addEventListener("abort", () => music(null));

  async function moment(show: Parameters<Stage["moment"]>[0]) {
    const outer = skipped();
    if (outer.aborted) return;
    const ending = new AbortController();
    const { signal } = ending;
    const endEarly = () => {
      cut();
      ending.abort();
    };
    addEventListener("keydown", (event) => endsMoment(event) && endEarly(), { signal, capture: true });
    outer.addEventListener("abort", () => ending.abort(), { signal });
    const own = { layer: new Layer(), ended: signal, endEarly };
    running = own;
    const shown = show(own.layer, signal);
    try {
      await Promise.race([shown, whenAborted(signal)]);
    } finally {
      ending.abort();
      drawNow();
      // Whatever is left of `show` must still find itself skipped.
      await Promise.race([shown.catch(() => {}), pause(100)]);
      if (running === own) running = null;
    }
    await ownFrame();
  }

  const momentView = () =>
    running && !running.ended.aborted
      ? html`<div class="moment">
          <div aria-hidden="true">${running.layer.view()}</div>
          ${button("moment", running.endEarly, { "aria-label": label("page.skip") })}
        </div>`
      : nothing;

  return {
    ...supplied,
    live: true,
    overlay,
    layers: () => html`<div class="overlay">${overlay.view()}</div>${momentView()}`,
    skipped,
    moment,
    say(lines) {
      const signal = skipped();
      return Promise.race([say(signal.aborted ? [] : lines, { hold: true }), whenAborted(signal)]);
    },
    reply,
    cut,
    spoken: () => Promise.race([supplied.spoken(), whenAborted(skipped())]),
    pause: (milliseconds) => pause(milliseconds * settings.pace, skipped()),
    animate: (element, frames, options) => animate(element, frames, options, skipped()),
    mood: (mood) => left.aborted || music(mood),
    // What is skipped would make all its sounds at once.
    effect: (name) => left.aborted || skipped().aborted || effect(name),
  };
}

/** Whether a key ends a moment. If so, it does nothing else. */
function endsMoment(event: KeyboardEvent) {
  if (event.repeat || isShortcut(event) || PASSIVE_KEYS.includes(event.key) || dialogOpen()) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

const done = async () => {};

/** A stage with no table behind it, on which a board only draws and plays events, with no voice and no moments. */
export function bareStage({ size, skipped }: Pick<Stage, "size" | "skipped">, left: AbortSignal): Stage {
  const stage = createStage({ size, skipped, act: done, ask: done, spoken: done }, left);
  return { ...stage, live: false, say: done, reply: done, cut: done, mood: done, moment: done };
}

/** A stage on which a story goes straight to its last picture, in silence. */
export function atOnce(stage: Stage): Stage {
  const skipped = AbortSignal.abort();
  return { ...stage, skipped: () => skipped, say: done, cut: done, pause: done, animate: done, effect: done };
}
