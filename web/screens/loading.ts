// Screens whose code and art are loaded only when they are opened.

import { html } from "lit-html";
import type { Visit } from "../types";
import { loadArt, picture } from "../ui/art";
import { namedButton } from "../ui/buttons";
import { go } from "../ui/frame";
import { problem } from "../ui/notices";

/** A whole screen that says what went wrong, with the ways on. */
export function showTrouble(visit: Visit, error: unknown) {
  visit.show(
    () => html`<div class="message" tabindex="-1" data-start-here>
      ${picture("narrator")} ${problem(error)}
      <div class="button-row">
        ${namedButton("page.home", "icon-home", () => go("#/"))}
        ${namedButton("page.retry", "icon-again", () => location.reload())}
      </div>
    </div>`,
  );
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
