// The pictures from which a child chooses: pieces in their little houses, and ways to play.

import "./choices.css";
import { html, nothing } from "lit-html";
import { effect } from "../sound/audio";
import { reply } from "../sound/speech";
import { picture } from "./art";
import { button } from "./buttons";
import { face } from "./faces";
import type { Attributes, Markup } from "./render";
import { label, pieceName, words } from "./words";

/** Answers a choice with a click and some words. */
export function answer(...lines: string[]) {
  effect("tap");
  reply(lines);
}

export const tick = (on: unknown) =>
  on === true ? html`<span class="badge tick">${picture("icon-check")}</span>` : nothing;

/**
 * A big picture of a piece, with its name. Several stand in a `div.places`.
 * @param more Its light is off if `aria-pressed` is false, unless it has `data-waiting`.
 */
export function pieceButton(
  game: string,
  piece: string,
  tapped: () => unknown,
  more: Attributes = {},
  beside: Markup = nothing,
) {
  const content = html`<svg class="little-house" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="roof" d="M72 6h10v18H72z" />
      <path class="room" d="M6 30 50 6l44 24v66H6z" />
      <ellipse class="light" cx="50" cy="58" rx="36" ry="35" />
      <path class="roof" d="M0 29Q28 19 50 0q22 19 50 29l-3 8Q72 29 50 11 28 29 3 37z" />
    </svg>
    ${picture(`${game}-${piece}`)}<span class="piece-name">${pieceName(game, piece)}</span>
    ${beside}${tick(more["aria-pressed"])}`;
  const all = { class: "bare piece-choice", "data-piece": piece, ...more };
  return button(`page.piece.${game}.${piece}`, tapped, all, content);
}

/** A picture that is on or off. Its line is `page.NAME`, and its label `setup.NAME`, or else the option's. */
export function toggle(
  name: string,
  icon: string,
  on: boolean,
  tapped: () => unknown,
  more: Attributes = {},
) {
  const text = words.catalogue.labels[`setup.${name}`] ?? label(`option.${name}`);
  const all = { class: "choice", "aria-pressed": on, "aria-label": text, title: text, ...more };
  return button(`page.${name}`, tapped, all, html`${picture(icon)}<span>${text}</span>${tick(on)}`);
}

/** Small pictures of a game's players, side by side: a face where there is one, or else the piece. */
export const teamOf = (game: string, players: string[], faces: Record<string, string | undefined> = {}) =>
  html`<span class="team">${players.map((piece) => face(faces[piece], `${game}-${piece}`))}</span>`;
