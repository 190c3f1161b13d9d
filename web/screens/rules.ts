// A game's page of rules: a few pictures with a few sentences each, to read aloud or to print.

import "./rules.css";
import { html } from "lit-html";
import type { GameEntry, RulesModule, Visit } from "../types";
import { iconButton, namedButton } from "../ui/buttons";
import { frame, go } from "../ui/frame";
import { gate } from "../ui/gate";
import { label } from "../ui/words";
import { loaded } from "./loading";

/** Each picture NAME has the labels `rules.GAME.NAME` and `rules.GAME.NAME.about`. */
function rulesSheet(game: string, { pictures }: RulesModule) {
  const item = (step: string) => html`<li>
    <svg viewBox="0 0 240 120" aria-hidden="true">${pictures[step]()}</svg>
    <h3>${label(`rules.${game}.${step}`)}</h3>
    <p>${label(`rules.${game}.${step}.about`)}</p>
  </li>`;
  // It takes the focus, so that the keyboard can scroll it.
  return html`<article class="card rules-sheet" tabindex="0">
    <header><h2>${label(`title.${game}`)}</h2><p>${label(`rules.${game}`)}</p></header>
    <ol>${Object.keys(pictures).map(item)}</ol>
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
    content: () => [rulesSheet(name, rules), loadPaper && namedButton("paper.title", "icon-print", print)],
  });
}
