// Small makers of elements. Text is always added as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

export type Attributes = Record<string, string | number | boolean | null | undefined>;
export type Child = Node | string | null | undefined | false;

/** Sets attributes. `null`, `undefined` and `false` remove one, but `aria-*` keeps "true" and "false". */
export function set(element: Element, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const aria = name.startsWith("aria-");
    if (value == null || (value === false && !aria)) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !aria ? "" : String(value));
  }
}

/** Sets an element's text, unless it has that already: the same words would be laid out, and read out, afresh. */
export function write(element: Element, text: string) {
  if (element.textContent !== text) element.textContent = text;
}

function fill<E extends Element>(element: E, attributes: Attributes, children: (Child | Child[])[]) {
  set(element, attributes);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

export function svg<T extends keyof SVGElementTagNameMap>(
  tag: T,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): SVGElementTagNameMap[T] {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

export function html<T extends keyof HTMLElementTagNameMap>(
  tag: T,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[T] {
  return fill(document.createElement(tag), attributes, children);
}

/** One of the art's symbols, placed inside a larger drawing. */
export function art(id: string, x: number, y: number, width: number, height: number = width) {
  return svg("use", { href: `#${id}`, x, y, width, height });
}

/** One of the art's symbols as a picture of its own, of class `picture`, hidden from screen readers. */
export function picture(id: string) {
  const viewBox = document.getElementById(id)?.getAttribute("viewBox") ?? "0 0 100 100";
  const [, , width = 100, height = 100] = viewBox.split(" ").map(Number);
  return svg(
    "svg",
    { class: "picture", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    art(id, 0, 0, width, height),
  );
}
