// Starts the page, and shows the screen that its address names.

import iconsArt from "./art/icons.svg?url";
import narratorArt from "./art/narrator.svg?url";
import { loadBackend } from "./backends";
import { games, isStandIn } from "./games";
import { aloneScreen } from "./screens/alone";
import { rulesScreen } from "./screens/rules";
import { setupScreen } from "./screens/setup";
import { startScreen } from "./screens/start";
import { showTrouble, standInScreen, tableScreen } from "./screens/table/screen";
import { workshopScreen } from "./screens/workshop";
import { hush, sayAgain } from "./sound/speech";
import type { Backend, Visit } from "./types";
import { placeAnnouncer } from "./ui/announce";
import { caption } from "./ui/caption";
import { loadSprites } from "./ui/files";
import { watchPokes } from "./ui/pokes";
import { readinessListener } from "./ui/readiness";
import { watchRest } from "./ui/rest";
import { forgetTouch, watchTaps } from "./ui/taps";
import { closeDialogs, focusScreen } from "./ui/widgets";
import { loadWords } from "./ui/words";

/** Shows a screen whose code is loaded only when it is opened. */
async function showLoaded<Code>(visit: Visit, code: Promise<Code>, open: (code: Code) => Promise<void>) {
  try {
    await open(await code);
    focusScreen();
  } catch (error) {
    if (!visit.left.aborted) showTrouble(visit.main, { code: "load_failed", message: String(error) });
  }
}

function show(visit: Visit) {
  const address = location.hash.slice(2) || (location.hash ? "" : location.pathname.split("/").pop());
  const [name, subject = "", number] = (address ?? "").split("/");
  const game = games.find((it) => it.name === subject);
  const workshop = games.find((it) => it.workshop?.name === name)?.workshop;
  if (name === "table" && subject) tableScreen(visit, subject);
  else if (name === "album")
    showLoaded(visit, import("./screens/album/screen"), (it) => it.albumScreen(visit, subject, number));
  else if (name === "print")
    showLoaded(visit, import("./screens/paper/screen"), (it) => it.paperScreen(visit, subject));
  else if (isStandIn(name)) standInScreen(visit, name);
  else if (name === "setup" && game) setupScreen(visit, game);
  else if (name === "alone" && game) aloneScreen(visit, game);
  else if (name === "rules" && game) rulesScreen(visit, game);
  else if (workshop) workshopScreen(visit, workshop, subject);
  else startScreen(visit);
}

/** Makes Back lead from a game to the start page, where it can be resumed, and not to a set-up that begins another. */
function putStartBehindGame(cameFrom: string) {
  const game = location.hash;
  const setUps = ["setup", "alone", ...games.flatMap((it) => it.workshop?.name ?? [])];
  if (!game.startsWith("#/table/") || !setUps.includes(cameFrom.split("/")[1])) return;
  history.replaceState(null, "", "#/");
  history.pushState(null, "", game);
}

function followAddress(backend: Backend) {
  const main = document.getElementById("screen") as HTMLElement;
  let visit = new AbortController();
  const arrive = () => {
    visit.abort();
    visit = new AbortController();
    closeDialogs();
    hush();
    forgetTouch();
    show({ main, backend, left: visit.signal });
    focusScreen();
  };
  addEventListener("hashchange", ({ oldURL }) => {
    putStartBehindGame(new URL(oldURL).hash);
    arrive();
  });
  arrive();
}

async function start() {
  const [backend] = await Promise.all([
    loadBackend(),
    loadWords(),
    ...[iconsArt, narratorArt, ...games.map((game) => game.figures)].map(loadSprites),
  ]);
  placeAnnouncer();
  backend.start(readinessListener);
  watchTaps();
  watchPokes();
  watchRest();
  caption.addEventListener("click", sayAgain);
  followAddress(backend);
  document.documentElement.dataset.ready = "";
}

Object.assign(window, { loadInternals: () => import("./internals") });
start();
