// Puts a large drawing on the screen over several frames, since in one it would freeze an old tablet.

import { ownFrame } from "./motion";

const SHAPES_A_FRAME = 90;

/** How many shapes the browser makes of an element, with those of the symbols that it uses. */
function shapesIn(element: Element | null): number {
  if (!element) return 0;
  const used = [...element.querySelectorAll("use"), ...(element.matches("use") ? [element] : [])];
  const symbols = used.map((use) => document.getElementById(use.getAttribute("href")?.slice(1) ?? ""));
  return symbols.reduce((sum, symbol) => sum + shapesIn(symbol), 1 + element.querySelectorAll("*").length);
}

/** Takes the shapes out, in parts that fit a frame. Each leaves a gap to return to. */
function takeApart(parent: Element): { gap: Comment; part: Element; shapes: number }[] {
  return [...parent.children].flatMap((part) => {
    const shapes = part instanceof SVGElement ? shapesIn(part) : Infinity;
    if (shapes > SHAPES_A_FRAME && !part.matches("use")) return takeApart(part);
    const gap = new Comment();
    part.replaceWith(gap);
    return { gap, part, shapes };
  });
}

/**
 * @param drawing It should be invisible until this resolves.
 * @param skip Brings in all the rest at once.
 */
export async function appendGradually(parent: Element, drawing: Element, skip?: AbortSignal) {
  const parts = takeApart(drawing);
  parent.append(drawing);
  let room = 0;
  for (const { gap, part, shapes } of parts) {
    if (shapes > room && !skip?.aborted) {
      await ownFrame();
      room = SHAPES_A_FRAME;
    }
    gap.replaceWith(part);
    room -= shapes;
  }
}
