// The compass's face: four player buttons with lamps at its corners, four directions, and help in the middle.

import { art, html, picture, set, svg } from "../../../ui/draw";
import type { CompassFace } from "../../../wire";
import { cellOf, WAYS } from "../grid";

/** The star of light round a lamp that is on, so that it differs in shape from one that is off. */
const SHINE =
  "M50-14 62 21 95 5 79 38 114 50 79 62 95 95 62 79 50 114 38 79 5 95 21 62-14 50 21 38 5 5 38 21Z";

/** The brass case and the compass rose, 300 units wide. */
export function rose() {
  const ray = (angle: number) =>
    svg(
      "g",
      { transform: `rotate(${angle} 150 150)`, class: "compass-ray" },
      svg("path", { d: "M150 52 168 132H132Z", fill: "#7f7db3" }),
      svg("path", { d: "M150 52 168 132H150Z", fill: "#5b5a9c" }),
    );
  return [
    svg("circle", { cx: 150, cy: 150, r: 139, class: "compass-brass" }),
    svg("circle", { cx: 150, cy: 150, r: 131, class: "compass-ticks", pathLength: 72 }),
    svg("circle", { cx: 150, cy: 150, r: 123, class: "compass-plate" }),
    ...[45, 135, 225, 315].map(ray),
  ];
}

/** A landscape in a drop that points its way, 100 units wide. */
export function pointer(direction: string) {
  const { x, y, angle } = WAYS[direction];
  return [
    svg("path", {
      class: "compass-pointer",
      d: "M98 50 68.8 79.7A40 40 0 1 1 68.8 20.3Z",
      transform: `rotate(${angle} 50 50)`,
    }),
    art(direction, 14 - 8 * x, 14 - 8 * y, 72),
  ];
}

const drawing = (...children: (Element | Element[])[]) =>
  svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, ...children);

/** @param cell From -1 to 1 each. */
function button(name: string, kind: string, { x, y }: { x: number; y: number }, ...children: Element[]) {
  const attributes = {
    class: `compass-${kind}`,
    role: "button",
    tabindex: 0,
    "data-action": `press ${name}`,
  };
  const element = html("div", attributes, children);
  element.style.gridArea = `${y + 2} / ${x + 2}`;
  return element;
}

export class Dial {
  stage: import("../../../types").Stage;
  #players: Map<string, HTMLElement> = new Map();
  #directions = Object.keys(WAYS).map((name) =>
    button(name, "direction", WAYS[name], drawing(pointer(name))),
  );
  ring = svg("circle", { class: "compass-ring", cx: 50, cy: 50, r: 44, pathLength: 1 });
  help = button(
    "help",
    "help",
    { x: 0, y: 0 },
    drawing(
      svg("circle", { class: "compass-knob", cx: 50, cy: 50, r: 42 }),
      art("icon-help", 19, 20, 62),
      this.ring,
    ),
  );
  element = html(
    "div",
    { class: "compass-dial" },
    svg("svg", { class: "compass-rose", viewBox: "0 0 300 300", "aria-hidden": true }, rose()),
    this.#directions,
    this.help,
  );

  constructor(stage: import("../../../types").Stage) {
    this.stage = stage;
  }

  /** The buttons stay the same elements for good, so that none vanishes under a finger. */
  show(face: CompassFace) {
    const { stage } = this;
    const known = face.stage === "starter" || face.stage === "play" || face.stage === "over";
    for (const [piece, lamp] of Object.entries(face.lamps)) {
      set(this.#players.get(piece) ?? this.#addPlayer(piece, face.corners[piece]), {
        "data-lamp": lamp,
        "data-out": known && !face.registered.includes(piece),
        "aria-label": stage.label(`compass.lamp.${lamp}`, { piece: stage.label(`compass.piece.${piece}`) }),
      });
    }
    for (const [n, direction] of Object.keys(WAYS).entries()) {
      set(this.#directions[n], { "aria-label": stage.label(`hubi.direction.${direction}`) });
    }
    set(this.help, { "aria-label": stage.label("compass.help") });
  }

  /** Each sits at the corner where its piece begins. */
  #addPlayer(piece: string, corner: number) {
    const { column, row } = cellOf(corner);
    const cell = { x: column ? 1 : -1, y: row ? 1 : -1 };
    const lamp = html(
      "span",
      { class: "compass-lamp" },
      drawing(svg("path", { class: "compass-shine", d: SHINE })),
    );
    lamp.style[column ? "right" : "left"] = lamp.style[row ? "bottom" : "top"] = "-7%";
    const player = button(piece, "player", cell, picture(`hubi-${piece}`), lamp);
    player.dataset.colour = piece;
    player.style.setProperty("--own", `var(--${piece})`);
    player.style.placeSelf = `${row ? "end" : "start"} ${column ? "end" : "start"}`;
    this.#players.set(piece, player);
    this.element.append(player);
    return player;
  }
}
