// The whole house with all its walls, and the trail of where Hubi hid. After the feast it is one tap away.

import { html, svg } from "lit-html";
import { Layer } from "../../../table/layer";
import { hop } from "../../../table/moves";
import { StoryPage, toy } from "../../../table/story-page";
import type { Stage } from "../../../types";
import { iconButton } from "../../../ui/buttons";
import { flattened } from "../../../ui/sprite";
import type { HubiUpdate } from "../../../wire";
import { factsOf, residentArt, revealed } from "../facts";
import { Grid, type Point } from "../grid";
import { attic } from "../house/outside";
import { houseBox, houseGround } from "../house/picture";
import { drawn, pictured, stacked, type Thing, thingsIn } from "../house/things";
import { CHEERING, dressed, eveningOf, posed } from "./cast";

const HOUSE = { x: 0, y: -12, size: 386 };
/** Where the friends stand on the lawn, from back to front. */
const LAWN = [
  { x: -170, y: 166, size: 62 },
  { x: 170, y: 166, size: 62 },
  { x: -126, y: 180, size: 46 },
  { x: 126, y: 180, size: 46 },
];
/** Milliseconds for one of his hops, and the most for all of them. */
const HOP = { each: 750, all: 6000 };
/** So many of his last hops are drawn. Of the earlier ones only the chips stay, or a long chase would be a tangle. */
const ARROWS = 5;

/** It bends to its right, so that the way back lies beside it. */
function arrow(from: Point, to: Point, age: number) {
  const far = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const d = `M24 12Q${far / 2} 26 ${far - 28} 13m-14-6 14 6-7 13`;
  const shapes = svg`<g data-trail transform="rotate(${angle})" opacity=${1 - age * 0.12} fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d=${d} stroke="var(--paper)" stroke-width="13" /><path d=${d} stroke="var(--violet)" stroke-width="7" />
  </g>`;
  return drawn(`arrow ${age}`, "signs", { ...from, size: 100 }, shapes);
}

/** A chip in each room that he has left, and arrows for his last hops. */
function marks(grid: Grid, trail: number[]): Thing[] {
  const left = [...new Set(trail)].filter((room) => room !== trail.at(-1));
  const last = trail.slice(-ARROWS - 1).map((room) => grid.middle(room));
  return [
    ...left.map((room) => pictured(`hid ${room}`, "chips", { ...grid.middle(room), size: 50 }, "chip-ghost")),
    ...last.slice(1).map((to, n) => arrow(last[n], to, last.length - 2 - n)),
  ];
}

async function showTrail(stage: Stage, update: HubiUpdate, layer: Layer, closed: AbortSignal) {
  const { friends, costume } = eveningOf(update);
  const trail = update.reveal?.trail ?? [];
  const { walls, plan, residents } = revealed(factsOf(update), update.reveal);
  const grid = new Grid(plan);
  // Lamps burn only where the voice says to look: on his trail or, if he never woke, at the doors.
  const doors = walls.filter(({ wall }) => wall.endsWith("door")).flatMap(({ rooms }) => rooms);
  const things = thingsIn(grid, {
    walls,
    lit: trail.length ? trail : doors,
    residents: residents.map(residentArt),
  })
    // His rooms are left to the trail.
    .filter(({ id }) => !trail.some((room) => id === `resident ${room}`));
  const box = houseBox(grid);
  const look = (places: number) => {
    const all = [...things, attic(grid, trail.length > 0), ...marks(grid, trail.slice(0, places))];
    return [
      svg`<svg width="100" height="100" viewBox="${box.x} ${box.y} ${box.width} ${box.height}">${houseGround(grid)}${flattened(stacked(all))}</svg>`,
    ];
  };
  const onPage = (room: number) => {
    const { x, y } = grid.middle(room);
    const scale = HOUSE.size / box.height;
    return {
      x: HOUSE.x + (x - box.x - box.width / 2) * scale,
      y: HOUSE.y + (y - box.y - box.height / 2) * scale,
    };
  };

  const page = new StoryPage(stage, "place-lawn");
  const house = page.add({ ...HOUSE, look: look(0) });
  const watching = friends.map((piece, n) =>
    page.add(
      toy({ ...LAWN[n], look: posed(piece, { arms: "pointing" }), mirrored: LAWN[n].x > 0 }, "squeak"),
    ),
  );
  const hubi =
    trail.length > 0 &&
    page.add(
      toy({ ...onPage(trail[0]), size: 70, look: dressed("ghost-glad", costume), kind: "floats" }, "giggle"),
    );
  await page.turn(layer);
  if (closed.aborted) return;
  stage.reply([["hubi.story.trail.none", "hubi.story.trail.short"][trail.length] ?? "hubi.story.trail"]);
  await stage.pause(700);
  const duration = Math.min(HOP.each, HOP.all / trail.length);
  for (let n = 1; hubi && n < trail.length; n++) {
    if (closed.aborted) return;
    stage.effect("chip");
    page.change(house, { look: look(n + 1) });
    await Promise.all([page.move(hubi, onPage(trail[n]), duration * 0.8), stage.pause(duration)]);
  }
  for (const [n, friend] of watching.entries()) page.change(friend, { look: posed(friends[n], CHEERING) });
  await Promise.all(watching.map(({ id }, n) => hop(stage, id, 2, n * 110)));
}

/** Lays a button over the last picture, which turns to the trail and back. */
export function offerTrail(stage: Stage, update: HubiUpdate) {
  const layer = new Layer();
  let open: AbortController | null = null;
  function turn() {
    open?.abort();
    open = open ? null : new AbortController();
    if (open) return showTrail(stage, update, layer, open.signal);
    stage.cut();
    layer.show();
  }
  const [feast, map] = [`treat-${update.decoration.treat}`, "icon-map"];
  stage.overlay.add(
    () => html`${layer.view()}
      <div class="hubi-turn-page">
        ${open ? iconButton("hubi.story.to_feast", feast, turn) : iconButton("hubi.story.to_trail", map, turn)}
      </div>`,
  );
}
