// The team for which a house is judged.

import { html } from "lit-html";
import { reply } from "../../../sound/speech";
import { picture } from "../../../ui/art";
import { button, namedButton } from "../../../ui/buttons";
import { answer, pieceButton, teamOf } from "../../../ui/choices";
import { openDialog } from "../../../ui/dialog";
import { buttonRow } from "../../../ui/fields";
import { menu } from "../../../ui/menu";
import { Team } from "../../../ui/team";
import { label, pieceName } from "../../../ui/words";

function chooseTeam(before: string[], chosen: (players: string[]) => void) {
  const { pieces, teams } = menu.games.hubi;
  const team = new Team(teams, before);

  function place(piece: string) {
    function tapped() {
      team.tap(piece);
      answer(`page.piece.hubi.${piece}`, team.isTicked(piece) ? "page.joins" : "page.rests");
    }
    const ticked = team.isTicked(piece);
    const more = { "aria-pressed": ticked, "data-waiting": !ticked && team.players.includes(piece) };
    return pieceButton("hubi", piece, tapped, more);
  }

  const done = () => (team.canPlay ? dialog.close() : reply(["page.too_few.hubi"]));
  const dialog = openDialog("build.team", "visitors", () => [
    html`<div class="places">${pieces.map(place)}</div>`,
    buttonRow(namedButton("option.done", "icon-check", done, { class: "named go" })),
  ]);
  dialog.closed.addEventListener("abort", () => {
    if (team.canPlay && `${team.players}` !== `${before}`) chosen(team.players);
  });
  reply(["build.team"]);
}

/** Shows the team, and lets it be changed. */
export function teamButton(players: string[], chosen: (players: string[]) => void, faces = {}) {
  const names = players.map((piece) => pieceName("hubi", piece)).join(", ");
  const more = { class: "pill build-team", "aria-label": `${label("build.team")} ${names}` };
  const shown = players.length ? teamOf("hubi", players, faces) : picture("icon-plus");
  return button("build.team", () => chooseTeam(players, chosen), more, shown);
}
