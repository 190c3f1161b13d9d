// The pictures of Huff and Puff's page of rules, in the order in which they are read.

import { svg } from "lit-html";
import type { RulesModule } from "../../types";
import { at, dotted, lamplight } from "../../ui/rule-pictures";
import { flattened } from "../../ui/sprite";
import { HUFF_PLACES } from "../../wire";
import meadowArt from "./art/meadow.svg?url";
import { houseSprites, partOfPlace } from "./house";

export const sprites = [meadowArt];

const meadow = () => svg`<path d="M0 88q120-26 240 0v32H0z" fill="#5f9468" />`;

/**
 * A house, as on the board.
 * @param materials Upstairs, then downstairs; a dash for a gap.
 */
function house(x: number, materials: string, pig: string) {
  const built = materials.split(" ");
  const element = (place: string, n: number) =>
    built[n] === "-" ? null : `${built[n]} ${partOfPlace(place)}`;
  const places = Object.fromEntries(HUFF_PLACES.map((place, n) => [place, element(place, n)]));
  return flattened(houseSprites(pig, places, { x, y: 62, size: 92 }));
}

export const pictures: RulesModule["pictures"] = {
  start: () => [
    meadow(),
    house(160, "- - - - - -", "red"),
    at("space-start", 62, 94, 42),
    lamplight(62, 46, 36),
    at("huff-red", 62, 48, 68),
  ],
  roll: () => [
    meadow(),
    ["start", "wood", "brick", "straw"].map((space, place) => at(`space-${space}`, 39 + 54 * place, 94, 42)),
    dotted("M66 62q18-14 27 6 27-32 54 0 27-32 54 0"),
    lamplight(39, 46, 30),
    at("huff-yellow", 39, 48, 58),
    at("die-3", 147, 26, 36),
  ],
  build: () => [
    meadow(),
    at("space-wood", 34, 72, 48),
    at("wood-door", 82, 72, 36),
    house(184, "straw - - brick - wood", "blue"),
    at("icon-arrow", 119, 72, 28),
  ],
  wolf: () => [
    meadow(),
    lamplight(46, 66, 42),
    at("wolf-blow", 46, 66, 80),
    dotted("M92 56h30M92 68h24M92 80h30"),
    house(176, "- - wood brick wood brick", "yellow"),
    svg`<g transform="rotate(24 216 22)">${at("straw-window", 216, 22, 26)}</g>`,
  ],
  materials: () =>
    ["straw", "wood", "brick"].map((material, place) => {
      const x = 44 + 76 * place;
      const flight = [`rotate(28 ${x} 44) translate(0 -8)`, `rotate(9 ${x} 60)`, ""][place];
      return [
        svg`<g transform=${flight}>${at(`${material}-window`, x, 46, 50)}</g>`,
        at(`space-${material}`, x, 96, 34),
      ];
    }),
  win: () => [
    meadow(),
    house(160, "brick wood straw brick wood brick", "red"),
    lamplight(58, 70, 40),
    at("huff-red", 58, 72, 74),
    at("icon-sparkle", 102, 26, 32),
  ],
  two: () => [
    meadow(),
    lamplight(34, 46, 29),
    at("huff-blue", 34, 48, 54),
    at("space-start", 34, 94, 38),
    at("wood-window", 86, 88, 30),
    dotted("M138 64q-40-24-50 4"),
    house(180, "- straw - brick - wood", "yellow"),
  ],
  older: () => [
    meadow(),
    house(54, "- - straw wood - -", "blue"),
    house(186, "- wood - - brick -", "red"),
    lamplight(120, 34, 24),
    at("icon-older", 120, 34, 40),
  ],
  gentle: () => [
    meadow(),
    ["icon-gentle", "icon-head-start", "icon-everyone"].map((icon, place) => [
      lamplight(44 + 76 * place, 58, 34),
      at(icon, 44 + 76 * place, 56, 50),
    ]),
  ],
};
