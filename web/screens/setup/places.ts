// The pieces in their little houses.

import { html, nothing } from "lit-html";
import { personName } from "../../family/people";
import { askForPiece, askForSeat, greeting } from "../../family/players";
import { picture } from "../../ui/art";
import { badge, button } from "../../ui/buttons";
import { answer, pieceButton } from "../../ui/choices";
import { face } from "../../ui/faces";
import { menu } from "../../ui/menu";
import { seatIcon } from "../../ui/setups";
import { label, pieceName } from "../../ui/words";
import type { Draft } from "./draft";

/** What a piece begins with: one picture for each of its share. */
const belongings = (draft: Draft, piece: string) =>
  draft.ofType("per player").map((option) => {
    const count = draft.shareOf(option, piece);
    const each = () => picture(draft.game.setup.pictures[`${option.name}.each`] ?? "icon-sparkle");
    const things = Array.from({ length: Math.min(count, option.most ?? count) }, each);
    const name = `${label(`option.${option.name}`)}: ${count}`;
    return count > 0
      ? html`<span class="belongings" role="img" aria-label=${name}>${things}</span>`
      : nothing;
  });

/** Shows who moves a piece and whether it starts, and lets both be changed. */
function moverButton(draft: Draft, piece: string) {
  const { seating, game } = draft;
  const [person, seat, starts] = [
    seating.personAt(piece),
    seating.seatOf(piece),
    seating.players[0] === piece,
  ];
  const name = pieceName(game.name, piece);
  const mover = label("setup.seat", {
    name,
    seat: person ? personName(person) : label(`setup.seat.${seat}`),
  });
  const more = {
    class: "round mover",
    "aria-label": starts ? `${mover}. ${label("setup.starts", { name })}` : mover,
    title: mover,
    "data-line": `${greeting(draft, piece)} ${person ? "page.pick_yours" : `page.seat.${seat}`}`,
  };
  const tapped = () => (person ? askForPiece(draft, person) : askForSeat(draft, piece));
  const flag = starts ? badge("icon-first") : nothing;
  return button(`seat.${piece}`, tapped, more, [face(person?.face, seatIcon(seat)), flag]);
}

function place(draft: Draft, piece: string) {
  const { seating, game } = draft;
  const [plays, ticked] = [seating.players.includes(piece), seating.team.isTicked(piece)];
  function tapped() {
    seating.tap(piece);
    draft.changed();
    answer(greeting(draft, piece), ticked ? "page.rests" : seating.buddy ? "page.buddy_comes" : "page.joins");
  }
  const more = {
    "aria-pressed": ticked,
    "data-waiting": plays && !ticked,
    "data-line": `${greeting(draft, piece)} ${plays ? "page.joins" : "page.waits"}`,
  };
  return html`<div class="place">
    ${pieceButton(game.name, piece, tapped, more, plays ? belongings(draft, piece) : nothing)}
    ${plays ? moverButton(draft, piece) : nothing}
  </div>`;
}

export const places = (draft: Draft) =>
  html`<div class="places" role="group" aria-label=${label("option.players")}>
    ${menu.games[draft.game.name].pieces.map((piece) => place(draft, piece))}
  </div>`;
