// Opens a table: connects, loads its board, and shows what is wrong if that fails.

import { html } from "lit-html";
import { loadFamily } from "../../family/people";
import { followSeats } from "../../family/progress";
import { loadBoard, standInOf } from "../../games";
import { setGuest } from "../../sound/audio";
import { isUsedUp } from "../../table/stand-in-driver";
import { seatsOf } from "../../table/state";
import type { Update, Visit } from "../../types";
import { picture } from "../../ui/art";
import { namedButton } from "../../ui/buttons";
import { dialogEvents, dialogOpen } from "../../ui/dialog";
import { go } from "../../ui/frame";
import { ownFrame } from "../../ui/motion";
import { clearNotice, notice, notices } from "../../ui/notices";
import { lastVariants, remember, settings } from "../../ui/settings";
import { label, refusalOf } from "../../ui/words";
import { loaded, showTrouble } from "../loading";
import { stayAwake } from "./awake";
import { Play } from "./play";

const GONE = ["unknown_table", "no_token", "wrong_token", "damaged_table"];
/** A table that is used up lasts so long, so that a reload between two games loses nothing. */
const AN_EVENING_MS = 3 * 3_600_000;

const waiting = () =>
  html`<div class="message waiting">
    ${picture("narrator")}
    <h1 tabindex="-1" data-start-here>${label("table.opening")}</h1>
    ${notices()} ${namedButton("page.home", "icon-home", () => go("#/"))}
  </div>`;

/** A stand-in's next visit goes on at this table, or at a new one with the same variants. */
function rememberStandIn(id: string, update: Update) {
  const { kind } = update;
  const standIn = standInOf(kind);
  if (!standIn || standIn.isOneOff?.(update)) return;
  const until = isUsedUp(standIn, update) ? Date.now() + AN_EVENING_MS : undefined;
  remember({
    standIns: { ...settings.standIns, [kind]: id },
    standInsUntil: { ...settings.standInsUntil, [kind]: until },
  });
  const variants = standIn.variants?.(update) ?? {};
  if (JSON.stringify(variants) !== JSON.stringify(lastVariants(kind))) remember({ [kind]: variants });
}

/** @param gone Called instead of showing trouble if there is no such table. */
export function tableScreen(visit: Visit, id: string, gone?: () => void) {
  const leaving = new AbortController();
  const left = leaving.signal;
  const atTable = { ...visit, left };
  let play: Play | undefined;
  /** The newest update, while the board loads. */
  let newest: Update | undefined;
  let online = true;
  let away: string[] = [];

  function fail(error: unknown) {
    leaving.abort();
    if (gone && GONE.includes(refusalOf(error).code)) gone();
    else showTrouble(visit, error, "table.lost");
  }

  async function begin(first: Update) {
    const [module] = await Promise.all([
      loaded(atTable, loadBoard(first.kind)),
      Object.values(seatsOf(first)).some(({ person }) => person) && loadFamily(visit.backend.items),
    ]);
    await ownFrame();
    if (!module || left.aborted) return leaving.abort();
    setGuest(!first.host);
    play = new Play(atTable, { id, table, first: newest ?? first, module, standIn: standInOf(first.kind) });
    play.director.setOnline(online);
    play.presence.setAway(away);
    stayAwake(left, () => Boolean(play?.update.over));
  }

  visit.show(waiting);
  const table = visit.backend.connect(id, {
    update(update) {
      if (left.aborted) return;
      rememberStandIn(id, update);
      followSeats(Object.values(seatsOf(update)));
      if (play) play.receive(update);
      else if (!newest) begin(update);
      newest = update;
    },
    away(pieces) {
      away = pieces;
      if (!left.aborted) play?.presence.setAway(pieces);
    },
    guestsChanged: () => play?.presence.events.dispatchEvent(new Event("change")),
    status(status, refusal) {
      if (left.aborted) return;
      if (status === "lost") return fail(refusal);
      online = status !== "offline";
      play?.director.setOnline(online);
      if (status === "offline") notice("offline", "icon-offline", { lasting: true });
      else clearNotice("offline");
    },
  });
  dialogEvents.addEventListener("change", () => table.letRobotsWait?.(dialogOpen()), { signal: left });
  visit.left.addEventListener("abort", () => leaving.abort());
  left.addEventListener("abort", () => {
    table.close();
    followSeats([]);
    clearNotice("offline");
  });
}

/** This device's last table of a stand-in, or a new one. */
export function standInScreen(visit: Visit, kind: string) {
  async function begin() {
    visit.show(waiting);
    try {
      const id = await visit.backend.create({ game: kind, options: lastVariants(kind) });
      if (!visit.left.aborted) tableScreen(visit, id);
    } catch (error) {
      showTrouble(visit, error);
    }
  }
  const last = settings.standIns[kind];
  if (typeof last === "string" && Date.now() < (settings.standInsUntil[kind] ?? Infinity))
    tableScreen(visit, last, begin);
  else begin();
}
