// The house as one still picture that needs no style sheet: for the story, the album, the compass and paper.

import { svg } from "../../../ui/draw";
import houseArt from "../art/house.svg?url";
import roomsArt from "../art/rooms.svg?url";
import wallsArt from "../art/walls.svg?url";
import { residentArt } from "../facts";
import { Grid, RIM, ROOMS } from "../grid";
import { frameDrawing, roofDrawing } from "./building";
import { roomDrawing } from "./rooms";
import type { Contents } from "./things";
import { LAYERS, thingsIn } from "./things";

/** The sprite files that the house is drawn from, besides the figures. */
export const HOUSE_SPRITES = [houseArt, wallsArt, roomsArt];

/** The rooms by lamplight. */
export const litRooms = (grid: Grid, rooms: number[]) =>
  rooms.map((room) => {
    const { x, y } = grid.box(room);
    return svg("g", { transform: `translate(${x} ${y})` }, roomDrawing(grid, room, "lamplight"));
  });

/**
 * More can be appended to the drawing, at the places that the grid gives.
 * @param contents Unless `lit` says otherwise, every lamp is on. `hubi` is his room, and `residents` are named as in a view.
 */
export function housePicture({
  walls = [],
  lit = ROOMS,
  hubi = null,
  roof = true,
  residents,
  ...more
}: Partial<Omit<Contents, "hubi" | "residents">> & {
  residents?: string[];
  hubi?: number | null;
  roof?: boolean;
}) {
  const grid = new Grid();
  const things = thingsIn(grid, {
    ...more,
    walls,
    lit,
    residents: residents?.map(residentArt),
    hubi: hubi === null ? null : { room: hubi, symbol: "ghost" },
  });
  const layers = LAYERS.map((layer) => [
    layer === "residents" && frameDrawing(grid),
    ...things
      .filter((thing) => thing.layer === layer)
      .map(({ name, spot: { x, y, size }, draw, marks }) =>
        svg(
          "g",
          { transform: `translate(${x} ${y}) scale(${size / 100})`, "data-figure": name, ...marks },
          draw(),
        ),
      ),
  ]);
  const margin = RIM + 9;
  const top = margin + (roof ? grid.roof - 6 : 0);
  const viewBox = `${-margin} ${-top} ${grid.width + 2 * margin} ${grid.height + margin + top}`;
  const drawing = svg(
    "svg",
    { viewBox, "aria-hidden": true },
    roof && roofDrawing(grid),
    litRooms(grid, lit),
    ...layers,
  );
  return { drawing, grid };
}
