// The album's pictures: each game paints its own, and any of them can leave the page as a PNG.

import albumArt from "../../art/album.svg?url";
import { gameOf } from "../../games";
import { html, svg } from "../../ui/draw";
import { loadSprites } from "../../ui/files";
import "../../style/album.css";

const PNG = { width: 1600, height: 1200 };

export const loadAlbumArt = () => loadSprites(albumArt);

/** Nothing, for a game that paints no pictures. */
export async function loadPainter(kind: string) {
  const painter = await gameOf(kind)?.loadPainter?.();
  await Promise.all(painter?.sprites.map(loadSprites) ?? []);
  return painter;
}

/** The symbols and parts that a drawing uses, and those that they use. */
function used(drawing: Element, found: Set<Element> = new Set()) {
  for (const use of drawing.querySelectorAll("use")) {
    const part = document.getElementById(use.href.baseVal.slice(1));
    if (part && !found.has(part)) used(part, found.add(part));
  }
  return found;
}

/** @param drawing Four wide to three high. */
export async function pngOf(drawing: SVGSVGElement, name: string) {
  // An image cannot reach the page's symbols, so it takes copies along.
  const parts = [...used(drawing)].map((part) => part.cloneNode(true));
  const whole = svg("svg", PNG, svg("defs", {}, parts), drawing);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(whole))}`;
  await image.decode().catch(() => {});
  const canvas = html("canvas", PNG);
  if (image.naturalWidth) canvas.getContext("2d")?.drawImage(image, 0, 0);
  const png: Blob | null = await new Promise((made) => canvas.toBlob(made, "image/png"));
  if (png && image.naturalWidth) return new File([png], `${name}.png`, { type: "image/png" });
  throw Object.assign(new Error("The picture could not be made."), { code: "no_picture", key: "no_picture" });
}
