// Keeps the grown-ups' controls apart: to pass, one must read three numbers and tap them in order.

import "./gate.css";
import { html } from "lit-html";
import { announce } from "./announce";
import { button } from "./buttons";
import { openDialog } from "./dialog";
import { pause } from "./motion";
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

const nameOf = (number: number) => label(`number.${number}`);

/** Asks every time, so that the gate is shut again as soon as the dialog behind it closes. */
export function gate(passed: () => void) {
  let wanted: number[] = [];
  let tapped: number[] = [];

  function ask() {
    [wanted, tapped] = [drawNumbers(), []];
    announce(resting ? label("gate.missed") : [label("gate.question"), ...wanted.map(nameOf)].join(" "));
    resting?.then(() => dialog.closed.aborted || ask());
  }

  /** Judges only all three together, or a child could find them one by one. */
  function tap(number: number) {
    if (resting) return;
    tapped.push(number);
    if (tapped.length < LENGTH) return;
    if (String(tapped) === String(wanted)) {
      dialog.close();
      return passed();
    }
    resting = pause(PAUSE_MS).then(() => {
      resting = null;
    });
    ask();
  }

  const question = () =>
    html`${label("gate.question")}<span>${wanted.map(
      (number) => html` <strong data-number=${number}>${nameOf(number)}</strong>`,
    )}</span>`;
  const key = (number: number) =>
    button(`gate.${number}`, () => tap(number), { "aria-disabled": resting !== null }, String(number));
  const dialog = openDialog(
    "page.grown_ups",
    "gate",
    () => html`
      <div>
        <p id="gate-question">${resting ? label("gate.missed") : question()}</p>
        <div class="gate-dots">${wanted.map((_, at) => html`<span class=${at < tapped.length ? "full" : ""}></span>`)}</div>
      </div>
      <div class="gate-keys" role="group" aria-labelledby="gate-question">${NUMBERS.map(key)}</div>`,
  );
  ask();
}
