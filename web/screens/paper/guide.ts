// The sheets to read: how to make the set, and the rules. All sizes are in millimetres.

import { svg } from "lit-html";
import { art } from "../../ui/art";
import { cutLine, foldLine, glue, ground, inked, type Kind, moved, pen } from "../../ui/paper-parts";
import type { Markup, Template } from "../../ui/render";
import { label } from "../../ui/words";
import { type Block, beside, fitted, grid, stack, text } from "./layout";

const title = (key: string, size: number) => text(label(key), { size, bold: true, fill: "var(--violet)" });
const paragraph = (key: string) => text(label(key));
const rule: Block = (width) => ({ height: 1, drawing: ground(width, 0.5, "var(--sand)") });
const section = (key: string, ...content: Block[]) =>
  stack(2.5, stack(0.5, title(key, 4.9), rule), ...content);

/** A tent, from the corner: how walls and figures stand. */
const standing = (figure: string) => [
  svg`<path d="M11 3 6 17h10z" fill="var(--sand)" /><path d="M11 3l12-2 5 14-12 2z" fill="var(--paper)" />`,
  moved("matrix(1 -.167 .357 1 11 3)", art(figure, 0, 1, 12)),
  pen("M11 3 6 17h10L11 3l12-2 5 14-12 2", 0.25),
];

/** What the marks mean. */
function legend(figure: string) {
  const marks = {
    cut: [cutLine("M2 9h18"), art("icon-scissors", 18, 1, 16)],
    fold: foldLine("M2 9h30"),
    glue: glue(2, 4, 30, 10),
    stand: standing(figure),
  };
  const cells = Object.entries(marks).map(([mark, drawing]) =>
    beside(drawing, 34, 18, paragraph(`paper.${mark}`)),
  );
  return grid(2, 2, cells);
}

export type Guide = { game: string; standIn?: string; kinds: Kind[]; figure: string };

/** What is in the set, how to make it, and what the phone does. */
export function guideSheet({ game, standIn, kinds, figure }: Guide, inOutline: boolean) {
  const about = (what: string) => paragraph(`paper.${game}.${what}`);
  const listed = ({ name, picture, parts }: Kind) => {
    const count = parts.reduce((sum, part) => sum + part.count, 0);
    return beside(art(picture, 0, 0, 16), 16, 16, text(label(`paper.${game}.${name}`, { count })));
  };
  const playing = stack(2.5, about("laying"), about("phone"));
  return fitted(
    stack(
      5,
      beside(art(figure, 0, 0, 31), 32, 31, stack(0, title(`title.${game}`, 9), paragraph("paper.about"))),
      section("paper.contents", grid(3, 3, kinds.map(listed))),
      section("paper.making", legend(figure), about("making"), ...(inOutline ? [about("colours")] : [])),
      section(
        "paper.playing",
        standIn ? beside(art(`cover-${standIn}`, 0, 0, 54, 40), 55, 40, playing) : playing,
      ),
    ),
  );
}

/** @param drawing 240 by 120 units. */
const framed =
  (drawing: Markup): Block =>
  (width) => ({
    height: width / 2,
    drawing: svg`<svg width=${width} height=${width / 2} viewBox="0 0 240 120">
        <rect width="240" height="120" fill="var(--night-soft)" />${drawing}
      </svg>
      ${inked(`M0 0h${width}v${width / 2}H0z`, "none")}`,
  });

export function rulesSheet(game: string, pictures: [string, Template][]) {
  const steps = pictures.map(([step, picture]) => {
    const key = `rules.${game}.${step}`;
    return stack(0.8, framed(picture()), title(key, 3.7), text(label(`${key}.about`), { size: 3.2 }));
  });
  return fitted(stack(3, stack(0, title(`title.${game}`, 7), paragraph(`rules.${game}`)), grid(3, 4, steps)));
}
