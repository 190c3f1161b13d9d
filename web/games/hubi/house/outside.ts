// What the outside of the house tells: whether Hubi sleeps, the doors that wake him, the time left until midnight,
// and which landscape lies on which side.

import { svg } from "lit-html";
import { art } from "../../../ui/art";
import { type Facts, wallArt, wallsOfKind } from "../facts";
import { type Grid, RIM, WAYS } from "../grid";
import { atticWindow, OUTLINE, TIMBER } from "./building";
import { drawn, pictured } from "./things";

/** A place on the roof, so many units to the side of the gable. */
const onRoof = ({ centre, roof }: Grid, aside: number) => ({
  x: centre.x + aside + Math.sign(aside) * roof * 0.6,
  y: -RIM - roof * 0.33,
});

/** The attic's lamp comes on when Hubi wakes. He is not seen there, since he sleeps behind a magic door. */
export function attic(grid: Grid, awake: boolean) {
  const pane = svg`
    <circle r="45" fill=${awake ? "#f7d494" : "var(--night-soft)"} />
    <path d="M0-46V46M-46 0H46" stroke=${TIMBER} stroke-width="7" />`;
  return drawn("attic", "residents", atticWindow(grid), pane, "knock");
}

/**
 * A clock that the night fills up. Its hand goes round to the bell.
 * @param gone From 0 to 1.
 */
function clock(grid: Grid, gone: number) {
  const face = svg`
    <circle r="47" fill="#e0a030" stroke=${OUTLINE} stroke-width="5" />
    <circle r="38" fill="var(--cream)" stroke=${OUTLINE} stroke-width="2.5" />
    <circle r="19" fill="none" stroke="var(--night)" stroke-width="38" pathLength="1" stroke-dasharray="${gone} 1" transform="rotate(-90)" />
    ${art("bell", -24, -82, 48)}
    <path d="M-6 0 0-37 6 0a6 6 0 0 1-12 0z" fill="var(--orange)" stroke=${OUTLINE} stroke-width="2.5" transform="rotate(${360 * gone})" />`;
  return drawn("clock", "residents", { ...onRoof(grid, -48), size: grid.roof * 0.58 }, face, "tap");
}

const HIDDEN_DOOR = svg`
  <path d="M-33 38V-6c0-45 66-45 66 0v44z" fill="#6d3350" stroke="#e7b7b0" stroke-width="4" stroke-dasharray="9 8" />
  <path d="M-5 6a11 11 0 1 1 10 0l6 20h-22z" fill="#e7b7b0" />`;

/** One dormer for each of the level's doors: opened, found, or still hidden. */
function dormers(grid: Grid, facts: Facts) {
  const seen = [...wallsOfKind(facts, "open door"), ...wallsOfKind(facts, "door")];
  const size = Math.min(33, grid.roof * 0.5);
  return Array.from({ length: facts.options.level }, (_, n) => {
    const door = seen[n] ? art(`opening-${wallArt(seen[n].wall)}`, -50, -50, 100) : HIDDEN_DOOR;
    return drawn(`dormer ${n}`, "residents", { ...onRoof(grid, 31 + n * size), size }, door, "knock");
  });
}

/** The landscapes' emblems, in the middle of each outer wall, and as far out as the screen allows. */
function emblems({ centre, frame }: Grid) {
  const size = 25;
  const aside = Math.min(RIM / 2, -frame.x - size / 2);
  return Object.entries(WAYS).map(([name, way]) => {
    const spot = { x: centre.x + way.x * (centre.x + aside), y: centre.y + way.y * (centre.y + 3), size };
    return pictured(`land ${name}`, "residents", spot, name, name);
  });
}

export function thingsOutside(grid: Grid, facts: Facts) {
  const { midnight } = facts.options;
  const time =
    midnight === null ? [] : [clock(grid, facts.sky === "midnight" ? 1 : (facts.turn - 1) / midnight)];
  return [attic(grid, facts.hubi_awake), ...time, ...dormers(grid, facts), ...emblems(grid)];
}
