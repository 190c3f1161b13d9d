// The wolf and a die, for a boxed game whose blower has died. A model house shows what to take off the real one.

import "../board.css";
import { html, svg } from "lit-html";
import type { Board, Stage } from "../../../types";
import { art } from "../../../ui/art";
import { type Sprite, scene } from "../../../ui/sprite";
import { label } from "../../../ui/words";
import type { WolfUpdate } from "../../../wire";
import { arrow, edgeOf } from "../arrow";
import blowArt from "../art/blow.svg?url";
import eveningArt from "../art/evening.svg?url";
import meadowArt from "../art/meadow.svg?url";
import { showBlow, splitLines } from "../blow";
import { blowGround, blowSprites, settingOf } from "../blow-picture";
import { holdWolf } from "../fingers";
import { filled, materialOf, near, type Places, placeSpot } from "../house";
import { spilling } from "../landscape";
import { dieSprites, FIRST_FACE } from "../meadow";
import { tumble } from "../moves";

export const sprites = [meadowArt, eveningArt, blowArt];

const PIG = "red";
const DISC = svg`<circle cx="50" cy="50" r="48" fill="var(--paper)" stroke="var(--ink)" stroke-width="5" />`;
/** By sprite, the button that it is. */
const BUTTONS: Record<string, string> = { "big wolf": "wolf", die: "die" };

export function createBoard(stage: Stage): Board<WolfUpdate> {
  let house: Places = {};
  /** The materials that the last breath took. */
  let falls: string[] = [];
  let pips = FIRST_FACE;
  let lines: string[] = [];

  const placesOf = (materials: string[]) =>
    filled(house).flatMap(({ place, element }) => (materials.includes(materialOf(element)) ? [place] : []));

  function pressable(sprite: Sprite): Sprite {
    const name = BUTTONS[sprite.id];
    if (!name) return sprite;
    const control = { "data-action": `press ${name}`, "aria-label": label(`wolf.do.${name}`) };
    return { ...sprite, control, kind: "beckons" };
  }

  return {
    backdrop: () => spilling(scene(settingOf(stage).box, [], blowGround(settingOf(stage), false))),

    view() {
      const setting = { ...settingOf(stage), ...settingOf(stage).standIn };
      const fallen = placesOf(falls);
      const ticks = filled(house)
        .filter(({ place }) => fallen.length && !fallen.includes(place))
        .map(({ place }) => ({
          id: `stays ${place}`,
          ...near(placeSpot(setting.house, place), 0.3, -0.26, 0.4),
          look: [DISC, art("icon-check", 14, 14, 72)],
        }));
      const all = [
        ...blowSprites(setting, { pig: PIG, house, fallen, wolf: "wolf-aim", variation: 1 }).filter(
          ({ id }) => !/^(blown|big pig)/.test(id),
        ),
        ...ticks,
        ...fallen.slice(0, 1).map((place) => {
          const from = placeSpot(setting.house, place);
          return arrow(
            "take off",
            from,
            edgeOf(near(setting.heap, -0.9, 0), 0.9, 0.7, from),
            "var(--orange)",
            20,
            ticks,
          );
        }),
        ...dieSprites(pips, setting.die, null),
      ];
      return html`<div class="huff" @pointerdown=${(event: PointerEvent) => holdWolf(stage, event)}>
        ${scene(setting.box, all.map(pressable))}
      </div>`;
    },

    show({ view, board_facts }) {
      house = board_facts.house;
      falls = view.wolf?.falls ?? [];
      pips = view.die?.pips ?? FIRST_FACE;
    },

    cue(_, all) {
      lines = all;
      return [];
    },

    async play(event, { version }) {
      if (event.type === "die") {
        pips = event.pips;
        await tumble(stage);
        stage.cut();
        stage.say(lines);
      } else if (event.type === "breath") {
        const script = { ...splitLines(lines), pig: PIG, house, falling: placesOf(event.falls) };
        stage.cut();
        await showBlow(
          stage,
          { ...script, strong: event.strong, hopeless: false, variation: version },
          () => {
            falls = event.falls;
          },
        );
      }
    },

    // Both buttons are always there. During a blow the scene covers them.
    offer() {},

    describe: ({ view }) => [
      label(view.wolf ? `wolf.read.${view.wolf.falls.join("_")}` : "wolf.read.waiting"),
      ...(view.die ? [label("huff.read.die", { pips: view.die.pips })] : []),
      label("wolf.read.keys"),
    ],

    keys: { w: { action: "press wolf" }, r: { action: "press die" } },
  };
}
