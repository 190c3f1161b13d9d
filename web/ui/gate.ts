// Keeps the grown-ups' controls apart: to pass, one must read three numbers and tap them in order.

import { announce } from "./announce";
import { html, set } from "./draw";
import { button, openDialog } from "./widgets";
import { label } from "./words";

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** Three different numbers out of nine: a guess passes once in 504 tries. */
const LENGTH = 3;
const PAUSE_MS = 5000;

/** The pause after a miss, which outlasts the dialog. */
let resting: Promise<void> | null = null;

function drawNumbers() {
  const left = [...NUMBERS];
  return Array.from({ length: LENGTH }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

function rest() {
  resting = new Promise((over) => setTimeout(over, PAUSE_MS)).then(() => {
    resting = null;
  });
}

/** Asks every time, so that the gate is shut again as soon as the dialog behind it closes. */
export function gate(passed: () => void) {
  const { body, close } = openDialog("page.grown_ups", "gate");
  const question = html("p", { id: "gate-question" });
  const dots = Array.from({ length: LENGTH }, () => html("span"));
  const keys = NUMBERS.map((number) => button(`gate.${number}`, () => tap(number), {}, String(number)));
  let wanted: number[] = [];
  let tapped: number[] = [];

  function ask() {
    [wanted, tapped] = [drawNumbers(), []];
    const names = wanted.map((number) =>
      html("strong", { "data-number": number }, label(`number.${number}`)),
    );
    if (resting) question.replaceChildren(label("gate.missed"));
    else question.replaceChildren(label("gate.question"), html("span", {}, ...names.map((it) => [" ", it])));
    for (const key of keys) set(key, { "aria-disabled": resting !== null });
    showProgress();
    announce(question.textContent ?? "");
    resting?.then(() => body.isConnected && ask());
  }

  function showProgress() {
    for (const [at, dot] of dots.entries()) dot.classList.toggle("full", at < tapped.length);
  }

  /** Judges only all three together, or a child could find them one by one. */
  function tap(number: number) {
    if (resting) return;
    tapped.push(number);
    if (tapped.length < LENGTH) return showProgress();
    if (String(tapped) === String(wanted)) {
      close();
      return passed();
    }
    rest();
    ask();
  }

  body.append(
    html("div", {}, question, html("div", { class: "gate-dots" }, dots)),
    html("div", { class: "gate-keys", role: "group", "aria-labelledby": "gate-question" }, keys),
  );
  ask();
}
