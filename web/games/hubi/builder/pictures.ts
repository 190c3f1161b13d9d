// A built house as a picture: cut open, with whatever makes it unfair, or shut.

import type { Refusal } from "../../../types";
import { art, svg } from "../../../ui/draw";
import { Grid, RIM, ROOMS, SLOTS } from "../grid";
import { atticWindow, roofDrawing } from "../house/building";
import { housePicture } from "../house/picture";
import type { House } from "./houses";
import { levelOf } from "./houses";

const PAINTS = ["#e9b98a", "#a9cdb0", "#e7aab0", "#a9bfe6", "#c9b0e0", "#ecd88e"];

/** @param how With `corners`, the team stands in them. */
export function openHouse(
  house: House,
  {
    roof = true,
    corners,
    problem,
  }: { roof?: boolean; corners?: Record<string, number>; problem?: Refusal | null } = {},
) {
  const { piece, room, slot } = (problem?.values ?? {}) as { piece?: string; room?: number; slot?: number };
  const walls = SLOTS.flatMap((rooms, at) => {
    const wall = house.walls[at];
    return wall ? { rooms, wall } : [];
  });
  const standing = corners ? house.players.filter((it) => it !== piece).map((it) => [it, corners[it]]) : [];
  const dark = slot === undefined ? [room] : SLOTS[slot];
  const lit = ROOMS.filter((it) => !dark.includes(it));
  const { drawing, grid } = housePicture({ walls, roof, lit, pieces: Object.fromEntries(standing) });
  if (slot !== undefined) {
    const { x, y } = grid.middle(...SLOTS[slot]);
    drawing.append(svg("g", { "data-unfair": `slot ${slot}` }, art("build-stuck", x - 50, y - 58, 100)));
  } else if (room !== undefined) {
    const { x, y } = grid.middle(room);
    const sad = [`hubi-${piece}`, "build-sad"].map((symbol) => art(symbol, x - 38, y - 34, 76));
    drawing.append(svg("g", { "data-unfair": `${piece} ${room}` }, sad));
  }
  return { drawing, grid };
}

/** Its front, with the curtains drawn. The paint tells one house from another, and nothing about its walls. */
export function shutHouse(house: House) {
  const grid = new Grid();
  const { width, height, roof } = grid;
  const paint = PAINTS[Math.floor(house.made) % PAINTS.length];
  const front = { x: -RIM, y: -RIM, width: width + 2 * RIM, height: height + 2 * RIM, rx: 4 };
  const behindTheDoor = [13, 14];
  const windows = ROOMS.filter((room) => !behindTheDoor.includes(room)).map((room) => {
    const { x, y } = grid.middle(room);
    return art("build-window", x - 42, y - 44, 84);
  });
  const [attic, margin] = [atticWindow(grid), RIM + 9];
  return svg(
    "svg",
    {
      viewBox: `${-margin} ${-margin - roof} ${width + 2 * margin} ${height + 2 * margin + roof}`,
      "aria-hidden": true,
    },
    roofDrawing(grid),
    art("ghost-asleep", attic.x - attic.size / 2, attic.y - attic.size / 2, attic.size),
    svg("rect", { ...front, fill: paint, stroke: "#3a2220", "stroke-width": 3 }),
    svg("path", {
      d: `M0 100h${width}M0 200h${width}M0 300h${width}`,
      stroke: "#6f4430",
      "stroke-width": 7,
      opacity: 0.55,
    }),
    svg("rect", {
      x: -3,
      y: -3,
      width: width + 6,
      height: height + 6,
      fill: "none",
      stroke: "#6f4430",
      "stroke-width": 11,
    }),
    windows,
    art("build-porch", width / 2 - 80, height - 104, 160, 112),
    art(`icon-level-${Math.min(3, levelOf(house))}`, width / 2 - 38, height - 80, 76),
  );
}
