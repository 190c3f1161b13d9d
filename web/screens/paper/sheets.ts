// The sheets of a paper set: the guide, the rules, and the parts to cut out.

import { art, html, picture, svg } from "../../ui/draw";
import type { Kind } from "../../ui/paper-parts";
import { cutLine, foldLine, glue, moved } from "../../ui/paper-parts";
import { label } from "../../ui/words";
import { outlined } from "./outline";
import type { Cutout, Placed } from "./packing";
import { AREA, pack } from "./packing";

const MILLIMETRES_IN_AN_INCH = 25.4;

const pencil = (d: string) => svg("path", { d, fill: "none", stroke: "#222", "stroke-width": 0.25 });

function cutout({ part, scale, turned, x, y }: Placed) {
  const turn = turned ? `translate(${part.height} 0) rotate(90)` : "";
  const transform = `translate(${x} ${y}) scale(${scale}) ${turn}`;
  return svg("g", { transform, "data-part": part.id }, part.draw());
}

export const partSheets = (cutouts: Cutout[]) =>
  pack(cutouts).map((placed) =>
    svg(
      "svg",
      { class: "paper-parts", viewBox: `0 0 ${AREA.width} ${AREA.height}`, "aria-hidden": true },
      placed.map(cutout),
    ),
  );

/** A tent, from the corner: how walls and figures stand. */
const standing = (figure: string) => [
  svg("path", { d: "M11 3 6 17h10z", fill: "#f3e2bf" }),
  svg("path", { d: "M11 3l12-2 5 14-12 2z", fill: "#fffdf7" }),
  moved("matrix(1 -.167 .357 1 11 3)", art(figure, 0, 1, 12)),
  pencil("M11 3 6 17h10L11 3l12-2 5 14-12 2"),
];

/** What the marks mean. */
function legend(figure: string) {
  const marks = {
    cut: [cutLine("M2 9h18"), art("icon-scissors", 18, 1, 16)],
    fold: [foldLine("M2 9h30")],
    glue: [glue(2, 4, 30, 10)],
    stand: standing(figure),
  };
  return Object.entries(marks).map(([mark, drawing]) =>
    html(
      "li",
      {},
      svg("svg", { viewBox: "0 0 34 18", "aria-hidden": true }, drawing),
      label(`paper.${mark}`),
    ),
  );
}

/** The first sheet: what is in the set, how to make it, and what the phone does. */
export function guide(game: string, standIn: string | undefined, kinds: Kind[], figure: string) {
  const listed = ({ name, picture: symbol, parts }: Kind) => {
    const count = parts.reduce((sum, part) => sum + part.count, 0);
    return html("li", {}, picture(symbol), label(`paper.${game}.${name}`, { count }));
  };
  return html(
    "article",
    { class: "paper-guide" },
    html(
      "header",
      {},
      picture(figure),
      html("h2", {}, label(`title.${game}`)),
      html("p", {}, label("paper.about")),
    ),
    html("h3", {}, label("paper.contents")),
    html("ul", { class: "paper-contents" }, kinds.map(listed)),
    html("h3", {}, label("paper.making")),
    html("ul", { class: "paper-legend" }, legend(figure)),
    html("p", {}, label(`paper.${game}.making`)),
    html("p", { class: "paper-colours" }, label(`paper.${game}.colours`)),
    html("h3", {}, label("paper.playing")),
    html(
      "div",
      { class: "paper-phone" },
      standIn && picture(`cover-${standIn}`),
      html(
        "div",
        {},
        html("p", {}, label(`paper.${game}.laying`)),
        html("p", {}, label(`paper.${game}.phone`)),
      ),
    ),
  );
}

/** A bar of a known length, by which a printer that shrinks the page is found out. */
function ruler() {
  const ticks = (count: number, step: number, length: number) =>
    Array.from({ length: count + 1 }, (_, n) => `M${n * step} 2v${length}`).join("");
  const d = `M0 2h${2 * MILLIMETRES_IN_AN_INCH}${ticks(5, 10, -2)}${ticks(2, MILLIMETRES_IN_AN_INCH, 2)}`;
  return svg("svg", { viewBox: "-1 0 53 4", "aria-hidden": true }, pencil(d));
}

/** Gives each its paper and its footer. */
export function sheets(game: string, contents: Element[], inOutline: boolean) {
  return contents.map((content, at) => {
    const place = label("paper.sheet", { number: at + 1, count: contents.length });
    const sheet = html("div", { class: "paper-sheet" }, content);
    if (inOutline) {
      for (const drawing of sheet.querySelectorAll("svg:not(svg *)"))
        drawing.replaceWith(outlined(drawing) ?? "");
    }
    const title = html("span", {}, `boopuff · ${label(`title.${game}`)} · ${place}`);
    sheet.append(html("footer", {}, title, label("paper.ruler"), ruler()));
    return html("div", { class: "paper-page", "data-outline": inOutline }, sheet);
  });
}
