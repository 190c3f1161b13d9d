// A table on the screen: the board, with the bar and the caption around it.

import "./table.css";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { sayAgain } from "../../sound/speech";
import { sleepingTable } from "../../table/bedtime";
import { canSkip, isBusy, seatsOf, seatToMove, takesPart } from "../../table/state";
import type { Update } from "../../types";
import { iconButton } from "../../ui/buttons";
import { caption } from "../../ui/caption";
import { face } from "../../ui/faces";
import { go } from "../../ui/frame";
import { gate } from "../../ui/gate";
import { isDrawing, part } from "../../ui/gradually";
import { grownUpsButton } from "../../ui/grown-ups";
import { notices } from "../../ui/notices";
import { settings } from "../../ui/settings";
import { seatIcon } from "../../ui/setups";
import { muteButton } from "../../ui/sound-buttons";
import { label } from "../../ui/words";
import { tableControls } from "./controls";
import { choosePieces, confirmLeaving } from "./dialogs";
import { whatNext } from "./ending";
import type { Play } from "./play";

function homeButton({ update, standIn }: Play) {
  const nothingToLose = update.over || (standIn && !standIn.followsGame);
  return iconButton("page.home", "icon-home", () => (nothingToLose ? go("#/") : confirmLeaving(update.kind)));
}

/** Where the family plays with faces: the face of whoever is to move, in a ring of their colour. */
function whoseTurn(update: Update) {
  const { hider, to_move } = update;
  if (![hider, ...Object.values(seatsOf(update))].some((it) => it?.face)) return nothing;
  const seat = seatToMove(update);
  const shown = hider?.choosing
    ? face(hider.face)
    : seat && face(seat.bot ? undefined : seat.face, seatIcon(seat.bot ?? "human"));
  return html`<div class="whose-turn" data-piece=${to_move ?? nothing}>${keyed(to_move, shown)}</div>`;
}

/** The bar's one button that depends on the moment. When idle it is not `disabled`, which would lose the focus. */
function momentButton(play: Play) {
  const { director, standIn } = play;
  const { shown } = director.state;
  if (canSkip(director.state)) return iconButton("page.skip", "icon-skip", () => director.presenter.skip());
  if (standIn?.followsGame) {
    const takeBack = () => shown.take_back && gate(() => director.command("take back"));
    const more = { "data-line": "table.about.take_back", "aria-disabled": !shown.take_back };
    return iconButton("table.take_back", "icon-take-back", takeBack, more);
  }
  if (!takesPart(shown))
    return iconButton("table.choose_pieces", "icon-hand", () => choosePieces(play), {
      "data-line": "page.pick_yours",
    });
  if (!director.parts.driver.hint || !settings.hints || shown.over) return nothing;
  return iconButton("page.hint", "icon-hint", () => play.hint(), {
    "aria-disabled": !seatToMove(shown)?.mine,
  });
}

/** What may come next, or the way on when a guest's device has gone. */
function offers(play: Play) {
  const { shown, phase } = play.director.state;
  const ended = shown.over && !["ending", "introduction", "scenes"].includes(phase);
  const buttons = ended ? whatNext(play) : play.presence.takeOverButton();
  return buttons ? html`<div class="offers">${buttons}</div>` : nothing;
}

export function tableView(play: Play) {
  const { board, director, stage } = play;
  const { phase, shown, online } = director.state;
  return html`<div
    class="table"
    tabindex="-1"
    data-id=${play.id}
    data-kind=${shown.kind}
    data-phase=${phase}
    data-version=${shown.version}
    data-to-move=${shown.to_move ?? nothing}
    ?data-busy=${isBusy(director.state) || isDrawing()}
    ?data-opening=${play.opening}
    ?data-over=${shown.over}
    ?data-offline=${!online}
  >
    <div class="backdrop">${part(() => board.backdrop?.())}</div>
    <h1 class="unseen">${label(`title.${shown.kind}`)}</h1>
    <div class="bar">
      ${sleepingTable() ? nothing : homeButton(play)} ${whoseTurn(shown)} ${momentButton(play)}
      ${muteButton()} ${grownUpsButton((dialog) => tableControls(play, dialog))}
    </div>
    <div id="board" role="group" tabindex="-1" aria-label=${label("table.board")} data-start-here ${ref(play.room.watch)}>
      ${part(() => board.view())}
    </div>
    ${stage.layers()}
    <ul id="board-text" class="unseen" aria-label=${label("table.in_words")}>
      ${board.describe(shown).map((sentence) => html`<li>${sentence}</li>`)}
    </ul>
    ${notices()} ${offers(play)}
    <div class="talk">${caption(sayAgain)}</div>
    <div class="ripple"></div>
  </div>`;
}
