// One game of the album, played again on its board with its secrets in sight. Its picture comes last.

import "./replay.css";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { gameOf, loadBoard } from "../../games";
import { BoardRoom } from "../../table/board-room";
import { bareStage } from "../../table/stage";
import type { Board, Painter, Update, Visit } from "../../types";
import { announce } from "../../ui/announce";
import { picture } from "../../ui/art";
import { iconButton, namedButton } from "../../ui/buttons";
import { dialogOpen } from "../../ui/dialog";
import { buttonRow, fieldOf, section } from "../../ui/fields";
import { fileName, saveFile } from "../../ui/files";
import { go } from "../../ui/frame";
import { type Extras, grownUpsButton } from "../../ui/grown-ups";
import { notices, refused } from "../../ui/notices";
import { draw } from "../../ui/render";
import { stir } from "../../ui/rest";
import { muteButton } from "../../ui/sound-buttons";
import { label, words } from "../../ui/words";
import type { Ending } from "../../wire";
import { loaded, showTrouble } from "../loading";
import { pngOf } from "./picture-file";
import { Playback } from "./playback";

const backButton = () => iconButton("album.back", "icon-album", () => go("#/album"));

/** The grown-ups' part of the dialog. The file is made beforehand, since a browser shares only straight after a tap. */
const savePicture =
  (painter: Painter, ending: Ending): Extras =>
  () => {
    let png: Blob | undefined;
    pngOf(painter.picture(ending)).then((made) => {
      png = made;
      draw();
    }, refused);
    const save = () => png && saveFile(fileName(`${ending.kind}-picture`, "png"), png).catch(refused);
    const first = () =>
      section(
        "album.picture",
        html`<div class="keepsake">${painter.picture(ending)}</div>`,
        buttonRow(namedButton("album.save", "icon-download", save, { disabled: !png })),
      );
    return { first };
  };

function controls(playback: Playback) {
  const { playing, wanted, length } = playback;
  const step = (key: string, icon: string, by: number, atEnd: boolean) =>
    iconButton(key, icon, () => playback.seek(wanted + by), { "aria-disabled": atEnd, "data-repeats": true });
  const toggle = () => (playing ? playback.seek(wanted) : playback.play());
  const [key, icon] = playing ? ["album.pause", "album-pause"] : ["album.play", "icon-play"];
  const position = label(wanted === length ? "album.picture" : "album.position", {
    at: wanted,
    count: length - 1,
  });
  return html`<div class="replay-controls">
    ${step("album.step_back", "album-step-back", -1, wanted === 0)}
    ${iconButton(key, icon, toggle, { "data-key": "album.play", class: "round go" })}
    ${step("album.step_on", "album-step-on", 1, wanted === length)}
    <input
      type="range" min="0" max=${length} data-key="album.position"
      aria-label=${label("album.replay")} aria-valuetext=${position}
      .value=${live(String(wanted))}
      @input=${(event: Event) => playback.seek(fieldOf(event).valueAsNumber)}
    >
  </div>`;
}

/** Plays an update's events, if it follows what the board shows, and then draws it. */
async function present(board: Board, update: Update, follows: boolean) {
  stir();
  for (const { event, view = update.view } of follows ? update.scenes : []) {
    const playing = board.play(event, update, view);
    draw();
    await playing;
  }
  board.show(update);
}

/**
 * @param id The table's.
 * @param number The game's, at that table.
 */
export async function replayScreen(visit: Visit, id: string, number: number) {
  const { backend, left } = visit;
  visit.show(
    () => html`<div class="message">
      ${picture("icon-album")}<progress aria-label=${label("album.replay")}></progress>${notices()}${backButton()}
    </div>`,
  );
  const first = await backend.replay(id, number, 0).catch((error) => showTrouble(visit, error));
  if (!first) return;
  const { ending, length } = first;
  const loadingPainter = gameOf(ending.kind)?.loadPainter?.();
  const [module, painter] = await Promise.all([
    loaded(visit, loadBoard(ending.kind)),
    loadingPainter && loaded(visit, loadingPainter),
  ]);
  if (!module || painter === null) return;

  const room = new BoardRoom();
  const board = module.createBoard(bareStage({ size: room.size, skipped: () => playback.skipped }, left));
  let shown: Update = painter?.inSight?.(first.steps[0], null) ?? first.steps[0].update;
  const playback: Playback = new Playback(first, left, {
    fetch: (start) => backend.replay(id, number, start),
    async show(step, before) {
      const update = painter?.inSight?.(step, before) ?? step.update;
      await present(board, update, before !== null);
      shown = update;
      const told = update.scenes
        .flatMap(({ say }) => say)
        .filter((line) => !words.catalogue.lines[line]?.lesson);
      if (!playback.playing) announce(told.map((line) => label(line)).join(" "));
    },
    changed: draw,
    failed: refused,
  });

  const title = () => `${label("album.replay")}: ${label(`title.${ending.kind}`)}`;
  board.show(shown);
  // Nothing on this board is a move, so it is inert.
  visit.show(() => {
    const { at, playing } = playback;
    return html`<div
      class="replay" tabindex="-1"
      data-kind=${ending.kind} data-step=${at} ?data-playing=${playing} ?data-ended=${at === length}
    >
      <div class="replay-backdrop" inert>${board.backdrop?.()}</div>
      <h1 class="unseen" tabindex="-1" data-start-here>${title()}</h1>
      <div class="bar">${backButton()}${muteButton()}${grownUpsButton(painter && savePicture(painter, ending))}</div>
      <div id="board" class="replay-board" inert ${ref(room.watch)}>${board.view()}</div>
      ${at === length ? html`<div class="replay-print">${painter?.picture(ending)}</div>` : nothing}
      <ul id="board-text" class="unseen">${board.describe(shown).map((sentence) => html`<li>${sentence}</li>`)}</ul>
      ${notices()} ${controls(playback)}
    </div>`;
  });
  document.title = title();

  function pressed(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const onSlider = event.target instanceof HTMLInputElement;
    if (by && !onSlider && !event.altKey && !dialogOpen()) playback.seek(playback.wanted + by);
  }
  addEventListener("keydown", pressed, { signal: left });
  left.addEventListener("abort", () => board.close?.());
  playback.play();
}
