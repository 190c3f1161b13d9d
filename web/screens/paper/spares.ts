// The form for spares: how many of which part, and how wide the owner's own are.

import { html } from "lit-html";
import { choiceField, fieldName, fieldOf } from "../../ui/fields";
import type { Kind, Part } from "../../ui/paper-parts";
import { label, words } from "../../ui/words";
import { type Cutout, largestScale } from "./packing";
import { INCH } from "./sheets";

/** In millimetres. Nobody can cut out anything smaller. */
const NARROWEST = 8;
const UNITS: Record<string, number> = { mm: 1, cm: 10, in: INCH };

/** What is wanted of one kind of part. With no width, a spare fits the paper set. */
export type Order = { kind: Kind; counts: Map<Part, number>; width: number | null; unit: string };

export const emptyOrders = (kinds: Kind[]): Order[] =>
  kinds
    .filter(({ parts }) => parts.every((part) => part.name))
    .map((kind) => ({ kind, counts: new Map(), width: null, unit: "mm" }));

/** Why its width cannot be printed; "" if it can. */
function mistake({ kind: { parts }, width, unit }: Order) {
  const least = Math.ceil((10 * NARROWEST) / UNITS[unit]) / 10;
  const most = Math.floor((10 * Math.floor(parts[0].width * largestScale(parts[0]))) / UNITS[unit]) / 10;
  if (width === null || (width >= least && width <= most)) return "";
  const written = (number: number) => number.toLocaleString(words.catalogue.language);
  return label("paper.bad_width", {
    least: written(least),
    most: written(most),
    unit: label(`paper.unit.${unit}`),
  });
}

/** Nothing while a width cannot be used, so that no part goes missing unnoticed. */
export function spareCutouts(orders: Order[]): Cutout[] {
  if (orders.some(mistake)) return [];
  return orders.flatMap(({ counts, width, unit }) =>
    [...counts].flatMap(([part, count]) =>
      Array(count).fill({ part, scale: width === null ? 1 : (width * UNITS[unit]) / part.width }),
    ),
  );
}

function widthField(order: Order) {
  const key = `paper.width.${order.kind.name}`;
  const typed = (event: Event) => {
    const { value, validity, valueAsNumber } = fieldOf(event);
    order.width = value || validity.badInput ? valueAsNumber : null;
  };
  const chosen = (event: Event) => (order.unit = fieldOf(event).value);
  const units = Object.keys(UNITS).map(
    (unit) =>
      html`<option value=${unit} ?selected=${unit === order.unit}>${label(`paper.unit.${unit}`)}</option>`,
  );
  return html`<div class="field">
      <label for=${key}>${fieldName("paper.width")}</label>
      <input type="number" inputmode="decimal" step="any" id=${key} data-key=${key} value=${order.width || ""}
        placeholder=${+(order.kind.parts[0].width / UNITS[order.unit]).toFixed(1)}
        aria-invalid=${mistake(order) !== ""} aria-describedby="${key}.mistake" @input=${typed}>
      <select data-key="${key}.unit" aria-label=${label("paper.unit")} @input=${chosen}>${units}</select>
    </div>
    <p class="mistake" id="${key}.mistake" role="status">${mistake(order)}</p>`;
}

function countField(counts: Order["counts"], part: Part) {
  const choices = Array.from({ length: part.count + 1 }, (_, count): [number, string] => [count, `${count}`]);
  const chosen = (count: string) => counts.set(part, Number(count));
  const { id, picture = "", name = "" } = part;
  return choiceField(`paper.count.${id}`, picture, choices, counts.get(part) ?? 0, chosen, label(name));
}

export const orderForm = (game: string, order: Order) => html`<fieldset>
  <legend>${label(`paper.${game}.${order.kind.name}.spare`)}</legend>
  ${widthField(order)} ${order.kind.parts.map((part) => countField(order.counts, part))}
</fieldset>`;
