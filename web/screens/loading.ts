// Screens whose code and art are loaded only when they are opened, and what shows if a screen cannot open.

import { html } from "lit-html";
import { hush, say } from "../sound/speech";
import type { Visit } from "../types";
import { loadArt, picture } from "../ui/art";
import { namedButton } from "../ui/buttons";
import { closeDialogs } from "../ui/dialog";
import { buttonRow } from "../ui/fields";
import { go } from "../ui/frame";
import { problem } from "../ui/notices";
import { label } from "../ui/words";

export function showTrouble(visit: Visit, error: unknown, heading = "page.not_opened") {
  if (visit.left.aborted) return;
  closeDialogs();
  visit.show(
    () => html`<div class="message lost">
      ${picture("icon-offline")}
      <h1 tabindex="-1" data-start-here>${label(heading)}</h1>
      ${problem(error)}
      ${buttonRow(
        namedButton("page.home", "icon-home", () => go("#/")),
        namedButton("page.retry", "icon-replay", () => location.reload()),
      )}
    </div>`,
  );
  hush();
  say(["page.trouble"]);
}

/** Waits for a module and for the art that it names as `sprites`. Null if the page has left, or shows the trouble. */
export async function loaded<Module extends object>(visit: Visit, loading: Promise<Module>) {
  try {
    const module: Module & { sprites?: string[] } = await loading;
    await loadArt(module.sprites ?? []);
    return visit.left.aborted ? null : module;
  } catch (error) {
    showTrouble(visit, { code: "load_failed", message: String(error) });
    return null;
  }
}
