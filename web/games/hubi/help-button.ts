// The large button beside the caption. It asks the resident, or says "Stay here" where that can bring no tip.
// On a robot's or another device's turn it shows who is playing.

import type { Attributes } from "../../ui/draw";
import { art, html, set, svg } from "../../ui/draw";
import type { Facts } from "./facts";
import { residentArt } from "./facts";
import { COLOURS } from "./house/things";

const badge = (symbol: string) => [
  svg("circle", { cx: 97, cy: 23, r: 21, fill: "#fff6e3", stroke: "#4a2c20", "stroke-width": 2.5 }),
  art(symbol, 80, 6, 34),
];

export class HelpButton {
  #face = svg("svg", { viewBox: "0 0 120 120", "aria-hidden": true });
  #look = "";
  /** The attributes that make it a button just now. */
  #role: Attributes = {};
  element = html("div", { class: "hubi-ask" }, this.#face);

  draw({ to_move: piece, pieces, residents, may_bring_tip: asks, seat }: Facts) {
    if (piece === null) return;
    const [colour, figure] = [COLOURS[piece], `hubi-${piece}`];
    if (seat && (seat.bot || !seat.mine)) {
      const player = seat.bot ? `icon-bot-${seat.bot}` : "icon-phone";
      this.#show(`${piece} ${player}`, colour, () => [art(figure, 21, 24, 78), ...badge(player)]);
    } else if (asks) {
      const resident = residentArt(residents[pieces[piece]]);
      this.#show(`${piece} ${resident}`, colour, () => [
        art(resident, 21, 25, 78),
        art("icon-help", 70, 0, 50),
      ]);
    } else {
      this.#show(`${piece} stays`, colour, () => [
        art("cushion", 18, 30, 84),
        art(figure, 25, 20, 70),
        ...badge("icon-pass"),
      ]);
    }
  }

  /**
   * While the children place chips, it puts down the rest.
   * @param chip Its symbol.
   */
  drawChips(chip: string) {
    this.#show(chip, "#8d62b8", () => [art(chip, 40, 46, 54), art(chip, 25, 31, 54), ...badge("icon-skip")]);
  }

  /** Makes it a button, or with no attributes a picture. */
  offer(role: Attributes = {}) {
    for (const name of Object.keys(this.#role)) if (!(name in role)) this.element.removeAttribute(name);
    this.#role = role;
    set(this.element, role);
  }

  /** Leaves alone what has not changed: a finger may be resting on it. */
  #show(look: string, colour: string, pictures: () => Element[]) {
    if (look === this.#look) return;
    this.#look = look;
    this.#face.replaceChildren(
      svg("circle", { cx: 60, cy: 64, r: 54, fill: colour, stroke: "#4a2c20", "stroke-width": 2.5 }),
      svg("circle", { cx: 60, cy: 64, r: 46, fill: "#fffdf7" }),
      ...pictures(),
    );
  }
}
