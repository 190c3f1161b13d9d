// The introduction is the story in small: in a make-believe house the children open a door and hold Hubi together.

import type { Layer } from "../../../table/layer";
import type { Stage } from "../../../types";
import type { HubiUpdate, HubiWall } from "../../../wire";
import { residentArt } from "../facts";
import type { Rehearsal } from "../rehearsal";
import { eveningOf } from "./cast";
import { doorOpens, hubiIsCaught, hubiWakes, treatIsTaken } from "./moments";

/** The rooms of the make-believe. The ways between them use all four directions. */
const START = 8;
const FRIEND_START = 3;
const DOOR: [number, number] = [5, 6];
const HIDING_PLACE = 10;

/** @param update The real game, which lends its pieces and its treat. */
export async function introduce(stage: Stage, rehearsal: Rehearsal, update: HubiUpdate, skip: AbortSignal) {
  // His costume stays a surprise for the real game.
  const evening = { ...eveningOf(update), costume: undefined };
  const [me, friend] = evening.friends;
  const say = (line: string) => stage.say([`hubi.story.intro.${line}`]);
  /** Asks for a piece's step, and takes it when the child taps. */
  async function step(
    line: string,
    piece: string,
    direction: string,
    wall: HubiWall["wall"] = "free",
    passed = true,
  ) {
    await rehearsal.set({ to_move: piece });
    // The next request waits for this one's end, or the voice would fall behind a quick child.
    await Promise.all([
      say(line),
      rehearsal.invite(direction).then(() => rehearsal.walk(piece, direction, wall, passed)),
    ]);
  }
  const moment: (line: string, show: (layer: Layer) => Promise<void>) => Promise<void> = (line, show) =>
    stage.moment((layer) => Promise.all([stage.say([line]), show(layer)]));
  const resident = residentArt(update.view.residents[HIDING_PLACE]);

  const script = [
    () => stage.moment((layer) => treatIsTaken(stage, layer, evening)),
    () => Promise.all([say("house"), rehearsal.set({ pieces: { [me]: START, [friend]: FRIEND_START } })]),
    () => step("sea", me, "sea"),
    () => step("forest", me, "forest"),
    () => Promise.all([say("ask"), rehearsal.invite("help").then(() => rehearsal.talk(DOOR[0]))]),
    () => rehearsal.set({ chips: { key: [DOOR], ghost: [] } }),
    () => step("try", me, "forest", "door", false),
    () => step("friend", friend, "mountains"),
    () => step("village", friend, "village"),
    () => rehearsal.set({ to_move: me }),
    () => Promise.all([say("push"), rehearsal.invite("forest")]),
    () => moment("hubi.opened", (layer) => doorOpens(stage, layer, { pusher: me, partner: friend })),
    () => rehearsal.walk(me, "forest", "door"),
    () => moment("hubi.woke", (layer) => hubiWakes(stage, layer, evening)),
    () => rehearsal.set({ hubi_awake: true, chips: { key: [], ghost: [HIDING_PLACE] } }),
    () => step("seek", me, "mountains"),
    () => rehearsal.set({ hubi_seen: HIDING_PLACE }),
    () => step("hold", friend, "mountains"),
    () =>
      moment("hubi.story.intro.real", (layer) =>
        hubiIsCaught(stage, layer, evening, { holders: [me, friend], resident }),
      ),
  ];
  for (const part of script) if (!skip.aborted) await part();
}
