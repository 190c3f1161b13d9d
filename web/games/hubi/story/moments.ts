// The moments that fill the screen. Each draws a page in `layer`, and resolves when it has played.

import { Puppets } from "../../../table/puppets";
import type { Stage } from "../../../types";
import type { Look, Spot } from "../../../ui/diorama";
import { Diorama, together } from "../../../ui/diorama";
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

export function pageAt(stage: Stage, place: string, name: string) {
  const page = new Diorama(`place-${place}`);
  page.element.dataset.page = name;
  return { page, puppets: new Puppets(stage, page) };
}

/** Hubi swoops down on the picnic, and floats off to the house with the treat. */
export async function treatIsTaken(stage: Stage, layer: HTMLElement, { friends, treat }: Evening) {
  const { page, puppets } = pageAt(stage, "garden", "opening");
  page.add(GARDEN_OWL);
  const watching = onBlanket(friends).map((cutOut) => page.add(cutOut));
  for (const x of [-96, 96]) page.add({ x, y: 140, size: 72, look: ["picnic-plate"] });
  const hubi = page.add({ x: -8, y: 6, size: 150, look: ["ghost"] }, { floats: true });
  const dish = page.add({ x: 0, y: 100, size: 132, look: [`treat-${treat}`] });
  puppets.openPage(layer);
  const told = stage.say([`hubi.story.opening.${treat}`]);

  await puppets.arrive(
    hubi,
    [
      { x: -420, y: -330, size: 70, turn: 30 },
      { x: -130, y: -40, turn: 16 },
    ],
    1300,
    { delay: 350 },
  );
  puppets.sound("giggle");
  hubi.change({ look: ["ghost-laughing"] });
  dish.element.classList.add("floats");
  changePoses(watching, friends, () => ({ arms: "pointing", face: "gasping" }));
  await Promise.all([
    puppets.move(hubi, { x: -2, y: -112, turn: 8 }, 1000),
    puppets.move(dish, { x: -6, y: -46, size: 104, turn: -8 }, 1000),
    ...watching.map((friend, n) => puppets.hop(friend, 2, n * 90)),
  ]);
  await puppets.scatter("twinkle", { x: 0, y: 0 }, [
    [-22, 44, 26],
    [16, 74, 20],
    [-10, 104, 15],
    [8, 128, 10],
  ]);
  await Promise.all([told, stage.pause(1100)]);
  await Promise.all([
    puppets.move(hubi, ATTIC_WINDOW, 650),
    puppets.move(dish, { ...ATTIC_WINDOW, y: -114, size: 22 }, 650),
  ]);
}

/** One friend pushes, the door swings open, and there in the light stands the other. */
export async function doorOpens(
  stage: Stage,
  layer: HTMLElement,
  { pusher, partner }: { pusher: string; partner: string },
) {
  const { page, puppets } = pageAt(stage, "hall", "door");
  const behind = page.add({ x: 18, y: 30, size: 156, look: posed(partner) });
  // A leaf is drawn in a square of its height, with its hinge 50 units in. It swings out about that.
  const leaves = [-1, 1].map((side) => {
    const { element } = page.add({ x: 0, y: -20, size: 280, look: ["door-leaf"], mirrored: side > 0 });
    element.style.transformOrigin = `${50 + side * 32.1}% 50%`;
    return element;
  });
  const before = page.add({ x: -104, y: 108, size: 172, look: posed(pusher, { arms: "pointing" }) });
  await Promise.all([
    puppets.turnPage(layer),
    puppets.arrive(before, [{ x: -190 }, { x: -60, y: 92, turn: 12 }], 520),
  ]);

  puppets.sound("creak");
  const swings = leaves.map((leaf) => {
    leaf.style.transform = "scaleX(-0.55)";
    return stage.animate(leaf, [{ transform: "none" }, {}], { duration: 750, easing: "ease-in-out" });
  });
  await Promise.all(swings);
  behind.change({ look: posed(partner, { arms: "up" }) });
  before.change({ look: posed(pusher, CHEERING) });
  puppets.sound("harp");
  await Promise.all([
    puppets.scatter("star", { x: 0, y: -20 }, [
      [-48, -92, 38],
      [40, -112, 30],
      [150, 10, 40],
      [-166, -20, 32],
      [118, 112, 34],
      [168, 150, 24],
    ]),
    puppets.hop(before, 2),
    puppets.hop(behind, 2, 120),
  ]);
  await stage.pause(500);
}

/** In the attic, which is none of the sixteen rooms, Hubi starts out of his bed and into his costume. */
export async function hubiWakes(stage: Stage, layer: HTMLElement, { treat, costume }: Evening) {
  const { page, puppets } = pageAt(stage, "attic", "wake");
  const sleeper = page.add({ x: -4, y: 40, size: 170, turn: -6, look: ["ghost-asleep"] });
  page.add({ x: 0, y: 76, size: 210, look: ["attic-bed"] });
  page.add({ x: 156, y: 56, size: 84, look: [`treat-${treat}`] });
  await Promise.all([puppets.turnPage(layer), stage.pause(600)]);
  await puppets.rock(sleeper, 7, 2, 180);

  puppets.sound("howl");
  sleeper.element.remove();
  const middle = { x: 0, y: -34 };
  const rays = page.add({ ...middle, size: 400, look: ["rays"] });
  const hubi = page.add({ ...middle, size: 240, look: dressed("ghost", costume) }, { floats: true });
  const puff = page.add({ x: 0, y: 30, size: 230, look: ["puff"] });
  const clears = [
    { transform: "scale(0.5)" },
    { transform: "none", opacity: 1 },
    { transform: "scale(1.5)", opacity: 0 },
  ];
  await Promise.all([
    stage.animate(puff.element, clears, { duration: 650 }).then(() => puff.element.remove()),
    puppets.pop(rays, { turn: -60 }, 150),
    puppets.pop(hubi, { y: 60 }, 150),
  ]);
  await puppets.scatter("twinkle", middle, [
    [-138, -70, 34],
    [140, -96, 28],
    [-112, -146, 20],
    [150, -20, 20],
  ]);
  await Promise.all([puppets.rock(hubi, 5, 1, 700), stage.pause(1300)]);
}

/** A room with Hubi's hiding place, and the resident looking on from a shelf. */
function parlour(stage: Stage, name: string, resident: string) {
  const made = pageAt(stage, "parlour", name);
  made.page.add({ x: -148, y: -124, size: 74, look: [resident] });
  return made;
}

/** Hubi bobs up behind his hiding place. An empty outline shows that a second friend is needed. */
export async function hubiIsFound(
  stage: Stage,
  layer: HTMLElement,
  { friends, costume }: Evening,
  { finder, room, resident }: { finder: string; room: number; resident: string },
) {
  const { page, puppets } = parlour(stage, "found", resident);
  const hubi = page.add({ x: 0, y: -30, size: 200, look: dressed("ghost", costume) }, { floats: true });
  const cover = page.add({ x: 0, y: 66, size: 200, look: [HIDING_PLACES[room % HIDING_PLACES.length]] });
  const surprised = posed(finder, { arms: "pointing", face: "gasping" });
  const friend = page.add({ x: -134, y: 116, size: 144, look: surprised });
  const other = friends.find((piece) => piece !== finder) ?? finder;
  const wanted = page.add({ x: 134, y: 116, size: 144, look: [`wanted-${FRIENDS[other].animal}`] });
  puppets.sound("giggle");
  await Promise.all([
    puppets.turnPage(layer, 180),
    puppets.rock(cover, 3, 2, 140),
    puppets.pop(hubi, { y: 90, size: 70 }, 240),
    puppets.hop(friend, 1, 320),
    puppets.pop(wanted, {}, 560),
    stage.pause(1000),
  ]);
  await stage.pause(600);
}

/** Hubi floats, and a friend hangs on at each cheek. */
function hug(holders: string[], costume?: string) {
  const atCheek: (side: number) => Spot = (side) => ({ x: side * 110, y: 14, size: 170, turn: side * -10 });
  const atCheeks = (lookOf: (piece: string) => Look) =>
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
  layer: HTMLElement,
  { friends, costume }: Evening,
  { holders, resident }: { holders: string[]; resident: string },
) {
  const room = parlour(stage, "caught", resident);
  room.page.add({ x: 0, y: 48, size: 228, look: dressed("ghost-hungry", costume) });
  const runIn = [-1, 1].map((side, n) => {
    const look = posed(holders[n], { arms: "up" });
    const friend = room.page.add({ x: side * 116, y: 84, size: 170, mirrored: side > 0, look });
    return room.puppets.arrive(friend, [{ x: side * 340 }, { x: side * 210, y: 36 }], 620);
  });
  await Promise.all([room.puppets.turnPage(layer, 180), ...runIn]);

  const { page, puppets } = pageAt(stage, "hug", "caught");
  const three = page.add(hug(holders, costume), { floats: true });
  const others = friends.filter((piece) => !holders.includes(piece));
  const cheering = [
    ...others.map((piece, n) => ({ x: n ? 52 : -52, y: 146, size: 94, look: posed(piece, { arms: "up" }) })),
    { x: 150, y: 152, size: 64, look: [resident] },
  ].map((cutOut) => page.add(cutOut));
  puppets.sound("fanfare");
  await Promise.all([
    puppets.turnPage(layer, 240),
    puppets.arrive(three, [{ y: 54 }], 900).then(() => puppets.rock(three, 4, 2, 620)),
    puppets.scatter("love", { x: 0, y: 0 }, [
      [-126, -112, 40],
      [-166, -150, 22],
      [134, -128, 32],
      [172, -92, 20],
    ]),
    ...cheering.map((figure, n) => puppets.hop(figure, 4, 300 + n * 120)),
  ]);
  await stage.pause(700);
}
