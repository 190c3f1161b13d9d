// The house as a whole: for the board, the story, the builder, the compass and paper.

import { nothing, svg } from "lit-html";
import { type Box, still } from "../../../ui/sprite";
import houseArt from "../art/house.svg?url";
import roomsArt from "../art/rooms.svg?url";
import wallsArt from "../art/walls.svg?url";
import { type Grid, RIM } from "../grid";
import { roofDrawing } from "./building";
import { roomDrawing } from "./rooms";
import { stacked, type Thing } from "./things";

/** The sprite files that the house is drawn from, besides the figures. */
export const HOUSE_SPRITES = [houseArt, wallsArt, roomsArt];

/** What lies behind all things: the roof, and each room by lamplight. */
export function houseGround(grid: Grid, { roof = true } = {}) {
  const rooms = grid.rooms.map((room) => {
    const { x, y } = grid.box(room);
    return svg`<g transform="translate(${x} ${y})">${roomDrawing(grid, room, "lamplight")}</g>`;
  });
  return [roof ? roofDrawing(grid) : nothing, ...rooms];
}

/** The house with a narrow margin. */
export function houseBox(grid: Grid, { roof = true } = {}): Box {
  const margin = RIM + 9;
  const top = margin + (roof ? grid.roof - 6 : 0);
  return { x: -margin, y: -top, width: grid.width + 2 * margin, height: grid.height + margin + top };
}

/** One still drawing. */
export const housePicture = (grid: Grid, things: Thing[], how: { roof?: boolean } = {}) =>
  still(houseBox(grid, how), stacked(things), houseGround(grid, how));
