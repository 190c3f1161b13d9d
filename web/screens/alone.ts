// "Just me": a child taps a piece, and plays with a buddy. Nothing comes along unseen from an earlier game.

import type { GameEntry, Visit } from "../types";
import { html, picture } from "../ui/draw";
import { menu } from "../ui/menu";
import { settingsEvents } from "../ui/settings";
import { answer, group, pieceButton } from "./choices";
import { frame, homeButton } from "../ui/frame";
import { createTable, lastSetup, seatIcon } from "./games";
import { oneOf, switches } from "./ways";

export function aloneScreen(visit: Visit, game: GameEntry) {
  const { pieces, options: described } = menu.games[game.name];
  const { seats } = lastSetup(game.name);
  const options: Record<string, number> = {};

  function place(piece: string) {
    const [little, buddy] = [seats[piece] === "little", game.setup.buddies[piece]];
    const setup = {
      players: [piece, buddy],
      seats: { [piece]: little ? "little" : "human", [buddy]: "buddy" },
      options,
    };
    const house = pieceButton(game.name, piece, () =>
      enter(() => createTable(visit.backend, game.name, setup)),
    );
    if (little) house.append(html("span", { class: "badge tick" }, picture(seatIcon("little"))));
    return house;
  }

  const levels = () =>
    described
      .filter(({ who, type }) => who === "child" && type === "whole")
      .map((option) =>
        oneOf(game, option, options[option.name] ?? option.default, (value) => {
          options[option.name] = value;
          answer(`page.${option.name}.${value}`);
          draw();
        }),
      );

  const { draw, enter } = frame(visit, {
    name: "alone",
    title: `title.${game.name}`,
    greeting: "page.pick_yours",
    corner: homeButton,
    content: () => [
      html("div", { class: "with-buddy" }, picture("icon-just-me")),
      html("div", { class: "places" }, pieces.map(place)),
      html("div", { class: "ways" }, levels(), group("setup.variants", "choices", switches(game))),
    ],
  });
  settingsEvents.addEventListener("change", draw, { signal: visit.left });
}
