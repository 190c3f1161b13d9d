// The wolf before one house, filling the screen: how each instant of a blow is drawn.

import { html, svg } from "lit-html";
import type { Stage } from "../../types";
import { type Box, type Spot, type Sprite, scene } from "../../ui/sprite";
import { filled, houseSprites, lookOf, materialOf, near, type Places, placeSpot } from "./house";
import { drawn, flowers, spilling, sunset } from "./landscape";

export interface Blow {
  pig: string;
  /** As it was before. */
  house: Places;
  /** The places whose elements have come off so far. */
  fallen: string[];
  wolf: keyof typeof WOLF_SIZES;
  face?: "braces" | "gasps" | "laughs";
  wind?: "blows" | "has blown";
  /** Any whole number. It chooses what else the wind carries off. */
  variation: number;
  /** Other pigs, who watch from their own houses. These leave no room for trees and jokes. */
  neighbours?: Record<string, Places>;
}

const WOLF_SIZES = {
  "wolf-aim": 0.92,
  "wolf-inhale": 0.95,
  "wolf-swollen": 1,
  "wolf-bursting": 1.06,
  "wolf-blow": 1,
  "wolf-puffed": 0.92,
  "wolf-content": 0.92,
  wolf: 0.92,
};

const spot = (x: number, y: number, size: number): Spot => ({ x, y, size });

const LYING = {
  box: { x: 0, y: 0, width: 1040, height: 620 },
  horizon: 340,
  wolf: spot(236, 360, 420),
  /** Degrees by which he turns to the house. */
  tilt: 0,
  /** Degrees from his mouth to the house. */
  wind: -3,
  house: spot(684, 280, 390),
  pig: spot(945, 455, 215),
  sheep: spot(425, 555, 115),
  trees: [spot(40, 270, 190), spot(985, 235, 280)],
  /** Where the first fallen element lies. The others lie to its left. */
  heap: spot(830, 540, 80),
  abreast: 6,
  neighbours: [spot(966, 290, 130), spot(66, 270, 116)],
  /** The pig makes way for them. */
  winner: spot(800, 505, 205),
  /** Beside a boxed game there is a die, and the heap takes the pig's place. */
  standIn: { die: spot(372, 108, 210), heap: spot(775, 540, 88) },
};

const UPRIGHT: typeof LYING = {
  box: { x: 0, y: 0, width: 560, height: 785 },
  horizon: 250,
  wolf: spot(188, 605, 340),
  tilt: -36,
  wind: -62,
  house: spot(330, 205, 340),
  pig: spot(480, 460, 175),
  sheep: spot(385, 742, 90),
  trees: [spot(50, 190, 170), spot(545, 175, 210)],
  heap: spot(505, 590, 76),
  abreast: 2,
  neighbours: [spot(460, 650, 150), spot(74, 262, 120)],
  winner: spot(480, 460, 175),
  standIn: { die: spot(455, 690, 190), heap: spot(490, 465, 88) },
};

export type Setting = typeof LYING;

export const settingOf = (stage: Pick<Stage, "size">) =>
  stage.size().width > stage.size().height ? LYING : UPRIGHT;

/** Something that the wind moves: where it is before, the top of its flight, and where it ends. */
interface Prop {
  look: Sprite["look"];
  before: Spot;
  top: Spot;
  after: Spot;
}

const UMBRELLA = svg`<use href="#umbrella" x="-6" y="-68" width="110" height="110" />`;

/** The sheep always tumbles: onto the roof, onto its back, or up into the air under an umbrella. */
function sheep({ sheep: before, house }: Setting, { variation, wind }: Blow): Prop {
  const above = (across: number, down: number) => ({ ...near(house, across, down), size: before.size });
  const ends = [
    { ...above(-0.33, -0.42), turn: -36 },
    { ...near(before, 0.25, 0.15), turn: 180 },
    above(-0.62, -0.36),
  ];
  const floats = wind && variation % 3 === 2;
  const look = floats ? [UMBRELLA, "meadow-sheep"] : ["meadow-sheep"];
  return { look, before, top: above(-0.2, -0.75), after: ends[variation % 3] };
}

/** One more joke, of five. */
function joke({ wolf, house, pig, trees, box }: Setting, blow: Blow): Prop {
  const high = (size: number) => ({ ...near(house, 0.25, -0.7), size });
  const outside = (size: number) => spot(-box.width, wolf.y, size);
  const onPig = (size: number) => near(pig, 0, -0.52, size);
  const jokes = [
    {
      look: [`hat-${blow.pig}`],
      before: pig,
      top: high(pig.size),
      after: { ...near(wolf, 0.02, -0.2), size: pig.size },
    },
    {
      look: ["sock"],
      before: outside(90),
      top: high(90),
      after: { ...near(wolf, -0.24, -0.27, 0.24), turn: 20 },
    },
    { look: ["apple"], before: near(trees[1], -0.1, -0.2, 0.14), top: high(50), after: onPig(0.32) },
    {
      look: ["meadow-hedgehog"],
      before: near(wolf, 0.42, 0.42, 0.2),
      top: high(80),
      after: near(house, 0.3, -0.57, 0.2),
    },
    {
      look: ["meadow-toadstools"],
      before: near(wolf, 0.42, 0.42, 0.17),
      top: high(70),
      after: near(wolf, 0, -0.42, 0.2),
    },
  ];
  return jokes[blow.variation % jokes.length];
}

export const propsOf = (setting: Setting, blow: Blow): Record<string, Prop> =>
  blow.neighbours ? {} : { "blown sheep": sheep(setting, blow), "blown joke": joke(setting, blow) };

/** The spot so far from another in a direction, and so far to the right of that line. */
function onward(from: Spot, degrees: number, far: number, aside: number) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return spot(from.x + far * cos - aside * sin, from.y + far * sin + aside * cos, from.size);
}

export const downwind = ({ wind }: Setting, from: Spot, far: number, aside = 0) =>
  onward(from, wind, far, aside);

export const mouthOf = ({ wolf, tilt }: Setting) =>
  near(onward(wolf, tilt, wolf.size * 0.42, wolf.size * -0.03), 0, 0, 0.1);

function wolf(setting: Setting, { wolf: look }: Blow): Sprite {
  const scale = WOLF_SIZES[look];
  return {
    id: "big wolf",
    ...near(setting.wolf, 0, 0.46 * (1 - scale), scale),
    turn: look === "wolf-blow" ? setting.tilt : 0,
    look: [look],
    attributes: { "data-figure": "wolf", "data-look": look },
  };
}

function pig(setting: Setting, blow: Blow, hatless: boolean): Sprite {
  const { pig: name, face, wind, variation } = blow;
  // In every other wind its tail catches on the chimney, and it flies like a flag.
  const chimney = { ...near(setting.house, 0.33, -0.42), size: setting.pig.size * 0.8 };
  const leaning = variation % 2 ? { ...near(chimney, 0.42, 0.08), turn: 55, mirrored: true } : { turn: 14 };
  return {
    id: "big pig",
    ...setting.pig,
    ...(wind === "blows" && leaning),
    look: [`${hatless ? "bare" : "huff"}-${name}`, ...(face ? [`pig-${face}`] : [])],
    attributes: { "data-face": face },
  };
}

/** What has come off lies in the grass, and its place is marked. */
function wreckage({ heap, abreast, house }: Setting, blow: Blow): Sprite[] {
  const fallen = filled(blow.house).filter(({ place }) => blow.fallen.includes(place));
  return fallen.flatMap(({ place, element }, n) => [
    { id: `gap ${place}`, ...placeSpot(house, place), look: ["place-emptied"] },
    {
      id: `fallen ${place}`,
      ...near(heap, -(n % abreast), 0.9 * Math.floor(n / abreast)),
      turn: n % 2 ? 14 : -11,
      look: [lookOf(element), ...(materialOf(element) === "straw" ? [STRAY_STRAW] : [])],
      attributes: { "data-fallen": element },
    },
  ]);
}

const STRAY_STRAW = svg`${drawn("wisps", spot(0, 92, 50))}${drawn("wisps", spot(100, 96, 44))}`;

/** From back to front. */
export function blowSprites(setting: Setting, blow: Blow): Sprite[] {
  const { wind, house, fallen, neighbours = {} } = blow;
  const standing = Object.entries(house).map(([place, it]) => [place, fallen.includes(place) ? null : it]);
  const props = Object.entries(propsOf(setting, blow));
  const hatless = props.some(([, { look }]) => look[0] === `hat-${blow.pig}`);
  const bent = (tree: Spot) => (wind === "blows" ? { ...near(tree, 0.13, 0.02), turn: 18 } : tree);
  const gust = { ...downwind(setting, mouthOf(setting), 250), size: 500, turn: setting.wind };
  return [
    ...(blow.neighbours ? [] : setting.trees).map((tree, n) => ({
      id: `tree ${n}`,
      ...bent(tree),
      look: ["meadow-tree"],
    })),
    ...Object.entries(neighbours).flatMap(([name, places], n) => [
      ...houseSprites(name, places, setting.neighbours[n]),
      { id: `neighbour ${name}`, ...near(setting.neighbours[n], 0, 0.6, 0.55), look: [`huff-${name}`] },
    ]),
    ...houseSprites(blow.pig, Object.fromEntries(standing), setting.house),
    ...(wind === "blows" ? [{ id: "gust", ...gust, look: ["gust"] }] : []),
    ...wreckage(setting, blow),
    pig(setting, blow, hatless),
    wolf(setting, blow),
    ...props.map(([id, { look, before, after }]) => ({ id, look, ...(wind ? after : before) })),
  ];
}

export function blowGround({ box, horizon, wolf, pig, tilt }: Setting, withPig = true) {
  const grass: Box = { x: -300, y: horizon + 50, width: box.width + 600, height: box.height - horizon + 40 };
  const shadow = ({ x, y, size }: Spot, across: number) =>
    svg`<ellipse cx=${x + size * across} cy=${y + size * 0.45} rx=${size * 0.3} ry=${size * 0.05} fill="#3f7d4a" opacity=".35" />`;
  return svg`${sunset(box, horizon, 360, tilt ? 0.2 : 0.4)}
    <ellipse cx=${box.width / 2} cy=${box.height} rx=${box.width * 0.8} ry=${(box.height - horizon) * 0.62} fill="#9ed070" />
    ${flowers(grass, 42, 30)}${shadow(wolf, -0.04)}${withPig ? shadow(pig, 0) : ""}`;
}

/** @param passing What flies by, in front of all else. */
export function blowView(usual: Setting, blow: Blow, passing: Sprite[]) {
  const setting = blow.neighbours ? { ...usual, pig: usual.winner } : usual;
  const sprites = [...blowSprites(setting, blow), ...passing];
  return html`<div class="huff-blow" data-scene="blow">${spilling(scene(setting.box, sprites, blowGround(setting)))}</div>`;
}
