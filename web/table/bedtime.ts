// After the last game of any kind, the children tuck everyone in and blow out the lantern.

import bedtimeArt from "../art/bedtime.svg?url";
import type { Sleeper, Stage } from "../types";
import { Diorama } from "../ui/diorama";
import { loadSprites } from "../ui/files";
import { pieceName } from "../ui/words";
import { Puppets, remarks } from "./puppets";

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
  colour: getComputedStyle(document.documentElement).getPropertyValue(`--${piece}`),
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
 * @param sprites The file with their sleeping faces.
 */
export async function tuckIn(stage: Stage, sleepers: Sleeper[], sprites: string) {
  await Promise.all([loadSprites(bedtimeArt), loadSprites(sprites)]);
  const room = new Diorama("place-bedroom");
  const puppets = new Puppets(stage, room);
  room.element.dataset.page = "bedtime";
  const glow = room.add({ ...LANTERN, size: 330, look: ["lantern-glow"] });
  const spots = bedSpots(sleepers.length);
  const beds = sleepers.map((sleeper, n) => {
    const { x, y, size } = spots[n];
    room.add({ x, y, size, look: ["bed"] });
    const figure = room.add({ x, y: y - 18, size: 100, look: [sleeper.awake] });
    // Folded back, it lies behind the foot of the bed.
    const quilt = room.add({ x, y, size, look: ["quilt"], colour: sleeper.colour });
    Object.assign(quilt.element.style, { transformOrigin: "50% 90%", transform: "scaleY(0.45)" });
    return { ...sleeper, figure, quilt, foot: room.add({ x, y, size, look: ["bed-foot"] }) };
  });
  const lantern = room.add({ ...LANTERN, look: ["narrator"] });

  stage.mood("exploring");
  await puppets.turnPage(stage.overlay, 700);
  const asked = stage.say(["bedtime.begin"]);
  const remark = remarks(stage, asked);
  async function cover({ figure, quilt, foot, asleep }: (typeof beds)[number]) {
    const { x, y } = foot.cutOut;
    puppets.sound("rustle");
    remark(["bedtime.tucked"]);
    quilt.element.style.transform = "";
    const pulledUp = stage.animate(quilt.element, [{ transform: "scaleY(0.45)" }, {}], {
      duration: 600,
      easing: "ease-out",
    });
    await Promise.all([pulledUp, puppets.move(figure, { y: y - 9 }, 600)]);
    figure.change({ look: [asleep], turn: x > 0 ? 6 : -6 });
    await puppets.pop(room.add({ x: x + 42, y: y - 52, size: 28, look: ["dozing"] }, { floats: true }));
  }
  const deeds = beds.map((bed, n) => ({
    figure: bed.foot,
    key: `bedtime.bed.${n}`,
    label: stage.label("bedtime.tuck", { name: bed.name }),
    act: () => cover(bed),
  }));
  await puppets.invite(deeds, asked);
  stage.cut();

  async function blowOut() {
    stage.cut();
    puppets.sound("wind");
    await puppets.rock(lantern, 7, 2, 320);
    stage.mood(null);
    glow.element.remove();
    lantern.change({ look: ["lantern-out"] });
    room.element.dataset.page = "dark";
    const dark = room.add({ x: 0, y: 0, size: 1400, look: ["nightfall"] });
    await stage.animate(dark.element, [{ opacity: 0 }, { opacity: 1 }], { duration: 1200 });
    puppets.sound("twinkle");
    await puppets.scatter("night-star", LANTERN, STARS);
  }
  const blow = { figure: lantern, key: "bedtime.lantern", label: stage.label("bedtime.blow"), act: blowOut };
  await puppets.invite([blow], stage.say(["bedtime.lantern"]));
  await stage.say(["bedtime.dark"]);
}
