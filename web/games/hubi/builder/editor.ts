// Building a house: walls go from the tray into its slots, and the rules say at once what is unfair.

import { html } from "lit-html";
import { effect } from "../../../sound/audio";
import { reply } from "../../../sound/speech";
import type { Visit } from "../../../types";
import { iconButton, namedButton } from "../../../ui/buttons";
import { frame } from "../../../ui/frame";
import { refusalOf } from "../../../ui/words";
import type { HubiVerdict } from "../../../wire";
import { wallArt } from "../facts";
import { Draft, type Slot } from "./draft";
import { backButton } from "./gallery";
import { houseControls } from "./grown-ups";
import { type House, judge } from "./houses";
import { plan } from "./plan";
import { teamButton } from "./team";
import { createTray } from "./tray";

const LINES: Record<string, string> = {
  house_doors: "build.needs_door",
  house_unfillable: "build.unfillable",
};

/** The line that tells a child what is wrong, if there is one. */
function complaint({ problem, unfair }: HubiVerdict): string | undefined {
  if (unfair) return unfair.kind === "shut_door" ? "build.shut_door" : `build.${unfair.kind}.${unfair.piece}`;
  return LINES[String(problem?.key)];
}

/** What is new about a verdict, as a line. */
function news(before: HubiVerdict, now: HubiVerdict) {
  if (now.problem)
    return now.problem.message !== before.problem?.message && (complaint(now) ?? "page.trouble");
  if (now.finished) return !before.finished && "build.ready";
  return before.problem && "build.mended";
}

/** @param hidden Takes over once the house is hidden. */
export async function editorScreen(visit: Visit, house: House, hidden: (house: House) => void) {
  const draft = new Draft(visit.backend, house, await judge(visit.backend, house.body));
  let told = draft.verdict;
  let picked = "door";

  /** Tells what a change has come to, once it is stored and judged. */
  async function follow(change: Promise<unknown>) {
    try {
      await change;
    } catch (error) {
      const line = LINES[refusalOf(error).key ?? ""];
      if (!line) screen.showTrouble(error);
      return visit.left.aborted || reply([line ?? "page.trouble"]);
    }
    if (visit.left.aborted) return;
    const line = news(told, draft.verdict);
    told = draft.verdict;
    history.replaceState(null, "", `#/build/${draft.house.version ? draft.house.id : "new"}`);
    screen.showTrouble(complaint(told) ? null : told.problem);
    if (line) reply([line]);
  }

  function put(wall: string | null, slot: Slot) {
    picked = wall ?? picked;
    if (wall === draft.wallAt(slot)) return;
    if (wall && draft.left(wall) <= 0) return reply(["build.none_left"]);
    effect(wall ? "drop" : "rustle");
    follow(draft.put(slot, wall));
  }

  function pick(wall: string) {
    picked = wall;
    effect("tap");
    reply([draft.left(wall) > 0 ? `build.wall.${wallArt(wall)}` : "build.none_left"]);
  }

  function undo() {
    effect("rustle");
    follow(draft.undo());
  }

  async function wand() {
    const line = (await draft.settled()).finished ? "build.ready" : complaint(draft.verdict);
    if (line) return reply([line]);
    effect("harp");
    follow(draft.fill());
  }

  async function hide() {
    const house = await draft.hide();
    if (visit.left.aborted) return;
    if (!house) return reply([complaint(draft.verdict) ?? "build.gaps"]);
    effect("creak");
    history.replaceState(null, "", `#/build/${house.id}`);
    hidden(house);
  }

  const tray = createTray(draft, { pick, drop: put });
  const screen = frame(visit, {
    name: "builder",
    title: "title.build",
    greeting: complaint(told) ?? "build.begin",
    corner: backButton,
    middle: () => teamButton(draft.built.players, (players) => follow(draft.change({ players }))),
    extras: houseControls(visit, () => draft.house),
    // A second tap with the same wall takes it out again.
    content: () => [
      tray(picked),
      plan(draft, (slot) => put(draft.wallAt(slot) === picked ? null : picked, slot)),
    ],
    action: () => html`<div ?data-ready=${Boolean(draft.verdict.finished)}>
      ${iconButton("build.undo", "icon-take-back", undo, { disabled: !draft.canUndo })}
      ${namedButton("build.hide_it", "build-shut", () => hide().catch(screen.showTrouble), { class: "named go", "data-line": "build.hide" })}
      ${iconButton("build.wand", "icon-wand", wand)}
    </div>`,
  });
  if (told.problem && !complaint(told)) screen.showTrouble(told.problem);
}
