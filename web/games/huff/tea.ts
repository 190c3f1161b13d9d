// The ending: the wolf comes to tea, and the children serve him.

import { hop, pop, pose, rock } from "../../table/moves";
import { albumPicture, type Figure, remarks, StoryPage, toy } from "../../table/story-page";
import type { Stage } from "../../types";
import type { Sprite } from "../../ui/sprite";
import { label } from "../../ui/words";
import type { HuffView } from "../../wire";
import { houseSprites, near, type Places, placed } from "./house";

const PLACE = "tea-garden";
const WOLF = { x: 118, y: 46, size: 138 };
const CUP = { x: 92, y: 108, size: 54 };
const DISHES = {
  pot: { x: 26, y: 98, size: 72 },
  cake: { x: -48, y: 100, size: 68 },
  biscuits: { x: -116, y: 104, size: 60 },
};

/** Every house stands on the hill behind, the finished ones largest. The pigs sit at the table. */
function garden({ options: { players }, winners }: HuffView, houses: Record<string, Places>): Figure[] {
  const street = players.filter((pig) => pig !== winners[0]);
  street.splice(1, 0, winners[0]);
  const across = players.length === 2 ? [-112, 22] : [-140, -2, 138];
  const homes = street.flatMap((pig, n) => {
    const size = winners.length > 1 ? 120 : winners.includes(pig) ? 146 : 100;
    return houseSprites(
      pig,
      houses[pig],
      { x: across[n], y: -40 - size * 0.55, size },
      { attributes: { "data-poke": "knock" } },
    );
  });
  const seats = players.length === 2 ? [-112, -4] : [-140, -58, 24];
  const pigs = street.flatMap((pig, n) => {
    const seat = { x: seats[n], y: 42, size: 112 };
    const won = winners.includes(pig);
    return [
      toy({ ...seat, look: won ? [`huff-${pig}`, "pig-laughs"] : [`huff-${pig}`] }, "oink"),
      ...(won ? [{ ...near(seat, -0.34, 0.22, 0.3), look: ["icon-trophy"], turn: -12 }] : []),
    ];
  });
  return [...homes.map(({ id: _, ...figure }) => figure), ...pigs];
}

const TABLE = { x: 0, y: 146, size: 380, height: 154, look: ["tea-table"] };
const dish = (name: keyof typeof DISHES) => toy({ ...DISHES[name], look: [`tea-${name}`] }, "click");
const NAMES = ["pot", "cake", "biscuits"] as const;

/** The ending as a still picture, with the wolf served. */
export function teaPicture(view: HuffView) {
  const houses = Object.entries(view.pigs).map(([pig, { house }]) => [pig, placed(house)]);
  return albumPicture(PLACE, [
    ...garden(view, Object.fromEntries(houses)),
    { ...WOLF, look: ["wolf-content"] },
    TABLE,
    ...NAMES.map(dish),
    { ...CUP, look: ["tea-cup-full"] },
  ]);
}

/** Resolves when the wolf has had everything and said thank you. */
export async function teaParty(stage: Stage, view: HuffView, houses: Record<string, Places>) {
  const page = new StoryPage(stage, PLACE);
  for (const figure of garden(view, houses)) page.add(figure);
  const wolf = page.add(toy({ ...WOLF, look: ["wolf"] }, "howl"));
  page.add(TABLE);
  const cup = page.add(toy({ ...CUP, look: ["tea-cup"] }, "click"));

  async function pour(pot: Sprite) {
    const tipped = { ...near(CUP, -0.75, -0.8), size: pot.size, turn: 42 };
    stage.effect("pour");
    await pose(stage, pot.id, [{}, tipped, tipped, tipped, {}], { duration: 1400 });
    page.change(cup, { look: ["tea-cup-full"] });
  }

  async function feed(plate: Sprite, bite: string) {
    const piece = page.add({ ...near(plate, 0, 0, 0.5), look: [bite] });
    await page.move(piece, near(WOLF, 0, 0.07, 0.2), 800, [{ x: (plate.x + WOLF.x) / 2, y: 0 }]);
    page.remove(piece);
    stage.effect("munch");
  }

  const dishes = NAMES.map((name) => page.add(dish(name)));
  await page.turn(stage.overlay, { duration: 500 });
  const asked = stage.say(["huff.tea.serve"]);
  const remark = remarks(stage, Promise.resolve());
  const tasks = NAMES.map((name, n) => ({
    sprite: dishes[n],
    key: `serve ${name}`,
    label: label(`huff.serve.${name}`),
    async act() {
      page.change(wolf, { look: ["wolf"] });
      await (name === "pot"
        ? pour(dishes[n])
        : feed(dishes[n], name === "cake" ? "tea-slice" : "tea-biscuit"));
      page.change(wolf, { look: ["wolf-content"] });
      await Promise.all([rock(stage, wolf.id, 4), remark([`huff.tea.${name}`])]);
    },
  }));
  await page.invite(tasks, asked);
  stage.effect("harp");
  const hearts = [near(WOLF, 0.44, -0.42, 0.2), near(WOLF, 0.5, -0.14, 0.14)].map((spot) =>
    pop(stage, page.add({ ...spot, look: ["icon-heart"] }).id),
  );
  await Promise.all([...hearts, hop(stage, wolf.id), stage.say(["huff.tea.thanks", "huff.tea.friends"])]);
}
