// The live region, by which a screen reader hears all that is said.

import { html } from "./draw";

const KEPT_MESSAGES = 12;
const region = html("div", { id: "announcer", class: "unseen", role: "log", "aria-live": "polite" });
let odd = false;

/** A modal dialog makes the rest of the page inert, so the region lives in the topmost one. */
export function placeAnnouncer() {
  const home = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (region.parentNode === home) return;
  region.replaceChildren();
  home.append(region);
}

export function announce(text: string) {
  // Screen readers skip a message that equals the last, so every other one ends in a no-break space.
  odd = !odd;
  region.append(html("p", {}, odd ? text : `${text}\u00a0`));
  if (region.childElementCount > KEPT_MESSAGES) region.firstElementChild?.remove();
}
