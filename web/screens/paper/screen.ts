// The paper set: a few choices, and the sheets as the browser will print them.

import paperArt from "../../art/paper.svg?url";
import { games } from "../../games";
import type { Backend, GameEntry, Visit } from "../../types";
import { html, picture } from "../../ui/draw";
import { note, switchField } from "../../ui/fields";
import { loadSprites } from "../../ui/files";
import { problem } from "../../ui/notices";
import { button, namedButton, redraw } from "../../ui/widgets";
import { label, wordsEvents } from "../../ui/words";
import { frame, homeButton } from "../frame";
import { loadRulesSheet } from "../rules";
import { guide, partSheets, sheets } from "./sheets";
import { Spares } from "./spares";
import "../../style/paper.css";

const printable = games.filter((game) => game.loadPaper);

async function loadSet(backend: Backend, game: GameEntry, sparesChanged: () => void) {
  const paper = await (game as Required<GameEntry>).loadPaper();
  const [box, rules] = await Promise.all([
    backend.query(game.name, "box", {}),
    loadRulesSheet(game, paper.screenRules),
    ...paper.sprites.map(loadSprites),
  ]);
  const kinds = paper.kinds(box);
  const all = kinds.flatMap(({ parts }) =>
    parts.flatMap((part) => Array(part.count).fill({ part, scale: 1 })),
  );
  const whole = () =>
    [guide(game.name, game.standIn?.name, kinds, paper.figure), rules() ?? [], partSheets(all)].flat();
  return { whole, spares: new Spares(game.name, kinds, sparesChanged) };
}

/** @param name Of the game to begin with. */
export async function paperScreen(visit: Visit, name: string) {
  await loadSprites(paperArt);
  if (visit.left.aborted) return;
  let game = printable.find((it) => it.name === name) ?? printable[0];
  const wanted = { spares: false, outline: false };
  const sets: Map<GameEntry, Awaited<ReturnType<typeof loadSet>>> = new Map();
  const choices = html("div", { class: "paper-choices", tabindex: -1 });
  const count = html("p", { role: "status" });
  const preview = html("div", { class: "paper-preview" });

  function drawSheets() {
    const set = sets.get(game);
    const contents = !set ? [] : wanted.spares ? partSheets(set.spares.cutouts()) : set.whole();
    preview.replaceChildren(...sheets(game.name, contents, wanted.outline));
    const nothing = set ? "paper.no_spares" : "paper.loading";
    count.textContent = label(contents.length ? "paper.sheets" : nothing, { count: contents.length });
    choices.querySelector(".go")?.toggleAttribute("disabled", contents.length === 0);
  }

  const gameButton = (it: GameEntry) =>
    button(
      `paper.game.${it.name}`,
      () => choose(it),
      { "aria-pressed": it === game },
      picture(`cover-${it.name}`),
      label(`title.${it.name}`),
    );

  const choiceSwitch = (choice: keyof typeof wanted, icon: string) =>
    switchField(`paper.${choice}`, icon, wanted[choice], (on) => {
      wanted[choice] = on;
      draw();
    });

  function draw() {
    redraw(
      choices,
      html("h2", {}, label("paper.title")),
      html("div", { class: "paper-games" }, printable.map(gameButton)),
      choiceSwitch("outline", "icon-crayon"),
      choiceSwitch("spares", "icon-scissors"),
      wanted.spares && [note("paper.spares.how"), ...(sets.get(game)?.spares.form() ?? [])],
      html(
        "div",
        { class: "paper-go" },
        count,
        namedButton("paper.print", "icon-print", () => print(), { class: "named go" }),
      ),
      note("paper.print.about"),
    );
    drawSheets();
  }

  async function choose(chosen: GameEntry) {
    game = chosen;
    history.replaceState(null, "", `#/print/${game.name}`);
    showTrouble(null);
    draw();
    if (sets.has(chosen)) return;
    try {
      sets.set(chosen, await loadSet(visit.backend, chosen, drawSheets));
      draw();
    } catch (error) {
      count.textContent = "";
      showTrouble(problem({ code: "load_failed", message: String(error) }));
    }
  }

  const { showTrouble } = frame(visit, {
    name: "paper",
    title: "paper.title",
    corner: homeButton,
    content: () => [choices, preview],
  });
  wordsEvents.addEventListener("change", draw, { signal: visit.left });
  choose(game);
}
