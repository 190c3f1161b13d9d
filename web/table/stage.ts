// What a board is given: its places on the screen, the voice, and moments that fill the screen.

import { effect } from "../sound/audio";
import { music } from "../sound/music";
import { cut, reply, say } from "../sound/speech";
import type { Stage } from "../types";
import { html } from "../ui/draw";
import { animate, pause, whenAborted } from "../ui/motion";
import { settings } from "../ui/settings";
import { button, dialogOpen } from "../ui/widgets";
import { label } from "../ui/words";

/** Keys that move the focus or begin a combination, and so end no moment. */
const PASSIVE_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];

/** What a table supplies. */
export type Setting = Pick<
  Stage,
  "root" | "side" | "backdrop" | "overlay" | "act" | "ask" | "tip" | "spoken" | "skipped"
>;

/** @param left Aborts when the page leaves the board. */
export function createStage(setting: Setting, left: AbortSignal): Stage {
  /** The running moment's end. */
  let momentEnded: AbortSignal | null = null;
  const skipped = () => momentEnded ?? setting.skipped();
  left.addEventListener("abort", () => music(null));

  async function moment(show: Parameters<Stage["moment"]>[0]) {
    const outer = skipped();
    if (outer.aborted || !setting.overlay.isConnected) return;
    const ending = new AbortController();
    const { signal } = ending;
    const layer = html("div", { "aria-hidden": true });
    const endEarly = () => {
      cut();
      ending.abort();
    };
    const cover = button("moment", endEarly, { "aria-label": label("page.skip") });
    const whole = html("div", { class: "moment" }, layer, cover);
    addEventListener("keydown", (event) => endsMoment(event) && endEarly(), { signal, capture: true });
    outer.addEventListener("abort", () => ending.abort(), { signal });
    setting.overlay.after(whole);
    momentEnded = signal;
    const shown = show(layer, signal).finally(() => {
      // Until then whatever is left of `show` must still find itself skipped.
      if (momentEnded === signal) momentEnded = null;
    });
    try {
      await Promise.race([shown, whenAborted(signal)]);
    } finally {
      ending.abort();
      whole.remove();
    }
    await Promise.race([shown, pause(100)]);
    if (momentEnded === signal) momentEnded = null;
  }

  return {
    ...setting,
    skipped,
    moment,
    say: (lines) => {
      const signal = skipped();
      return Promise.race([say(signal.aborted ? [] : lines, { hold: true }), whenAborted(signal)]);
    },
    reply,
    cut,
    spoken: () => Promise.race([setting.spoken(), whenAborted(skipped())]),
    pause: (milliseconds) => pause(milliseconds * settings.pace, skipped()),
    animate: (element, frames, options) => animate(element, frames, options, skipped()),
    mood: (mood) => left.aborted || music(mood),
    effect: (name) => left.aborted || effect(name),
    label,
    hints: () => settings.hints,
    listening: () => settings.listening,
  };
}

/** Whether a key ends a moment. If so, it does nothing else. */
function endsMoment(event: KeyboardEvent) {
  const combined = event.ctrlKey || event.metaKey || event.altKey;
  if (event.repeat || combined || PASSIVE_KEYS.includes(event.key) || dialogOpen()) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/**
 * A stage with no table behind it, on which a board only draws and plays events, silently.
 * @param places Both must be on the page, positioned, and have a size.
 */
export function bareStage({ root, backdrop }: Pick<Stage, "root" | "backdrop">, left: AbortSignal): Stage {
  const [side, overlay] = [html("div"), html("div")];
  const [nothing, done] = [() => {}, async () => {}];
  const setting = { root, side, backdrop, overlay, act: nothing, ask: nothing, tip: nothing, spoken: done };
  return {
    ...createStage({ ...setting, skipped: () => left }, left),
    say: done,
    cut: nothing,
    mood: nothing,
  };
}
