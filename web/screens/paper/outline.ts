// Turns any of our drawings into one to colour in. What is black stays so, and all else becomes white with a line.

import { set, svg } from "../../ui/draw";

export type Paint = { fill: string; stroke: string; color: string; "stroke-width": string };

const UNPAINTED: Paint = { fill: "#000", stroke: "none", color: "#000", "stroke-width": "1" };
const PAINTS = Object.keys(UNPAINTED) as (keyof Paint)[];
const [BLACK, GREY, WHITE] = ["#222", "#555", "#fff"];
/** The widest line that takes the place of a colour. Art is drawn about 100 units wide. */
const THIN = 1.1;

/** @param colour Such as #fff or #4a2c20. */
function channels(colour: string) {
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

const isBlack = (colour: string) => Math.max(...channels(colour)) <= 0x66;
const isWhite = (colour: string) => Math.min(...channels(colour)) >= 0xe0;

/** Shade, blush and glow lie over something else, and have no shape of their own. */
const isSheer = (shape: Element) =>
  ["opacity", "fill-opacity"].some((name) => +(shape.getAttribute(name) ?? 1) < 1);

function outlinePaint(shape: Element, paint: Paint): import("../../ui/draw").Attributes {
  const [fill, stroke] = [paint.fill, paint.stroke].map((it) => (it === "currentColor" ? paint.color : it));
  const width = Number(paint["stroke-width"]);
  const dark = fill !== "none" && isBlack(fill);
  // A black animal's belly is a little paler than its coat.
  const inside = dark ? `#${channels(fill)[1].toString(16).padStart(2, "0").repeat(3)}` : WHITE;
  const filled = { fill: fill === "none" ? fill : inside };
  if (stroke === "none") {
    return { ...filled, stroke: dark ? "none" : GREY, class: "hairline" };
  }
  if (isBlack(stroke)) return { ...filled, stroke: BLACK, "stroke-width": width };
  // An arm or a tail is a coloured line on a wider black one.
  const d = shape.getAttribute("d");
  const isCore = d !== null && d === shape.previousElementSibling?.getAttribute("d");
  if (isCore || isWhite(stroke)) return { ...filled, stroke: WHITE, "stroke-width": width };
  // A line with no length is a dot, such as an eye.
  const isDot = /^(M[^hM]+h\.1)+$/.test(d ?? "");
  return { ...filled, stroke: GREY, "stroke-width": isDot ? width * 0.7 : Math.min(width, THIN) };
}

/** What a `use` shows, put in its place, since a symbol's own colours cannot be changed from outside. */
function used(use: Element, paint: Paint) {
  const target = document.getElementById(use.getAttribute("href")?.slice(1) ?? "") as Element;
  const copy = outlined(target, paint);
  const box = Object.fromEntries(["x", "y", "width", "height"].map((name) => [name, use.getAttribute(name)]));
  if (copy && target.localName === "symbol") set(copy, box);
  return svg("g", { transform: use.getAttribute("transform") }, copy);
}

/** A copy in outline; null if nothing is left of it. */
export function outlined(drawing: Element, inherited = UNPAINTED): Element | null {
  if (isSheer(drawing)) return null;
  const paint = { ...inherited };
  for (const name of PAINTS) paint[name] = drawing.getAttribute(name) ?? paint[name];
  const tag = drawing.localName as keyof SVGElementTagNameMap;
  if (tag === "use") return used(drawing, paint);
  const copy = svg(tag === "symbol" ? "svg" : tag);
  for (const { name, value } of drawing.attributes) set(copy, { [name]: value });
  set(copy, { id: null, fill: null, stroke: null, color: null });
  if (["svg", "symbol", "g"].includes(tag)) {
    copy.append(...[...drawing.children].flatMap((child) => outlined(child, paint) ?? []));
  } else set(copy, outlinePaint(drawing, paint));
  return copy;
}
