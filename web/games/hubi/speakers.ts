// Which resident is speaking. A black and a white one share their voice and their lines, but not their face.

import type { GameEvent, HubiStandingTip, HubiView } from "../../wire";
import { residentArt } from "./facts";

export class Speakers {
  /** The room of the action that is being told. */
  #room: number | null = null;

  /** With no event, the telling is over. */
  follow(event?: GameEvent) {
    if (!event) this.#room = null;
    else if (event.type === "move" || event.type === "asked") this.#room = event.room;
  }

  /** The symbol of whoever says a line, if a resident does. */
  portrait(
    { pieces, to_move, residents, tip }: HubiView & { tip?: HubiStandingTip | null },
    line: string,
    voice: string,
  ) {
    // A greeting names its piece, as in "hubi.turn.owl.red" or "hubi.turn.owl.red-mouse".
    const greeted = line.match(/^hubi\.turn\.\w+\.([a-z]+)/)?.[1];
    const recalled = line === tip?.line ? tip.speaker : null;
    const room = greeted ? pieces[greeted] : (this.#room ?? recalled ?? pieces[to_move ?? ""]);
    return residents[room]?.endsWith(` ${voice}`) ? residentArt(residents[room]) : undefined;
  }
}
