// A game's page of rules: a few pictures with a few sentences each, to read aloud or to print.

import "./rules.css";
import { html, nothing } from "lit-html";
import type { GameEntry, RulesModule, Visit } from "../types";
import { iconButton, namedButton } from "../ui/buttons";
import { frame, go } from "../ui/frame";
import { gate } from "../ui/gate";
import { label } from "../ui/words";
import { loaded } from "./loading";

/**
 * Each picture NAME has the labels `rules.GAME.NAME` and `rules.GAME.NAME.about`.
 * @param without Pictures to leave out.
 */
export function rulesSheet(game: string, { pictures }: RulesModule, without: string[] = []) {
  const steps = Object.keys(pictures).filter((step) => !without.includes(step));
  const item = (step: string) => html`<li>
    <svg viewBox="0 0 240 120" aria-hidden="true">${pictures[step]()}</svg>
    <h3>${label(`rules.${game}.${step}`)}</h3>
    <p>${label(`rules.${game}.${step}.about`)}</p>
  </li>`;
  return html`<article class="rules-sheet">
    <header><h2>${label(`title.${game}`)}</h2><p>${label(`rules.${game}`)}</p></header>
    <ol>${steps.map(item)}</ol>
  </article>`;
}

export async function rulesScreen(visit: Visit, { name, loadRules, loadPaper }: GameEntry) {
  if (!loadRules) return go(`#/setup/${name}`);
  const rules = await loaded(visit, loadRules());
  if (!rules) return;
  const print = () => gate(() => go(`#/print/${name}`));
  frame(visit, {
    name: "rules",
    title: "page.rules",
    greeting: "page.rules",
    corner: () => iconButton("page.back", "icon-back", () => go(`#/setup/${name}`)),
    // The sheet takes the focus, so that the keyboard can scroll it.
    content: () => html`<div tabindex="0" class="rules-text">${rulesSheet(name, rules)}</div>
      ${loadPaper ? namedButton("paper.title", "icon-print", print) : nothing}`,
  });
}
