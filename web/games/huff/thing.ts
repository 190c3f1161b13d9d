// A picture that stands somewhere on a board. Each is an element of its own, so moving one repaints nothing.

import { html, picture, set } from "../../ui/draw";

/** A centre and a size, in pixels. */
export type Box = { x: number; y: number; w: number; h: number };

export const box = (x: number, y: number, w: number, h = w): Box => ({ x, y, w, h });

/** A square placed by shares of another box, measured from that one's centre. */
export const within = (outer: Box, across: number, down: number, width: number) =>
  box(outer.x + across * outer.w, outer.y + down * outer.h, width * outer.w);

export const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2;

/** The box that lies this share of the way from one to another. */
export function between(from: Box, to: Box, share: number) {
  const mix = (key: keyof Box) => from[key] + (to[key] - from[key]) * share;
  return box(mix("x"), mix("y"), mix("w"), mix("h"));
}

export class Thing {
  element: HTMLDivElement;
  box = box(0, 0, 0);
  look = "";

  /**
   * @param kind Its CSS classes.
   * @param look A symbol of the art.
   */
  constructor(parent: Element, kind: string, look?: string) {
    this.element = parent.appendChild(html("div", { class: `thing ${kind}` }));
    if (look) this.wear(look);
  }

  wear(look: string) {
    if (look !== this.look) this.element.replaceChildren(picture(look));
    this.look = look;
    return this;
  }

  /** @param where Without one it is hidden. */
  put(where: Box | null | undefined) {
    this.element.hidden = !where;
    if (!where) return this;
    this.box = where;
    const { x, y, w, h } = where;
    const size = { left: `${x - w / 2}px`, top: `${y - h / 2}px`, width: `${w}px`, height: `${h}px` };
    Object.assign(this.element.style, size);
    return this;
  }

  mark(state: string, on: boolean = true) {
    this.element.classList.toggle(state, on);
    return this;
  }

  /** Makes it a button for the page, or with nothing to do a mere picture again. */
  button(use: { action?: string; ask?: string; say?: string; key?: string; label: string } | null) {
    set(this.element, {
      role: use && "button",
      tabindex: use && 0,
      "aria-label": use?.label,
      "data-action": use?.action,
      "data-ask": use?.ask,
      "data-say": use?.say,
      "data-key": use?.key,
    });
    return this;
  }

  /** Makes it a toy, which wiggles and makes this sound when it is poked. */
  toy(sound: import("../../types").Effect | null) {
    set(this.element, { "data-poke": sound });
    return this;
  }

  /**
   * Turns a picture that looks to the right toward a point, as far as it can lean.
   * @param target Without one it stands straight again.
   */
  face(target: Box | null, mostDegrees = 24) {
    const [across, down] = target ? [target.x - this.box.x, target.y - this.box.y] : [1, 0];
    const degrees = (Math.atan2(down, Math.abs(across)) * 180) / Math.PI;
    const lean = Math.max(-mostDegrees, Math.min(mostDegrees, degrees));
    this.element.style.setProperty("--lean", `${across < 0 ? -lean : lean}deg`);
    return this.mark("turned", across < 0);
  }

  /** The keyframe that shows it somewhere else. */
  at({ x, y, w }: Box, degrees = 0) {
    const shift = `translate(${x - this.box.x}px, ${y - this.box.y}px)`;
    return { transform: `${shift} rotate(${degrees}deg) scale(${w / this.box.w})` };
  }

  remove() {
    this.element.remove();
  }
}
