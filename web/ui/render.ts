// The one way to draw: change the state, then call `draw`. The whole page is a function of its state.

import { nothing, render, type TemplateResult } from "lit-html";
import { Directive, type DirectiveResult, directive, type ElementPart } from "lit-html/directive.js";

export type Markup = TemplateResult | DirectiveResult | string | typeof nothing | null | undefined | Markup[];
export type Template = () => Markup;

let page: { template: Template; root: HTMLElement } | null = null;
let due = false;

/** Draws at once, for code that goes on to measure, focus or animate what it has drawn. */
export function drawNow() {
  due = false;
  if (page) render(page.template(), page.root);
}

/** Draws once the running code has ended. */
export function draw() {
  if (due) return;
  due = true;
  queueMicrotask(() => due && drawNow());
}

/** Resolves when the page is drawn. All who wait at the same time share one drawing. */
export async function whenDrawn() {
  draw();
}

/** From now on the page is drawn by itself after each click and each change to a field. */
export function mount(root: HTMLElement, template: Template) {
  page = { root, template };
  for (const type of ["input", "change"]) addEventListener(type, draw);
  // A checkbox changes before its click and says so only after it. Drawing in between would change it back.
  addEventListener("click", ({ target }) => target instanceof HTMLInputElement || draw());
  drawNow();
}

export type Attributes = Record<string, string | number | boolean | null | undefined>;

class Spread extends Directive {
  #before: Attributes = {};

  render(_: Attributes) {
    return nothing;
  }

  override update({ element }: ElementPart, [wanted]: [Attributes]) {
    for (const name in { ...this.#before, ...wanted }) {
      const value = wanted[name];
      if (value === this.#before[name]) continue;
      if (name.startsWith("aria-") ? value == null : value == null || value === false)
        element.removeAttribute(name);
      else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
    }
    this.#before = wanted;
    return nothing;
  }
}

/** `<p ${attributes({...})}>`. `null`, `undefined` and `false` leave one out, but `aria-*` keeps "false". */
export const attributes = directive(Spread);
