// Who is at the table. Nobody is left wondering why a piece has changed hands, or why play has stopped.

import { gameOf } from "../../games";
import { say } from "../../sound/speech";
import { seatChanges } from "../../table/seat-changes";
import { seatsOf } from "../../table/state";
import type { Update } from "../../types";
import { namedButton } from "../../ui/buttons";
import { clearNotice, notice } from "../../ui/notices";
import { label, pieceName } from "../../ui/words";
import type { Play } from "./play";

/** Milliseconds for which a game waits for a hider whose device has gone. */
const HIDER_RETURNS_WITHIN = 6000;

const tellPiece = ({ kind }: Update, piece: string, line: string) =>
  say([`page.piece.${kind}.${piece}`, line], { hold: true });

export class Presence {
  /** Fires "change" when a device comes, goes or changes its pieces. */
  events = new EventTarget();
  /** The pieces whose devices have lost their connection. */
  #away: string[] = [];
  /** The version at which this device was last told that play waits for such a piece. */
  #told = -1;
  #chanceTimer = 0;
  #play;

  constructor(play: Play, left: AbortSignal) {
    this.#play = play;
    left.addEventListener("abort", () => {
      for (const name of ["away", "seat"]) clearNotice(name);
      clearTimeout(this.#chanceTimer);
    });
  }

  setAway(pieces: string[]) {
    this.#away = pieces;
    const names = this.#gone().map((piece) => pieceName(this.#play.update.kind, piece));
    const text = label("notice.away", { names: names.join(", ") });
    if (names.length) notice("away", "icon-offline", { lasting: true, text });
    else clearNotice("away");
    this.tellIfStuck();
    this.#standInForHider();
    this.events.dispatchEvent(new Event("change"));
  }

  changed(before: Update, update: Update) {
    const asked = this.#play.director.state.unanswered.map(({ action }) => action);
    for (const { piece, change } of seatChanges(before, update, asked)) {
      const text = label(`notice.seat.${change}`, { name: pieceName(update.kind, piece) });
      notice("seat", "icon-phone", { text });
      tellPiece(update, piece, `table.seat.${change}`);
    }
    this.setAway(this.#away);
  }

  /** Says why play has stopped, once for each turn. */
  tellIfStuck() {
    const [piece, { update }] = [this.#missing(), this.#play];
    if (!piece || this.#told === update.version) return;
    this.#told = update.version;
    if (update.host) tellPiece(update, piece, "table.seat.away");
    else say(["table.seat.waiting"], { hold: true });
  }

  /** The host's button by which play goes on, if it has stopped. */
  takeOverButton() {
    const [piece, { update, director }] = [this.#missing(), this.#play];
    if (!piece || !update.host) return null;
    const takeOver = () => director.command(`free ${piece}`);
    return namedButton("table.play_here", `${update.kind}-${piece}`, takeOver, { class: "named go" });
  }

  /** Chance chooses for a hider who has gone. */
  #standInForHider() {
    const { update, director } = this.#play;
    const isAway = this.#away.includes(gameOf(update.kind)?.hider?.seat ?? "");
    clearTimeout(this.#chanceTimer);
    if (update.host && update.hider?.choosing && isAway)
      this.#chanceTimer = window.setTimeout(() => director.command("chance"), HIDER_RETURNS_WITHIN);
  }

  /** The piece for which play is waiting in vain. */
  #missing() {
    const { phase, latest } = this.#play.director.state;
    return phase === "waiting" ? this.#gone().find((piece) => piece === latest.to_move) : undefined;
  }

  #gone() {
    const seats = seatsOf(this.#play.update);
    return this.#away.filter((piece) => seats[piece] && !seats[piece].mine && !seats[piece].bot);
  }
}
