// The team for which a house is judged.

import { html, nothing } from "lit-html";
import { reply } from "../../../sound/speech";
import { picture } from "../../../ui/art";
import { button, namedButton } from "../../../ui/buttons";
import { openDialog } from "../../../ui/dialog";
import { buttonRow } from "../../../ui/fields";
import { menu } from "../../../ui/menu";
import { label, pieceName } from "../../../ui/words";

function chooseTeam(before: string[], chosen: (players: string[]) => void) {
  const { pieces, teams } = menu.games.hubi;
  const ticked = new Set(before);
  const team = () => teams.find((it) => it.length === ticked.size && it.every((piece) => ticked.has(piece)));

  function place(piece: string) {
    function tapped() {
      if (!ticked.delete(piece)) ticked.add(piece);
      reply([`page.piece.hubi.${piece}`, ticked.has(piece) ? "page.joins" : "page.rests"]);
    }
    const more = {
      "data-piece": piece,
      "aria-pressed": ticked.has(piece),
      "aria-label": pieceName("hubi", piece),
    };
    const tick = ticked.has(piece) ? html`<span class="badge">${picture("icon-check")}</span>` : nothing;
    return button(`page.piece.hubi.${piece}`, tapped, more, [picture(`hubi-${piece}`), tick]);
  }

  const done = () => (team() ? dialog.close() : reply(["page.too_few.hubi"]));
  const dialog = openDialog("build.team", "visitors", () => [
    html`<div class="visitors-pieces">${pieces.map(place)}</div>`,
    buttonRow(namedButton("option.done", "icon-check", done, { class: "named go" })),
  ]);
  dialog.closed.addEventListener("abort", () => {
    const players = team();
    if (players && `${[...players].sort()}` !== `${[...before].sort()}`) chosen(players);
  });
  reply(["build.team"]);
}

/** Shows the team, and lets it be changed. */
export function teamButton(players: string[], chosen: (players: string[]) => void) {
  const names = players.map((piece) => pieceName("hubi", piece)).join(", ");
  return button(
    "build.team",
    () => chooseTeam(players, chosen),
    { class: "build-team", "aria-label": `${label("build.team")} ${names}` },
    players.map((piece) => picture(`hubi-${piece}`)),
  );
}
