// The walls that are left in the box. One is picked by a tap, or dragged to its slot.

import { html, nothing } from "lit-html";
import { picture } from "../../../ui/art";
import { button } from "../../../ui/buttons";
import { draw } from "../../../ui/render";
import { label } from "../../../ui/words";
import { box } from "../box";
import { wallArt } from "../facts";
import type { Draft, Slot } from "./draft";
import { slotNear } from "./plan";

/** Pixels that a finger must travel before a tap becomes a drag. */
const DRAG_FROM = 14;

export function createTray(
  draft: Draft,
  on: { pick(wall: string): void; drop(wall: string, slot: Slot): void },
) {
  let carried: { wall: string; x: number; y: number } | null = null;

  function drag(down: PointerEvent, wall: string) {
    const over = new AbortController();
    function follow({ pointerId, type, clientX: x, clientY: y }: PointerEvent) {
      if (pointerId !== down.pointerId) return;
      draw();
      if (type === "pointermove") {
        if (carried || Math.hypot(x - down.clientX, y - down.clientY) > DRAG_FROM) carried = { wall, x, y };
        return;
      }
      const slot = carried && type === "pointerup" && slotNear(x, y);
      carried = null;
      over.abort();
      if (slot) on.drop(wall, slot);
    }
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, follow, { signal: over.signal });
  }

  function card(wall: string, picked: string) {
    const count = Math.max(0, draft.left(wall));
    const name = label("build.left", { wall: label(`hubi.wall.${wall}`), count });
    const more = { "aria-pressed": wall === picked, "aria-label": name, "data-left": count };
    const pips = Array.from({ length: count }, () => html`<i></i>`);
    const face = html`${picture(`card-${wallArt(wall)}`)}<span class="pips">${pips}</span>`;
    return html`<div @pointerdown=${(event: PointerEvent) => drag(event, wall)}>
      ${button(`build.wall.${wallArt(wall)}`, () => on.pick(wall), more, face)}
    </div>`;
  }

  return (picked: string) =>
    html`<div class="tray" role="group" aria-label=${label("build.tray")}>
      ${Object.keys(box().walls).map((wall) => card(wall, picked))}
      ${carried ? html`<div class="carried" style="translate:${carried.x}px ${carried.y}px">${picture(`card-${wallArt(carried.wall)}`)}</div>` : nothing}
    </div>`;
}
