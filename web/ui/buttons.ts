// Buttons, each named by a label or a line. A line is also what listening mode says for it.

import "./buttons.css";
import { html } from "lit-html";
import { picture } from "./art";
import { type Attributes, attributes, type Markup } from "./render";
import { nameOf, words } from "./words";

type Tapped = (event: MouseEvent) => unknown;

export function button(key: string, tapped: Tapped, more: Attributes, content?: Markup) {
  const all = { "data-key": key, "data-line": key in words.catalogue.lines && key, ...more };
  return html`<button type="button" ${attributes(all)} @click=${tapped}>${content}</button>`;
}

/** A round button that shows only a picture. */
export function iconButton(key: string, icon: string, tapped: Tapped, more: Attributes = {}) {
  const name = nameOf(key);
  return button(key, tapped, { class: "round", "aria-label": name, title: name, ...more }, picture(icon));
}

/** A button that shows a picture and its name. */
export const namedButton = (key: string, icon: string, tapped: Tapped, more: Attributes = {}) =>
  button(key, tapped, { class: "named", ...more }, html`${picture(icon)}<span>${nameOf(key)}</span>`);

/** A small picture at the corner of a button or a card. */
export const badge = (icon: string) => html`<span class="badge">${picture(icon)}</span>`;
