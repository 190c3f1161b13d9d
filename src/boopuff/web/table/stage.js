// What a board is given: its places on the screen, the voice, and moments that fill the screen.

/** @import { Stage } from "../types" */
import { html } from "../draw.js";
import { animate, pause, whenAborted } from "../page/motion.js";
import { settings } from "../page/settings.js";
import { button, dialogOpen } from "../page/widgets.js";
import { label } from "../page/words.js";
import { effect } from "../sound/audio.js";
import { music } from "../sound/music.js";
import { cut, reply, say } from "../sound/speech.js";

/** Keys that move the focus or begin a combination, and so end no moment. */
const PASSIVE_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];

/**
 * @typedef {Pick<Stage, "root" | "side" | "backdrop" | "overlay" | "act" | "ask" | "tip" | "spoken" | "skipped">} Setting
 * What a table supplies.
 */

/**
 * @param {Setting} setting
 * @param {AbortSignal} left Aborts when the page leaves the board.
 * @returns {Stage}
 */
export function createStage(setting, left) {
  /** The running moment's end. @type {AbortSignal | null} */
  let momentEnded = null;
  const skipped = () => momentEnded ?? setting.skipped();
  left.addEventListener("abort", () => music(null));

  /** @type {Stage["moment"]} */
  async function moment(show) {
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

/**
 * Whether a key ends a moment. If so, it does nothing else.
 * @param {KeyboardEvent} event
 */
function endsMoment(event) {
  const combined = event.ctrlKey || event.metaKey || event.altKey;
  if (event.repeat || combined || PASSIVE_KEYS.includes(event.key) || dialogOpen()) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/**
 * A stage with no table behind it, on which a board only draws and plays events, silently.
 * @param {Pick<Stage, "root" | "backdrop">} places Both must be on the page, positioned, and have a size.
 * @param {AbortSignal} left
 * @returns {Stage}
 */
export function bareStage({ root, backdrop }, left) {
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
