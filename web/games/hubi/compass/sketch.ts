// Small drawings of the real board, for finding a place on it at a glance.

import { art, set, svg } from "../../../ui/draw";
import type { CompassChore } from "../../../wire";
import type { Grid } from "../grid";
import { slotName, WAYS } from "../grid";
import { housePicture } from "../house/picture";
import { pointer, rose } from "./dial";

const mark = (symbol: string, { x, y }: { x: number; y: number }, size: number) =>
  art(symbol, x - size / 2, y - size / 2, size);

/** A frame round the wall's slot, with a cross if the wall comes out, and an arrow if the piece walks. */
function choreMarks(grid: Grid, { rooms, work, walks }: CompassChore) {
  const { x, y } = grid.middle(...rooms);
  const [from, to] = rooms.map((room) => grid.middle(room));
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const frame = (kind: string) =>
    svg("rect", { class: kind, x: -20, y: -52, width: 40, height: 104, rx: 18 });
  return svg(
    "g",
    { transform: `translate(${x} ${y}) rotate(${degrees})`, "data-slot": slotName(rooms), "data-work": work },
    work && [frame("compass-slot-edge"), frame("compass-slot")],
    work === "pull" && mark("icon-close", { x: 0, y: 0 }, 56),
    walks && mark("icon-arrow", { x: -58, y: 0 }, 62),
  );
}

/** The house from above, with marks where the players' hands are needed. */
export function sketch(contents: Parameters<typeof housePicture>[0], chores: CompassChore[] = []) {
  const { drawing, grid } = housePicture({ ...contents, roof: false });
  drawing.classList.add("compass-sketch");
  drawing.append(...chores.map((chore) => choreMarks(grid, chore)));
  return drawing;
}

/**
 * The phone beside the board, both with the sea on the same side.
 * @param tall The phone lies below the board, for a tall window.
 */
export function layPicture(corners: Record<string, number>, tall: boolean = false) {
  const ways = Object.entries(WAYS);
  const board = housePicture({ pieces: corners, roof: false }).drawing;
  set(board, { x: -10, y: -10, width: 420, height: 420 });
  const dial = svg(
    "g",
    { transform: "translate(690 58) scale(.95)" },
    rose(),
    ways.map(([name, { x, y }]) =>
      svg("g", { transform: `translate(${100 + x * 96} ${100 + y * 96})` }, pointer(name)),
    ),
  );
  const phone = svg(
    "g",
    { transform: tall && "translate(-632 680)" },
    svg("rect", { class: "compass-phone", x: 668, y: -100, width: 328, height: 600, rx: 50 }),
    dial,
    svg("g", { transform: "translate(832 -22) rotate(-90)" }, mark("icon-arrow", { x: 0, y: 0 }, 96)),
  );
  const viewBox = tall ? "-150 -135 700 1335" : "-135 -135 1155 670";
  return svg(
    "svg",
    { class: "compass-lay", viewBox, "data-tall": tall, "aria-hidden": true },
    !tall && svg("path", { class: "compass-line", d: "M200-68H832" }),
    board,
    ways.map(([name, { x, y }]) => mark(name, { x: 200 + x * 266, y: 200 + y * 266 }, 128)),
    phone,
  );
}
