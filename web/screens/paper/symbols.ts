// Puts in place of each `use` what it shows. A symbol's colours cannot be changed from outside, and
// svg2pdf loses symbols that are inside other symbols.

const BOX = ["x", "y", "width", "height"];

function renamed(original: Element, tag: string) {
  const copy = document.createElementNS(original.namespaceURI, tag);
  for (const { name, value } of original.attributes) if (name !== "id") copy.setAttribute(name, value);
  copy.append(...original.cloneNode(true).childNodes);
  return copy;
}

export function writeOutSymbols(drawing: Element) {
  for (const use of drawing.querySelectorAll("use")) {
    const shown = document.getElementById(use.href.baseVal.slice(1)) as Element;
    const isSymbol = shown.localName === "symbol";
    const [group, copy] = [renamed(use, "g"), renamed(shown, isSymbol ? "svg" : shown.localName)];
    const box = BOX.map((name) => use.getAttribute(name) ?? "0");
    if (isSymbol) for (const [at, name] of BOX.entries()) copy.setAttribute(name, box[at]);
    else
      group.setAttribute(
        "transform",
        `${use.getAttribute("transform") ?? ""} translate(${box[0]} ${box[1]})`,
      );
    group.append(copy);
    writeOutSymbols(group);
    use.replaceWith(group);
  }
}
