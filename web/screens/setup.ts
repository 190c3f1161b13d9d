// Who plays, who starts and which way, all in pictures. Whatever shapes the game is in sight here.

import type { GameEntry, Option, Visit } from "../types";
import { html, picture } from "../ui/draw";
import { gate } from "../ui/gate";
import { menu } from "../ui/menu";
import { problem } from "../ui/notices";
import { settingsEvents } from "../ui/settings";
import { iconButton, namedButton } from "../ui/widgets";
import { label, pieceName } from "../ui/words";
import { answer, chooseSeat, group, pieceButton } from "./choices";
import { Draft } from "./draft";
import { frame, go, homeButton } from "../ui/frame";
import { createTable, seatIcon } from "./games";
import { openOptions } from "./options";
import { ways } from "./ways";

/** What a piece begins with: one picture for each of its share. */
function belongings({ setup }: GameEntry, draft: Draft, piece: string) {
  const shown = (option: Option) => {
    const count = Number(draft.shares(option)[piece]) || 0;
    const name = `${label(`option.${option.name}`)}: ${count}`;
    const each = () => picture(setup.pictures[`${option.name}.each`] ?? "icon-sparkle");
    const things = Array.from({ length: Math.min(count, option.most ?? count) }, each);
    return count > 0 ? html("span", { class: "belongings", role: "img", "aria-label": name }, things) : [];
  };
  return draft.described.filter(({ type }) => type === "per player").flatMap(shown);
}

/** A piece, above the buttons for who moves it and whether it starts. */
function place(game: GameEntry, draft: Draft, piece: string) {
  const { team, seats } = draft;
  const [name, line] = [pieceName(game.name, piece), `page.piece.${game.name}.${piece}`];
  const seat = () => seats[piece] ?? "human";
  function tapped() {
    draft.tap(piece);
    answer(line, team.isTicked(piece) ? "page.joins" : "page.rests");
  }
  function start() {
    team.letStart(piece);
    draft.changed();
    answer(line, "page.starts");
  }
  function seated(choice: string) {
    seats[piece] = choice;
    team.keep(piece);
    draft.changed();
    answer(`page.seat.${choice}`);
  }
  const [plays, ticked] = [team.players.includes(piece), team.isTicked(piece)];
  const house = pieceButton(game.name, piece, tapped, {
    "aria-pressed": ticked,
    "data-waiting": plays && !ticked,
    "data-line": `${line} ${plays ? "page.joins" : "page.waits"}`,
  });
  if (plays) house.append(...belongings(game, draft, piece));
  const buttons = () => [
    iconButton(`seat.${piece}`, seatIcon(seat()), () => chooseSeat(seat(), seated), {
      "aria-label": label("setup.seat", { name, seat: label(`setup.seat.${seat()}`) }),
      title: label(`setup.seat.${seat()}`),
      "data-line": `${line} page.seat.${seat()}`,
    }),
    iconButton(`first.${piece}`, "icon-first", start, {
      "aria-label": label("setup.first", { name }),
      "aria-pressed": team.players[0] === piece,
      title: label("setup.first", { name }),
      "data-line": `${line} page.may_start`,
    }),
  ];
  return html("div", { class: "place" }, house, html("div", { class: "place-buttons" }, plays && buttons()));
}

export function setupScreen(visit: Visit, game: GameEntry) {
  const draft = new Draft(visit.backend, game.name);

  function play() {
    if (draft.team.canPlay) enter(() => createTable(visit.backend, game.name, draft.setup));
    else answer(`page.too_few.${game.name}`);
  }

  const { draw, enter, showTrouble } = frame(visit, {
    name: "setup",
    title: `title.${game.name}`,
    greeting: "page.who_plays",
    corner: homeButton,
    content: () => [
      group(
        "option.players",
        "places",
        menu.games[game.name].pieces.map((piece) => place(game, draft, piece)),
      ),
      ways(game, draft),
    ],
    action: () =>
      html(
        "div",
        {},
        iconButton("setup.more", "icon-sliders", () => gate(() => openOptions(game, draft)), {
          "data-line": "page.grown_ups",
        }),
        namedButton("setup.play", "icon-play", play, {
          class: "named go",
          "data-key": "page.play",
          "data-line": "page.play",
        }),
        game.loadRules && iconButton("page.rules", "icon-learn", () => go(`#/rules/${game.name}`)),
      ),
  });
  settingsEvents.addEventListener("change", draw, { signal: visit.left });
  draft.addEventListener("change", () => {
    const [refusal] = Object.values(draft.verdict.refused);
    showTrouble(refusal && problem(refusal));
    draw();
  });
}
