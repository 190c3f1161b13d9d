// What the screens before a game share: the bar, the caption, and the way to a table.

import "./frame.css";
import { html, nothing } from "lit-html";
import { effect, isUnlocked, setGuest } from "../sound/audio";
import { hush, reply, say, sayAgain } from "../sound/speech";
import type { Visit } from "../types";
import { iconButton } from "./buttons";
import { caption } from "./caption";
import { type Extras, grownUpsButton } from "./grown-ups";
import { notices, problem } from "./notices";
import { draw, type Template } from "./render";
import { muteButton } from "./sound-buttons";
import { label, wordsEvents } from "./words";

/** Shows the screen of an address, afresh if it is the present one. */
export function go(address: string) {
  if (location.hash !== address) location.hash = address;
  else dispatchEvent(new HashChangeEvent("hashchange", { oldURL: location.href }));
}

export const homeButton = () => iconButton("page.home", "icon-home", () => go("#/"));

export interface FrameParts {
  /** The screen's class. */
  name: string;
  /** The key of its heading. */
  title: string;
  /** The line with which it opens. */
  greeting?: string;
  /** What the bar begins with, if not the way home. */
  corner?: Template;
  /** What stands in the bar before its last buttons. */
  middle?: Template;
  content: Template;
  /** Stays in sight while the content scrolls. */
  action?: Template;
  extras?: Extras;
}

export interface Frame {
  /** Goes to the address that `make` resolves to, or shows why it failed. */
  enter(make: () => Promise<string>): Promise<void>;
  /** A refusal to show above the content, or null. */
  showTrouble(error: unknown): void;
}

export function frame(visit: Visit, parts: FrameParts): Frame {
  const { name, title, greeting, corner = homeButton, middle, content, action, extras } = parts;
  let busy = false;
  let trouble: unknown = null;

  const template = () => html`<div class="frame ${name}" tabindex="-1" ?data-busy=${busy}>
    <h1 class="unseen" tabindex="-1" data-start-here>${label(title)}</h1>
    <div class="bar">
      ${corner()} ${middle ? html`<div class="between">${middle()}</div>` : nothing}
      ${muteButton()} ${grownUpsButton(extras)}
    </div>
    <div class="trouble">${problem(trouble)}</div>
    <div class="page">${content()}</div>
    <div class="foot">${action?.()}</div>
    <div class="talk">${caption(sayAgain)}${notices()}</div>
  </div>`;

  function greet() {
    document.title = label(title);
    hush();
    // Before the first tap no browser makes a sound, and that is no trouble to report.
    if (greeting) say([greeting], { silent: !isUnlocked() });
  }

  function showTrouble(error: unknown) {
    [busy, trouble] = [false, error];
    draw();
  }

  async function enter(make: () => Promise<string>) {
    if (busy) return;
    [busy, trouble] = [true, null];
    draw();
    effect("harp");
    try {
      const address = await make();
      if (!replaced.aborted) go(address);
    } catch (error) {
      if (replaced.aborted) return;
      showTrouble(error);
      reply(["page.trouble"]);
    }
  }

  const replaced = visit.show(template);
  if (!replaced.aborted) {
    setGuest(false);
    wordsEvents.addEventListener("change", greet, { signal: replaced });
    greet();
  }
  return { enter, showTrouble };
}
