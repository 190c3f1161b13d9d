// Snail Race's board: a lane for each snail, and a button for each action.

import "./board.css";
import { html, svg } from "lit-html";
import { arrive } from "../../table/moves";
import type { Board, Stage } from "../../types";
import { type Sprite, scene } from "../../ui/sprite";
import { label } from "../../ui/words";
import type { SnailsUpdate, SnailsView } from "../../wire";

export const sprites = [];
const LEAF = 100;

const snails = ({ places }: SnailsView): Sprite[] =>
  Object.entries(places).map(([snail, leaf], lane) => ({
    id: snail,
    look: [`snails-${snail}`],
    x: (leaf + 0.5) * LEAF,
    y: (lane + 0.5) * LEAF,
    size: LEAF,
    attributes: { "data-figure": `piece ${snail}` },
  }));

function garden(view: SnailsView) {
  const [lettuce, height] = [view.options.leaves * LEAF, view.options.players.length * LEAF];
  const ground = svg`<rect x=${lettuce} width=${LEAF} height=${height} rx="20" fill="var(--grass)" />`;
  return scene({ x: 0, y: 0, width: lettuce + LEAF, height }, snails(view), ground);
}

export function createBoard(stage: Stage): Board<SnailsUpdate> {
  let shown: SnailsView;
  let offered: string[] = [];
  const button = (action: string) =>
    html`<button type="button" data-action=${action}>${label(`snails.do.${action}`)}</button>`;

  return {
    view: () => html`<div class="snails-garden">${garden(shown)}</div>
      <div class="snails-buttons">${offered.map(button)}</div>`,
    show(update) {
      shown = update.view;
    },
    async play(event, _update, view) {
      const before = snails(shown);
      shown = view;
      if (event.type !== "moved") return;
      await arrive(stage, event.snail, [{ x: before.find(({ id }) => id === event.snail)?.x }], 400);
    },
    offer(actions) {
      offered = actions;
    },
    describe: ({ view }) => Object.entries(view.places).map(([snail, leaf]) => `${snail}: ${leaf}`),
  };
}
