// The pictures of Hubi's page of rules, in the order in which they are read.

import { svg } from "lit-html";
import type { RulesModule } from "../../types";
import { menu } from "../../ui/menu";
import { at, dotted, lamplight, shape } from "../../ui/rule-pictures";
import houseArt from "./art/house.svg?url";
import wallsArt from "./art/walls.svg?url";
import { box } from "./box";
import { wallArt } from "./facts";

export const sprites = [houseArt, wallsArt];

const [LIT, DUSKY, TIMBER] = ["var(--lamp)", "var(--dusk)", "#7d4e2d"];

/** Rooms side by side, under a roof. */
function rooms(...lights: string[]) {
  const width = 212 / lights.length;
  return [
    lights.map((light, room) => shape(`M${14 + room * width} 26h${width}v84h${-width}z`, light)),
    shape("M5 28 24 8h192l19 20z", "#b8453f"),
    shape("M10 108h220v7H10z", TIMBER),
  ];
}

/** The house from above, with each piece beside its corner. */
function corners() {
  const { side, corners } = box().plan;
  const size = 104 / side;
  const room = (number: number, fill: string) =>
    shape(
      `M${68 + size * (number % side)} ${8 + size * Math.floor(number / side)}h${size}v${size}h${-size}z`,
      fill,
    );
  const pieces = Object.entries(corners).map(([piece, corner]) => {
    const [x, y] = [corner % side ? 202 : 38, corner < side ? 31 : 89];
    return [room(corner, `var(--${piece})`), lamplight(x, y, 25), at(`hubi-${piece}`, x, y, 50)];
  });
  return [Array.from({ length: side * side }, (_, number) => room(number, DUSKY)), pieces];
}

/** Each wall, above those who fit through it. The door has a picture of its own. */
const walls = () =>
  Object.entries(box().passes)
    .filter(([wall]) => wall !== "door")
    .map(([wall, passing], column) => {
      const x = 33 + 58 * column;
      const pieces = menu.games.hubi.usual.filter((piece) => passing.includes(piece));
      return [
        shape(`M${x - 26} 40h52v70h-52z`, pieces.length ? LIT : DUSKY),
        at(`card-${wallArt(wall)}`, x, 35, 56),
        pieces.map((piece, place) => at(`hubi-${piece}`, x + 22 * place - 11 * (pieces.length - 1), 86, 42)),
        pieces.length ? null : at("icon-close", x, 86, 30),
      ];
    });

export const pictures: RulesModule["pictures"] = {
  start: corners,
  move: () => [
    rooms(LIT, DUSKY),
    at("hubi-red", 60, 72, 72),
    at("icon-arrow", 120, 74, 42),
    at("toad-white", 180, 84, 46),
  ],
  walls,
  ask: () => [
    lamplight(52, 66, 48),
    at("hubi-green", 34, 76, 66),
    at("owl-white", 76, 58, 50),
    shape(
      "M118 14h104q10 0 10 10v72q0 10-10 10H118q-10 0-10-10V66l-10-10 10-6V24q0-10 10-10z",
      "var(--cream)",
    ),
    at("bat-black", 130, 46, 40),
    at("card-door", 170, 46, 38),
    at("toad-white", 210, 46, 40),
    at("chip-key", 170, 86, 28),
  ],
  door: () => [
    rooms(LIT, LIT),
    at("hubi-red", 52, 74, 68),
    at("card-door", 120, 74, 68),
    at("hubi-green", 188, 74, 68),
  ],
  chase: () => [
    rooms(LIT, DUSKY, DUSKY),
    at("hubi-yellow", 49, 77, 62),
    at("chip-ghost", 112, 88, 30),
    dotted("M118 66q20-30 48-10"),
    at("ghost-laughing", 192, 68, 64),
  ],
  catch: () => [
    rooms(LIT),
    lamplight(120, 68, 38),
    at("hubi-red", 62, 75, 66),
    at("ghost-caught", 120, 66, 76),
    at("hubi-blue", 178, 75, 66),
  ],
  levels: () =>
    box().levels.map((level, place) => {
      const x = 44 + 76 * place;
      const moon = box().timed_levels.includes(level) ? at("moon", x, 24, 32) : null;
      return [lamplight(x, 76, 34), at(`icon-level-${level}`, x, 76, 52), moon];
    }),
  gentle: () => [
    svg`<path d="M0 104q120-22 240 0v16H0z" fill="#3f7f68" />`,
    ["icon-quick", "icon-little", "icon-bonus"].map((icon, place) => [
      lamplight(44 + 76 * place, 58, 34),
      at(icon, 44 + 76 * place, 58, 50),
    ]),
  ],
};
