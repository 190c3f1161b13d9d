// The moments that fill the screen. Each draws a page in `layer`, and resolves when it has played.

import type { Layer } from "../../../table/layer";
import { arrive, hop, pop, pose, rock } from "../../../table/moves";
import { type Figure, StoryPage, together } from "../../../table/story-page";
import type { Stage } from "../../../types";
import { whenDrawn } from "../../../ui/render";
import { findSprite, type Spot } from "../../../ui/sprite";
import type { Evening } from "./cast";
import {
  ATTIC_WINDOW,
  CHEERING,
  changePoses,
  doll,
  dressed,
  FRIENDS,
  GARDEN_OWL,
  onBlanket,
  posed,
} from "./cast";

const HIDING_PLACES = ["hide-chair", "hide-basket", "hide-teapot"];

/** Hubi swoops down on the picnic, and floats off to the house with the treat. */
export async function treatIsTaken(stage: Stage, layer: Layer, { friends, treat }: Evening) {
  const page = new StoryPage(stage, "place-garden");
  page.add(GARDEN_OWL);
  const watching = onBlanket(friends).map((figure) => page.add(figure));
  for (const x of [-96, 96]) page.add({ x, y: 140, size: 72, look: ["picnic-plate"] });
  const hubi = page.add({ x: -8, y: 6, size: 150, look: ["ghost"], kind: "floats" });
  const dish = page.add({ x: 0, y: 100, size: 132, look: [`treat-${treat}`] });
  page.turn(layer, { fromDark: true });
  const told = stage.say([`hubi.story.opening.${treat}`]);

  await arrive(
    stage,
    hubi.id,
    [
      { x: -420, y: -330, size: 70, turn: 30 },
      { x: -130, y: -40, turn: 16 },
    ],
    1300,
    { delay: 350 },
  );
  stage.effect("giggle");
  page.change(hubi, { look: ["ghost-laughing"] });
  page.change(dish, { kind: "floats" });
  changePoses(page, watching, friends, () => ({ arms: "pointing", face: "gasping" }));
  await Promise.all([
    page.move(hubi, { x: -2, y: -112, turn: 8 }, 1000),
    page.move(dish, { x: -6, y: -46, size: 104, turn: -8 }, 1000),
    ...watching.map((friend, n) => hop(stage, friend.id, 2, n * 90)),
  ]);
  await page.scatter("twinkle", { x: 0, y: 0 }, [
    [-22, 44, 26],
    [16, 74, 20],
    [-10, 104, 15],
    [8, 128, 10],
  ]);
  await Promise.all([told, stage.pause(1100)]);
  await Promise.all([
    page.move(hubi, ATTIC_WINDOW, 650),
    page.move(dish, { ...ATTIC_WINDOW, y: -114, size: 22 }, 650),
  ]);
}

/** One friend pushes, the door swings open, and there in the light stands the other. */
export async function doorOpens(
  stage: Stage,
  layer: Layer,
  { pusher, partner }: { pusher: string; partner: string },
) {
  const page = new StoryPage(stage, "place-hall");
  const behind = page.add({ x: 18, y: 30, size: 156, look: posed(partner) });
  const leaves = ["left", "right"].map((side, n) =>
    page.add({ x: 0, y: -20, size: 280, look: ["door-leaf"], mirrored: n > 0, kind: `door-leaf ${side}` }),
  );
  const before = page.add({ x: -104, y: 108, size: 172, look: posed(pusher, { arms: "pointing" }) });
  await Promise.all([
    page.turn(layer),
    arrive(stage, before.id, [{ x: -190 }, { x: -60, y: 92, turn: 12 }], 520),
  ]);

  stage.effect("creak");
  const swings = leaves.map(async (leaf) => {
    page.change(leaf, { attributes: { "data-open": true } });
    await whenDrawn();
    return stage.animate(findSprite(leaf.id), [{ transform: "none" }, {}], {
      duration: 750,
      easing: "ease-in-out",
    });
  });
  await Promise.all(swings);
  page.change(behind, { look: posed(partner, { arms: "up" }) });
  page.change(before, { look: posed(pusher, CHEERING) });
  stage.effect("harp");
  await Promise.all([
    page.scatter("star", { x: 0, y: -20 }, [
      [-48, -92, 38],
      [40, -112, 30],
      [150, 10, 40],
      [-166, -20, 32],
      [118, 112, 34],
      [168, 150, 24],
    ]),
    hop(stage, before.id, 2),
    hop(stage, behind.id, 2, 120),
  ]);
}

/** In the attic, which is none of the sixteen rooms, Hubi starts out of his bed and into his costume. */
export async function hubiWakes(stage: Stage, layer: Layer, { treat, costume }: Evening) {
  const page = new StoryPage(stage, "place-attic");
  const sleeper = page.add({ x: -4, y: 40, size: 170, turn: -6, look: ["ghost-asleep"] });
  page.add({ x: 0, y: 76, size: 210, look: ["attic-bed"] });
  page.add({ x: 156, y: 56, size: 84, look: [`treat-${treat}`] });
  await Promise.all([page.turn(layer), stage.pause(600)]);
  await rock(stage, sleeper.id, 7, 2, 180);

  stage.effect("howl");
  page.remove(sleeper);
  const middle = { x: 0, y: -34 };
  const rays = page.add({ ...middle, size: 400, look: ["rays"] });
  const hubi = page.add({ ...middle, size: 240, look: dressed("ghost", costume), kind: "floats" });
  const puff = page.add({ x: 0, y: 30, size: 230, look: ["puff"] });
  const clears = [{ size: 115 }, { opacity: 1 }, { size: 345, opacity: 0 }];
  await Promise.all([
    pose(stage, puff.id, clears, { duration: 650 }).then(() => page.remove(puff)),
    pop(stage, rays.id, { turn: -60 }, 150),
    pop(stage, hubi.id, { y: 60 }, 150),
  ]);
  await page.scatter("twinkle", middle, [
    [-138, -70, 34],
    [140, -96, 28],
    [-112, -146, 20],
    [150, -20, 20],
  ]);
  await rock(stage, hubi.id, 5, 1, 700);
}

/** A room with Hubi's hiding place, and the resident looking on from a shelf. */
function parlour(stage: Stage, resident: string) {
  const page = new StoryPage(stage, "place-parlour");
  page.add({ x: -148, y: -124, size: 74, look: [resident] });
  return page;
}

/** Hubi bobs up behind his hiding place. An empty outline shows that a second friend is needed. */
export async function hubiIsFound(
  stage: Stage,
  layer: Layer,
  { friends, costume }: Evening,
  { finder, room, resident }: { finder: string; room: number; resident: string },
) {
  const page = parlour(stage, resident);
  const hubi = page.add({ x: 0, y: -30, size: 200, look: dressed("ghost", costume), kind: "floats" });
  const cover = page.add({ x: 0, y: 66, size: 200, look: [HIDING_PLACES[room % HIDING_PLACES.length]] });
  const surprised = posed(finder, { arms: "pointing", face: "gasping" });
  const friend = page.add({ x: -134, y: 116, size: 144, look: surprised });
  const other = friends.find((piece) => piece !== finder) ?? finder;
  const wanted = page.add({ x: 134, y: 116, size: 144, look: [`wanted-${FRIENDS[other].animal}`] });
  stage.effect("giggle");
  await Promise.all([
    page.turn(layer, { duration: 180 }),
    rock(stage, cover.id, 3, 2, 140),
    pop(stage, hubi.id, { y: 90, size: 70 }, 240),
    hop(stage, friend.id, 1, 320),
    pop(stage, wanted.id, {}, 560),
  ]);
}

/** Hubi floats, and a friend hangs on at each cheek. */
function hug(holders: string[], costume?: string) {
  const atCheek: (side: number) => Spot = (side) => ({ x: side * 110, y: 14, size: 170, turn: side * -10 });
  const atCheeks = (lookOf: (piece: string) => Figure["look"]) =>
    [-1, 1].map((side, n) => ({ ...atCheek(side), mirrored: side > 0, look: lookOf(holders[n]) }));
  return together([
    ...atCheeks((piece) => posed(piece, { legs: "dangling", arms: "hugging", face: "glad" })),
    { x: 0, y: -6, size: 228, look: dressed("ghost-hugged", costume) },
    ...atCheeks((piece) => doll(piece, ["hug"])),
  ]);
}

/** Two friends run in and hug Hubi, who likes it so much that he lifts them off their feet. The others cheer. */
export async function hubiIsCaught(
  stage: Stage,
  layer: Layer,
  { friends, costume }: Evening,
  { holders, resident }: { holders: string[]; resident: string },
) {
  const room = parlour(stage, resident);
  room.add({ x: 0, y: 48, size: 228, look: dressed("ghost-hungry", costume) });
  const runIn = [-1, 1].map((side, n) => {
    const look = posed(holders[n], { arms: "up" });
    const friend = room.add({ x: side * 116, y: 84, size: 170, mirrored: side > 0, look });
    return arrive(stage, friend.id, [{ x: side * 340 }, { x: side * 210, y: 36 }], 620);
  });
  await Promise.all([room.turn(layer, { duration: 180 }), ...runIn]);

  const page = new StoryPage(stage, "place-hug");
  const three = page.add({ ...hug(holders, costume), kind: "floats" });
  const others = friends.filter((piece) => !holders.includes(piece));
  const cheering = [
    ...others.map((piece, n) => ({ x: n ? 52 : -52, y: 146, size: 94, look: posed(piece, { arms: "up" }) })),
    { x: 150, y: 152, size: 64, look: [resident] },
  ].map((figure) => page.add(figure));
  stage.effect("fanfare");
  await Promise.all([
    page.turn(layer, { duration: 240 }),
    arrive(stage, three.id, [{ y: 54 }], 900).then(() => rock(stage, three.id, 4, 2, 620)),
    page.scatter("love", { x: 0, y: 0 }, [
      [-126, -112, 40],
      [-166, -150, 22],
      [134, -128, 32],
      [172, -92, 20],
    ]),
    ...cheering.map((figure, n) => hop(stage, figure.id, 4, 300 + n * 120)),
  ]);
}
