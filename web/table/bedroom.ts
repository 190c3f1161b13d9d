// After the last game of any kind, the children tuck everyone in and blow out the lantern.

import "./bedroom.css";
import bedtimeArt from "../art/bedtime.svg?url";
import type { Sleeper, Stage } from "../types";
import { label, pieceName } from "../ui/words";
import { arrive, pop, rock } from "./moves";
import { remarks, StoryPage } from "./story-page";

/** It loads with the board, since the connection may be gone by the end of the game. */
export const BEDROOM_ART = bedtimeArt;

const LANTERN = { x: 0, y: -134, size: 112 };
/** Where the night light's stars fall: across, down and size. */
const STARS: [number, number, number][] = [
  [-72, -176, 16],
  [78, -166, 20],
  [-64, -92, 13],
  [66, -84, 14],
  [-180, -58, 17],
  [182, -52, 15],
  [-30, -226, 18],
  [118, -236, 14],
  [-136, -244, 15],
];

/** A piece as a sleeper, under a quilt of its colour. Its symbols are `GAME-PIECE` and `GAME-PIECE-asleep`. */
export const sleepingPiece = (game: string, piece: string): Sleeper => ({
  awake: `${game}-${piece}`,
  asleep: `${game}-${piece}-asleep`,
  name: pieceName(game, piece),
  colour: `var(--${piece})`,
});

/** One row of up to three beds, or two rows. */
function bedSpots(count: number) {
  const rows = count <= 3 ? [count] : [Math.ceil(count / 2), Math.floor(count / 2)];
  return rows.flatMap((beds, row) =>
    Array.from({ length: beds }, (_, n) => ({
      x: (n - (beds - 1) / 2) * (beds === 3 ? 133 : 156),
      y: rows.length === 1 ? 56 : row * 132 - 2,
      size: 130,
    })),
  );
}

/**
 * Draws in `stage.overlay`, where the dark bedroom then stays.
 * @param sleepers At most six.
 */
export async function tuckIn(stage: Stage, sleepers: Sleeper[]) {
  const room = new StoryPage(stage, "place-bedroom");
  const glow = room.add({ ...LANTERN, size: 330, look: ["lantern-glow"] });
  const beds = bedSpots(sleepers.length).map((spot, n) => {
    const sleeper = sleepers[n];
    room.add({ ...spot, look: ["bed"] });
    const figure = room.add({ x: spot.x, y: spot.y - 18, size: 100, look: [sleeper.awake] });
    const quilt = room.add({ ...spot, look: ["quilt"], colour: sleeper.colour, kind: "quilt folded" });
    return { ...sleeper, figure, quilt, foot: room.add({ ...spot, look: ["bed-foot"] }) };
  });
  const lantern = room.add({ ...LANTERN, look: ["narrator"] });

  stage.mood("exploring");
  await room.turn(stage.overlay, { duration: 700 });
  const asked = stage.say(["bedtime.begin"]);
  const remark = remarks(stage, asked);
  async function cover({ figure, quilt, foot: { x, y }, asleep }: (typeof beds)[number]) {
    stage.effect("rustle");
    remark(["bedtime.tucked"]);
    room.change(quilt, { kind: "quilt" });
    await room.move(figure, { y: y - 9 }, 600);
    room.change(figure, { look: [asleep], turn: x > 0 ? 6 : -6 });
    await pop(stage, room.add({ x: x + 42, y: y - 52, size: 28, look: ["dozing"], kind: "floats" }).id);
  }
  const tasks = beds.map((bed, n) => ({
    sprite: bed.foot,
    key: `bedtime.bed.${n}`,
    label: label("bedtime.tuck", { name: bed.name }),
    act: () => cover(bed),
  }));
  await room.invite(tasks, asked);
  stage.cut();

  async function blowOut() {
    stage.cut();
    stage.effect("wind");
    await rock(stage, lantern.id, 7, 2, 320);
    stage.mood(null);
    room.remove(glow);
    room.change(lantern, { look: ["lantern-out"] });
    const dark = room.add({ x: 0, y: 0, size: 1400, look: ["nightfall"], kind: "nightfall" });
    await arrive(stage, dark.id, [{ opacity: 0 }], 1200);
    stage.effect("twinkle");
    await room.scatter("night-star", LANTERN, STARS);
  }
  const blow = { sprite: lantern, key: "bedtime.lantern", label: label("bedtime.blow"), act: blowOut };
  await room.invite([blow], stage.say(["bedtime.lantern"]));
  await stage.say(["bedtime.dark"]);
}
