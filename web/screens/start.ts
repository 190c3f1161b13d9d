// The start page: the games, those that are unfinished, and the stand-ins for a boxed game's electronics.

import { games } from "../games";
import type { GameEntry, SavedTable, Visit } from "../types";
import { html, picture, set } from "../ui/draw";
import { buttonRow, section } from "../ui/fields";
import { clearNotice, notice, problem } from "../ui/notices";
import { readiness, readinessEvents } from "../ui/readiness";
import { settings } from "../ui/settings";
import { button, namedButton } from "../ui/widgets";
import { label } from "../ui/words";
import { frame, go } from "./frame";
import { createTable, lastSetup } from "./games";
import { describeSaved, savedGames, teamOf } from "./saved";

const MOST_UNFINISHED = 4;

function unfinishedCard(table: SavedTable) {
  return button(
    `resume.${table.id}`,
    () => go(`#/table/${table.id}`),
    {
      class: "resume",
      "data-line": `page.resume page.${table.kind}`,
      "aria-label": `${label("page.resume")} ${describeSaved(table)}`,
      title: describeSaved(table),
    },
    picture(`cover-${table.kind}`),
    teamOf(table),
    picture("icon-next"),
  );
}

/** A picture that leads somewhere. It has the symbol `cover-NAME`, the label `title.NAME` and the line `page.NAME`. */
function cover(name: string, address: string) {
  const scene = picture(`cover-${name}`);
  // It fills whatever shape the screen leaves it.
  set(scene, { preserveAspectRatio: "xMidYMid slice" });
  const title = html("span", {}, label(`title.${name}`));
  return button(`page.${name}`, () => go(address), { class: "cover" }, scene, title);
}

/** @param names Each is an address too. */
const covers = (names: (string | undefined)[]) =>
  names.flatMap((name) => (name ? cover(name, `#/${name}`) : []));

const logo = () => html("div", { class: "logo" }, picture("logo"));

export function startScreen(visit: Visit) {
  const { backend, left } = visit;
  let saved: SavedTable[] = [];

  function gameCard({ name: game, setup }: GameEntry) {
    // Last time's pieces, which the button shows. It has no room to show a robot, so people move them all.
    const quick = () => {
      const { players } = lastSetup(game);
      enter(() => createTable(backend, game, { players, seats: {}, options: { quick: true } }));
    };
    const shortCut: (way: string, icon: string, tapped: () => void) => HTMLElement = (way, icon, tapped) =>
      namedButton(`start.${way}`, icon, tapped, {
        "data-key": `${way}.${game}`,
        "data-line": `page.${game} page.${way}`,
        "aria-label": `${label(`start.${way}`)}: ${label(`title.${game}`)}`,
      });
    const quickButton = shortCut("quick", "icon-quick", quick);
    const team = teamOf({ kind: game, players: lastSetup(game).players });
    for (const way of setup.switches ?? []) if (settings[way.setting]) team.append(picture(way.picture));
    quickButton.append(team);
    return html(
      "div",
      { class: "game" },
      cover(game, `#/setup/${game}`),
      shortCut("just_me", "icon-just-me", () => go(`#/alone/${game}`)),
      quickButton,
    );
  }

  const shelf: (key: string, cards: HTMLElement[]) => HTMLElement | false = (key, cards) =>
    cards.length > 0 &&
    html("section", { class: `shelf ${key}` }, html("h2", {}, label(`start.${key}`)), html("div", {}, cards));

  function content() {
    const unfinished = saved.filter((table) => !table.over).slice(0, MOST_UNFINISHED);
    const retry = () => namedButton("page.retry", "icon-replay", () => location.reload());
    return [
      readiness.failure && html("div", { class: "failure" }, problem(readiness.failure), retry()),
      html("div", { class: "games" }, games.map(gameCard)),
      html(
        "div",
        { class: "shelves" },
        shelf("unfinished", unfinished.map(unfinishedCard)),
        shelf("own", covers([...games.map(({ workshop }) => workshop?.name), "album"])),
        shelf("boxed", covers(games.map(({ standIn }) => standIn?.name))),
      ),
      readiness.offlineReady &&
        html(
          "p",
          { class: "mark", "data-mark": "offline-ready" },
          picture("icon-saved"),
          label("start.offline_ready"),
        ),
    ];
  }

  async function list() {
    try {
      saved = (await backend.saved()).filter((table) => table.players.length);
      clearNotice("offline");
    } catch {
      if (left.aborted) return;
      notice("offline", "icon-offline", { lasting: true });
      setTimeout(() => left.aborted || list(), 3000);
    }
    if (!left.aborted) draw();
  }

  const { draw, enter } = frame(visit, {
    name: "start",
    title: "title.start",
    greeting: "page.welcome",
    corner: logo,
    content,
    extras(panel) {
      const savedSection = savedGames(panel, backend, { saved: () => saved, list, enter });
      return () => [
        ...savedSection(),
        section("paper.section", buttonRow(namedButton("paper.title", "icon-print", () => go("#/print")))),
      ];
    },
  });
  readinessEvents.addEventListener("change", list, { signal: left });
  left.addEventListener("abort", () => clearNotice("offline"));
  list();
  backend.betweenGames();
}
