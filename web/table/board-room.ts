// The room that a board has on the screen.

import { draw } from "../ui/render";

export class BoardRoom {
  #element?: Element;
  #size = { width: innerWidth, height: innerHeight };
  // Not at once, since a board that changes its layout would be measured again within the same frame.
  #observer = new ResizeObserver(() => requestAnimationFrame(this.#measure));

  size = () => this.#size;

  /** For `ref`, on the element that holds the board. */
  watch = (element?: Element) => {
    this.#element = element;
    this.#observer.disconnect();
    if (!element) return;
    this.#observer.observe(element);
    // The element is on the page once the present drawing has ended, and its first frame must already fit.
    queueMicrotask(this.#measure);
  };

  #measure = () => {
    const { clientWidth: width, clientHeight: height } = this.#element ?? {};
    if (!width || !height || (width === this.#size.width && height === this.#size.height)) return;
    this.#size = { width, height };
    draw();
  };
}
