// Hubi's paper set: the parts of the rulebook's list, but for the compass. All sizes are in millimetres.

/** @import { Kind, Part } from "../../../page/paper-parts.js" */
import { art } from "../../../draw.js";
import { card, cutLine, doubled, foldLine, ground, halves, moved, tent } from "../../../page/paper-parts.js";
import { wallArt } from "../facts.js";
import { WAYS } from "../grid.js";
import { HOUSE_SPRITES } from "../house/picture.js";
import { BOARD, boardFace, PALE, WALL } from "./board.js";

/** @typedef {import("../../../wire").HubiBoxContents} BoxContents */

export const sprites = [...HOUSE_SPRITES, "games/hubi/paper/walls.svg"];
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

/** @param {[string, number]} wall @returns {Part} */
const wallPart = ([wall, count]) => ({
  id: wall,
  count,
  name: `hubi.wall.${wall}`,
  picture: `card-${wallArt(wall)}`,
  ...tent(WALL, () => [
    art(`paper-${wallArt(wall)}`, 0, 0, WALL.width, WALL.height),
    ...(wall === "door" ? [leaf()] : []),
  ]),
});

/** Its windows look out on one landscape. @param {string} landscape @returns {Part} */
function outerWall(landscape) {
  const { width, height } = OUTER_WALL;
  const face = () =>
    [0, 1, 2, 3].flatMap((room) => [
      art("paper-outer", (room * width) / 4, 0, width / 4, height),
      art(landscape, ((room + 0.5) * width) / 4 - 10, 1.5, 20),
    ]);
  return { id: `outer wall ${landscape}`, count: 1, ...tent(OUTER_WALL, face) };
}

/** @param {string} colour @returns {Part} */
const piece = (colour) => ({
  id: `piece ${colour}`,
  count: 1,
  name: `hubi.piece.${colour}`,
  picture: `hubi-${colour}`,
  ...tent(PIECE, () => [ground(PIECE.width, PIECE.height, PALE[colour]), art(`hubi-${colour}`, -1, 2, 29)]),
});

/** @param {string} colour @returns {Part} */
const tile = (colour) => ({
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

/** @param {string} side */
const chipSide = (side) => () => [art(`chip-${side}`, 0.3, 0.3, CHIP - 0.6)];

/** @type {Part} */
const chip = {
  id: "chip",
  count: CHIPS,
  name: "paper.hubi.chip",
  picture: "chip-key",
  ...doubled(CHIP, chipSide("key"), chipSide("ghost")),
};

/** @param {BoxContents} box @returns {Kind[]} */
export function kinds(box) {
  const colours = Object.keys(box.corners);
  return [
    { name: "board", picture: "icon-own-house", parts: halves(BOARD, BOARD, () => boardFace(box)) },
    { name: "outer_walls", picture: "sea", parts: Object.keys(WAYS).map(outerWall) },
    { name: "walls", picture: "card-door", parts: Object.entries(box.walls).map(wallPart) },
    { name: "pieces", picture: "hubi-red", parts: colours.map(piece) },
    { name: "tiles", picture: "badge-hubi-green", parts: colours.map(tile) },
    { name: "chips", picture: "chip-key", parts: [chip] },
  ];
}
