// The table: what is on it, and how that is drawn. Its units are pixels.

import { svg } from "lit-html";
import type { Stage } from "../../types";
import { art } from "../../ui/art";
import { type Spot, type Sprite, scene } from "../../ui/sprite";
import type { HuffUpdate } from "../../wire";
import { arrow, edgeOf } from "./arrow";
import { emblemOf, houseSprites, lookOf, near, type Places } from "./house";
import { drawn, flowers, spilling, sunset } from "./landscape";
import { arrange } from "./layout";
import { Track } from "./track";

export interface Meadow {
  players: string[];
  /** The kind of each space. */
  board: string[];
  /** Null for a pig that has moved into its house. */
  spaces: Record<string, number | null>;
  houses: Record<string, Places>;
  /** The pile, by material. */
  stacks: Record<string, string[]>;
  toMove: string | null;
  pips: number;
  /** The spaces on which the next roll may land. */
  reach: number[];
  /** The space on which this turn began. */
  origin: number;
  /** The house at which the wolf points. Without one he sleeps. */
  aim: string | null;
  /** His look while he blows on the table itself. */
  wolf?: string;
  /** What is there only during a move, in front of all else. */
  passing: Sprite[];
  /** While the child may hop the pig along. */
  hop?: () => void;
}

/** The die's face before the first roll. */
export const FIRST_FACE = 5;
/** The pig whose turn it is stands so much taller. */
export const MOVER = 1.2;
export const PILE_SHAPE = 0.6;

export const meadowOf = ({ view, board_facts }: HuffUpdate): Meadow => ({
  players: view.options.players,
  board: view.options.board,
  spaces: Object.fromEntries(
    Object.entries(view.pigs).map(([pig, { space }]) => [pig, view.built.includes(pig) ? null : space]),
  ),
  houses: board_facts.houses,
  stacks: board_facts.stacks,
  toMove: view.to_move,
  pips: view.die ?? FIRST_FACE,
  reach: board_facts.reach,
  origin: board_facts.origin,
  aim: board_facts.aim,
  passing: [],
});

export type Spots = ReturnType<typeof spotsOf>;

/** Where all things are, in the room that the board has now. */
export function spotsOf(meadow: Meadow, stage: Pick<Stage, "size">) {
  // A board that is not on the screen yet has no size.
  const [width, height] = [Math.max(stage.size().width, 280), Math.max(stage.size().height, 220)];
  const track = new Track(width, height, meadow.board, meadow.origin);
  const layout = arrange(track.inside, meadow.players.length);
  const house = (pig: string) => layout.houses[meadow.players.indexOf(pig)];
  const pig = (name: string) => {
    const space = meadow.spaces[name];
    if (space === null) return near(house(name), 0.4, 0.44, 0.36);
    return track.pigAt(space, meadow.players.indexOf(name), name === meadow.toMove ? MOVER : 1);
  };
  const wolf = meadow.aim ? near(layout.hill, 0, -0.31, 0.64) : near(layout.hill, 0, -0.29, 0.58);
  return { ...layout, box: { x: 0, y: 0, width, height }, track, house, pig, wolf };
}

/** The cart holds a stack of each material, two elements wide, so that every one shows. */
export const stackSpot = (pile: Spot, column: number, n = 2) =>
  near(pile, (column - 1) * 0.3 + ((n % 2) - 0.5) * 0.135, 0.045 - Math.floor(n / 2) * 0.135, 0.14);

function pile({ stacks }: Meadow, spot: Spot): Sprite {
  const cart = { x: 50, y: 50 * PILE_SHAPE, size: 100 };
  const elements = Object.values(stacks).flatMap((stack, column) =>
    stack.map((element, n) => drawn(lookOf(element), stackSpot(cart, column, n))),
  );
  return { id: "pile", ...spot, height: spot.size * PILE_SHAPE, look: ["cart", ...elements] };
}

/** The wolf, and while he is awake an arrow from him to a house. */
function wolf({ aim, wolf: look }: Meadow, spots: Spots): Sprite[] {
  const attributes = { "data-figure": "wolf", "data-aim": aim, "data-poke": !aim && "snore" };
  const sprite = { id: "wolf", ...spots.wolf, attributes };
  if (!aim) return [{ ...sprite, look: ["wolf-nap"] }];
  const house = spots.house(aim);
  const side = house.x < sprite.x ? -1 : 1;
  const rise = Math.max(-1, Math.min(1, (sprite.y - house.y) / house.size));
  // He leans towards it.
  const awake = { ...sprite, look: [look ?? "wolf-aim"], mirrored: side < 0, turn: -14 * side * rise };
  if (look) return [awake];
  const from = near(sprite, 0.5 * side, 0.12 - 0.12 * rise);
  const eaves = near(house, side * 0.38, -0.16);
  const to = rise < -0.5 ? eaves : edgeOf(near(house, 0, 0.15), 0.4, 0.3, from);
  const others = spots.houses.filter((it) => it !== house);
  const avoid = [...spots.houses.map(emblemOf), ...others, near(sprite, 0, -0.2, 0.6)];
  return [awake, arrow("aim", from, to, `var(--${aim})`, sprite.size / 10, avoid)];
}

/** The die in the ring of the pig whose turn it is. */
export const dieSprites = (pips: number, spot: Spot, pig: string | null): Sprite[] => [
  { id: "ring", ...spot, look: ["die-ring"], colour: pig ? `var(--${pig})` : "var(--teal)" },
  { id: "die", ...near(spot, 0, 0, 0.82), look: [art(`die-${pips}`, 5, 5, 90)] },
  ...(pig ? [{ id: "roller", ...near(spot, 0.37, -0.37, 0.36), look: [`badge-huff-${pig}`] }] : []),
];

function pigs(meadow: Meadow, spots: Spots): Sprite[] {
  const { players, toMove, spaces } = meadow;
  const all = players.map((pig) => ({
    id: `pig ${pig}`,
    ...spots.pig(pig),
    look: [`huff-${pig}`],
    attributes: { "data-figure": `piece ${pig}`, "data-space": spaces[pig], "data-poke": "oink" },
  }));
  const space = toMove && spaces[toMove];
  const ring =
    toMove && typeof space === "number"
      ? [
          {
            id: "here",
            ...near(spots.track.stoneAt(space), 0, 0, 1.12),
            look: ["stone-ring"],
            colour: `var(--${toMove})`,
          },
        ]
      : [];
  return [...ring, ...all];
}

/** From back to front. */
export function meadowSprites(meadow: Meadow, spots: Spots): Sprite[] {
  const { aim, players, houses, pips, toMove } = meadow;
  const target = aim
    ? [{ id: "target", ...near(spots.house(aim), 0, 0.04, 1.5), look: ["glow"], colour: "var(--paper)" }]
    : [];
  return [
    ...target,
    pile(meadow, spots.pile),
    ...players.flatMap((pig) => houseSprites(pig, houses[pig], spots.house(pig))),
    // The die makes way while it is the wolf that is to be pressed.
    ...dieSprites(pips, near(spots.die, 0, 0, meadow.aim ? 0.6 : 1), toMove),
    ...wolf(meadow, spots),
    ...pigs(meadow, spots),
  ];
}

/** The toys in the corners that the path leaves. */
export function toys({ box, track: { stone, horizon } }: Spots): Sprite[] {
  const toy = (name: string, sound: string, x: number, y: number, size: number) => ({
    id: name,
    x,
    y,
    size: size * stone,
    look: [`meadow-${name}`],
    attributes: { "data-poke": sound },
  });
  return [
    toy("sheep", "baa", box.width - stone * 1.7, horizon - stone * 0.05, 0.8),
    toy("hedgehog", "squeak", stone * 0.36, box.height - stone * 0.3, 0.62),
    toy("toadstools", "twinkle", box.width - stone * 0.34, box.height - stone * 0.32, 0.58),
  ];
}

/** All that never moves. */
export function backdrop({ box, track, hill }: Spots) {
  const { stone, horizon, inside } = track;
  const tree = (x: number, up: number, size: number) =>
    drawn("meadow-tree", { x, y: horizon - up * stone, size: size * stone });
  const ground = svg`${sunset(box, horizon, horizon + stone * 1.3, 0.64)}
    ${tree(stone * 1.5, 0.2, 1.1)}${tree(stone * 0.55, -0.1, 1.6)}${tree(box.width - stone * 0.55, -0.1, 1.6)}
    ${track.view()}${flowers(inside, stone * 0.42, 26)}
    ${art("meadow-hill", hill.x - hill.size / 2, hill.y - hill.size * 0.28, hill.size, hill.size * 0.56)}`;
  return spilling(scene(box, [], ground));
}
