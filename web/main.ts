// Starts the page, and shows the screen that its address names.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import facesArt from "./art/faces.svg?url";
import iconsArt from "./art/icons.svg?url";
import narratorArt from "./art/narrator.svg?url";
import { loadBackend } from "./backends";
import { games, isStandIn } from "./games";
import { loaded } from "./screens/loading";
import { setupScreen } from "./screens/setup/screen";
import { startScreen } from "./screens/start/screen";
import { standInScreen, tableScreen } from "./screens/table/screen";
import { hush } from "./sound/speech";
import { liftBedtime, sleepingTable } from "./table/bedtime";
import type { Backend, Visit } from "./types";
import { partsOf } from "./ui/address";
import { loadArt } from "./ui/art";
import { closeDialogs, dialogs, focusScreen } from "./ui/dialog";
import { watchPokes } from "./ui/pokes";
import { readinessListener } from "./ui/readiness";
import { draw, mount, type Template } from "./ui/render";
import { watchRest } from "./ui/rest";
import { forgetTouch, watchTaps } from "./ui/taps";
import { loadWords } from "./ui/words";

let screen: Template = () => nothing;

async function open(visit: Visit) {
  const [name, subject = "", number] = partsOf(location);
  const game = games.find((it) => it.name === subject);
  const workshop = games.find(
    (it) => it.workshop?.name === name || (subject && it.standIn?.name === name),
  )?.workshop;
  const asleep = sleepingTable();
  if (asleep) {
    tableScreen(visit, asleep, () => {
      liftBedtime();
      open(visit);
    });
  } else if (name === "table" && subject) await tableScreen(visit, subject);
  else if (isStandIn(name) && !workshop) await standInScreen(visit, name);
  else if (name === "setup" && game) await setupScreen(visit, game);
  else if (name === "rules" && game)
    await (await loaded(visit, import("./screens/rules")))?.rulesScreen(visit, game);
  else if (name === "album")
    await (await loaded(visit, import("./screens/album/screen")))?.albumScreen(visit, subject, number);
  else if (name === "print")
    await (await loaded(visit, import("./screens/paper/screen")))?.paperScreen(visit, subject);
  else if (workshop) await (await loaded(visit, workshop.load()))?.show(visit, subject, name);
  else await startScreen(visit);
}

function visitUntil(left: AbortSignal, backend: Backend): Visit {
  let showing = new AbortController();
  left.addEventListener("abort", () => showing.abort());
  function show(template: Template) {
    if (left.aborted) return left;
    showing.abort();
    showing = new AbortController();
    screen = template;
    focusScreen();
    return showing.signal;
  }
  return { backend, left, show };
}

/** Makes Back lead from a game to the start page, where it can be resumed, and not to a set-up that begins another. */
function putStartBehindGame(cameFrom: string) {
  const game = location.hash;
  const setUps = ["setup", ...games.flatMap((it) => it.workshop?.name ?? [])];
  if (!game.startsWith("#/table/") || !setUps.includes(cameFrom.split("/")[1])) return;
  history.replaceState(null, "", "#/");
  history.pushState(null, "", game);
}

function followAddress(backend: Backend) {
  let visit = new AbortController();
  const arrive = () => {
    visit.abort();
    visit = new AbortController();
    closeDialogs();
    hush();
    forgetTouch();
    screen = () => nothing;
    draw();
    open(visitUntil(visit.signal, backend));
  };
  addEventListener("hashchange", ({ oldURL }) => {
    putStartBehindGame(new URL(oldURL).hash);
    arrive();
  });
  arrive();
}

async function start() {
  const art = [iconsArt, facesArt, narratorArt, ...games.map((game) => game.figures)];
  const [backend] = await Promise.all([loadBackend(), loadWords(), loadArt(art)]);
  document.getElementById("boot")?.remove();
  mount(document.body, () => html`<main id="screen">${keyed(screen, screen())}</main>${dialogs()}`);
  backend.start(readinessListener);
  for (const { workshop } of games) workshop?.start(backend);
  watchTaps();
  watchPokes();
  watchRest();
  followAddress(backend);
  document.documentElement.dataset.ready = "";
}

Object.assign(window, { loadInternals: () => import("./internals") });
start();
