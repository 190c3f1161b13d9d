// Everything in the house that can change, and where it stands: dusk, walls, chips, residents, pieces and Hubi.

/** @import { Grid, Place, Spot } from "../grid.js" */
import { art, svg } from "../../../draw.js";
import { wallArt } from "../facts.js";
import { between, isUpright, ROOMS, SLOTS, slotName } from "../grid.js";
import { roomDrawing } from "./rooms.js";

/** From back to front. The outer wall and the posts lie between "walls" and "residents". */
export const LAYERS = /** @type {const} */ ([
  "dusk",
  "spotlight",
  "floor",
  "walls",
  "residents",
  "chips",
  "pieces",
  "signs",
]);

/**
 * @typedef {object} Thing
 * @property {string} name Like "piece red", "resident 5", "wall 1-2", "key 1-2", "ghost 5", "dusk 5" or "hubi".
 * @property {(typeof LAYERS)[number]} layer
 * @property {Spot} spot
 * @property {string} look It is drawn anew only when this changes.
 * @property {() => SVGElement[]} draw 100 units wide, about its middle.
 * @property {Record<string, string | number | boolean>} [marks] Attributes, for the style sheet.
 * @property {string} [poke] The sound that it makes when it is poked.
 */

/**
 * What a house holds. Whatever is left out is not drawn.
 * @typedef {object} Contents
 * @property {{ rooms: number[], wall: string }[]} walls
 * @property {number[]} lit The rooms whose lamps are on.
 * @property {string[]} [residents] Each room's symbol.
 * @property {Record<string, number>} [pieces]
 * @property {string | null} [mover] The piece whose turn it is.
 * @property {{ key: number[][], ghost: number[] }} [chips]
 * @property {{ room: number, symbol: string } | null} [hubi]
 * @property {number[][]} [doorsteps] The doors that show where to stand.
 */

/** @type {Record<string, string>} */
export const COLOURS = { red: "#e2503f", yellow: "#ffcf3f", green: "#45a56b", blue: "#3f86d8" };
const WALLS_WITH_AN_OPENING = ["mouse", "rabbit", "door", "door-open"];

// The places in a room keep clear of each other's faces, and of the openings in the middle of each wall.
/** @type {Record<string, Place>} */
const PLACES = {
  resident: [50, 52, 37],
  residentBesideChip: [24, 24, 33],
  residentOnShelf: [21, 20, 30],
  chip: [57, 57, 44],
  hubiAlone: [55, 52, 74],
  hubiHeld: [58, 44, 72],
};
/** The three corners that the resident leaves free, in the order in which they are taken. */
const CORNERS = [
  [23, 74],
  [77, 25],
  [77, 74],
];
/** The piece to move stands in the middle: alone, with one other, and with more. @type {Place[]} */
const MIDDLE = [
  [54, 52, 72],
  [58, 46, 62],
  [50, 49, 58],
];
/** One or two pieces that wait. They are smaller than the piece to move can ever be. */
// biome-ignore format: one row for each number of pieces
const WAITING = /** @type {Place[][]} */ ([
  [[52, 52, 51]],
  [[35, 65, 47], [66, 37, 47]],
]);
/** @type {Place} */
const MOVER_WITH_HUBI = [29, 69, 55];

/**
 * A place for each piece in a room. The piece to move comes first.
 * @param {Grid} grid
 * @param {number} count
 * @param {{ mover: boolean, hubi: boolean }} company
 * @returns {Place[]}
 */
function placesFor({ scale }, count, { mover, hubi }) {
  // In a corner a piece is 40 pixels high, or more on a large screen.
  const size = between(39, 40 / scale, 46);
  const corners = CORNERS.map(([x, y]) => /** @type {Place} */ ([x, y, size]));
  if (hubi) return [mover ? MOVER_WITH_HUBI : corners[0], corners[2]];
  if (mover) return [MIDDLE[Math.min(count, MIDDLE.length) - 1], ...corners];
  return WAITING[count - 1] ?? [[50, 48, size], ...corners];
}

/**
 * A thing that is one symbol.
 * @param {string} name
 * @param {Thing["layer"]} layer
 * @param {Spot} spot
 * @param {string} symbol
 * @returns {Thing}
 */
export const pictured = (name, layer, spot, symbol) => ({
  name,
  layer,
  spot,
  look: symbol,
  draw: () => [art(symbol, -50, -50, 100)],
});

/**
 * @param {Grid} grid
 * @param {number[]} rooms
 * @param {string} [wall] None while nobody has tried it.
 * @returns {Thing}
 */
function wallThing(grid, rooms, wall) {
  const kind = wall ? wallArt(wall) : "unknown";
  const length = isUpright(rooms) ? grid.h : grid.w;
  const draw = () => {
    const body = art(`wall-${kind}`, -length / 2, -15, length, 30);
    if (isUpright(rooms)) body.setAttribute("transform", "rotate(90)");
    return WALLS_WITH_AN_OPENING.includes(kind) ? [body, art(`opening-${kind}`, -17.5, -17.5, 35)] : [body];
  };
  const name = `${wall ? "wall" : "slot"} ${slotName(rooms)}`;
  return { name, layer: "walls", spot: { ...grid.middle(...rooms), size: 100 }, look: kind, draw };
}

/**
 * The dusky room lies over the lit one, so that a lamp comes on with nothing new to draw.
 * @param {Grid} grid
 * @param {number} room
 * @returns {Thing}
 */
function duskThing(grid, room) {
  const transform = `translate(${-grid.w / 2} ${-grid.h / 2})`;
  const draw = () => [svg("g", { transform }, roomDrawing(grid, room, "dusk"))];
  return { name: `dusk ${room}`, layer: "dusk", spot: { ...grid.middle(room), size: 100 }, look: "", draw };
}

/**
 * Tints a whole room: that of the piece to move is the brightest, and Hubi's glows violet.
 * @param {Grid} grid
 * @param {number} room
 * @param {string} fill
 * @returns {Thing}
 */
function spotlight(grid, room, fill) {
  const box = { x: -grid.w / 2, y: -grid.h / 2, width: grid.w, height: grid.h };
  const draw = () => [svg("rect", { ...box, rx: 10, fill, "fill-opacity": 0.7 })];
  return {
    name: `spotlight ${room}`,
    layer: "spotlight",
    spot: { ...grid.middle(room), size: 100 },
    look: fill,
    draw,
  };
}

/**
 * Soft light: discs of one colour, each a little smaller than the last.
 * @param {string} fill
 * @param {number[]} radii
 * @param {number} opacity
 */
const glow = (fill, radii, opacity) => radii.map((r) => svg("circle", { r, fill, "fill-opacity": opacity }));

/**
 * What lies under a piece: a stand in its colour. The piece to move has a ring, and in a crowd a halo.
 * @param {string} piece
 * @param {Spot} spot
 * @param {"stand" | "ring" | "halo"} look
 * @returns {Thing}
 */
function standThing(piece, spot, look) {
  const fill = COLOURS[piece];
  const stand = () =>
    svg("ellipse", { cy: 42, rx: 36, ry: 11, fill, stroke: "#4a2c20", "stroke-width": 2.4 });
  const drawings = {
    stand: () => [stand()],
    halo: () => [...glow(fill, [56, 49], 0.62), svg("circle", { r: 39, fill: "#fffdf7" }), stand()],
    ring: () => [
      svg("circle", { r: 50, fill, stroke: "#4a2c20", "stroke-width": 3.2 }),
      svg("circle", { r: 41, fill: "#fffdf7" }),
    ],
  };
  return { name: `base ${piece}`, layer: "floor", spot, look, draw: drawings[look] };
}

/**
 * @param {Grid} grid
 * @param {Contents} contents
 * @param {number} room
 * @returns {Generator<Thing>}
 */
function* inRoom(grid, { residents, pieces = {}, mover, chips, hubi }, room) {
  const at = (/** @type {Place} */ place) => grid.spot(room, place);
  const here = Object.keys(pieces).filter((piece) => pieces[piece] === room);
  here.sort((a, b) => Number(b === mover) - Number(a === mover));
  const haunted = hubi?.room === room;
  const visited = haunted || here.length > 0;
  const chip = !visited && chips?.ghost.includes(room);

  if (residents) {
    const spot = at(visited ? PLACES.residentOnShelf : chip ? PLACES.residentBesideChip : PLACES.resident);
    if (visited || chip) yield pictured(`shelf ${room}`, "floor", spot, "room-shelf");
    const [animal, , asleep] = residents[room].split("-");
    yield {
      ...pictured(`resident ${room}`, "residents", spot, residents[room]),
      poke: asleep ? "snore" : animal,
    };
  }
  if (chip) yield { ...pictured(`ghost ${room}`, "chips", at(PLACES.chip), "chip-ghost"), poke: "chip" };
  if (haunted) {
    const spot = at(here.length ? PLACES.hubiHeld : PLACES.hubiAlone);
    yield { name: "aura", layer: "floor", spot, look: "", draw: () => glow("#6a2fb0", [58, 50], 0.45) };
    yield { ...pictured("hubi", "pieces", spot, hubi.symbol), poke: "giggle" };
  }
  const moverHere = here.length > 0 && here[0] === mover;
  if (haunted || moverHere) yield spotlight(grid, room, haunted ? "#a877e6" : "#fffbe6");
  const places = placesFor(grid, here.length, { mover: moverHere, hubi: haunted });
  // Last first, so that the piece to move is in front.
  for (const [seat, piece] of [...here.entries()].reverse()) {
    const moves = piece === mover;
    const spot = at(places[seat]);
    const marks = { "data-colour": piece, "data-room": room, "data-turn": moves };
    yield standThing(piece, spot, !moves ? "stand" : here.length < 3 ? "ring" : "halo");
    yield { ...pictured(`piece ${piece}`, "pieces", spot, `hubi-${piece}`), marks, poke: "squeak" };
  }
}

/**
 * @param {Grid} grid
 * @param {Contents} contents
 * @returns {Thing[]}
 */
export function thingsIn(grid, contents) {
  const walls = new Map(contents.walls.map(({ rooms, wall }) => [slotName(rooms), wall]));
  const key = (/** @type {number[]} */ rooms) => ({
    ...pictured(`key ${slotName(rooms)}`, "chips", { ...grid.middle(...rooms), size: 34 }, "chip-key"),
    poke: "chip",
  });
  const doorsteps = (/** @type {number[]} */ rooms) =>
    rooms.map((room) =>
      pictured(`stand ${room} ${slotName(rooms)}`, "floor", grid.spot(room, [52, 54, 80]), "stand-here"),
    );
  return [
    ...ROOMS.filter((room) => !contents.lit.includes(room)).map((room) => duskThing(grid, room)),
    ...SLOTS.map((rooms) => wallThing(grid, rooms, walls.get(slotName(rooms)))),
    ...(contents.doorsteps ?? []).flatMap(doorsteps),
    ...(contents.chips?.key ?? []).map(key),
    ...ROOMS.flatMap((room) => [...inRoom(grid, contents, room)]),
  ];
}
