// Hubi's paper set: the parts of the rulebook's list, but for the compass. All sizes are in millimetres.

import { art } from "../../../ui/art";
import type { Kind, Part } from "../../../ui/paper-parts";
import { card, cutLine, doubled, foldLine, ground, halves, moved, PALE, tent } from "../../../ui/paper-parts";
import type { HubiBoxContents } from "../../../wire";
import { wallArt } from "../facts";
import { WAYS } from "../grid";
import { HOUSE_SPRITES } from "../house/picture";
import { BOARD, boardFace, WALL } from "./board";
import wallsArt from "./walls.svg?url";

export const sprites = [...HOUSE_SPRITES, wallsArt];
export const figure = "ghost";
export const screenRules = ["gentle"];

const OUTER_WALL = { width: BOARD, height: 24.6, foot: 9 };
const PIECE = { width: 27, height: 32, foot: 11 };
const [TILE, CHIP] = [40, 17];

/** The magic door opens: its leaf is cut round, and its hinge is folded. */
const LEAF = moved(
  `translate(${WALL.width / 2} 0) scale(${WALL.height / 28})`,
  cutLine("M-7 24.5H7V12c0-9.6-14-9.6-14 0"),
  foldLine("M-7 12v12.5"),
);

const wallPart = ([wall, count]: [string, number]): Part => ({
  id: wall,
  count,
  name: `hubi.wall.${wall}`,
  picture: `card-${wallArt(wall)}`,
  ...tent(WALL, art(`paper-${wallArt(wall)}`, 0, 0, WALL.width, WALL.height), wall === "door" ? LEAF : null),
});

/** Its windows look out on one landscape. */
function outerWall(landscape: string, rooms: number): Part {
  const width = OUTER_WALL.width / rooms;
  const windows = Array.from({ length: rooms }, (_, room) => [
    art("paper-outer", room * width, 0, width, OUTER_WALL.height),
    art(landscape, (room + 0.5) * width - 10, 1.5, 20),
  ]);
  return { id: `outer wall ${landscape}`, count: 1, ...tent(OUTER_WALL, windows) };
}

const piece = (colour: string): Part => ({
  id: `piece ${colour}`,
  count: 1,
  name: `hubi.piece.${colour}`,
  picture: `hubi-${colour}`,
  ...tent(PIECE, ground(PIECE.width, PIECE.height, PALE[colour]), art(`hubi-${colour}`, -1, 2, 29)),
});

const tile = (colour: string): Part => ({
  id: `tile ${colour}`,
  count: 1,
  name: `hubi.piece.${colour}`,
  picture: `badge-hubi-${colour}`,
  ...card(
    TILE,
    TILE,
    ground(TILE, TILE, PALE[colour]),
    art(`hubi-${colour}`, 0, 5, 34),
    art(`badge-hubi-${colour}`, 28, 1, 11),
  ),
});

export function kinds(box: HubiBoxContents): Kind[] {
  const colours = Object.keys(box.plan.corners);
  const [key, ghost] = ["key", "ghost"].map((side) => art(`chip-${side}`, 0.3, 0.3, CHIP - 0.6));
  const chip = { id: "chip", count: box.chips, name: "paper.hubi.chip", picture: "chip-key" };
  return [
    { name: "board", picture: "icon-own-house", parts: halves(BOARD, BOARD, boardFace(box)) },
    {
      name: "outer_walls",
      picture: "sea",
      parts: Object.keys(WAYS).map((way) => outerWall(way, box.plan.side)),
    },
    { name: "walls", picture: "card-door", parts: Object.entries(box.walls).map(wallPart) },
    { name: "pieces", picture: "hubi-red", parts: colours.map(piece) },
    { name: "tiles", picture: "badge-hubi-green", parts: colours.map(tile) },
    { name: "chips", picture: "chip-key", parts: [{ ...chip, ...doubled(CHIP, key, ghost) }] },
  ];
}
