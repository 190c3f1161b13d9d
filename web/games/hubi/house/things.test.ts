import { expect, test } from "vitest";
import type { Spot } from "../../../ui/sprite";
import type { HubiFloorPlan } from "../../../wire";
import { Grid, type Point } from "../grid";
import { type Contents, stacked, thingsIn } from "./things";

const TEAM = ["green", "red", "yellow", "blue"];
const ONE_ROOM: HubiFloorPlan = { side: 1, slots: [], exits: [{}], corners: {} };
const OPENINGS = [
  { x: 50, y: 0 },
  { x: 100, y: 50 },
  { x: 50, y: 100 },
  { x: 0, y: 50 },
];
/** Pixels for a unit on the smallest screen. */
const SCALE = 360 / 420;

/** Every way in which a game can fill a room. */
function* crowds(): Generator<Contents> {
  const hubi = { room: 0, symbol: "ghost" };
  yield { hubi };
  yield { chips: { key: [], ghost: [0] } };
  for (let count = 1; count <= TEAM.length; count++) {
    const pieces = Object.fromEntries(TEAM.slice(0, count).map((piece) => [piece, 0]));
    for (const mover of [null, TEAM[count - 1]]) {
      yield { pieces, mover };
      // A second piece catches him, and then nobody is to move.
      if (count === 1 || (count === 2 && !mover)) yield { pieces, mover, hubi };
    }
  }
}

const covers = (figure: Spot, { x, y }: Point) => Math.hypot(figure.x - x, figure.y - y) < figure.size / 2;
const faceOf = ({ x, y, size }: Spot) =>
  [-0.1, 0.1].map((aside) => ({ x: x + size * aside, y: y - size * 0.05 }));

test.each([...crowds()])("nobody is small, or hides a face or an opening: %j", (contents) => {
  const things = thingsIn(new Grid(ONE_ROOM), { ...contents, residents: ["owl-white"] });
  const figures = stacked(things).filter(({ id }) => /^(piece|resident|hubi|ghost)/.test(id));
  for (const [n, figure] of figures.entries()) {
    const behind = figures.slice(0, n);
    const hidden = [...behind.flatMap(faceOf), ...OPENINGS].filter((point) => covers(figure, point));
    expect(hidden, figure.id).toEqual([]);
    expect(figure.size * SCALE, figure.id).toBeGreaterThan(figure.id.startsWith("piece") ? 36 : 32);
    if (figure.id !== `piece ${contents.mover}`) continue;
    for (const other of behind.filter(({ id }) => id.startsWith("piece")))
      expect(figure.size).toBeGreaterThan(other.size);
  }
});
