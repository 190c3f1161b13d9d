// The taps and keys that come from a board.

import { reply, sayAgain } from "../sound/speech";
import { html } from "../ui/draw";
import { toggleMute } from "../ui/sound-buttons";
import { keyOf, tappableOf, usingKeyboard } from "../ui/taps";
import { dialogOpen } from "../ui/widgets";
import type { Director } from "./director";

/** Returns a function that speaks the table's answer to a question, unless it is out of date when it comes. */
export function asker(director: () => Director) {
  let asked = 0;
  return async (question: string) => {
    const [mine, before] = [++asked, director().state.latest];
    const { table } = director().parts;
    const answer = await table.ask(question).catch(() => null);
    const { latest, phase, online } = director().state;
    if (mine !== asked || latest !== before || phase === "closed") return;
    if (answer?.say.length) reply(answer.say);
    else if (!online) reply(["table.still_offline"]);
  };
}

/** A ring where a finger lands or a key acts, at once, whatever the table takes to answer. */
function ripple(area: HTMLElement, event: MouseEvent, target: Element) {
  const box = event.type === "pointerdown" ? null : target.getBoundingClientRect();
  const ring = html("div", { class: "ripple" });
  ring.style.left = `${box ? box.x + box.width / 2 : event.clientX}px`;
  ring.style.top = `${box ? box.y + box.height / 2 : event.clientY}px`;
  area.closest(".table")?.append(ring);
  setTimeout(() => ring.remove(), 400);
}

/** Keeps the focus on the board when what had it has gone. */
export function keepFocus(root: HTMLElement) {
  const focused = document.activeElement;
  const table = root.closest(".table");
  const within = focused !== root && table?.contains(focused);
  const parked = focused === root && usingKeyboard();
  const lost = parked || focused?.contains(table) || (within && !focused?.matches("[tabindex], button"));
  if (!lost || dialogOpen()) return;
  const first = usingKeyboard() ? table?.querySelector("[data-action]") : null;
  ((first ?? root) as HTMLElement).focus({ preventScroll: true });
}

/** @param area One of those in which the board draws. */
export function watchBoardTaps(area: HTMLElement, director: Director, ask: (question: string) => void) {
  const explain = (target: Element | null) => {
    const { action, ask: question, say: lines } = (target as HTMLElement | null)?.dataset ?? {};
    if (action) ask(`about ${action}`);
    else if (question) ask(question);
    else if (lines) reply(lines.split(" "));
  };
  const acknowledge = (event: MouseEvent) => {
    const target = tappableOf(event);
    const action = target?.getAttribute("data-action");
    // A poke must not look like a move.
    if (target && (action ? director.accepts(action) : !target.matches("[data-poke]")))
      ripple(area, event, target);
  };
  area.addEventListener("boopuff:describe", (event) => explain(tappableOf(event)));
  area.addEventListener("pointerdown", acknowledge);
  area.addEventListener("click", (event) => {
    const target = tappableOf(event);
    const action = target?.getAttribute("data-action");
    if (!event.detail) acknowledge(event);
    if (action) director.act(action);
    else explain(target);
  });
}

/** @param signal Aborts when the page leaves the table. */
export function watchKeys(
  director: Director,
  { ask, hint }: { ask(question: string): void; hint(): void },
  signal: AbortSignal,
) {
  const pageKeys: Record<string, () => void> = { a: sayAgain, i: hint, m: toggleMute };
  const pressed = (event: KeyboardEvent) => {
    const key = keyOf(event);
    const forControl = ["enter", " "].includes(key) && tappableOf(event);
    const combined = event.ctrlKey || event.metaKey || event.altKey;
    if (event.defaultPrevented || combined || forControl || dialogOpen()) return;
    const meaning = director.parts.board.keys?.[key];
    if (!meaning && !pageKeys[key]) return;
    event.preventDefault();
    if (event.repeat) return;
    if (!meaning) pageKeys[key]?.();
    else if ("ask" in meaning) ask(meaning.ask);
    else if (director.state.offered.length && !director.accepts(meaning.action))
      ask(`about ${meaning.action}`);
    else director.act(meaning.action);
  };
  addEventListener("keydown", pressed, { signal });
}
