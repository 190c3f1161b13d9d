// Who plays, who starts and which way, all in pictures. Whatever shapes the game is in sight here.

import "./setup.css";
import { html, nothing } from "lit-html";
import { familySection } from "../../family/fields";
import { loadFamily } from "../../family/people";
import { people } from "../../family/players";
import type { GameEntry, Visit } from "../../types";
import { loadArt } from "../../ui/art";
import { iconButton, namedButton } from "../../ui/buttons";
import { answer } from "../../ui/choices";
import { frame, go } from "../../ui/frame";
import { gate } from "../../ui/gate";
import { Draft } from "./draft";
import { openOptions } from "./options";
import { places } from "./places";
import { ways } from "./ways";

export function setupScreen(visit: Visit, game: GameEntry) {
  const { backend } = visit;
  const draft = new Draft(backend, game, () => showTrouble(Object.values(draft.verdict.refused)[0]));

  function play() {
    if (!draft.seating.players.length) return answer("page.pick_yours");
    draft.save();
    // The board loads while Python starts. If it cannot, the table's screen says so.
    game
      .loadBoard()
      .then(({ sprites }) => loadArt(sprites))
      .catch(() => {});
    const table = { game: game.name, options: draft.given, seats: draft.seating.tableSeats };
    enter(async () => `#/table/${await backend.create(table)}`);
  }

  const { enter, showTrouble } = frame(visit, {
    name: "setup",
    title: `title.${game.name}`,
    greeting: "page.who_plays",
    content: () => [people(draft), places(draft), ways(draft)],
    action: () => html`<div>
      ${iconButton("setup.more", "icon-sliders", () => gate(() => openOptions(draft)), { "data-line": "page.grown_ups" })}
      ${namedButton("setup.play", "icon-play", play, { class: "named go", "data-key": "page.play", "data-line": "page.play" })}
      ${game.loadRules ? iconButton("page.rules", "icon-learn", () => go(`#/rules/${game.name}`)) : nothing}
    </div>`,
    extras: () => ({ first: familySection }),
  });
  loadFamily(backend.items);
}
