// Snail Race's board: a lane for each snail, and a button for each action.

import { html, picture } from "../../ui/draw";
import "./board.css";

export const sprites = [];

export function createBoard(stage) {
  const lanes = html("div", { class: "snails-lanes" });
  const buttons = html("div", { class: "snails-buttons" });
  stage.root.append(lanes, buttons);

  const lane = ([snail, leaf]) =>
    html("p", { "data-figure": `piece ${snail}` }, "🍃".repeat(leaf), picture(`snails-${snail}`));
  const button = (action) => html("button", { "data-action": action }, stage.label(`snails.do.${action}`));
  const draw = (view) => lanes.replaceChildren(...Object.entries(view.places).map(lane));

  return {
    show: (update) => draw(update.view),
    play: async (_event, _update, view) => draw(view),
    offer: (actions) => buttons.replaceChildren(...actions.map(button)),
    describe: ({ view }) => Object.entries(view.places).map(([snail, leaf]) => `${snail}: ${leaf}`),
  };
}
