// Everything in the house that can change, and where it stands: dusk, walls, chips, residents, pieces and Hubi.

import { nothing, svg } from "lit-html";
import { art } from "../../../ui/art";
import type { Spot, Sprite } from "../../../ui/sprite";
import { wallArt } from "../facts";
import { type Grid, isUpright, type Place, slotName } from "../grid";
import { frameDrawing } from "./building";
import { roomDrawing } from "./rooms";

/** From back to front. */
const LAYERS = [
  "dusk",
  "floor",
  "walls",
  "frame",
  "residents",
  "chips",
  "pieces",
  "mover",
  "signs",
  "hand",
  "targets",
] as const;

/** Its id is like "piece red", "resident 5", "wall 1-2", "key 1-2", "ghost 5", "dusk 5" or "hubi". */
export type Thing = Sprite & { layer: (typeof LAYERS)[number] };

/** What a house holds. Whatever is left out is not drawn. */
export interface Contents {
  walls?: { rooms: number[]; wall: string }[];
  /** The rooms whose lamps are on. Without it, all are. */
  lit?: number[];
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

const WALLS_WITH_AN_OPENING = ["mouse", "rabbit", "door", "door-open"];

// The places in a room keep clear of each other's faces, and of the openings in the middle of each wall.
const PLACES = {
  resident: [50, 52, 56],
  residentBesideChip: [31, 32, 47],
  chip: [66, 66, 44],
  hubiAlone: [57, 55, 74],
  hubiHeld: [62, 42, 70],
} satisfies Record<string, Place>;

/** Where a resident sits while it has visitors. */
export const SHELF: Place = [23, 22, 38];

/** By the number of pieces in the room. The piece to move comes first, and is the largest. */
// biome-ignore format: one row for each number of pieces
const STANDING = {
  withMover: [
    [[58, 57, 70]],
    [[68, 39, 58], [30, 70, 53]],
    [[70, 33, 55], [27, 71, 48], [72, 75, 46]],
    [[52, 47, 54], [23, 75, 43], [78, 24, 43], [77, 75, 43]],
  ],
  waiting: [
    [[58, 58, 54]],
    [[31, 68, 51], [70, 40, 51]],
    [[71, 29, 47], [27, 71, 47], [72, 73, 47]],
    [[50, 48, 43], [23, 75, 43], [78, 24, 43], [77, 75, 43]],
  ],
  withHubi: [[27, 71, 52], [76, 76, 46], [51, 80, 38], [82, 20, 38]],
} satisfies Record<string, Place[] | Place[][]>;

/** A thing that is one symbol. With the name of a sound, it is a toy. */
export const pictured = (
  id: string,
  layer: Thing["layer"],
  spot: Spot,
  symbol: string,
  poke?: string,
): Thing => ({
  id,
  layer,
  ...spot,
  look: [symbol],
  attributes: { "data-poke": poke },
});

/** A thing that is drawn 100 units wide, about its middle. */
export const drawn = (
  id: string,
  layer: Thing["layer"],
  spot: Spot,
  shapes: unknown,
  poke?: string,
): Thing => ({
  ...pictured(id, layer, spot, "", poke),
  look: [svg`<g transform="translate(50 50)">${shapes}</g>`],
});

/** @param wall None while nobody has tried it. */
function wallThing(grid: Grid, rooms: number[], wall?: string) {
  const kind = wall ? wallArt(wall) : "unknown";
  const [length, turn] = isUpright(rooms) ? [grid.h, 90] : [grid.w, 0];
  const shapes = svg`
    <g transform="rotate(${turn})">${art(`wall-${kind}`, -length / 2, -15, length, 30)}</g>
    ${WALLS_WITH_AN_OPENING.includes(kind) ? art(`opening-${kind}`, -17.5, -17.5, 35) : nothing}`;
  const id = `${wall ? "wall" : "slot"} ${slotName(rooms)}`;
  return drawn(id, "walls", { ...grid.middle(...rooms), size: 100 }, shapes);
}

/** Covers a room. `shapes` begin at its top left corner. */
function overRoom(grid: Grid, name: string, room: number, shapes: unknown) {
  const moved = svg`<g transform="translate(${-grid.w / 2} ${-grid.h / 2})">${shapes}</g>`;
  return drawn(`${name} ${room}`, "dusk", { ...grid.middle(room), size: 100 }, moved);
}

/** The dusky room lies over the lit one, so that a lamp comes on with nothing new to draw. */
export const dusk = (grid: Grid, room: number) =>
  overRoom(grid, "dusk", room, roomDrawing(grid, room, "dusk"));

/** Tints a whole room: that of the piece to move is the brightest, and Hubi's glows violet. */
function spotlight(grid: Grid, room: number, fill: string) {
  const tint = svg`<rect width=${grid.w} height=${grid.h} rx="10" fill=${fill} fill-opacity="0.7" />`;
  return overRoom(grid, "spotlight", room, tint);
}

/** A piece has a stand in its colour, and the piece to move a ring. */
function pieceThing(piece: string, room: number, spot: Spot, moves: boolean): Thing {
  const base = moves
    ? svg`<circle cx="50" cy="50" r="50" stroke-width="3.2" /><circle cx="50" cy="50" r="41" fill="var(--paper)" stroke="none" />`
    : svg`<ellipse cx="50" cy="92" rx="36" ry="11" stroke-width="2.4" />`;
  return {
    id: `piece ${piece}`,
    layer: moves ? "mover" : "pieces",
    ...spot,
    look: [svg`<g fill="var(--${piece})" stroke="var(--ink)">${base}</g>`, `hubi-${piece}`],
    kind: moves ? "bounces" : "",
    attributes: { "data-colour": piece, "data-room": room, "data-turn": moves, "data-poke": "squeak" },
  };
}

function* inRoom(grid: Grid, { residents, pieces = {}, mover, chips, hubi }: Contents, room: number) {
  const at = (place: Place) => grid.spot(room, place);
  const here = Object.keys(pieces).filter((piece) => pieces[piece] === room);
  here.sort((a, b) => Number(b === mover) - Number(a === mover));
  const haunted = hubi?.room === room;
  const moverHere = here.length > 0 && here[0] === mover;
  const visited = haunted || here.length > 0;
  const chip = !visited && chips?.ghost.includes(room);

  if (haunted || moverHere) yield spotlight(grid, room, haunted ? "#a877e6" : "#fffbe6");
  if (residents) {
    const spot = at(visited ? SHELF : chip ? PLACES.residentBesideChip : PLACES.resident);
    const [animal, , asleep] = residents[room].split("-");
    if (visited) yield pictured(`shelf ${room}`, "floor", spot, "room-shelf");
    yield pictured(`resident ${room}`, "residents", spot, residents[room], asleep ? "snore" : animal);
  }
  if (chip) yield pictured(`ghost ${room}`, "chips", at(PLACES.chip), "chip-ghost", "chip");
  if (haunted) {
    const spot = at(here.length ? PLACES.hubiHeld : PLACES.hubiAlone);
    const aura = [58, 50].map((r) => svg`<circle r=${r} fill="#6a2fb0" fill-opacity="0.45" />`);
    yield drawn("aura", "floor", spot, aura);
    yield { ...pictured("hubi", "chips", spot, hubi.symbol, "giggle"), kind: "floats" };
  }
  const places = haunted ? STANDING.withHubi : STANDING[moverHere ? "withMover" : "waiting"][here.length - 1];
  yield* here.map((piece, n) => pieceThing(piece, room, at(places[n]), piece === mover));
}

/** All of the house but its lit rooms and its roof, which are `houseGround`. */
export function thingsIn(grid: Grid, contents: Contents): Thing[] {
  const { walls = [], lit = grid.rooms, doorsteps = [], chips } = contents;
  const known = new Map(walls.map(({ rooms, wall }) => [slotName(rooms), wall]));
  const key = (rooms: number[]) =>
    pictured(`key ${slotName(rooms)}`, "chips", { ...grid.middle(...rooms), size: 34 }, "chip-key", "chip");
  const doorstep = (rooms: number[]) =>
    rooms.map((room) =>
      pictured(`stand ${room} ${slotName(rooms)}`, "floor", grid.spot(room, [52, 54, 80]), "stand-here"),
    );
  return [
    ...grid.rooms.filter((room) => !lit.includes(room)).map((room) => dusk(grid, room)),
    ...grid.plan.slots.map((rooms) => wallThing(grid, rooms, known.get(slotName(rooms)))),
    drawn("frame", "frame", { x: 0, y: 0, size: 100 }, frameDrawing(grid)),
    ...doorsteps.flatMap(doorstep),
    ...(chips?.key ?? []).map(key),
    ...grid.rooms.flatMap((room) => [...inRoom(grid, contents, room)]),
  ];
}

/** Things as a scene takes them, from back to front. */
export const stacked = (things: Thing[]): Sprite[] =>
  LAYERS.flatMap((layer) => things.filter((thing) => thing.layer === layer)).map((thing) => ({
    ...thing,
    attributes: { "data-figure": thing.id, ...thing.attributes },
  }));
