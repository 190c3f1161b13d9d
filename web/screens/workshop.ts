// Opens a game's workshop, such as a house builder, and lends it what the screens share.

import type { Desk, Visit, Workshop } from "../types";
import { loadSprites } from "../ui/files";
import { problem } from "../ui/notices";
import { focusScreen } from "../ui/widgets";
import { pieceButton } from "./choices";
import { frame, go, homeButton } from "./frame";
import { lastSetup } from "./games";
import { atTable } from "./records";
import { Team } from "./team";

/** @param subject The rest of the address. */
export async function workshopScreen(visit: Visit, workshop: Workshop, subject: string) {
  const { backend, left } = visit;
  const desk: Desk = {
    backend,
    left,
    lastSetup,
    pieceButton,
    team: (allowed, last) => new Team(allowed, last),
    send: (id, command) => atTable(backend, id, (table, newest) => table.send(command, newest().version)),
    // The browser tells of no change when the address stays, and the workshop must still be shown afresh.
    go(address) {
      if (location.hash !== address) go(address);
      else dispatchEvent(new HashChangeEvent("hashchange", { oldURL: location.href }));
    },
    frame(parts) {
      const shown = frame(visit, parts);
      focusScreen();
      return shown;
    },
  };
  const title = `title.${workshop.name}`;
  const waiting = frame(visit, { name: "waiting-for", title, corner: homeButton, content: () => [] });
  try {
    const { sprites, show } = await workshop.load();
    await Promise.all(sprites.map(loadSprites));
    if (!left.aborted) await show(desk, subject);
  } catch (error) {
    waiting.showTrouble(problem({ code: "load_failed", message: String(error) }));
  }
}
