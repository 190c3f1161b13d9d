// The window above the dial: it shows in pictures what to do on the real board.

import { html, picture } from "../../../ui/draw";
import type { CompassChore, CompassInGame, CompassUpdate } from "../../../wire";
import { wallArt } from "../facts";
import { layPicture, sketch } from "./sketch";

/** A large picture, with a small sign at its corner. */
const card = (symbol: string, sign?: string) =>
  html(
    "div",
    { class: "compass-card" },
    picture(symbol),
    sign && html("span", { class: "compass-sign" }, picture(sign)),
  );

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
    const aboutTheWall = chore.work || !undone;
    const aboutThePiece = chore.walks || !undone;
    return [aboutTheWall && wallCard(chore), aboutThePiece && card(`hubi-${chore.piece}`, sign)];
  }
  const chip = chips.key.length ? "chip-key" : chips.ghost.length > 0 && "chip-ghost";
  return [chip && card(chip), card(`hubi-${to_move}`, undone ? "icon-take-back" : undefined)];
}

/** @param sought The piece whose position has just been asked for. */
export function drawWindow({ view, board_facts }: CompassUpdate, sought: string | null): Element[] {
  const { stage, asleep, corners, registered } = view.compass;
  const row = (...cards: import("../../../ui/draw").Child[]) =>
    html("div", { class: "compass-cards" }, cards);
  if (asleep) return [row(card("icon-sleep"), card("icon-hand"))];
  if (stage === "off" || stage === "introduction") return [layPicture(corners), layPicture(corners, true)];
  if (!("pieces" in view)) {
    const pieces = Object.fromEntries(registered.map((piece) => [piece, corners[piece]]));
    const next = stage === "starter" ? "icon-first" : registered.length > 1 ? "icon-help" : "icon-child";
    return [sketch({ pieces, lit: Object.values(pieces) }), row(card(next, "icon-hand"))];
  }
  const { walls, pieces, chips, residents, winners, hubi_seen: hubi } = view;
  const mover = sought ?? board_facts.chores.at(-1)?.piece;
  // Only the rooms that matter are lit, so that the eye finds them.
  const lit = [...new Set([...Object.values(pieces), ...board_facts.chores.flatMap(({ rooms }) => rooms)])];
  const house = sketch({ walls, pieces, chips, residents, hubi, mover, lit }, board_facts.chores);
  if (view.to_move) return [house, row(...cardsInPlay(view, board_facts))];
  const sleeping = view.hubi_awake ? "ghost-laughing" : "ghost-asleep";
  return [house, row(winners.length ? card("ghost-caught", "icon-trophy") : card(sleeping, "bell"))];
}
