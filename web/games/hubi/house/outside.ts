// What the outside of the house tells: Hubi asleep in the attic, the doors that wake him, the time left until
// midnight, and which landscape lies on which side.

import { art, svg } from "../../../ui/draw";
import type { Facts } from "../facts";
import { wallsOfKind } from "../facts";
import type { Grid } from "../grid";
import { RIM, WAYS } from "../grid";
import { atticWindow } from "./building";
import type { Thing } from "./things";
import { pictured } from "./things";

const INK = "#3a2220";

/** A place on the roof, so many units to the side of the gable. */
const onRoof = ({ centre, roof }: Grid, aside: number) => ({
  x: centre.x + aside + Math.sign(aside) * roof * 0.6,
  y: -RIM - roof * 0.33,
});

function attic(grid: Grid, { hubi_awake: awake }: Facts): Thing {
  const spot = atticWindow(grid);
  if (!awake) return { ...pictured("attic", "residents", spot, "ghost-asleep"), poke: "snore" };
  const draw = () => [
    svg("circle", { r: 45, fill: "#f7d494" }),
    svg("path", { d: "M0-46V46M-46 0H46", stroke: "#6f4430", "stroke-width": 7 }),
  ];
  return { name: "attic", layer: "residents", spot, look: "empty", draw, poke: "knock" };
}

/**
 * A clock that the night fills up. Its hand goes round to the bell.
 * @param gone From 0 to 1.
 */
function clock(grid: Grid, gone: number): Thing {
  const night = { r: 19, fill: "none", stroke: "#33356b", "stroke-width": 38, pathLength: 1 };
  const hand = { fill: "#f5923e", stroke: INK, "stroke-width": 2.5, transform: `rotate(${360 * gone})` };
  const draw = () => [
    svg("circle", { r: 47, fill: "#e0a030", stroke: INK, "stroke-width": 5 }),
    svg("circle", { r: 38, fill: "#fff6e3", stroke: INK, "stroke-width": 2.5 }),
    svg("circle", { ...night, "stroke-dasharray": `${gone} 1`, transform: "rotate(-90)" }),
    art("bell", -24, -82, 48),
    svg("path", { d: "M-6 0 0-37 6 0a6 6 0 0 1-12 0z", ...hand }),
  ];
  const spot = { ...onRoof(grid, -48), size: grid.roof * 0.58 };
  return { name: "clock", layer: "residents", spot, look: String(gone), draw, poke: "tap" };
}

/** One dormer for each of the level's doors: opened, found, or still hidden. */
function doors(grid: Grid, facts: Facts): Thing[] {
  const opened = wallsOfKind(facts, "open door").length;
  const found = opened + wallsOfKind(facts, "door").length;
  const size = Math.min(33, grid.roof * 0.5);
  const arch = "M-33 38V-6c0-45 66-45 66 0v44z";
  const looks = {
    open: () => [art("opening-door-open", -50, -50, 100)],
    found: () => [art("opening-door", -50, -50, 100)],
    hidden: () => [
      svg("path", {
        d: arch,
        fill: "#6d3350",
        stroke: "#e7b7b0",
        "stroke-width": 4,
        "stroke-dasharray": "9 8",
      }),
      svg("path", { d: "M-5 6a11 11 0 1 1 10 0l6 20h-22z", fill: "#e7b7b0" }),
    ],
  };
  return Array.from({ length: facts.options.level }, (_, door) => {
    const look = door < opened ? "open" : door < found ? "found" : "hidden";
    const spot = { ...onRoof(grid, 31 + door * size), size };
    return { name: `dormer ${door}`, layer: "residents", spot, look, draw: looks[look], poke: "knock" };
  });
}

/** The landscapes' emblems, in the middle of each outer wall, and as far out as the screen allows. */
function emblems({ centre, frame }: Grid): Thing[] {
  const size = 25;
  const aside = Math.min(RIM / 2, -frame.x - size / 2);
  return Object.entries(WAYS).map(([name, way]) => {
    const spot = { x: centre.x + way.x * (centre.x + aside), y: centre.y + way.y * (centre.y + 3), size };
    return { ...pictured(`land ${name}`, "residents", spot, name), poke: name };
  });
}

export function thingsOutside(grid: Grid, facts: Facts) {
  const { midnight } = facts.options;
  const time =
    midnight === null ? [] : [clock(grid, facts.sky === "midnight" ? 1 : (facts.turn - 1) / midnight)];
  return [attic(grid, facts), ...time, ...doors(grid, facts), ...emblems(grid)];
}
