// The art is SVG symbols, in files that are loaded on demand and then drawn by their ids.

import { html, svg } from "lit-html";
import { fetchFile } from "./fetch";

const loading = new Map<string, Promise<void>>();

async function addSheet(address: string) {
  const text = await (await fetchFile(address)).text();
  const sheet = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  sheet.classList.add("sprites");
  document.body.append(sheet);
}

function loadSheet(address: string) {
  const sheet = loading.get(address) ?? addSheet(address);
  loading.set(address, sheet);
  sheet.catch(() => loading.delete(address));
  return sheet;
}

/** Loads each file once. One that failed is tried again next time. */
export const loadArt = (addresses: string[]) => Promise.all(addresses.map(loadSheet));

/** A symbol, placed inside a larger drawing. */
export const art = (id: string, x: number, y: number, width: number, height = width) =>
  svg`<use href="#${id}" x=${x} y=${y} width=${width} height=${height} />`;

/** A symbol as a picture of its own, which screen readers pass over. */
export function picture(id: string, kind = "") {
  const viewBox = document.getElementById(id)?.getAttribute("viewBox") ?? "0 0 100 100";
  const [, , width, height] = viewBox.split(" ").map(Number);
  return html`<svg class="picture ${kind}" viewBox="0 0 ${width} ${height}" aria-hidden="true">${art(id, 0, 0, width, height)}</svg>`;
}
