// The form for spares: how many of which part, and how wide the owner's own are.

import { html, picture, set } from "../../ui/draw";
import type { Kind, Part } from "../../ui/paper-parts";
import { label } from "../../ui/words";
import type { Cutout } from "./packing";
import { largestScale } from "./packing";

/** In millimetres. Nobody can cut out anything smaller. */
const NARROWEST = 8;
const UNITS: Record<string, number> = { mm: 1, cm: 10, in: 25.4, '"': 25.4 };

/** In millimetres, from such as "46", "4,6 cm" or "1.8 in"; NaN if it is no length. */
function readLength(text: string) {
  const [, number, unit = "mm"] = /^\s*(\d*[.,]?\d+)\s*(mm|cm|in|")?\s*$/i.exec(text) ?? [];
  return Number(number?.replace(",", ".")) * UNITS[unit.toLowerCase()];
}

export class Spares {
  #game;
  #kinds;
  #changed;
  #counts: Map<Part, number> = new Map();
  /** As typed. */
  #widths: Map<Kind, string> = new Map();

  constructor(game: string, kinds: Kind[], changed: () => void) {
    this.#game = game;
    this.#kinds = kinds.filter(({ parts }) => parts.every((part) => part.name));
    this.#changed = changed;
  }

  /** Nothing while a width cannot be used, so that no part goes missing unnoticed. */
  cutouts(): Cutout[] {
    if (this.#kinds.some((kind) => this.#width(kind).mistake)) return [];
    return this.#kinds.flatMap((kind) =>
      kind.parts.flatMap((part) =>
        Array(this.#counts.get(part) ?? 0).fill({ part, scale: this.#width(kind).width / part.width }),
      ),
    );
  }

  form() {
    return this.#kinds.map((kind) =>
      html(
        "fieldset",
        {},
        html("legend", {}, label(`paper.${this.#game}.${kind.name}.spare`)),
        this.#widthField(kind),
        kind.parts.map((part) => this.#countField(part)),
      ),
    );
  }

  #width(kind: Kind) {
    const [part] = kind.parts;
    const typed = this.#widths.get(kind)?.trim();
    const width = typed ? readLength(typed) : part.width;
    const most = Math.floor(part.width * largestScale(part));
    const fits = width >= NARROWEST && width <= most;
    return { width, mistake: fits ? "" : label("paper.bad_width", { least: NARROWEST, most }) };
  }

  #widthField(kind: Kind) {
    const mistake = html("p", { class: "paper-mistake", id: `paper-mistake-${kind.name}`, role: "status" });
    const input = html("input", {
      type: "text",
      "data-key": `paper.width.${kind.name}`,
      "aria-describedby": mistake.id,
      placeholder: kind.parts[0].width,
      value: this.#widths.get(kind),
    });
    const check = () => {
      mistake.textContent = this.#width(kind).mistake;
      set(input, { "aria-invalid": mistake.textContent !== "" });
    };
    input.addEventListener("input", () => {
      this.#widths.set(kind, input.value);
      check();
      this.#changed();
    });
    check();
    const name = html("span", { class: "field-name" }, label("paper.width"));
    return [html("label", { class: "field" }, name, input), mistake];
  }

  #countField(part: Part) {
    const choices = Array.from({ length: part.count + 1 }, (_, count) =>
      html("option", { selected: count === this.#counts.get(part) }, String(count)),
    );
    const select = html("select", { "data-key": `paper.count.${part.id}` }, choices);
    select.addEventListener("change", () => {
      this.#counts.set(part, Number(select.value));
      this.#changed();
    });
    const name = html("span", { class: "field-name" }, label(part.name ?? ""));
    return html("label", { class: "field" }, picture(part.picture ?? ""), name, select);
  }
}
