// The controls of the grown-ups' forms.

import "./fields.css";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { picture } from "./art";
import type { Markup } from "./render";
import { label, words } from "./words";

/** The field that an event came from. */
export const fieldOf = (event: Event) => event.target as HTMLInputElement;

/** A field's name, with the label `KEY.about` below it if there is one. */
export function fieldName(key: string, name = label(key)) {
  const about = words.catalogue.labels[`${key}.about`];
  return html`<span class="field-name">${name}${about ? html`<small> ${about}</small>` : nothing}</span>`;
}

export const field = (key: string, icon: string, control: Markup, name?: string) =>
  html`<label class="field">${picture(icon)}${fieldName(key, name)}${control}</label>`;

export function switchField(
  key: string,
  icon: string,
  checked: boolean,
  changed: (checked: boolean) => void,
) {
  const change = (event: Event) => changed(fieldOf(event).checked);
  const input = html`<input type="checkbox" role="switch" data-key=${key} .checked=${live(checked)} @input=${change}>`;
  return field(key, icon, input);
}

/** @param choices Values with their names. */
export function choiceField(
  key: string,
  icon: string,
  choices: [string | number, string][],
  value: string | number,
  changed: (value: string) => void,
  name?: string,
) {
  const options = choices.map(
    ([choice, text]) => html`<option value=${choice} .selected=${live(choice === value)}>${text}</option>`,
  );
  const change = (event: Event) => changed(fieldOf(event).value);
  return field(key, icon, html`<select data-key=${key} @input=${change}>${options}</select>`, name);
}

/** @param key Its heading. */
export const section = (key: string, ...content: Markup[]) =>
  html`<section><h3>${label(key)}</h3>${content}</section>`;

export const buttonRow = (...buttons: Markup[]) => html`<div class="button-row">${buttons}</div>`;

/** What few families need, folded away under the label `key`. */
export const folded = (key: string, ...content: Markup[]) =>
  html`<details><summary data-key=${key}>${label(key)}</summary><div>${content}</div></details>`;

/** @param key Its label. */
export const textToCopy = (key: string, value: string) => html`<label class="wide-field">
  <span class="note">${label(key)}</span>
  <input type="text" readonly .value=${value} data-key=${key} @focus=${(event: Event) => fieldOf(event).select()}>
</label>`;

export const note = (key: string) => html`<p class="note">${label(key)}</p>`;
