// The paper set: a few choices, the sheets that they give, and a PDF of those.

import "./paper.css";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import paperArt from "../../art/paper.svg?url";
import { games } from "../../games";
import type { GameEntry, Visit } from "../../types";
import { loadArt, picture } from "../../ui/art";
import { button, namedButton } from "../../ui/buttons";
import { note, switchField } from "../../ui/fields";
import { fileName, saveFile } from "../../ui/files";
import { frame } from "../../ui/frame";
import { menu } from "../../ui/menu";
import { draw } from "../../ui/render";
import { label, wordsEvents } from "../../ui/words";
import { guideSheet, rulesSheet } from "./guide";
import { FONT } from "./layout";
import { partSheets, sheets } from "./sheets";
import { emptyOrders, orderForm, spareCutouts } from "./spares";

export const sprites = [paperArt];
const printable = games.filter((game): game is Required<GameEntry> => "loadPaper" in game);

async function loadSet(game: Required<GameEntry>) {
  const [paper, rules] = await Promise.all([game.loadPaper(), game.loadRules?.()]);
  await Promise.all([
    loadArt([...paper.sprites, ...(rules?.sprites ?? [])]),
    document.fonts.load(`1em ${FONT}`),
  ]);
  const kinds = paper.kinds(menu.games[game.name].box);
  const all = kinds.flatMap(({ parts }) =>
    parts.flatMap((part) => Array(part.count).fill({ part, scale: 1 })),
  );
  const pictures = Object.entries(rules?.pictures ?? {}).filter(
    ([step]) => !paper.screenRules.includes(step),
  );
  const whole = (inOutline: boolean) => [
    guideSheet({ game: game.name, standIn: game.standIn?.name, kinds, figure: paper.figure }, inOutline),
    ...(rules ? [rulesSheet(game.name, pictures)] : []),
    ...partSheets(all),
  ];
  return { whole, orders: emptyOrders(kinds) };
}

/** @param name Of the game to begin with. */
export function paperScreen(visit: Visit, name: string) {
  let game = printable.find((it) => it.name === name) ?? printable[0];
  const wanted = { spares: false, outline: false };
  const sets = new Map<GameEntry, Awaited<ReturnType<typeof loadSet>>>();
  let print: { sheets: SVGSVGElement[]; pdf?: Blob; making?: boolean } = { sheets: [] };

  function redrawSheets() {
    const set = sets.get(game);
    const contents =
      set && (wanted.spares ? partSheets(spareCutouts(set.orders)) : set.whole(wanted.outline));
    print = { sheets: sheets(game.name, contents ?? [], wanted.outline) };
    draw();
  }

  const failed = (error: unknown) => showTrouble({ code: "load_failed", message: String(error) });

  async function choose(chosen: typeof game) {
    game = chosen;
    history.replaceState(null, "", `#/print/${game.name}`);
    showTrouble(null);
    redrawSheets();
    if (sets.has(chosen)) return;
    await loadSet(chosen).then((set) => sets.set(chosen, set), failed);
    redrawSheets();
  }

  async function save() {
    const asked = print;
    if (asked.making) return;
    asked.making = true;
    showTrouble(null);
    try {
      asked.pdf ??= await (await import("./pdf")).makePdf(label(`title.${game.name}`), asked.sheets);
      // A phone hands a file over only just after a tap. If it took longer, the button asks for another.
      if (asked === print && navigator.userActivation.isActive)
        await saveFile(fileName(`${game.name}-paper`, "pdf"), asked.pdf);
    } catch (error) {
      failed(error);
    }
    asked.making = false;
    draw();
  }

  function status() {
    const count = print.sheets.length;
    if (!sets.has(game) || print.making) return label("paper.loading");
    return label(print.pdf ? "paper.ready" : count ? "paper.sheets" : "paper.no_spares", { count });
  }

  const gameButton = (it: typeof game) =>
    button(`paper.game.${it.name}`, () => choose(it), { "aria-pressed": it === game }, [
      picture(`cover-${it.name}`),
      label(`title.${it.name}`),
    ]);

  const choice = (which: keyof typeof wanted, icon: string) =>
    switchField(`paper.${which}`, icon, wanted[which], (on) => (wanted[which] = on));

  const spares = () =>
    keyed(game, [
      note("paper.spares.how"),
      sets.get(game)?.orders.map((order) => orderForm(game.name, order)),
    ]);

  const content = () => html`<div class="card paper-choices" @input=${redrawSheets}>
      <h2>${label("paper.title")}</h2>
      <div class="paper-games">${printable.map(gameButton)}</div>
      ${choice("outline", "icon-crayon")} ${choice("spares", "icon-scissors")}
      ${wanted.spares ? spares() : nothing}
      <div class="paper-go">
        <p role="status">${status()}</p>
        ${namedButton(print.pdf ? "paper.save" : "paper.make", "icon-print", save, { class: "named go", disabled: !print.sheets.length })}
      </div>
      ${note("paper.printing")}
    </div>
    <div class="paper-preview">${print.sheets}</div>`;

  const { showTrouble } = frame(visit, { name: "paper", title: "paper.title", content });
  wordsEvents.addEventListener("change", redrawSheets, { signal: visit.left });
  choose(game);
}
