// The window above the dial: it shows in pictures what to do on the real board.

import "./window.css";
import { html, nothing } from "lit-html";
import { picture } from "../../../ui/art";
import { badge } from "../../../ui/buttons";
import { menu } from "../../../ui/menu";
import type { Markup } from "../../../ui/render";
import { Team } from "../../../ui/team";
import type { CompassChore, CompassInGame, CompassUpdate } from "../../../wire";
import { residentArt, wallArt } from "../facts";
import { layPicture, sketch } from "./sketch";

/** A large picture, with a small sign at its corner. */
const card = (symbol: string, sign?: string) =>
  html`<div class="compass-card">${picture(symbol)}${sign && badge(sign)}</div>`;

const row = (...cards: Markup[]) => html`<div class="compass-cards">${cards}</div>`;

/** The wall to put in, pull out, open or shut, as it should be then. */
function wallCard({ wall, work, walks }: CompassChore) {
  const opened = wall === "door" && walks && (work === "put" || work === "open");
  const signs = { put: "icon-plus", pull: "icon-close", shut: "icon-take-back", open: undefined };
  return card(`card-${wallArt(opened ? "open door" : wall)}`, work ? signs[work] : undefined);
}

function cardsInPlay({ chips, to_move }: CompassInGame, { chores, undone }: CompassUpdate["board_facts"]) {
  const chore = chores.at(-1);
  if (chore) {
    const sign = !chore.walks ? "icon-pass" : undone ? "icon-take-back" : "icon-check";
    return row(
      chore.work || !undone ? wallCard(chore) : nothing,
      chore.walks || !undone ? card(`hubi-${chore.piece}`, sign) : nothing,
    );
  }
  const chip = chips.key.length ? card("chip-key") : chips.ghost.length ? card("chip-ghost") : nothing;
  return row(chip, card(`hubi-${to_move}`, undone ? "icon-take-back" : undefined));
}

/** What stands on the real board. */
export const onTheBoard = ({ walls, pieces, chips, residents }: CompassInGame, room: number | null) => ({
  walls,
  pieces,
  chips,
  residents: residents.map(residentArt),
  hubi: room === null ? null : { room, symbol: "ghost" },
});

/** @param sought The piece whose position has just been asked for. */
export function inWindow({ view, board_facts }: CompassUpdate, sought?: string) {
  const { stage, asleep, corners, registered } = view.compass;
  if (asleep) return row(card("icon-sleep"), card("icon-hand"));
  if (stage === "off" || stage === "introduction") return [layPicture(), layPicture(true)];
  if (!("pieces" in view)) {
    const pieces = Object.fromEntries(registered.map((piece) => [piece, corners[piece]]));
    const { canPlay } = new Team(menu.games.hubi.teams, registered);
    const next = stage === "starter" ? "icon-first" : canPlay ? "icon-help" : "icon-child";
    return [sketch({ pieces, lit: Object.values(pieces) }), row(card(next, "icon-hand"))];
  }
  const { chores } = board_facts;
  // Only the rooms that matter are lit, so that the eye finds them.
  const lit = [...Object.values(view.pieces), ...chores.flatMap(({ rooms }) => rooms)];
  const mover = sought ?? chores.at(-1)?.piece;
  const house = sketch({ ...onTheBoard(view, view.hubi_seen), mover, lit }, chores);
  if (view.to_move) return [house, cardsInPlay(view, board_facts)];
  const escaped = view.hubi_awake ? "ghost-laughing" : "ghost-asleep";
  return [house, row(view.winners.length ? card("ghost-caught", "icon-trophy") : card(escaped, "bell"))];
}
