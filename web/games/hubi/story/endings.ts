// How the evening ends: with a picnic at which the children feed Hubi, or at midnight, when the treat comes back anyway.

import type { Layer } from "../../../table/layer";
import { hop, pop, rock } from "../../../table/moves";
import { albumPicture, type Figure, remarks, StoryPage, toy } from "../../../table/story-page";
import type { Stage } from "../../../types";
import { label } from "../../../ui/words";
import type { Evening, Pose } from "./cast";
import { ATTIC_WINDOW, CHEERING, changePoses, dressed, GARDEN_OWL, onBlanket } from "./cast";

const GUEST = { x: 0, y: 8, size: 176 };
const MOUTH = { x: 0, y: 14, size: 14 };
const DISH = { x: 0, y: 132, size: 104 };
const PLATES = [-162, -90, 90, 162].map((x) => ({
  x,
  y: Math.abs(x) > 100 ? 148 : 154,
  size: 72,
  look: ["picnic-plate"],
}));
const BELL = { x: -30, y: -146, size: 78, look: ["bell"] };
const DARKNESS = { x: 0, y: 0, size: 1400, look: ["midnight-dark"] };
const MOON = { x: -30, y: -166, size: 62, look: ["moon"] };
/** The residents who come out to the picnic, by their sounds. */
const NEIGHBOURS = {
  owl: GARDEN_OWL,
  bat: { x: 38, y: -166, size: 46, turn: 12, look: ["bat-black"], kind: "floats" },
  toad: { x: -232, y: 104, size: 56, look: ["toad-white"] },
  centipede: { x: 238, y: 164, size: 58, look: ["centipede-black"] },
};
/** The owl has brought the treat back, and sits in Hubi's place. */
const OWL_AS_GUEST = { x: 0, y: 44, size: 100, look: GARDEN_OWL.look };

/** At the feast some cheer, and some just beam. */
const feasting: (place: number) => Pose = (place) => (place % 3 ? { arms: "up" } : CHEERING);

const biteOn: (treat: string, plate: Figure) => Figure = (treat, { x, y }) => ({
  x,
  y: y - 1,
  size: 56,
  look: [`bite-${treat}`],
});

/** The last picture of a picnic, or of a midnight, as the album keeps it. */
export function lastPicture(
  { friends, treat, costume }: Evening,
  { won, awake }: { won: boolean; awake: boolean },
) {
  const hubi = awake
    ? { ...GUEST, look: dressed(won ? "ghost-glad" : "ghost", costume) }
    : { ...ATTIC_WINDOW, look: ["ghost-asleep"] };
  const figures = [
    ...(won ? [MOON, ...Object.values(NEIGHBOURS)] : [DARKNESS, BELL]),
    hubi,
    ...(awake ? [] : [OWL_AS_GUEST]),
    ...onBlanket(friends, feasting),
    { ...DISH, look: [`treat-${treat}`] },
    ...PLATES.flatMap((plate) => [plate, biteOn(treat, plate)]),
  ];
  return albumPicture("place-garden", figures);
}

export async function picnic(stage: Stage, { friends, treat, costume }: Evening) {
  const page = new StoryPage(stage, "place-garden");
  page.add(toy(MOON, "twinkle"));
  for (const [poke, figure] of Object.entries(NEIGHBOURS)) page.add(toy(figure, poke));
  const hubi = page.add(
    toy({ ...GUEST, size: 156, look: dressed("ghost", costume), kind: "floats" }, "giggle"),
  );
  const sitting = onBlanket(friends).map((figure) => page.add(toy(figure, "squeak")));
  page.add({ ...DISH, look: [`treat-${treat}`] });
  const plates = PLATES.map((plate) => page.add(plate));
  const bites = PLATES.map((plate) => page.add(biteOn(treat, plate)));
  await page.turn(stage.overlay, { fromDark: true });

  let eaten = 0;
  const asked = stage.say(["hubi.story.picnic"]).then(() => stage.say(eaten ? [] : ["hubi.story.feed"]));
  const remark = remarks(stage, asked);
  async function feed(n: number) {
    const [bite, last] = [bites[n], ++eaten === bites.length];
    page.change(hubi, { look: dressed("ghost-hungry", costume) });
    // The friends take turns to hand him a bite.
    const giver = (eaten - 1) % friends.length;
    changePoses(page, sitting, friends, (place) =>
      place === giver ? { arms: "pointing", face: "glad" } : {},
    );
    stage.effect("chip");
    await page.move(bite, MOUTH, 620, [{ x: bite.x * 0.6, y: -10, size: 74, turn: 25 }]);
    page.remove(bite);
    stage.effect("munch");
    if (!last) remark(["hubi.story.munch"]);
    // He grows a little rounder with every bite.
    page.change(hubi, {
      look: dressed("ghost-munching", costume),
      size: Math.min(GUEST.size, hubi.size + 5),
    });
    await rock(stage, hubi.id, 4, 2, 300);
  }
  const name = label("hubi.story.plate");
  await page.invite(
    plates.map((sprite, n) => ({ sprite, key: `picnic.plate.${n}`, label: name, act: () => feed(n) })),
    asked,
  );

  page.change(hubi, { look: dressed("ghost-glad", costume) });
  await Promise.all([
    page.scatter("love", MOUTH, [
      [-82, -42, 28],
      [-100, -70, 18],
      [92, -12, 20],
    ]),
    asked.then(() => stage.say([`hubi.story.taste.${treat}`])),
  ]);
  stage.effect("harp");
  changePoses(page, sitting, friends, feasting);
  await Promise.all([
    stage.say(["hubi.story.share"]),
    ...PLATES.map((plate, n) => pop(stage, page.add(biteOn(treat, plate)).id, DISH, n * 160)),
    ...sitting.map((friend, n) => hop(stage, friend.id, 3, 500 + n * 110)),
    stage.pause(2400),
  ]);
}

/** The garden at midnight, with Hubi in the attic window: awake, or still asleep. */
function midnightGarden(stage: Stage, { friends, costume }: Evening, awake: boolean) {
  const page = new StoryPage(stage, "place-garden");
  page.add(DARKNESS);
  const bell = page.add(toy(BELL, "bell"));
  const sitting = onBlanket(friends).map((figure) => page.add(toy(figure, "squeak")));
  const hubi = page.add({
    ...ATTIC_WINDOW,
    look: awake ? dressed("ghost", costume) : ["ghost-asleep"],
    kind: "floats",
  });
  for (const plate of PLATES) page.add(plate);
  return { page, bell, sitting, hubi };
}

export async function midnightStrikes(stage: Stage, layer: Layer, evening: Evening, awake: boolean) {
  const { page, bell } = midnightGarden(stage, evening, awake);
  await page.turn(layer, { duration: 500 });
  for (let stroke = 0; stroke < 3; stroke++) {
    stage.effect("bell");
    await Promise.all([rock(stage, bell.id, 16, 1, 800), stage.pause(800)]);
  }
}

/** Nobody goes to bed hungry: Hubi brings the treat back or, if he never woke, the owl does. */
export async function midnightFeast(stage: Stage, evening: Evening, awake: boolean) {
  const { friends, treat } = evening;
  const { page, sitting, hubi } = midnightGarden(stage, evening, awake);
  const bearer = awake ? hubi : page.add(toy({ ...ATTIC_WINDOW, look: GARDEN_OWL.look }, "owl"));
  const dish = page.add({ ...ATTIC_WINDOW, y: -108, size: 24, look: [`treat-${treat}`] });
  await page.turn(stage.overlay, { fromDark: true });
  const told = stage.say([awake ? "hubi.story.saved" : "hubi.story.owl"]);
  stage.effect("harp");
  await Promise.all([
    page.move(bearer, awake ? GUEST : OWL_AS_GUEST, 1700, [{ x: 30, y: -90, size: 100, turn: -10 }]),
    page.move(dish, DISH, 1700, [{ x: 30, y: -26, size: 70, turn: 8 }]),
  ]);
  changePoses(page, sitting, friends, feasting);
  await Promise.all([
    ...PLATES.map((plate, n) => pop(stage, page.add(biteOn(treat, plate)).id, DISH, n * 160)),
    ...sitting.map((friend, n) => hop(stage, friend.id, 2, 400 + n * 110)),
    told,
    stage.pause(2600),
  ]);
}
