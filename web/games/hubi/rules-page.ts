// The pictures of Hubi's page of rules, in the order in which they are read.

import { svg } from "../../ui/draw";
import { at, dotted, lamplight, shape } from "../../ui/rule-pictures";
import houseArt from "./art/house.svg?url";
import wallsArt from "./art/walls.svg?url";

export const sprites = [houseArt, wallsArt];

const [LIT, DUSKY, TIMBER] = ["#f2c57c", "#7f7db3", "#7d4e2d"];

/** Rooms side by side, under a roof. */
function rooms(...lights: string[]) {
  const width = 212 / lights.length;
  return [
    ...lights.map((light, room) => shape(`M${14 + room * width} 26h${width}v84h${-width}z`, light)),
    shape("M5 28 24 8h192l19 20z", "#b8453f"),
    shape("M10 108h220v7H10z", TIMBER),
  ];
}

/** The house from above, with a piece in each corner. */
function corners() {
  const room = (number: number) =>
    shape(
      `M${68 + 26 * (number % 4)} ${8 + 26 * Math.floor(number / 4)}h26v26h-26z`,
      { 0: "#45a56b", 3: "#e2503f", 12: "#3f86d8", 15: "#ffcf3f" }[number] ?? DUSKY,
    );
  const beside: (piece: string, x: number, y: number) => SVGElement[] = (piece, x, y) => [
    lamplight(x, y, 25),
    at(`hubi-${piece}`, x, y, 50),
  ];
  return [
    ...Array.from({ length: 16 }, (_, number) => room(number)),
    ...beside("green", 38, 31),
    ...beside("red", 202, 31),
    ...beside("blue", 38, 89),
    ...beside("yellow", 202, 89),
  ];
}

/** Each wall, above those who fit through it. */
const walls = () =>
  Object.entries({ free: ["red", "green"], mouse: ["red"], rabbit: ["green"], solid: [] }).flatMap(
    ([wall, pieces], column) => {
      const x = 33 + 58 * column;
      return [
        shape(`M${x - 26} 40h52v70h-52z`, pieces.length ? LIT : DUSKY),
        at(`card-${wall}`, x, 35, 56),
        ...pieces.map((piece, place) =>
          at(`hubi-${piece}`, x + 22 * place - 11 * (pieces.length - 1), 86, 42),
        ),
        ...(pieces.length ? [] : [at("icon-close", x, 86, 30)]),
      ];
    },
  );

export const pictures: import("../../types").RulesModule["pictures"] = {
  start: corners,
  move: () => [
    ...rooms(LIT, DUSKY),
    at("hubi-red", 60, 72, 72),
    at("icon-arrow", 120, 74, 42),
    at("toad-white", 180, 84, 46),
  ],
  walls,
  ask: () => [
    lamplight(52, 66, 48),
    at("hubi-green", 34, 76, 66),
    at("owl-white", 76, 58, 50),
    shape("M118 14h104q10 0 10 10v72q0 10-10 10H118q-10 0-10-10V66l-10-10 10-6V24q0-10 10-10z", "#fff6e3"),
    at("bat-black", 130, 46, 40),
    at("card-door", 170, 46, 38),
    at("toad-white", 210, 46, 40),
    at("chip-key", 170, 86, 28),
  ],
  door: () => [
    ...rooms(LIT, LIT),
    at("hubi-red", 52, 74, 68),
    at("card-door", 120, 74, 68),
    at("hubi-green", 188, 74, 68),
  ],
  chase: () => [
    ...rooms(LIT, DUSKY, DUSKY),
    at("hubi-yellow", 49, 77, 62),
    at("chip-ghost", 112, 88, 30),
    dotted("M118 66q20-30 48-10"),
    at("ghost-laughing", 192, 68, 64),
  ],
  catch: () => [
    ...rooms(LIT),
    lamplight(120, 68, 38),
    at("hubi-red", 62, 75, 66),
    at("ghost-caught", 120, 66, 76),
    at("hubi-blue", 178, 75, 66),
  ],
  levels: () => [
    ...[1, 2, 3].flatMap((level) => {
      const x = 76 * level - 32;
      return [lamplight(x, 76, 34), at(`icon-level-${level}`, x, 76, 52)];
    }),
    at("moon", 120, 24, 32),
    at("moon", 196, 24, 32),
  ],
  gentle: () => [
    svg("path", { d: "M0 104q120-22 240 0v16H0z", fill: "#3f7f68" }),
    ...["icon-quick", "icon-little", "icon-bonus"].flatMap((icon, place) => [
      lamplight(44 + 76 * place, 58, 34),
      at(icon, 44 + 76 * place, 58, 50),
    ]),
  ],
};
