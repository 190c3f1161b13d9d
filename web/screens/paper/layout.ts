// Lays out words and pictures on a sheet, since neither SVG nor PDF wraps text. All sizes are in millimetres.

import { svg } from "lit-html";
import { AREA, moved } from "../../ui/paper-parts";
import type { Markup } from "../../ui/render";

export const FONT = "Nunito";

/** Given its width, it draws itself from 0, 0 and says how high it is. */
export type Block = (width: number) => { height: number; drawing: Markup };
type Style = { size?: number; bold?: boolean; fill?: string };

let measurer: OffscreenCanvasRenderingContext2D | undefined;

/** Measured large, where a browser's least font size changes nothing. */
export function widthOf(words: string, size: number, bold = false) {
  measurer ??= new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  measurer.font = `${bold ? "bold" : ""} 100px ${FONT}`;
  measurer.fontKerning = "none";
  return (measurer.measureText(words).width * size) / 100;
}

export const text =
  (words: string, { size = 3.8, bold = false, fill = "var(--ink)" }: Style = {}): Block =>
  (width) => {
    const [first, ...rest] = words.replaceAll("\u00ad", "").split(" ");
    const lines = [first];
    for (const word of rest) {
      const longer = `${lines.at(-1)} ${word}`;
      if (widthOf(longer, size, bold) > width) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    const step = 1.35 * size;
    const drawing = lines.map(
      (line, at) => svg`<text y=${size + at * step} fill=${fill} font-family=${FONT} font-size=${size}
        font-weight=${bold ? "bold" : "normal"}>${line}</text>`,
    );
    return { height: lines.length * step, drawing };
  };

/** One below the other. */
export const stack =
  (gap: number, ...blocks: Block[]): Block =>
  (width) => {
    let top = 0;
    const drawing = blocks.map((block) => {
      const { height, drawing } = block(width);
      top += height + gap;
      return moved(`translate(0 ${top - height - gap})`, drawing);
    });
    return { height: top - gap, drawing };
  };

/** In rows of so many equal columns. */
export function grid(columns: number, gap: number, cells: Block[]) {
  const row =
    (first: number): Block =>
    (width) => {
      const step = (width + gap) / columns;
      const drawn = cells.slice(first, first + columns).map((cell) => cell(step - gap));
      const drawing = drawn.map((cell, at) => moved(`translate(${at * step} 0)`, cell.drawing));
      return { height: Math.max(...drawn.map((cell) => cell.height)), drawing };
    };
  return stack(gap, ...cells.flatMap((_, at) => (at % columns ? [] : row(at))));
}

/** A picture of the given size, with words to its right. */
export const beside =
  (picture: Markup, across: number, down: number, words: Block): Block =>
  (width) => {
    const left = across + 3;
    const right = words(width - left);
    const height = Math.max(down, right.height);
    const drawing = [
      moved(`translate(0 ${(height - down) / 2})`, picture),
      moved(`translate(${left} ${(height - right.height) / 2})`, right.drawing),
    ];
    return { height, drawing };
  };

/** Fills a sheet's width. In a language with longer words, all is drawn smaller until it fits. */
export function fitted(block: Block, scale = 1): Markup {
  const { height, drawing } = block(AREA.width / scale);
  return height * scale > AREA.height ? fitted(block, scale * 0.98) : moved(`scale(${scale})`, drawing);
}
