// A hidden house, from the outside. Those who do not know its walls go in from here.

import { html, nothing } from "lit-html";
import { family, loadFamily } from "../../../family/people";
import { people, tapHider } from "../../../family/players";
import { Seating } from "../../../family/seating";
import { reply, say } from "../../../sound/speech";
import type { Visit } from "../../../types";
import { picture } from "../../../ui/art";
import { badge, button, iconButton, namedButton } from "../../../ui/buttons";
import { answer } from "../../../ui/choices";
import { textToCopy } from "../../../ui/fields";
import { frame } from "../../../ui/frame";
import { notice, refused } from "../../../ui/notices";
import { nameOf } from "../../../ui/words";
import type { Summary } from "../../../wire";
import { game } from "../game";
import { backButton } from "./gallery";
import { houseControls } from "./grown-ups";
import type { House } from "./houses";
import { shutHouse } from "./pictures";
import { beginGame, isUnfit } from "./playing";
import { teamButton } from "./team";

export interface Arrival {
  /** The games that are going on in it, newest first. */
  going?: Summary[];
  /** It has just been hidden. */
  justHidden?: boolean;
  /** The code by which it came into Safari. */
  code?: string | undefined;
  lookInside(): void;
}

function forTheApp(code: string) {
  const copy = () => navigator.clipboard.writeText(code).then(() => notice("copied", "icon-check"), refused);
  return html`<div class="card for-the-app">
    ${textToCopy("build.for_the_app", code)} ${navigator.clipboard ? iconButton("build.copy", "icon-share", copy) : nothing}
  </div>`;
}

export function secretScreen(
  visit: Visit,
  house: House,
  { going = [], justHidden, code, lookInside }: Arrival,
) {
  const { backend } = visit;
  let unfinished = going.find(({ kind }) => kind === "hubi");
  /** The house keeps the team that it was built for. */
  const seating = new Seating(game, { players: unfinished?.players ?? house.body.players, seats: {} });
  const choosing = { game, seating, changed: afresh };

  /** If this team cannot finish the house, says so, but not why: that would give a wall away. */
  async function fits() {
    const unfit = await isUnfit(backend, house, seating.players);
    if (unfit && !visit.left.aborted) reply(["build.unfit"]);
    return !unfit;
  }

  async function play(kind: "hubi" | "compass") {
    const table = kind === "hubi" ? unfinished : going.find((it) => it.kind === kind);
    if (!table && !seating.players.length) return answer("page.pick_yours");
    if (table || (await fits()))
      screen.enter(async () => `#/table/${table?.id ?? (await beginGame(backend, house, kind, seating))}`);
  }

  function afresh() {
    unfinished = undefined;
  }

  function chosen(players: string[]) {
    seating.keepOnly(players);
    afresh();
    fits();
  }

  const hubiButton = () =>
    button(
      "build.be_hubi",
      () => tapHider(choosing),
      { class: "round", "aria-pressed": Boolean(seating.hider), "aria-label": nameOf("build.be_hubi") },
      html`${picture("ghost")}${seating.hider ? badge("icon-check") : nothing}`,
    );

  const screen = frame(visit, {
    name: "secret",
    title: "title.build",
    greeting: justHidden ? "build.offer_hubi" : "build.secret",
    corner: backButton,
    middle: () => teamButton(seating.players, chosen, seating.faces),
    extras: houseControls(visit, () => house, lookInside),
    content: () => html`${family.people.length && !unfinished ? people(choosing) : nothing}
      <div class="shut">${shutHouse(house.body)}</div>
      ${code ? forTheApp(code) : nothing}`,
    action: () => html`<div>
      ${unfinished ? iconButton("build.afresh", "icon-replay", afresh) : hubiButton()}
      ${namedButton(unfinished ? "build.go_on" : "setup.play", "icon-play", () => play("hubi"), {
        class: "named go",
        "data-key": "page.play",
        "data-line": unfinished ? "page.resume" : "page.play",
      })}
      ${iconButton("page.compass", "build-compass", () => play("compass"))}
    </div>`,
  });
  loadFamily(backend.items);
  if (justHidden) say(["build.hand_over"]);
}
