// The two questions that a table puts to a child: which piece is yours, and do you really want to go?

import { reply, sayAgain } from "../../sound/speech";
import { isFirstTurn, seatsOf, takesPart } from "../../table/state";
import { html, picture } from "../../ui/draw";
import { dialogOpen, namedButton, openDialog, redraw } from "../../ui/widgets";
import { pieceButton } from "../choices";
import { go } from "../frame";
import { seatIcon } from "../games";
import type { Play } from "./play";

/** A guest taps pieces to claim or free them, or only watches. */
export function choosePieces(play: Play) {
  if (dialogOpen()) return;
  const { dialog, body, close } = openDialog("page.pick_yours", "join");
  function draw() {
    const [{ kind }, seats] = [play.update, seatsOf(play.update)];
    const pieces = Object.entries(seats).map(([piece, { mine, bot, claimed }]) => {
      const taken = !mine && Boolean(bot || claimed);
      const tapped = () => play.director.command(`${mine ? "free" : "claim"} ${piece}`);
      const choice = pieceButton(kind, piece, tapped, { "aria-pressed": mine, disabled: taken });
      if (taken)
        choice.append(html("span", { class: "badge tick" }, picture(bot ? seatIcon(bot) : "icon-phone")));
      return choice;
    });
    const playing = Object.values(seats).some((seat) => seat.mine);
    const done = playing
      ? namedButton("page.play", "icon-play", close, { class: "named go", "data-key": "join.done" })
      : namedButton("page.watch", "icon-eye", close, { "data-key": "join.done" });
    redraw(body, html("div", { class: "places" }, pieces), done);
  }
  play.events.addEventListener("update", draw);
  const watching = !takesPart(play.update);
  dialog.addEventListener("close", () => {
    const { director, update } = play;
    play.events.removeEventListener("update", draw);
    // Whoever joins before the first move hears the opening too.
    if (watching && isFirstTurn(update) && play.board.opening)
      director.perform(() => director.presenter.opening(update).then(() => void director.presenter.recap()));
  });
  draw();
  reply(["page.pick_yours"]);
}

export function confirmLeaving(kind: string) {
  const { dialog, body, close } = openDialog("table.leave", "leave");
  // Whoever stays hears again what the question cut short.
  const address = location.hash;
  dialog.addEventListener("close", () => location.hash === address && sayAgain());
  const stay = namedButton("page.stay", `cover-${kind}`, close, { class: "named go" });
  stay.append(picture("icon-play"));
  body.append(
    stay,
    namedButton("page.home", "icon-home", () => go("#/"), { "data-key": "leave.home" }),
  );
  stay.focus();
  reply(["page.leave"]);
}
