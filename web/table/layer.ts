// Pictures that lie over the board, from back to front.

import { repeat } from "lit-html/directives/repeat.js";
import { draw, type Template } from "../ui/render";

export class Layer {
  #templates: Template[] = [];

  /** Shows these in place of whatever was there. */
  show(...templates: Template[]) {
    this.#templates = templates;
    draw();
  }

  add(template: Template) {
    this.show(...this.#templates, template);
  }

  removeBehind(template: Template) {
    this.show(...this.#templates.slice(Math.max(0, this.#templates.indexOf(template))));
  }

  view() {
    return repeat(
      this.#templates,
      (template) => template,
      (template) => template(),
    );
  }
}
