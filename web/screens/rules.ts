// A game's page of rules: a few pictures with a few sentences each, to read aloud or to print.

import type { GameEntry, Visit } from "../types";
import { html, svg } from "../ui/draw";
import { loadSprites } from "../ui/files";
import { gate } from "../ui/gate";
import { problem } from "../ui/notices";
import { iconButton, namedButton } from "../ui/widgets";
import { label } from "../ui/words";
import { frame, go } from "./frame";
import "../style/rules.css";

/**
 * Loads a game's rules. Resolves to the function that draws them, in the language of the moment.
 * Each picture NAME has the labels `rules.GAME.NAME` and `rules.GAME.NAME.about`.
 * @param without Pictures to leave out.
 */
export async function loadRulesSheet({ name, loadRules }: GameEntry, without: string[] = []) {
  if (!loadRules) return () => null;
  const { sprites, pictures } = await loadRules();
  await Promise.all(sprites.map(loadSprites));
  const steps = () =>
    Object.entries(pictures)
      .filter(([step]) => !without.includes(step))
      .map(([step, draw]) =>
        html(
          "li",
          {},
          svg("svg", { viewBox: "0 0 240 120", "aria-hidden": true }, draw()),
          html("h3", {}, label(`rules.${name}.${step}`)),
          html("p", {}, label(`rules.${name}.${step}.about`)),
        ),
      );
  return () =>
    html(
      "article",
      { class: "rules-sheet" },
      html("header", {}, html("h2", {}, label(`title.${name}`)), html("p", {}, label(`rules.${name}`))),
      html("ol", {}, steps()),
    );
}

export function rulesScreen(visit: Visit, game: GameEntry) {
  let content: () => HTMLElement | null = () => null;
  const { draw, page } = frame(visit, {
    name: "rules",
    title: "page.rules",
    greeting: "page.rules",
    corner: () => iconButton("page.back", "icon-back", () => go(`#/setup/${game.name}`)),
    content: () => [
      content(),
      game.loadPaper &&
        namedButton("paper.title", "icon-print", () => gate(() => go(`#/print/${game.name}`))),
    ],
  });
  // Its only control is at its end, and the keyboard must be able to scroll it.
  page.tabIndex = 0;
  loadRulesSheet(game)
    .catch((error) => () => problem({ code: "load_failed", message: error.message }))
    .then((loaded) => {
      content = loaded;
      draw();
    });
}
