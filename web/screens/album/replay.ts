// One game of the album, played again on its board with its secrets in sight. Its picture comes last.

import { bareStage } from "../../table/stage";
import type { Painter, Visit } from "../../types";
import { announce } from "../../ui/announce";
import { html, picture, set } from "../../ui/draw";
import { buttonRow, section } from "../../ui/fields";
import { saveFile } from "../../ui/files";
import { grownUpsButton } from "../../ui/grown-ups";
import { notices, problem, refused } from "../../ui/notices";
import { stir } from "../../ui/rest";
import { soundButtons } from "../../ui/sound-buttons";
import { dialogOpen, focusScreen, iconButton, namedButton, redraw, touchUp } from "../../ui/widgets";
import { label, words, wordsEvents } from "../../ui/words";
import type { Ending } from "../../wire";
import { loadBoardWithArt } from "../boards";
import { go } from "../frame";
import { loadPainter, pngOf } from "./painter";
import { Projector } from "./projector";

const backButton = () => iconButton("album.back", "icon-album", () => go("#/album"));

/** The grown-ups' part of the dialog. The file is made beforehand, since a browser shares only straight after a tap. */
const keepsake =
  (painter: Painter, ending: Ending): import("../../ui/grown-ups").Extras =>
  (panel) => {
    let file: File | undefined;
    pngOf(painter.picture(ending), ending.kind).then((made) => {
      file = made;
      panel.draw();
    }, refused);
    const share = (png: File) =>
      navigator.share({ files: [png] }).catch((error) => error.name === "AbortError" || saveFile(png));
    return () => [
      section(
        "album.picture",
        html("div", { class: "keepsake" }, painter.picture(ending)),
        buttonRow(
          namedButton("album.save", "icon-download", () => file && saveFile(file), { disabled: !file }),
          file &&
            navigator.canShare?.({ files: [file] }) &&
            namedButton("album.share", "icon-share", () => file && share(file)),
        ),
      ),
    ];
  };

function buttons(projector: Projector) {
  const { playing, wanted, length } = projector;
  const step = (by: number) => () => projector.seek(projector.wanted + by);
  const toggle = () => (projector.playing ? projector.seek(projector.wanted) : projector.play());
  const [key, icon] = playing ? ["album.pause", "album-pause"] : ["album.play", "icon-play"];
  return [
    iconButton("album.step_back", "album-step-back", step(-1), {
      "aria-disabled": wanted === 0,
      "data-repeats": true,
    }),
    iconButton(key, icon, toggle, { "data-key": "album.play", class: "round go" }),
    iconButton("album.step_on", "album-step-on", step(1), {
      "aria-disabled": wanted === length,
      "data-repeats": true,
    }),
  ];
}

/**
 * @param id The table's.
 * @param number The game's, at that table.
 */
export async function replayScreen(visit: Visit, id: string, number: number) {
  const { main, left } = visit;
  const waiting = html("progress", { "aria-label": label("album.replay") });
  main.replaceChildren(
    html("div", { class: "message" }, picture("icon-album"), waiting, notices, backButton()),
  );
  await project(visit, id, number).catch((error) => left.aborted || waiting.replaceWith(problem(error)));
}

async function project({ main, backend, left }: Visit, id: string, number: number) {
  const first = await backend.replay(id, number, 0);
  const { ending, length } = first;
  const [painter, module] = await Promise.all([loadPainter(ending.kind), loadBoardWithArt(ending.kind)]);
  if (left.aborted) return;
  const heading = html("h1", { class: "unseen", tabindex: -1, "data-start-here": true });
  const text = html("ul", { id: "board-text", class: "unseen" });
  const slider = html("input", { type: "range", min: 0, max: length, "data-key": "album.position" });
  const [backdrop, root, print, controls] = ["backdrop", "board", "print", "buttons"].map((name) =>
    html("div", { class: `replay-${name}` }),
  );
  const bar = html("div", { class: "bar" });
  const screen = html(
    "div",
    { class: "replay", "data-kind": ending.kind, tabindex: -1 },
    [backdrop, heading, bar, root, print, text, notices],
    html("div", { class: "replay-controls" }, controls, slider),
  );
  // Nothing on this board is a move.
  root.inert = backdrop.inert = true;
  print.append(painter?.picture(ending) ?? "");
  main.replaceChildren(screen);
  const board = module.createBoard(bareStage({ root, backdrop }, left));
  left.addEventListener("abort", () => board.close?.());

  const projector = new Projector(
    first,
    {
      fetch: (start) => backend.replay(id, number, start),
      async show(step, before) {
        const update = painter?.inSight?.(step, before) ?? step.update;
        stir();
        for (const { event, view = update.view } of before ? update.scenes : [])
          await board.play(event, update, view);
        if (left.aborted) return;
        board.show(update);
        text.replaceChildren(...board.describe(update).map((sentence) => html("li", {}, sentence)));
        const told = update.scenes
          .flatMap(({ say }) => say)
          .filter((line) => !words.catalogue.lines[line]?.lesson);
        if (!projector.playing) announce(told.map((line) => label(line)).join(" "));
      },
      changed: draw,
      failed: refused,
    },
    left,
  );

  function draw() {
    const { at, wanted, playing } = projector;
    set(screen, { "data-step": at, "data-playing": playing, "data-ended": at === length });
    touchUp(controls, buttons(projector));
    slider.value = String(wanted);
    const position =
      wanted === length ? label("album.picture") : label("album.position", { at: wanted, count: length - 1 });
    set(slider, { "aria-label": label("album.replay"), "aria-valuetext": position });
  }
  function translate() {
    heading.textContent = document.title = `${label("album.replay")}: ${label(`title.${ending.kind}`)}`;
    redraw(bar, backButton(), soundButtons(), grownUpsButton(painter && keepsake(painter, ending)));
    draw();
  }
  function pressed(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== slider && !event.altKey && !dialogOpen())
      projector.seek(projector.wanted + by);
  }
  slider.addEventListener("input", () => projector.seek(slider.valueAsNumber));
  addEventListener("keydown", pressed, { signal: left });
  wordsEvents.addEventListener("change", translate, { signal: left });
  translate();
  focusScreen();
  projector.play();
}
