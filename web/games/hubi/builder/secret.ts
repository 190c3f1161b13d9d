// A hidden house, from the outside. Those who do not know its walls go in from here.

import { reply } from "../../../sound/speech";
import type { Desk } from "../../../types";
import { html } from "../../../ui/draw";
import { lastVariants } from "../../../ui/settings";
import { iconButton, namedButton } from "../../../ui/widgets";
import { backButton } from "./gallery";
import { houseControls } from "./grown-ups";
import type { House } from "./houses";
import { keepHouse, levelOf } from "./houses";
import { ask } from "./judge";
import { shutHouse } from "./pictures";
import { teamButton } from "./team";

export function secretScreen(desk: Desk, house: House, greeting: string) {
  const { backend } = desk;
  /** Who is about to play. The house keeps the team that it was built for. */
  const visit = { ...house };

  /** The house's text. If this team cannot finish it, says so, but not why: that would give a wall away. */
  async function textIfFair() {
    const { problem, house: text } = await ask(backend, "judge", visit);
    if (!isShown()) return null;
    if (problem?.code === "unfair_house") reply(["build.unfit"]);
    else if (problem) enter(() => Promise.reject(problem));
    return text;
  }

  /** @param make Resolves to the table's id. */
  async function play(make: (text: string) => Promise<string>) {
    const text = await textIfFair();
    if (!text) return;
    enter(async () => {
      const id = await make(text);
      keepHouse({ ...house, tables: [...house.tables, id] });
      return `#/table/${id}`;
    });
  }

  const onScreen = (text: string) =>
    backend.create({ game: "hubi", options: { players: visit.players, level: levelOf(house), house: text } });

  async function onCompass(text: string) {
    const id = await backend.create({
      game: "compass",
      options: { ...lastVariants("compass"), house: text },
    });
    await desk.send(id, `switch ${levelOf(house)}`);
    return id;
  }

  function teamChosen() {
    draw();
    textIfFair();
  }

  const { draw, enter, isShown } = desk.frame({
    name: "secret",
    title: "title.build",
    greeting,
    corner: backButton(desk),
    middle: () => teamButton(desk, visit, teamChosen),
    extras: houseControls(desk, house),
    content: () => [html("div", { class: "shut" }, shutHouse(house))],
    action: () =>
      html(
        "div",
        {},
        html("span"),
        namedButton("setup.play", "icon-play", () => play(onScreen), {
          class: "named go",
          "data-key": "page.play",
          "data-line": "page.play",
        }),
        iconButton("page.compass", "build-compass", () => play(onCompass)),
      ),
  });
}
