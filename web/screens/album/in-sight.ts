// An album's picture is over a thousand shapes, so it is drawn only once it comes into sight.

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { ownFrame } from "../../ui/motion";
import { draw, type Markup, type Template } from "../../ui/render";

/** Makes a view that keeps the place for a picture, and draws it there in a frame of its own. */
export function whenInSight(picture: Template) {
  let drawn: Markup;
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    await ownFrame();
    drawn = picture();
    draw();
  });
  const watch = (place?: Element) => (place ? observer.observe(place) : observer.disconnect());
  return () => html`<span class="photo" ${ref(watch)}>${drawn}</span>`;
}
