// The two questions that a table puts to a child: which piece is yours, and do you really want to go?

import "./dialogs.css";
import { html, nothing } from "lit-html";
import { reply, sayAgain } from "../../sound/speech";
import { isFirstTurn, seatsOf, takesPart } from "../../table/state";
import type { Seat } from "../../types";
import { picture } from "../../ui/art";
import { button, namedButton } from "../../ui/buttons";
import { pieceButton } from "../../ui/choices";
import { dialogOpen, openDialog } from "../../ui/dialog";
import { go } from "../../ui/frame";
import { nameOf } from "../../ui/words";
import type { Play } from "./play";

function pieceChoice({ update: { kind }, director }: Play, piece: string, { mine, bot, claimed }: Seat) {
  const taken = !mine && Boolean(bot || claimed);
  return pieceButton(
    kind,
    piece,
    () => director.command(`${mine ? "free" : "claim"} ${piece}`),
    { "aria-pressed": mine, "data-waiting": !taken, disabled: taken },
    taken
      ? html`<span class="badge tick">${picture(bot ? `icon-bot-${bot}` : "icon-phone")}</span>`
      : nothing,
  );
}

/** A guest taps pieces to claim or free them, or only watches. */
export function choosePieces(play: Play) {
  if (dialogOpen()) return;
  const watching = !takesPart(play.update);
  const { close, closed } = openDialog("page.pick_yours", "join", () => {
    const seats = Object.entries(seatsOf(play.update));
    const done = takesPart(play.update)
      ? namedButton("page.play", "icon-play", () => close(), { class: "named go", "data-key": "join.done" })
      : namedButton("page.watch", "icon-eye", () => close(), { "data-key": "join.done" });
    return html`<div class="places">${seats.map(([piece, seat]) => pieceChoice(play, piece, seat))}</div>${done}`;
  });
  closed.addEventListener("abort", () => {
    const { director, update } = play;
    // Whoever joins before the first move hears the opening too.
    if (watching && isFirstTurn(update) && play.board.opening)
      director.perform(() => director.presenter.opening(update).then(() => void director.presenter.recap()));
  });
  reply(["page.pick_yours"]);
}

export function confirmLeaving(kind: string) {
  const stay = html`${picture(`cover-${kind}`)}<span>${nameOf("page.stay")}</span>${picture("icon-play")}`;
  const { close, closed } = openDialog("table.leave", "leave", () => [
    button("page.stay", () => close(), { class: "named go", autofocus: true }, stay),
    namedButton("page.home", "icon-home", () => go("#/"), { "data-key": "leave.home" }),
  ]);
  // Whoever stays hears again what the question cut short.
  const address = location.hash;
  closed.addEventListener("abort", () => location.hash === address && sayAgain());
  reply(["page.leave"]);
}
