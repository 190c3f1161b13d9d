// The landscape behind a board, with its moon and fireflies. It fills the whole screen.

import { html, svg } from "../../ui/draw";
import { appendGradually } from "../../ui/gradually";
import { freeSpots, grasses, lampions, landscape } from "./scenery";
import { box, Thing } from "./thing";

export type Box = import("./thing").Box;

const FIREFLIES = 7;

export class Evening {
  root: HTMLElement;
  #grounds = html("div");
  #element = html("div", { class: "huff", "aria-hidden": true }, this.#grounds);
  #moon = new Thing(this.#element, "moon", "meadow-moon").toy("twinkle");
  #fireflies = Array.from({ length: FIREFLIES }, () => new Thing(this.#element, "firefly", "meadow-firefly"));
  #drawn = "";

  constructor({ root, backdrop }: import("../../types").Stage) {
    this.root = root;
    (backdrop.isConnected ? backdrop : root).prepend(this.#element);
  }

  /**
   * Draws it afresh if anything has moved. All that it is given is measured from the board's corner.
   * @param scene Grass and fireflies keep clear of what is `taken`. `lampion` is the size of a party's lanterns.
   */
  fit({ horizon, moon, taken, lampion }: { horizon: number; moon: Box; taken: Box[]; lampion?: number }) {
    const [screen, board] = [this.#element.getBoundingClientRect(), this.root.getBoundingClientRect()];
    const look = JSON.stringify([screen, board, horizon, moon]);
    if (look === this.#drawn || !screen.width) return;
    this.#drawn = look;
    const [left, top] = [board.x - screen.x, board.y - screen.y];
    const onScreen = (it: Box) => ({ ...it, x: it.x + left, y: it.y + top });
    const lit = onScreen(
      box(board.width / 2, (board.height + horizon) / 2, board.width, board.height - horizon),
    );
    const size = Math.sqrt(board.width * board.height) / 22;
    const depth = screen.height - top - horizon - size;
    const meadow = box(screen.width / 2, screen.height - depth / 2, screen.width, depth);
    const clear = taken.map(onScreen);
    this.#replaceGround(
      ...landscape(screen.width, screen.height, top + horizon, lit),
      ...grasses(meadow, clear, size),
      ...(lampion
        ? [svg("g", { transform: `translate(${left} ${top})` }, lampions(board.width, lampion))]
        : []),
    );
    this.#moon.put(onScreen(moon));
    freeSpots(lit, clear, Array(FIREFLIES).fill(size)).forEach((spot, n) => {
      this.#fireflies[n].put(spot).element.style.animationDelay = `${-1.3 * n}s`;
    });
  }

  /** The old one stays until the new one is whole. */
  async #replaceGround(...shapes: SVGElement[]) {
    const older = [...this.#grounds.children];
    const ground = svg("svg", { class: "ground", opacity: 0 }, shapes);
    await appendGradually(this.#grounds, ground);
    ground.removeAttribute("opacity");
    for (const old of older) old.remove();
  }
}
