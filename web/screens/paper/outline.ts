// Turns any of our drawings into one to colour in. What is black stays so, and all else becomes white with a line.

type Paint = { fill: string; stroke: string; color: string; "stroke-width": string };

const UNPAINTED: Paint = { fill: "#000", stroke: "none", color: "#000", "stroke-width": "1" };
const PAINTS = Object.keys(UNPAINTED) as (keyof Paint)[];
const [BLACK, GREY, WHITE] = ["#222", "#555", "#fff"];
/** The widest line that takes the place of a colour. Art is drawn about 100 units wide. */
const THIN = 1.1;
/** In millimetres: the line around what had none. */
const HAIRLINE = 0.2;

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

/** @param scale Millimetres on paper for one of its units. */
function outlinePaint(shape: Element, paint: Paint, scale: number) {
  const [fill, stroke] = [paint.fill, paint.stroke].map((it) => (it === "currentColor" ? paint.color : it));
  const width = Number(paint["stroke-width"]);
  const dark = fill !== "none" && isBlack(fill);
  // A black animal's belly is a little paler than its coat.
  const inside = dark ? `#${channels(fill)[1].toString(16).padStart(2, "0").repeat(3)}` : WHITE;
  const filled = { fill: fill === "none" ? fill : inside };
  if (stroke === "none") return { ...filled, stroke: dark ? "none" : GREY, "stroke-width": HAIRLINE / scale };
  if (isBlack(stroke)) return { ...filled, stroke: BLACK, "stroke-width": width };
  // An arm or a tail is a coloured line on a wider black one.
  const d = shape.getAttribute("d");
  const isCore = d !== null && d === shape.previousElementSibling?.getAttribute("d");
  if (isCore || isWhite(stroke)) return { ...filled, stroke: WHITE, "stroke-width": width };
  // A line with no length is a dot, such as an eye.
  const isDot = /^(M[^hM]+h\.1)+$/.test(d ?? "");
  return { ...filled, stroke: GREY, "stroke-width": isDot ? width * 0.7 : Math.min(width, THIN) };
}

/** By how much it enlarges what is in it. */
function zoom(drawing: SVGGraphicsElement) {
  const { a, b } = drawing.transform?.baseVal.consolidate()?.matrix ?? { a: 1, b: 0 };
  const inner = Number(drawing.getAttribute("viewBox")?.split(" ")[2]);
  return Math.hypot(a, b) * (Number(drawing.getAttribute("width")) / inner || 1);
}

/** Changes a drawing whose units are millimetres, and whose symbols are written out. */
export function outline(drawing: Element, inherited = UNPAINTED, outerScale = 1) {
  if (isSheer(drawing)) return drawing.remove();
  if (drawing.localName === "text") return drawing.setAttribute("fill", BLACK);
  const [paint, scale] = [{ ...inherited }, outerScale * zoom(drawing as SVGGraphicsElement)];
  for (const name of PAINTS) paint[name] = drawing.getAttribute(name) ?? paint[name];
  if (drawing instanceof SVGGeometryElement) {
    for (const [name, value] of Object.entries(outlinePaint(drawing, paint, scale)))
      drawing.setAttribute(name, String(value));
  }
  for (const child of [...drawing.children]) outline(child, paint, scale);
}
