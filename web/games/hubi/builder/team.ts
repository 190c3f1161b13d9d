// The team for which a house is judged.

import { reply } from "../../../sound/speech";
import type { Desk } from "../../../types";
import { html, picture } from "../../../ui/draw";
import { menu } from "../../../ui/menu";
import { button, namedButton, openDialog, touchUp } from "../../../ui/widgets";
import { label, pieceName } from "../../../ui/words";
import type { House } from "./houses";

function chooseTeam(desk: Desk, house: House, chosen: () => void) {
  const { dialog, body, close } = openDialog("build.team", "join");
  const { pieces, teams } = menu.games.hubi;
  // As in the set-up, a first tap on a piece always means that it plays.
  const team = desk.team(teams, house.players);
  function place(piece: string) {
    const tapped = () => {
      team.tap(piece);
      reply([`page.piece.hubi.${piece}`, team.isTicked(piece) ? "page.joins" : "page.rests"]);
      draw();
    };
    const ticked = team.isTicked(piece);
    return desk.pieceButton("hubi", piece, tapped, {
      "aria-pressed": ticked,
      "data-waiting": !ticked && team.players.includes(piece),
    });
  }
  const done = () => (team.canPlay ? close() : reply(["page.too_few.hubi"]));
  const draw = () =>
    touchUp(
      body,
      html("div", { class: "places" }, pieces.map(place)),
      namedButton("option.done", "icon-check", done, { class: "named go" }),
    );
  dialog.addEventListener("close", () => {
    if (team.canPlay) house.players = team.players;
    if (!desk.left.aborted) chosen();
  });
  draw();
  reply(["build.team"]);
}

/**
 * Shows the team, and lets it be changed.
 * @param house Its players are changed in place.
 */
export function teamButton(desk: Desk, house: House, chosen: () => void) {
  const names = house.players.map((piece) => pieceName("hubi", piece)).join(", ");
  const figures = house.players.map((piece) => picture(`hubi-${piece}`));
  return button(
    "build.team",
    () => chooseTeam(desk, house, chosen),
    { class: "build-team", "aria-label": `${label("build.team")} ${names}` },
    html("span", { class: "team" }, figures),
  );
}
