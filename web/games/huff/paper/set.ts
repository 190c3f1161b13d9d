// Huff and Puff's paper set: the parts of the rulebook's list, but for the blower. All sizes are in millimetres.

import { svg } from "lit-html";
import { art } from "../../../ui/art";
import type { Kind, Part } from "../../../ui/paper-parts";
import {
  card,
  centred,
  cutLine,
  foldLine,
  glue,
  ground,
  halves,
  inked,
  PALE,
  tent,
} from "../../../ui/paper-parts";
import { HUFF_PLACES, type HuffBoxContents } from "../../../wire";
import eveningArt from "../art/evening.svg?url";
import meadowArt from "../art/meadow.svg?url";
import { placeSpot } from "../house";
import { BOARD, boardFace, house } from "./board";

export const sprites = [meadowArt, eveningArt];
export const figure = "wolf";
export const screenRules = ["gentle"];

const FIGURE = { width: 26, height: 28, foot: 12 };
const MAT = { width: 89, height: 96 };
const HOUSE = { x: MAT.width / 2, y: MAT.height / 2, size: 79 };
const ELEMENT = Math.floor(placeSpot(HOUSE, HUFF_PLACES[0]).size);
const DIE = { edge: 20, flap: 6 };

const standing = (symbol: string, colour: string) =>
  tent(FIGURE, ground(FIGURE.width, FIGURE.height, colour), art(symbol, 0, 1.5, FIGURE.width));

const pig = (colour: string): Part => ({
  id: `pig ${colour}`,
  count: 1,
  name: `huff.piece.${colour}`,
  picture: `huff-${colour}`,
  ...standing(`huff-${colour}`, PALE[colour]),
});

/** It lies flat, and each gap shows what belongs in it. */
function mat(colour: string): Part {
  const empty = house(colour, HOUSE, (part, { x, y, size }) => [
    svg`<g data-slot=${part}>${inked(`M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`, "#fff")}</g>`,
    centred(`slot-${part}`, x, y, size),
  ]);
  const listed = {
    id: `house ${colour}`,
    count: 1,
    name: `huff.piece.${colour}`,
    picture: `house-${colour}`,
  };
  return { ...listed, ...card(MAT.width, MAT.height, ground(MAT.width, MAT.height, PALE[colour]), empty) };
}

function elementPart([element, count]: [string, number]): Part {
  const picture = element.replace(" ", "-");
  const listed = { id: element, count, name: `huff.element.${element.replace(" ", "_")}`, picture };
  return { ...listed, ...card(ELEMENT, ELEMENT, art(picture, 0, 0, ELEMENT)) };
}

/** A cross of six faces, with a flap for each of the seven edges that are glued. */
function die(): Part {
  const { edge: e, flap: f } = DIE;
  // Column and row, by pips. Opposite faces add up to seven.
  // biome-ignore format: a table
  const faces = [[1, 0], [1, 1], [0, 1], [2, 1], [1, 3], [1, 2]];
  const [left, right] = [f + e, f + 2 * e];
  const flaps = [
    [left, 0, e, f],
    ...[0, 2].flatMap((column) => [
      [f + column * e, e, e, f],
      [f + column * e, f + 2 * e, e, f],
    ]),
    [0, f + e, f, e],
    [f + 3 * e, f + e, f, e],
  ];
  const slant = e - 2 * f;
  const arm = (s: number) =>
    `l${s * f} ${-s * f}h${s * slant}l${s * f} ${s * f}l${s * f} ${s * f}v${s * slant}l${-s * f} ${s * f}` +
    `l${-s * f} ${s * f}h${-s * slant}l${-s * f} ${-s * f}`;
  const around = `M${left} ${f}l${f} ${-f}h${slant}l${f} ${f}v${e}${arm(1)}v${2 * e}h${-e}v${-2 * e}${arm(-1)}z`;
  const folds = [
    ...[0, 3].map((row) => `M${left} ${f + row * e}h${e}`),
    ...[1, 2].map((row) => `M${f} ${f + row * e}h${3 * e}`),
    ...[f, left, right, f + 3 * e].map((x) => `M${x} ${f + e}v${e}`),
  ];
  const drawing = [
    ...faces.map(([column, row], n) => art(`die-${n + 1}`, f + column * e, f + row * e, e)),
    ...flaps.map(([x, y, w, h]) => (w > h ? glue(x + f, y, slant, h) : glue(x, y + f, w, slant))),
    foldLine(folds.join("")),
    cutLine(around),
  ];
  return { id: "die", count: 1, width: 3 * e + 2 * f, height: 4 * e + f, drawing };
}

export function kinds(given: HuffBoxContents): Kind[] {
  const colours = Object.keys(given.starts);
  const wolf = { id: "wolf", count: 1, name: "title.wolf", picture: "wolf", ...standing("wolf", "#eee2fa") };
  return [
    {
      name: "board",
      picture: "icon-own-track",
      parts: halves(BOARD.width, BOARD.height, boardFace(given)),
    },
    { name: "houses", picture: "house-red", parts: colours.map(mat) },
    { name: "elements", picture: "brick-door", parts: Object.entries(given.elements).map(elementPart) },
    { name: "pigs", picture: "huff-yellow", parts: colours.map(pig) },
    { name: "wolf", picture: "wolf-blow", parts: [wolf] },
    { name: "die", picture: "die-5", parts: [die()] },
  ];
}
