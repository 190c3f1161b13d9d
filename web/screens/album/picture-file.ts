// An album's picture as a PNG file.

import { render } from "lit-html";
import type { Markup } from "../../ui/render";

const SIZE = { width: 1600, height: 1200 };

/** The symbols and parts that a drawing uses, and those that they use. */
function used(drawing: Element, found = new Set<Element>()) {
  for (const use of drawing.querySelectorAll("use")) {
    const part = document.getElementById(use.href.baseVal.slice(1));
    if (part && !found.has(part)) used(part, found.add(part));
  }
  return found;
}

/** @param picture One `svg` element, four wide to three high. */
export async function pngOf(picture: Markup) {
  const holder = document.createElement("div");
  render(picture, holder);
  const text = (element: Element) => new XMLSerializer().serializeToString(element);
  // An image cannot reach the page's symbols, so it takes copies along.
  const content = `<defs>${[...used(holder)].map(text).join("")}</defs>${[...holder.children].map(text).join("")}`;
  const whole = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE.width}" height="${SIZE.height}">${content}</svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(whole)}` });
  const canvas = Object.assign(document.createElement("canvas"), SIZE);
  await image.decode().catch(() => {});
  if (image.naturalWidth) canvas.getContext("2d")?.drawImage(image, 0, 0);
  const png = await new Promise<Blob | null>((made) => canvas.toBlob(made, "image/png"));
  if (png && image.naturalWidth) return png;
  throw Object.assign(new Error("The picture could not be made."), { code: "no_picture" });
}
