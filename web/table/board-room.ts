// The room that a board has on the screen.

import { draw } from "../ui/render";

export class BoardRoom {
  #size = { width: innerWidth, height: innerHeight };
  #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#size = { width: contentRect.width, height: contentRect.height };
    // Not at once, since a board that changes its layout would be measured again within the same frame.
    requestAnimationFrame(draw);
  });

  size = () => this.#size;

  /** For `ref`, on the element that holds the board. */
  watch = (element?: Element) => {
    this.#observer.disconnect();
    if (!element) return;
    this.#observer.observe(element);
    // The element is on the page once the present drawing has ended, and its first frame must already fit.
    queueMicrotask(() => {
      this.#size = { width: element.clientWidth, height: element.clientHeight };
      draw();
    });
  };
}
