// The last page: the whole house with all its walls, and the trail of where Hubi hid.

import type { Stage } from "../../../types";
import { art, set, svg } from "../../../ui/draw";
import type { HubiUpdate } from "../../../wire";
import { factsOf, revealed } from "../facts";
import type { Point } from "../grid";
import { atticWindow } from "../house/building";
import { housePicture } from "../house/picture";
import { dressed, eveningOf, posed } from "./cast";
import { pageAt } from "./moments";

const HOUSE = { x: 0, y: -14, size: 372 };
/** Where the friends stand on the lawn, from back to front. */
const LAWN = [
  { x: -162, y: 156, size: 76 },
  { x: 162, y: 156, size: 76 },
  { x: -108, y: 172, size: 64 },
  { x: 108, y: 172, size: 64 },
];
/** Milliseconds for one of his hops, and the most for all of them. */
const HOP = { each: 750, all: 6000 };

/** A row of dots between two hiding places. However often he floats to and fro, they fall on the same spots. */
function dotted(from: Point, to: Point) {
  const dots = [0.36, 0.5, 0.64].map((share) =>
    svg("circle", { cx: from.x + (to.x - from.x) * share, cy: from.y + (to.y - from.y) * share, r: 5.5 }),
  );
  return svg("g", { "data-trail": true, fill: "#6b3fb0", stroke: "#fffdf7", "stroke-width": 2.5 }, dots);
}

/** @param update That of a finished game. */
export async function showTrail(stage: Stage, update: HubiUpdate) {
  const { friends, costume } = eveningOf(update);
  const trail = update.reveal?.trail ?? [];
  const { page, puppets } = pageAt(stage, "lawn", "trail");
  const { walls } = revealed(factsOf(update), update.reveal);
  // Lamps burn only where the voice says to look: on his trail or, if he never woke, at the doors.
  const doors = walls.filter(({ wall }) => wall.endsWith("door")).flatMap(({ rooms }) => rooms);
  const lit = [...new Set(trail.length ? trail : doors)];
  const { drawing, grid } = housePicture({ walls, lit, residents: update.view.residents });
  // His rooms are left to the trail.
  for (const room of trail) drawing.querySelector(`[data-figure="resident ${room}"]`)?.remove();
  const attic = atticWindow(grid);
  drawing.append(svg("circle", { cx: attic.x, cy: attic.y, r: attic.size * 0.45, fill: "#f7d494" }));
  set(drawing, { width: 100, height: 100, overflow: "visible" });
  page.add({ ...HOUSE, look: [drawing] });
  const watching = friends.map((piece, n) =>
    page.add(
      { ...LAWN[n], look: posed(piece, { arms: "pointing" }), mirrored: LAWN[n].x > 0 },
      { poke: "squeak" },
    ),
  );

  const frame = drawing.viewBox.baseVal;
  const scale = HOUSE.size / Math.max(frame.width, frame.height);
  /** From the house's units to the page's. */
  const onPage = ({ x, y }: Point) => ({
    x: HOUSE.x + (x - frame.x - frame.width / 2) * scale,
    y: HOUSE.y + (y - frame.y - frame.height / 2) * scale,
  });
  const [first, ...later] = trail.map((room) => grid.middle(room));
  const hubi = page.add(
    first
      ? { ...onPage(first), size: 74, look: dressed("ghost-glad", costume) }
      : { ...onPage(attic), size: attic.size * scale, look: ["ghost-asleep"] },
    { floats: true, poke: first ? "giggle" : "snore" },
  );

  const line = ["hubi.story.trail.none", "hubi.story.trail.short"][trail.length] ?? "hubi.story.trail";
  await puppets.turnPage(stage.overlay, 600);
  const told = stage.say([line]);
  await stage.pause(700);
  let from = first;
  for (const to of later) {
    drawing.append(art("chip-ghost", from.x - 27, from.y - 27, 54));
    const duration = Math.min(HOP.each, HOP.all / later.length);
    puppets.sound("chip");
    await Promise.all([puppets.move(hubi, onPage(to), duration * 0.8), stage.pause(duration * 0.8)]);
    drawing.append(dotted(from, to));
    await stage.pause(duration * 0.2);
    from = to;
  }
  await Promise.all([
    told,
    ...watching.map((friend, n) => puppets.hop(friend, 2, n * 110)),
    stage.pause(1500),
  ]);
}
