// Opens a table: connects, loads its board, and shows what is wrong if that fails.

import { standInOf } from "../../games";
import { setGuest } from "../../sound/audio";
import { hush, say } from "../../sound/speech";
import { isUsedUp } from "../../table/stand-in-driver";
import type { Update, Visit } from "../../types";
import { html, picture } from "../../ui/draw";
import { buttonRow } from "../../ui/fields";
import { clearNotice, notice, notices, problem } from "../../ui/notices";
import { lastVariants, remember, settings } from "../../ui/settings";
import { closeDialogs, focusScreen, namedButton } from "../../ui/widgets";
import { label, refusalOf } from "../../ui/words";
import { loadBoardWithArt } from "../boards";
import { go } from "../frame";
import { stayAwake } from "./awake";
import { Play } from "./play";

const GONE = ["unknown_table", "no_token", "wrong_token", "damaged_table"];

const home = () => namedButton("page.home", "icon-home", () => go("#/"));

const heading = (key: string) => html("h1", { tabindex: -1, "data-start-here": true }, label(key));

function showWaiting(main: HTMLElement) {
  const parts = [picture("narrator"), heading("table.opening"), notices, home()];
  main.replaceChildren(html("div", { class: "message waiting" }, parts));
}

export function showTrouble(main: HTMLElement, error: unknown) {
  const retry = namedButton("page.retry", "icon-replay", () => location.reload());
  const parts = [picture("icon-offline"), heading("table.lost"), problem(error), buttonRow(home(), retry)];
  closeDialogs();
  main.replaceChildren(html("div", { class: "message lost" }, parts));
  focusScreen();
  hush();
  say(["page.trouble"]);
}

/** A stand-in's next visit goes on at this table, or at a new one with the same variants. */
function rememberStandIn(id: string, update: Update) {
  const { kind } = update;
  const standIn = standInOf(kind);
  if (!standIn || standIn.isOneOff?.(update)) return;
  const next = isUsedUp(standIn, update) ? undefined : id;
  if (settings.standIns[kind] !== next) remember({ standIns: { ...settings.standIns, [kind]: next } });
  const variants = standIn.variants?.(update) ?? {};
  if (JSON.stringify(variants) !== JSON.stringify(lastVariants(kind))) remember({ [kind]: variants });
}

/** @param gone Called instead of showing trouble if there is no such table. */
export function tableScreen(visit: Visit, id: string, gone?: () => void) {
  const { main, backend } = visit;
  const leaving = new AbortController();
  const left = leaving.signal;
  let play: Play | undefined;
  /** The newest update, while the board loads. */
  let newest: Update | undefined;
  let unsaved = false;
  let online = true;
  let away: string[] = [];

  function fail(error: unknown) {
    if (left.aborted) return;
    leaving.abort();
    if (gone && GONE.includes(refusalOf(error).code)) gone();
    else showTrouble(main, error);
  }

  async function begin(first: Update) {
    const module = await loadBoardWithArt(first.kind).catch((error) =>
      fail({ code: "load_failed", message: error.message }),
    );
    if (left.aborted || !module) return;
    setGuest(!first.host);
    stayAwake(left, () => Boolean(play?.update.over));
    const standIn = standInOf(first.kind);
    play = new Play({ ...visit, left }, { id, table, first: newest ?? first, module, standIn });
    play.director.setOnline(online);
    play.setAway(away);
  }

  showWaiting(main);
  const table = backend.connect(id, {
    update(update) {
      if (left.aborted) return;
      rememberStandIn(id, update);
      if (play) play.receive(update);
      else if (!newest) begin(update);
      newest = update;
    },
    away(pieces) {
      away = pieces;
      if (!left.aborted) play?.setAway(pieces);
    },
    status(status, refusal) {
      if (left.aborted) return;
      if (status === "lost") return fail(refusal);
      online = status !== "offline";
      play?.director.setOnline(online);
      if (status === "offline") notice("offline", "icon-offline", { lasting: true });
      else clearNotice("offline");
      if (status === "unsaved") notice("unsaved", "icon-no-save", { lasting: true });
      else if (unsaved) clearNotice("unsaved");
      unsaved = status === "unsaved";
    },
  });
  visit.left.addEventListener("abort", () => leaving.abort());
  left.addEventListener("abort", () => {
    table.close();
    clearNotice("offline");
  });
}

/** This device's last table of a stand-in, or a new one. */
export function standInScreen(visit: Visit, kind: string) {
  async function begin() {
    showWaiting(visit.main);
    try {
      const id = await visit.backend.create({
        game: kind,
        options: lastVariants(kind),
      });
      if (!visit.left.aborted) tableScreen(visit, id);
    } catch (error) {
      if (!visit.left.aborted) showTrouble(visit.main, error);
    }
  }
  const last = settings.standIns[kind];
  if (typeof last === "string") tableScreen(visit, last, begin);
  else begin();
}
