// The kept houses, as pictures.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Visit } from "../../../types";
import { picture } from "../../../ui/art";
import { button, iconButton } from "../../../ui/buttons";
import { frame, go } from "../../../ui/frame";
import { draw } from "../../../ui/render";
import { label, nameOf } from "../../../ui/words";
import { houseControls } from "./grown-ups";
import { type House, openIfPlayed } from "./houses";
import { openHouse, shutHouse } from "./pictures";

/** An open house is a large drawing, so they come a few at a time. */
const AT_ONCE = 12;

export const backButton = () => iconButton("page.back", "icon-back", () => go("#/build/all"));

function card({ id, body }: House, number: number) {
  const more = {
    class: "bare",
    "aria-label": label(body.hidden ? "build.hidden_house" : "build.house", { number }),
    "data-line": body.hidden ? "build.closed" : "page.house",
    "data-hidden": body.hidden,
  };
  const drawing = guard([body], () => (body.hidden ? shutHouse : openHouse)(body));
  return button(`build.house.${id}`, () => go(`#/build/${id}`), more, drawing);
}

/** @param trouble Why a house could not be opened. */
export function galleryScreen(visit: Visit, houses: House[], unreadable: number, trouble?: unknown) {
  let shown = AT_ONCE - 1;
  function showMore() {
    shown += AT_ONCE;
  }
  frame(visit, {
    name: "houses",
    title: "title.build",
    greeting: trouble ? "page.trouble" : "build.houses",
    extras: houseControls(visit),
    content: () => html`<div class="street">
        ${button("build.new", () => go("#/build/new"), { class: "bare", "aria-label": nameOf("build.new") }, picture("build-new"))}
        ${houses.slice(0, shown).map((house, place) => card(house, houses.length - place))}
      </div>
      ${houses.length > shown ? iconButton("saved.all", "icon-next", showMore) : nothing}
      ${unreadable ? html`<p class="notice">${label("build.unreadable", { count: unreadable })}</p>` : nothing}`,
  }).showTrouble(trouble);
  houses.forEach(async (house, place) => {
    houses[place] = await openIfPlayed(visit.backend, house).catch(() => house);
    draw();
  });
}
