// The wolf and a die, for a boxed game whose blower has died. A model house shows what to take off the real one.

import type { Board, Stage } from "../../../types";
import { html } from "../../../ui/draw";
import type { WolfUpdate } from "../../../wire";
import { blow, bounce, emptyHouse, fly, tumble, wobble } from "../antics";
import eveningArt from "../art/evening.svg?url";
import meadowArt from "../art/meadow.svg?url";
import { Evening } from "../evening";
import { fit, HOUSE_SHAPE, MATERIALS, onTheHill, PILE_SHAPE, pileSpot, SLOTS, slotOf } from "../layout";
import { box, Thing, within } from "../thing";
import "./board.css";

export const sprites = [meadowArt, eveningArt];

/** Centres and widths. Nothing to tap lies at the bottom. */
// biome-ignore format: a table
const ARRANGEMENTS = [
  { size: [350, 410], hill: [110, 118, 240], die: [282, 66, 104], house: [268, 252, 150], arrow: [150, 282, 58], pile: [96, 356, 180] },
  { size: [450, 420], hill: [136, 142, 280], die: [376, 62, 116], house: [356, 266, 170], arrow: [228, 306, 56], pile: [112, 360, 196] },
  { size: [600, 340], hill: [150, 146, 300], die: [262, 284, 108], house: [440, 100, 176], arrow: [562, 190, 66], pile: [470, 278, 200] },
  { size: [820, 260], hill: [270, 136, 270], die: [62, 150, 120], house: [510, 140, 180], arrow: [670, 92, 70], pile: [718, 192, 196] },
];
/** The share of the height that is sky. */
const SKY = 0.12;

export function createBoard(stage: Stage): Board<WolfUpdate> {
  const element = html("div", { class: "huff stand-in" });
  stage.root.replaceChildren(element);
  const evening = new Evening(stage);
  const hill = new Thing(element, "hill", "meadow-hill");
  const wolf = new Thing(element, "wolf offered", "wolf-aim");
  const mat = new Thing(element, "mat lit");
  const die = new Thing(element, "die", "die-5");
  const house = emptyHouse(element, "red").toy("knock");
  const pile = new Thing(element, "pile", "cart").toy("rustle");
  const arrow = new Thing(element, "arrow", "take-off");
  const pointer = new Thing(element, "hand", "icon-hand");
  const tiles = SLOTS.map((part, slot) => {
    const material = MATERIALS[slot % MATERIALS.length];
    return { material, slot, thing: new Thing(element, "element", `${material}-${part}`) };
  });
  const ticks = MATERIALS.map(() => new Thing(element, "tick", "icon-check"));
  /** The materials that the last breath took. */
  let fallen: string[] = [];

  function arrange() {
    const [width, height] = [element.clientWidth, element.clientHeight];
    const room = box(width / 2, (height * (0.97 + SKY / 2)) / 2, width * 0.96, height * (0.97 - SKY / 2));
    const { chosen, place } = fit(room, ARRANGEMENTS);
    const onHill = onTheHill(place(chosen.hill));
    hill.put(onHill.hill);
    wolf.put(onHill.wolfAwake);
    mat.put(place(chosen.die));
    die.put(within(mat.box, 0, 0, 0.74));
    house.put(place(chosen.house, HOUSE_SHAPE));
    pile.put(place(chosen.pile, PILE_SHAPE));
    arrow.put(fallen.length ? place(chosen.arrow) : null).mark("turned", pile.box.x < arrow.box.x);
    wolf.face(house.box, 8);
    pointer.put(fallen.length || wolf.look !== "wolf-aim" ? null : within(wolf.box, 0.06, 0.4, 0.3));
    for (const { thing, material, slot } of tiles) {
      const inPile = pileSpot(pile.box, material, slot < MATERIALS.length ? 5 : 2);
      thing
        .put(fallen.includes(material) ? inPile : slotOf(house.box, slot))
        .mark("front", slot < MATERIALS.length);
    }
    const taken = [hill, wolf, mat, house, pile].map((thing) => thing.box);
    const horizon = height * SKY;
    evening.fit({
      horizon,
      taken,
      moon: box(width * 0.58, Math.max(horizon * 0.3, 20), Math.max(50, horizon)),
    });
    MATERIALS.forEach((material, column) => {
      const holds = fallen.length > 0 && !fallen.includes(material);
      ticks[column].put(holds ? within(slotOf(house.box, column), 0, 0.55, 0.8) : null);
    });
  }

  /** Flies to their new places the elements that move. */
  function settle(materials: string[], how: object) {
    const before = tiles.map(({ thing }) => thing.box);
    fallen = materials;
    arrange();
    return tiles.map(({ thing }, n) => thing.box.x !== before[n].x && fly(stage, thing, before[n], how));
  }

  const verdict = (materials: string[]) => stage.label(`wolf.read.${materials.join("_")}`);
  const resized = new ResizeObserver(arrange);
  resized.observe(stage.root);

  return {
    show({ view }) {
      fallen = view.wolf?.falls ?? [];
      wolf.wear("wolf-aim").mark("inhaling", false);
      die.wear(`die-${view.die?.pips ?? 5}`);
      arrange();
    },

    windUp(event) {
      if (event.type !== "breath") return false;
      wolf.wear("wolf-inhale").mark("inhaling");
      settle([], { duration: 300, swell: 1 });
      return true;
    },

    async play(event) {
      if (event.type === "die") await tumble(stage, die, event.pips);
      if (event.type !== "breath") return;
      const holding = tiles.filter(({ material }) => !event.falls.includes(material));
      await Promise.all([
        blow(stage, element, wolf, house.box, event.strong),
        ...holding.map(({ thing }) => wobble(stage, thing, event.strong ? 10 : 5, 1000)),
        ...settle(event.falls, { duration: 800, delay: 350, turns: 1, push: house.box.w * 0.3 }),
      ]);
      stage.effect("rustle");
      await bounce(stage, arrow, 1.3);
    },

    offer(actions) {
      for (const [name, thing] of Object.entries({ wolf, die })) {
        const action = `press ${name}`;
        thing.button(actions.includes(action) ? { action, label: stage.label(`wolf.do.${name}`) } : null);
      }
    },

    describe: ({ view }) => [
      view.wolf ? verdict(view.wolf.falls) : stage.label("wolf.read.waiting"),
      ...(view.die ? [stage.label("huff.read.die", { pips: view.die.pips })] : []),
      stage.label("wolf.read.keys"),
    ],

    keys: { w: { action: "press wolf" }, r: { action: "press die" } },
    close: () => resized.disconnect(),
  };
}
