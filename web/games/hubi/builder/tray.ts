// The walls that are left in the box. One is picked by a tap, or dragged to its slot.

import { html, picture } from "../../../ui/draw";
import { button } from "../../../ui/widgets";
import { label } from "../../../ui/words";
import { wallArt } from "../facts";

/** Pixels that a finger must travel before a tap becomes a drag. */
const DRAG_FROM = 14;

function drag(down: PointerEvent, wall: string, dropped: (slot: number) => void) {
  const carried = html("div", { class: "carried" }, picture(`card-${wallArt(wall)}`));
  const over = new AbortController();
  function follow({ pointerId, type, clientX: x, clientY: y }: PointerEvent) {
    if (pointerId !== down.pointerId) return;
    if (type === "pointermove") {
      if (Math.hypot(x - down.clientX, y - down.clientY) > DRAG_FROM) document.body.append(carried);
      carried.style.translate = `${x}px ${y}px`;
      return;
    }
    const slot = carried.isConnected && type === "pointerup" ? nearestSlot(x, y) : undefined;
    over.abort();
    carried.remove();
    if (slot !== undefined) dropped(slot);
  }
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, follow, { signal: over.signal });
  }
}

/** A small hand lets go anywhere near. */
function nearestSlot(x: number, y: number) {
  const distances = [...document.querySelectorAll(".slot")].map((slot) => {
    const { left, top, width } = slot.getBoundingClientRect();
    return Math.hypot(x - left - width / 2, y - top - width / 2) / width;
  });
  const least = Math.min(...distances);
  return least < 1 ? distances.indexOf(least) : undefined;
}

/** @param left How many of each wall. */
export function tray(
  left: Record<string, number>,
  picked: string,
  on: { pick(wall: string): void; drop(wall: string, slot: number): void },
) {
  const cards = Object.entries(left).map(([wall, count]) => {
    const card = button(
      `build.wall.${wallArt(wall)}`,
      () => on.pick(wall),
      {
        "aria-pressed": wall === picked,
        "aria-label": label("build.left", { wall: label(`hubi.wall.${wall}`), count }),
        "data-left": count,
      },
      picture(`card-${wallArt(wall)}`),
      html(
        "span",
        { class: "pips" },
        Array.from({ length: Math.max(0, count) }, () => html("i")),
      ),
    );
    card.addEventListener("pointerdown", (event) => drag(event, wall, (slot) => on.drop(wall, slot)));
    return card;
  });
  return html("div", { class: "tray", role: "group", "aria-label": label("build.tray") }, cards);
}
