// Who is at the table. Nobody is left wondering why a piece has changed hands, or why play has stopped.

import { say } from "../../sound/speech";
import { seatChanges } from "../../table/seat-changes";
import { seatsOf } from "../../table/state";
import type { Update } from "../../types";
import { clearNotice, notice, shownNotice } from "../../ui/notices";
import { namedButton } from "../../ui/widgets";
import { label, pieceName } from "../../ui/words";
import type { Play } from "./play";

const tellPiece = ({ kind }: Update, piece: string, line: string) =>
  say([`page.piece.${kind}.${piece}`, line], { hold: true });

export class Company {
  /** The pieces whose devices have lost their connection. */
  #away: string[] = [];
  /** The version at which this device was last told that play waits for such a piece. */
  #told = -1;
  #play;

  constructor(play: Play, left: AbortSignal) {
    this.#play = play;
    left.addEventListener("abort", () => ["away", "seat"].map(clearNotice));
  }

  setAway(pieces: string[]) {
    this.#away = pieces;
    this.#showAway();
  }

  changed(before: Update, update: Update) {
    const asked = this.#play.director.state.unanswered.map(({ action }) => action);
    const changes = seatChanges(before, update, asked);
    for (const { piece, change } of changes) {
      const text = label(`notice.seat.${change}`, { name: pieceName(update.kind, piece) });
      notice("seat", "icon-phone", { text });
      tellPiece(update, piece, `table.seat.${change}`);
    }
    if (this.#away.length) this.#showAway();
  }

  /** The piece for which play is waiting in vain. */
  missing() {
    const { phase, latest } = this.#play.director.state;
    return (phase === "waiting" && this.#gone().find((piece) => piece === latest.to_move)) || null;
  }

  /** Says why play has stopped, and gives the host the button by which it goes on. */
  offerTakeOver(piece: string) {
    const { update, director } = this.#play;
    if (this.#told !== update.version) {
      if (update.host) tellPiece(update, piece, "table.seat.away");
      else say(["table.seat.waiting"], { hold: true });
    }
    this.#told = update.version;
    if (!update.host) return null;
    const takeOver = () => director.command(`free ${piece}`);
    return namedButton("table.play_here", `${update.kind}-${piece}`, takeOver, { class: "named go" });
  }

  #gone() {
    const seats = seatsOf(this.#play.update);
    return this.#away.filter((piece) => seats[piece] && !seats[piece].mine && !seats[piece].bot);
  }

  #showAway() {
    const names = this.#gone().map((piece) => pieceName(this.#play.update.kind, piece));
    const text = label("notice.away", { names: names.join(", ") });
    if (shownNotice("away")?.textContent !== text) clearNotice("away");
    if (names.length) notice("away", "icon-offline", { lasting: true, text });
  }
}
