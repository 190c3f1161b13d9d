// The pictures from which a child chooses: pieces in their little houses, and ways to play.

import { effect } from "../sound/audio";
import { reply } from "../sound/speech";
import type { Attributes } from "../ui/draw";
import { html, picture, svg } from "../ui/draw";
import { button, openDialog } from "../ui/widgets";
import { label, pieceName, words } from "../ui/words";
import { SEATS, seatIcon } from "./games";

/** Answers a choice with a click and some words. */
export function answer(...lines: string[]) {
  effect("tap");
  reply(lines);
}

const tick = () => html("span", { class: "badge tick" }, picture("icon-check"));

/** It stretches to whatever shape its button has. */
const littleHouse = () =>
  svg(
    "svg",
    { class: "little-house", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    svg("path", { class: "roof", d: "M72 6h10v18H72z" }),
    svg("path", { class: "room", d: "M6 30 50 6l44 24v66H6z" }),
    svg("ellipse", { class: "light", cx: 50, cy: 58, rx: 36, ry: 35 }),
    svg("path", { class: "roof", d: "M0 29Q28 19 50 0q22 19 50 29l-3 8Q72 29 50 11 28 29 3 37z" }),
  );

/** A big picture of a piece, with its name. */
export function pieceButton(game: string, piece: string, tapped: () => void, attributes: Attributes = {}) {
  return button(
    `page.piece.${game}.${piece}`,
    tapped,
    { class: "piece-choice", "data-piece": piece, ...attributes },
    littleHouse(),
    picture(`${game}-${piece}`),
    html("span", { class: "piece-name" }, pieceName(game, piece)),
    attributes["aria-pressed"] === true && tick(),
  );
}

/** A picture that is on or off. Its line is `page.NAME`, and its label `setup.NAME`, or else the option's. */
export function toggle(
  name: string,
  icon: string,
  on: boolean,
  tapped: () => void,
  attributes: Attributes = {},
) {
  const text = words.catalogue.labels[`setup.${name}`] ?? label(`option.${name}`);
  return button(
    `page.${name}`,
    tapped,
    { class: "choice", "aria-pressed": on, "aria-label": text, title: text, ...attributes },
    picture(icon),
    html("span", {}, text),
    on && tick(),
  );
}

/**
 * @param key Its name for a screen reader.
 * @param kind Its class.
 */
export const group = (key: string, kind: string, children: HTMLElement[]) =>
  children.length > 0 && html("div", { class: kind, role: "group", "aria-label": label(key) }, children);

/** Asks who moves a piece. */
export function chooseSeat(present: string, chosen: (seat: string) => void) {
  const { body, close } = openDialog("page.who_plays_it", "seats");
  const choice = (seat: string) =>
    toggle(`seat.${seat}`, seatIcon(seat), seat === present, () => {
      close();
      chosen(seat);
    });
  body.append(html("div", { class: "choices" }, SEATS.map(choice)));
  reply(["page.who_plays_it"]);
}
