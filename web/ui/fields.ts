// The controls of the grown-ups' forms.

import type { Child } from "./draw";
import { html, picture } from "./draw";
import { label, words } from "./words";

/** A field's name, with the label `KEY.about` below it if there is one. */
export function fieldName(key: string, name: string = label(key)) {
  const about = words.catalogue.labels[`${key}.about`];
  return html("span", { class: "field-name" }, name, about && html("small", {}, ` ${about}`));
}

export function switchField(
  key: string,
  icon: string,
  checked: boolean,
  changed: (checked: boolean) => void,
) {
  const input = html("input", { type: "checkbox", role: "switch", "data-key": key, checked });
  input.addEventListener("change", () => changed(input.checked));
  return html("label", { class: "field" }, picture(icon), fieldName(key), input);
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
  const select = html(
    "select",
    { "data-key": key },
    choices.map(([choice, text]) => html("option", { value: choice, selected: choice === value }, text)),
  );
  select.addEventListener("change", () => changed(select.value));
  return html("label", { class: "field" }, picture(icon), fieldName(key, name), select);
}

/** @param key Its heading. */
export const section = (key: string, ...children: (Child | Child[])[]) =>
  html("section", {}, html("h3", {}, label(key)), ...children);

export const buttonRow = (...children: (Child | Child[])[]) =>
  html("div", { class: "button-row" }, ...children);

/** What few families need, folded away. It stays unfolded when its dialog is redrawn. */
export const advanced = (dialog: HTMLElement, ...children: (Child | Child[])[]) =>
  html(
    "details",
    { open: dialog.querySelector('[open] > [data-key="page.advanced"]') !== null },
    html("summary", { "data-key": "page.advanced" }, label("page.advanced")),
    html("div", {}, ...children),
  );

export const note = (key: string) => html("p", { class: "note" }, label(key));
