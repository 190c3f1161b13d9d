// The sheets as SVG drawings in millimetres. The screen shows them, and the PDF is made of them.

import { html, render, svg } from "lit-html";
import { AREA, moved, pen } from "../../ui/paper-parts";
import type { Markup } from "../../ui/render";
import { label } from "../../ui/words";
import { text, widthOf } from "./layout";
import { outline } from "./outline";
import { type Cutout, type Placed, pack } from "./packing";
import { writeOutSymbols } from "./symbols";

/** As wide as A4 and as high as Letter, so that a printer which fits it to either paper keeps its size. */
export const PAGE = { width: 210, height: 279.4 };
export const INCH = 25.4;
const MARGIN = 15.5;
const SMALL = 2.6;

function cutout({ part, scale, turned, x, y }: Placed) {
  const turn = turned ? `translate(${part.height} 0) rotate(90)` : "";
  return svg`<g transform="translate(${x} ${y}) scale(${scale}) ${turn}" data-part=${part.id}>${part.drawing}</g>`;
}

export const partSheets = (cutouts: Cutout[]) => pack(cutouts).map((placed) => placed.map(cutout));

/** Names the sheet. Its ruler shows whether the printer has kept the size. */
function footer(name: string) {
  const ticks = (count: number, step: number, length: number) =>
    Array.from({ length: count + 1 }, (_, n) => `M${n * step} 2v${length}`).join("");
  const small = (words: string) => text(words, { size: SMALL })(AREA.width).drawing;
  const length = label("paper.ruler");
  return moved(
    `translate(0 ${AREA.height + 4})`,
    small(name),
    moved(
      `translate(${AREA.width - 2 * INCH} 0)`,
      moved(`translate(${-2 - widthOf(length, SMALL)} 0)`, small(length)),
      pen(`M0 2h${2 * INCH}${ticks(5, 10, -2)}${ticks(2, INCH, 2)}`, 0.25),
    ),
  );
}

/** A PDF knows no `var(--red)`. */
function writeOutColours(sheet: Element) {
  const tokens = getComputedStyle(document.documentElement);
  for (const paint of ["fill", "stroke", "color"]) {
    for (const shape of sheet.querySelectorAll(`[${paint}^="var("]`))
      shape.setAttribute(paint, tokens.getPropertyValue(shape.getAttribute(paint)?.slice(4, -1) ?? ""));
  }
}

export function sheets(game: string, contents: Markup[], inOutline: boolean) {
  return contents.map((content, at) => {
    const place = label("paper.sheet", { number: at + 1, count: contents.length });
    const name = `boopuff · ${label(`title.${game}`)} · ${place}`;
    const holder = document.createDocumentFragment();
    const drawing = moved(`translate(${MARGIN} ${MARGIN})`, content, footer(name));
    render(
      html`<svg class="paper-sheet" viewBox="0 0 ${PAGE.width} ${PAGE.height}" role="img" aria-label=${name}>${drawing}</svg>`,
      holder,
    );
    const sheet = holder.firstElementChild as SVGSVGElement;
    writeOutColours(sheet);
    if (inOutline) {
      writeOutSymbols(sheet);
      outline(sheet);
    }
    return sheet;
  });
}
