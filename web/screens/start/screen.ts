// The start page is one landscape: a place for each game, the workbench and the album.

import "./start.css";
import { html, nothing } from "lit-html";
import { familySection } from "../../family/fields";
import { loadFamily } from "../../family/people";
import { games } from "../../games";
import type { SavedTable, Visit } from "../../types";
import { picture } from "../../ui/art";
import { button, iconButton, namedButton } from "../../ui/buttons";
import { teamOf } from "../../ui/choices";
import { openDialog } from "../../ui/dialog";
import { buttonRow, section } from "../../ui/fields";
import { frame, go } from "../../ui/frame";
import { chooseLanguage } from "../../ui/language";
import { menu } from "../../ui/menu";
import { clearNotice, notice, problem } from "../../ui/notices";
import { readiness } from "../../ui/readiness";
import { draw, type Markup } from "../../ui/render";
import { settings } from "../../ui/settings";
import { label, words } from "../../ui/words";
import { describeSaved } from "../saved/list";
import { storageSections, warnOfCutRestore } from "../saved/sections";

const RETRY_AFTER = 3000;

/** A picture that leads somewhere. It has the symbol `cover-NAME`, the label `title.NAME` and the line `page.NAME`. */
const cover = (name: string, address = `#/${name}`) =>
  button(`page.${name}`, () => go(address), { class: "bare cover" }, [
    picture(`cover-${name}`),
    html`<span>${label(`title.${name}`)}</span>`,
  ]);

const spot = (name: string, ...content: Markup[]) =>
  html`<div class="spot" data-spot=${name}>${content}</div>`;

function resumeButton(table: SavedTable) {
  const more = {
    class: "pill resume",
    "data-line": `page.resume page.${table.kind}`,
    "aria-label": `${label("page.resume")} ${describeSaved(table)}`,
    title: describeSaved(table),
  };
  const content = [teamOf(table.kind, table.players, table.faces), picture("icon-play")];
  return button(`resume.${table.id}`, () => go(`#/table/${table.id}`), more, content);
}

function offerStandIns() {
  const covers = () => games.map(({ standIn }) => standIn && cover(standIn.name));
  openDialog("start.boxed", "boxed", () => html`<div class="stand-ins">${covers()}</div>`);
}

function offerLanguages() {
  function language([code, name]: [string, string]) {
    const chosen = () => chooseLanguage(code).then(dialog.close);
    const more = { lang: code, "aria-pressed": code === words.catalogue.language };
    return button(`language.${code}`, chosen, more, name);
  }
  const dialog = openDialog("settings.language", "languages", () =>
    Object.entries(menu.languages).map(language),
  );
}

/** Until the first game the language lies in front of the gate, whose numbers nobody here may be able to read. */
const isFirstVisit = () => !settings.learnt.length && !Object.keys(settings.setups).length;

const corner = () => html`<div class="logo">${picture("logo")}</div>
  ${isFirstVisit() ? iconButton("settings.language", "icon-language", offerLanguages, { "data-key": "start.language" }) : nothing}`;

const failure = () =>
  readiness.failure &&
  html`<div class="failure">
    ${problem(readiness.failure)}${namedButton("page.retry", "icon-replay", () => location.reload())}
  </div>`;

const smallPrint = () => html`<div class="small-print">
  ${button("start.boxed", offerStandIns, { class: "bare", "data-line": "page.boxed" }, [picture("icon-box"), label("start.boxed")])}
  ${readiness.offlineReady ? html`<p data-mark="offline-ready">${picture("icon-saved")}<span>${label("start.offline_ready")}</span></p>` : nothing}
</div>`;

export function startScreen(visit: Visit) {
  const { backend, left } = visit;
  let unfinished: SavedTable[] = [];

  function gameSpot(name: string) {
    const table = unfinished.find(({ kind }) => kind === name);
    return spot(name, table && resumeButton(table), cover(name, `#/setup/${name}`));
  }

  async function load() {
    try {
      [unfinished] = await Promise.all([backend.unfinished(), loadFamily(backend.items)]);
      clearNotice("offline");
      draw();
    } catch {
      if (left.aborted) return;
      if (backend.hasServer) notice("offline", "icon-offline", { lasting: true });
      setTimeout(() => left.aborted || load(), RETRY_AFTER);
    }
  }

  const nearby = [...games.flatMap(({ workshop }) => workshop?.name ?? []), "album"];
  frame(visit, {
    name: "start",
    title: "title.start",
    greeting: "page.welcome",
    corner,
    content: () => html`${failure()}
      <div class="landscape">
        <div class="far">${games.map(({ name }) => gameSpot(name))}</div>
        <div class="near">${nearby.map((name) => spot(name, cover(name)))}</div>
      </div>
      ${smallPrint()}`,
    extras(dialog) {
      const storage = storageSections(backend, dialog, load);
      const paper = () => namedButton("paper.title", "icon-print", () => go("#/print"));
      return { first: () => [familySection(), storage(), section("paper.section", buttonRow(paper()))] };
    },
  });
  left.addEventListener("abort", () => clearNotice("offline"));
  warnOfCutRestore();
  load();
  backend.betweenGames();
}
