// Hubi's paper set: the parts of the rulebook's list, but for the compass. All sizes are in millimetres.

import { art } from "../../../ui/draw";
import type { Kind, Part } from "../../../ui/paper-parts";
import { card, cutLine, doubled, foldLine, ground, halves, moved, tent } from "../../../ui/paper-parts";
import { wallArt } from "../facts";
import { WAYS } from "../grid";
import { HOUSE_SPRITES } from "../house/picture";
import { BOARD, boardFace, PALE, WALL } from "./board";
import wallsArt from "./walls.svg?url";

export type BoxContents = import("../../../wire").HubiBoxContents;

export const sprites = [...HOUSE_SPRITES, wallsArt];
export const figure = "ghost";
export const screenRules = ["gentle"];

const OUTER_WALL = { width: BOARD, height: 25, foot: 9 };
const PIECE = { width: 27, height: 32, foot: 11 };
const [TILE, CHIP, CHIPS] = [40, 17, 14];

/** The magic door opens: its leaf is cut round, and its hinge is folded. */
const leaf = () =>
  moved(
    `translate(${WALL.width / 2} 0)`,
    cutLine("M-7 24.5H7V12c0-9.6-14-9.6-14 0"),
    foldLine("M-7 12v12.5"),
  );

const wallPart = ([wall, count]: [string, number]): Part => ({
  id: wall,
  count,
  name: `hubi.wall.${wall}`,
  picture: `card-${wallArt(wall)}`,
  ...tent(WALL, () => [
    art(`paper-${wallArt(wall)}`, 0, 0, WALL.width, WALL.height),
    ...(wall === "door" ? [leaf()] : []),
  ]),
});

/** Its windows look out on one landscape. */
function outerWall(landscape: string): Part {
  const { width, height } = OUTER_WALL;
  const face = () =>
    [0, 1, 2, 3].flatMap((room) => [
      art("paper-outer", (room * width) / 4, 0, width / 4, height),
      art(landscape, ((room + 0.5) * width) / 4 - 10, 1.5, 20),
    ]);
  return { id: `outer wall ${landscape}`, count: 1, ...tent(OUTER_WALL, face) };
}

const piece = (colour: string): Part => ({
  id: `piece ${colour}`,
  count: 1,
  name: `hubi.piece.${colour}`,
  picture: `hubi-${colour}`,
  ...tent(PIECE, () => [ground(PIECE.width, PIECE.height, PALE[colour]), art(`hubi-${colour}`, -1, 2, 29)]),
});

const tile = (colour: string): Part => ({
  id: `tile ${colour}`,
  count: 1,
  name: `hubi.piece.${colour}`,
  picture: `badge-hubi-${colour}`,
  ...card(TILE, TILE, () => [
    ground(TILE, TILE, PALE[colour]),
    art(`hubi-${colour}`, 0, 5, 34),
    art(`badge-hubi-${colour}`, 28, 1, 11),
  ]),
});

const chipSide = (side: string) => () => [art(`chip-${side}`, 0.3, 0.3, CHIP - 0.6)];

const chip: Part = {
  id: "chip",
  count: CHIPS,
  name: "paper.hubi.chip",
  picture: "chip-key",
  ...doubled(CHIP, chipSide("key"), chipSide("ghost")),
};

export function kinds(box: BoxContents): Kind[] {
  const colours = Object.keys(box.plan.corners);
  return [
    { name: "board", picture: "icon-own-house", parts: halves(BOARD, BOARD, () => boardFace(box)) },
    { name: "outer_walls", picture: "sea", parts: Object.keys(WAYS).map(outerWall) },
    { name: "walls", picture: "card-door", parts: Object.entries(box.walls).map(wallPart) },
    { name: "pieces", picture: "hubi-red", parts: colours.map(piece) },
    { name: "tiles", picture: "badge-hubi-green", parts: colours.map(tile) },
    { name: "chips", picture: "chip-key", parts: [chip] },
  ];
}
