// The taps and keys that come from a board.

import { reply, sayAgain } from "../sound/speech";
import { dialogOpen } from "../ui/dialog";
import { animate } from "../ui/motion";
import { toggleMute } from "../ui/sound-buttons";
import { isShortcut, keyOf, tappableOf, usingKeyboard } from "../ui/taps";
import type { Director } from "./director";

const BOARD_AREAS = "#board, .table > .backdrop, .table > .overlay";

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
function ripple(event: MouseEvent, target: Element) {
  const box = target.getBoundingClientRect();
  const [x, y] =
    event.type === "pointerdown"
      ? [event.clientX, event.clientY]
      : [box.x + box.width / 2, box.y + box.height / 2];
  const translate = `${x}px ${y}px`;
  const frames = [
    { translate, scale: 0.5, opacity: 1 },
    { translate, scale: 1, opacity: 0 },
  ];
  animate(document.querySelector(".ripple"), frames, { duration: 400, easing: "ease-out" });
}

/** Keeps the focus on the board when what had it has gone. */
export function keepFocus() {
  const board = document.getElementById("board");
  const table = board?.closest(".table");
  const focused = document.activeElement;
  const parked = focused === board && usingKeyboard();
  const isControl = focused?.matches("[tabindex], button");
  const lost = parked || focused?.contains(table ?? null) || (table?.contains(focused) && !isControl);
  if (!lost || dialogOpen()) return;
  const first = usingKeyboard() ? table?.querySelector<HTMLElement>("[data-action]") : null;
  (first ?? board)?.focus({ preventScroll: true });
}

/** @param signal Aborts when the page leaves the table. */
export function watchBoardTaps(director: Director, ask: (question: string) => void, signal: AbortSignal) {
  const targetOf = (event: Event) => {
    // The path is as it was when the tap began, though an earlier listener may have drawn the target away.
    const onBoard = event.composedPath().some((it) => it instanceof Element && it.matches(BOARD_AREAS));
    return onBoard ? tappableOf(event) : null;
  };
  const explain = (target: Element | null) => {
    const { action, ask: question, say: lines } = (target as HTMLElement | null)?.dataset ?? {};
    if (action) ask(`about ${action}`);
    else if (question) ask(question);
    else if (lines) reply(lines.split(" "));
  };
  const acknowledge = (event: MouseEvent) => {
    const target = targetOf(event);
    const action = target?.getAttribute("data-action");
    // A poke must not look like a move.
    if (target && (action ? director.accepts(action) : !target.matches("[data-poke]"))) ripple(event, target);
  };
  const tapped = (event: MouseEvent) => {
    const target = targetOf(event);
    const action = target?.getAttribute("data-action");
    if (!event.detail) acknowledge(event);
    if (action) director.act(action);
    else explain(target);
  };
  addEventListener("boopuff:describe", (event) => explain(targetOf(event)), { signal });
  addEventListener("pointerdown", acknowledge, { signal });
  addEventListener("click", tapped, { signal });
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
    if (event.defaultPrevented || isShortcut(event) || forControl || dialogOpen()) return;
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
