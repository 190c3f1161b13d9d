// The kept houses, as pictures.

import type { Desk } from "../../../types";
import { html, picture } from "../../../ui/draw";
import { problem } from "../../../ui/notices";
import { button, iconButton } from "../../../ui/widgets";
import { label, nameOf } from "../../../ui/words";
import { houseControls } from "./grown-ups";
import type { House } from "./houses";
import { keepHouse, keptHouses } from "./houses";
import { openHouse, shutHouse } from "./pictures";

/** An open house is a large drawing, so they come a few at a time. */
const AT_ONCE = 11;

export const backButton = (desk: Desk) => () =>
  iconButton("page.back", "icon-back", () => desk.go(keptHouses().length ? "#/build" : "#/"));

/** A hidden house opens once a game in it has ended. Resolves to whether it did just now. */
export async function openIfPlayed({ backend }: Desk, house: House) {
  if (!house.hidden) return false;
  const finished = await Promise.all(house.tables.map((id) => backend.records(id).catch(() => [])));
  if (!finished.flat().length) return false;
  house.hidden = false;
  keepHouse(house);
  return true;
}

/** @param trouble Why a house could not be opened. */
export function galleryScreen(desk: Desk, trouble?: unknown) {
  const houses = keptHouses();
  let shown = AT_ONCE;

  const card: (house: House, at: number) => HTMLElement = (house, at) =>
    button(
      `build.house.${house.id}`,
      () => desk.go(`#/build/${house.id}`),
      {
        "aria-label": label(house.hidden ? "build.hidden_house" : "build.house", {
          number: houses.length - at,
        }),
        "data-line": house.hidden ? "build.closed" : "page.house",
        "data-hidden": house.hidden,
      },
      house.hidden ? shutHouse(house) : openHouse(house).drawing,
    );

  function showMore() {
    shown += AT_ONCE + 1;
    draw();
  }

  const { draw, showTrouble } = desk.frame({
    name: "houses",
    title: "title.build",
    greeting: trouble ? "page.trouble" : "build.houses",
    corner: () => iconButton("page.home", "icon-home", () => desk.go("#/")),
    extras: houseControls(desk),
    content: () => [
      html(
        "div",
        { class: "street" },
        button(
          "build.new",
          () => desk.go("#/build/new"),
          { "aria-label": nameOf("build.new") },
          picture("build-new"),
        ),
        houses.slice(0, shown).map(card),
      ),
      houses.length > shown && iconButton("saved.all", "icon-next", showMore),
    ],
  });
  if (trouble) showTrouble(problem(trouble));
  for (const house of houses) openIfPlayed(desk, house).then((opened) => opened && draw());
}
