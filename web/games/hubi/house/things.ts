// Everything in the house that can change, and where it stands: dusk, walls, chips, residents, pieces and Hubi.

import { art, svg } from "../../../ui/draw";
import { wallArt } from "../facts";
import type { Grid, Place, Spot } from "../grid";
import { between, isUpright, ROOMS, SLOTS, slotName } from "../grid";
import { roomDrawing } from "./rooms";

/** From back to front. The outer wall and the posts lie between "walls" and "residents". */
export const LAYERS = [
  "dusk",
  "spotlight",
  "floor",
  "walls",
  "residents",
  "chips",
  "pieces",
  "signs",
] as const;

export interface Thing {
  /** Like "piece red", "resident 5", "wall 1-2", "key 1-2", "ghost 5", "dusk 5" or "hubi". */
  name: string;
  layer: (typeof LAYERS)[number];
  spot: Spot;
  /** It is drawn anew only when this changes. */
  look: string;
  /** 100 units wide, about its middle. */
  draw: () => SVGElement[];
  /** Attributes, for the style sheet. */
  marks?: Record<string, string | number | boolean>;
  /** The sound that it makes when it is poked. */
  poke?: string;
}

/** What a house holds. Whatever is left out is not drawn. */
export interface Contents {
  walls: { rooms: number[]; wall: string }[];
  /** The rooms whose lamps are on. */
  lit: number[];
  /** Each room's symbol. */
  residents?: string[];
  pieces?: Record<string, number>;
  /** The piece whose turn it is. */
  mover?: string | null;
  chips?: { key: number[][]; ghost: number[] };
  hubi?: { room: number; symbol: string } | null;
  /** The doors that show where to stand. */
  doorsteps?: number[][];
}

export const COLOURS: Record<string, string> = {
  red: "#e2503f",
  yellow: "#ffcf3f",
  green: "#45a56b",
  blue: "#3f86d8",
};
const WALLS_WITH_AN_OPENING = ["mouse", "rabbit", "door", "door-open"];

// The places in a room keep clear of each other's faces, and of the openings in the middle of each wall.
const PLACES: Record<string, Place> = {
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
/** The piece to move stands in the middle: alone, with one other, and with more. */
const MIDDLE: Place[] = [
  [54, 52, 72],
  [58, 46, 62],
  [50, 49, 58],
];
/** One or two pieces that wait. They are smaller than the piece to move can ever be. */
// biome-ignore format: one row for each number of pieces
const WAITING = (([
  [[52, 52, 51]],
  [[35, 65, 47], [66, 37, 47]],
]) as Place[][]);
const MOVER_WITH_HUBI: Place = [29, 69, 55];

/** A place for each piece in a room. The piece to move comes first. */
function placesFor(
  { scale }: Grid,
  count: number,
  { mover, hubi }: { mover: boolean; hubi: boolean },
): Place[] {
  // In a corner a piece is 40 pixels high, or more on a large screen.
  const size = between(39, 40 / scale, 46);
  const corners = CORNERS.map(([x, y]) => [x, y, size] as Place);
  if (hubi) return [mover ? MOVER_WITH_HUBI : corners[0], corners[2]];
  if (mover) return [MIDDLE[Math.min(count, MIDDLE.length) - 1], ...corners];
  return WAITING[count - 1] ?? [[50, 48, size], ...corners];
}

/** A thing that is one symbol. */
export const pictured = (name: string, layer: Thing["layer"], spot: Spot, symbol: string): Thing => ({
  name,
  layer,
  spot,
  look: symbol,
  draw: () => [art(symbol, -50, -50, 100)],
});

/** @param wall None while nobody has tried it. */
function wallThing(grid: Grid, rooms: number[], wall?: string): Thing {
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

/** The dusky room lies over the lit one, so that a lamp comes on with nothing new to draw. */
function duskThing(grid: Grid, room: number): Thing {
  const transform = `translate(${-grid.w / 2} ${-grid.h / 2})`;
  const draw = () => [svg("g", { transform }, roomDrawing(grid, room, "dusk"))];
  return { name: `dusk ${room}`, layer: "dusk", spot: { ...grid.middle(room), size: 100 }, look: "", draw };
}

/** Tints a whole room: that of the piece to move is the brightest, and Hubi's glows violet. */
function spotlight(grid: Grid, room: number, fill: string): Thing {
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

/** Soft light: discs of one colour, each a little smaller than the last. */
const glow = (fill: string, radii: number[], opacity: number) =>
  radii.map((r) => svg("circle", { r, fill, "fill-opacity": opacity }));

/** What lies under a piece: a stand in its colour. The piece to move has a ring, and in a crowd a halo. */
function standThing(piece: string, spot: Spot, look: "stand" | "ring" | "halo"): Thing {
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

function* inRoom(
  grid: Grid,
  { residents, pieces = {}, mover, chips, hubi }: Contents,
  room: number,
): Generator<Thing> {
  const at = (place: Place) => grid.spot(room, place);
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

export function thingsIn(grid: Grid, contents: Contents): Thing[] {
  const walls = new Map(contents.walls.map(({ rooms, wall }) => [slotName(rooms), wall]));
  const key = (rooms: number[]) => ({
    ...pictured(`key ${slotName(rooms)}`, "chips", { ...grid.middle(...rooms), size: 34 }, "chip-key"),
    poke: "chip",
  });
  const doorsteps = (rooms: number[]) =>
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
