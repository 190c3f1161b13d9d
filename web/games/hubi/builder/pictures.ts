// A built house as a picture: cut open, with whatever makes it unfair, or shut.

import { svg } from "lit-html";
import { art } from "../../../ui/art";
import { at } from "../../../ui/rule-pictures";
import { still } from "../../../ui/sprite";
import type { HubiBuilt, HubiStoredHouse, HubiUnfair } from "../../../wire";
import { box } from "../box";
import { residentArt } from "../facts";
import { Grid, isUpright, RIM, slotName } from "../grid";
import { atticWindow, OUTLINE, roofDrawing, TIMBER } from "../house/building";
import { houseBox, housePicture } from "../house/picture";
import { drawn, pictured, type Thing, thingsIn } from "../house/things";

const PAINTS = ["#e9b98a", "#a9cdb0", "#e7aab0", "#a9bfe6", "#c9b0e0", "#ecd88e"];

export const newGrid = () => new Grid(box().plan);

const sleepingHubi = (grid: Grid) =>
  pictured("attic", "residents", atticWindow(grid), "ghost-asleep", "snore");

/** A wall's outline, in its slot. */
function outline(grid: Grid, name: string, rooms: number[], kind: string): Thing {
  const spot = { ...grid.middle(...rooms), size: 100, turn: isUpright(rooms) ? 90 : 0 };
  const shape = svg`<rect class=${kind} x="-40" y="-10" width="80" height="20" rx="7" />`;
  return drawn(`${name} ${slotName(rooms)}`, "residents", spot, shape);
}

/** The walls that are in the way, or the door at which nobody can meet. */
const obstacles = (grid: Grid, { kind, blocked }: HubiUnfair) =>
  blocked.map((rooms) =>
    kind === "shut_door"
      ? pictured(`unfair ${slotName(rooms)}`, "signs", { ...grid.middle(...rooms), size: 90 }, "build-stuck")
      : outline(grid, "unfair", rooms, "in-the-way"),
  );

/** The team waits in its corners. In an unfair house one piece cries, and the rooms that it cannot reach are dark. */
export function furnished(grid: Grid, { walls, players }: HubiBuilt, unfair: HubiUnfair | null) {
  const pieces = Object.fromEntries(players.map((piece) => [piece, grid.plan.corners[piece]]));
  if (unfair) pieces[unfair.piece] = unfair.room;
  const residents = box().residents.map(residentArt);
  const things = thingsIn(grid, { walls, pieces, residents, lit: unfair?.reached }).map((thing) => {
    const [kind, name] = thing.id.split(" ");
    if (kind === "slot") return outline(grid, kind, name.split("-").map(Number), "gap");
    // The walls are what matters here.
    if (kind === "resident") return { ...thing, size: Math.min(thing.size, 42) };
    const cries = kind === "piece" && name === unfair?.piece;
    return cries ? { ...thing, look: [...thing.look, "build-sad"], kind: "cries" } : thing;
  });
  return [...things, sleepingHubi(grid), ...(unfair ? obstacles(grid, unfair) : [])];
}

export function openHouse({ walls }: HubiBuilt) {
  const grid = newGrid();
  return housePicture(grid, [...thingsIn(grid, { walls }), sleepingHubi(grid)]);
}

/** Its front, with the curtains drawn. The paint tells one house from another, and nothing about its walls. */
export function shutHouse({ made, walls }: HubiStoredHouse) {
  const grid = newGrid();
  const { width, height, h } = grid;
  const doors = walls.filter(({ wall }) => wall === "door").length;
  const windows = grid.rooms
    .map((room) => grid.middle(room))
    .filter(({ x, y }) => y < height - h || Math.abs(x - width / 2) > grid.w)
    .map(({ x, y }) => at("build-window", x, y - 2, 84));
  const floors = `m0 ${h}h${width}h${-width}`.repeat(grid.plan.side - 1);
  const front = svg`
    ${roofDrawing(grid)}
    <rect x=${-RIM} y=${-RIM} width=${width + 2 * RIM} height=${height + 2 * RIM} rx="4"
      fill=${PAINTS[Math.floor(made) % PAINTS.length]} stroke=${OUTLINE} stroke-width="3" />
    <g fill="none" stroke=${TIMBER}>
      <path d=${floors} stroke-width="7" opacity="0.55" />
      <rect x="-3" y="-3" width=${width + 6} height=${height + 6} stroke-width="11" />
    </g>
    ${windows} ${art("build-porch", width / 2 - 80, height - 104, 160, 112)}
    ${at(`icon-level-${doors}`, width / 2, height - 42, 76)}`;
  return still(houseBox(grid), [sleepingHubi(grid)], front);
}
