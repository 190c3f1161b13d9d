// The live region, by which a screen reader hears all that is said.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { draw } from "./render";

const KEPT_MESSAGES = 12;
let messages: { number: number; text: string }[] = [];
let count = 0;

export function announce(text: string) {
  count += 1;
  // Screen readers skip a message that equals the last, so every other one ends in a no-break space.
  messages = [...messages, { number: count, text: count % 2 ? text : `${text}\u00a0` }].slice(-KEPT_MESSAGES);
  draw();
}

/** For when the region moves, so that old messages are not read again. */
export function forgetAnnouncements() {
  messages = [];
}

export const announcer = () =>
  html`<div id="announcer" class="unseen" role="log" aria-live="polite">${repeat(
    messages,
    ({ number }) => number,
    ({ text }) => html`<p>${text}</p>`,
  )}</div>`;
