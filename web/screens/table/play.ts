// A table in play: the board, with the bar and the caption around it, drawn from the director's state.

import { isMuted } from "../../sound/audio";
import * as speech from "../../sound/speech";
import { Director } from "../../table/director";
import { gameDriver } from "../../table/game-driver";
import { asker, keepFocus, watchBoardTaps, watchKeys } from "../../table/input";
import type { Screen } from "../../table/parts";
import { createStage } from "../../table/stage";
import { standInDriver } from "../../table/stand-in-driver";
import type { TableState } from "../../table/state";
import { canSkip, isBusy, takesPart } from "../../table/state";
import type { Backend, Board, BoardModule, Stage, StandIn, Table, Update, Visit } from "../../types";
import { caption, takePortraitsFrom } from "../../ui/caption";
import { html, set, write } from "../../ui/draw";
import { ownFrame } from "../../ui/motion";
import { notices, refused } from "../../ui/notices";
import { stir } from "../../ui/rest";
import { settings, settingsEvents } from "../../ui/settings";
import { forgetTouch, usingKeyboard } from "../../ui/taps";
import { dialogOpen, redraw } from "../../ui/widgets";
import { label, wordsEvents } from "../../ui/words";
import { fillBar } from "./bar";
import { Company } from "./company";
import { choosePieces } from "./dialogs";
import { playEnding, whatNext } from "./ending";
import { tipCard } from "./tip";

const part = (name: string) => html("div", { class: name });

export class Play {
  backend: Backend;
  id: string;
  standIn: StandIn<Update> | undefined;
  element: HTMLDivElement;
  stage: Stage;
  board: Board<Update>;
  company: Company;
  director: Director;
  /** Fires "update" as each arrives, and "away" when a device comes or goes. */
  events = new EventTarget();
  #heading = html("h1", { class: "unseen" });
  #bar = part("bar");
  #offers = part("offers");
  #text = html("ul", { id: "board-text", class: "unseen" });
  #drawBar = () => {};
  /** What `#offers` was drawn for. A finger on a button loses its tap if that is replaced. */
  #offering: string | null = null;

  constructor(
    { main, backend, left }: Visit,
    {
      id,
      table,
      first,
      module,
      standIn,
    }: { id: string; table: Table; first: Update; module: BoardModule; standIn?: StandIn },
  ) {
    this.backend = backend;
    this.id = id;
    this.standIn = standIn;
    const root = html("div", { id: "board", role: "group", tabindex: -1, "data-start-here": true });
    const areas = { root, side: part("side"), backdrop: part("backdrop"), overlay: part("overlay") };
    const tip = tipCard(left);
    const card = html("div", { class: "talk-card" }, caption, tip.element);
    this.element = html(
      "div",
      { class: "table", "data-id": id, "data-kind": first.kind, "data-busy": true, tabindex: -1 },
      [areas.backdrop, this.#heading, this.#bar, root, areas.overlay, this.#text],
      html("div", { class: "talk" }, notices, card, areas.side, this.#offers),
    );
    main.replaceChildren(this.element);

    const ask = asker(() => this.director);
    this.stage = createStage(
      {
        ...areas,
        ask,
        tip: tip.show,
        act: (action) => this.director.act(action),
        spoken: () => this.director.teller.spoken,
        skipped: () => this.director.teller.skipped,
      },
      left,
    );
    this.board = module.createBoard(this.stage);
    this.company = new Company(this, left);
    this.director = new Director(first, {
      table,
      board: this.board,
      driver: standIn ? standInDriver(standIn) : gameDriver(),
      voice: { ...speech, isMuted },
      screen: this.#screen(),
    });
    takePortraitsFrom((line, voice) => this.board.portrait?.(line, voice));
    for (const area of Object.values(areas)) watchBoardTaps(area, this.director, ask);
    watchKeys(this.director, { ask, hint: () => this.hint() }, left);
    this.#watchDevice(left);
    this.#translate();
    this.director.start();
    if (!takesPart(first)) choosePieces(this);
  }

  /** The newest update. */
  get update() {
    return this.director.state.latest;
  }

  receive(update: Update) {
    const before = this.update;
    if (update.scenes.length) stir();
    this.director.receive(update);
    this.company.changed(before, update);
    this.events.dispatchEvent(new Event("update"));
  }

  /** @param pieces Those whose devices have lost their connection. */
  setAway(pieces: string[]) {
    this.company.setAway(pieces);
    this.#render(this.director.state);
    this.events.dispatchEvent(new Event("away"));
  }

  hint() {
    const { director } = this;
    if (settings.hints) director.parts.driver.hint?.(director).catch(refused);
  }

  introduceAgain() {
    const { teller } = this.director;
    this.director.perform(async () => {
      speech.hush();
      await teller.introduce();
      teller.nameKeys(true);
      teller.recap();
    });
  }

  #screen(): Screen {
    return {
      render: (state) => this.#render(state),
      drawn: (update) => this.#drawn(update),
      ending: (update, how) => playEnding(this, update, how),
      refused,
      fault: (error) => reportError(error),
      ownFrame,
      inSight: () => !document.hidden,
      dialogOpen,
    };
  }

  /** @param signal Aborts when the page leaves the table. */
  #watchDevice(signal: AbortSignal) {
    const { director } = this;
    const drawnFrom = () => `${settings.listening} ${settings.hints} ${settings.pace}`;
    let before = drawnFrom();
    const resettle = () => {
      if (before === drawnFrom()) return;
      before = drawnFrom();
      this.#offering = null;
      director.refresh();
      director.teller.nameKeys();
    };
    const retell = () => {
      speech.hush();
      this.#translate();
      director.refresh();
      director.teller.recap();
    };
    settingsEvents.addEventListener("change", resettle, { signal });
    wordsEvents.addEventListener("change", retell, { signal });
    document.addEventListener("visibilitychange", () => director.settle(), { signal });
    signal.addEventListener("abort", () => {
      director.close();
      takePortraitsFrom(undefined);
      this.board.close?.();
    });
  }

  #translate() {
    this.#heading.textContent = document.title = label(`title.${this.update.kind}`);
    set(this.stage.root, { "aria-label": label("table.board") });
    set(this.#text, { "aria-label": label("table.in_words") });
    this.#drawBar = fillBar(this.#bar, this);
    this.#drawBar();
    this.#offering = null;
  }

  #render(state: TableState) {
    const { element } = this;
    const { phase, shown, online } = state;
    const entered = element.dataset.phase !== phase;
    if (entered) set(element, { "data-phase": phase, "data-busy": isBusy(state) });
    element.toggleAttribute("data-offline", !online);
    this.#drawBar();
    this.#drawOffers(shown.over && (phase === "over" || this.#offering === "next"));
    if (!entered) return;
    const lead = this.element.querySelector(canSkip(state) ? '[data-key="page.skip"]' : ".offers button");
    if (lead instanceof HTMLElement && usingKeyboard() && !dialogOpen()) lead.focus();
    queueMicrotask(() => element.isConnected && keepFocus(this.stage.root));
  }

  #drawOffers(over: boolean) {
    const missing = this.company.missing();
    const offering = over && this.director.state.phase !== "ending" ? "next" : (missing ?? "");
    if (offering === this.#offering) return;
    this.#offering = offering;
    redraw(
      this.#offers,
      offering === "next" ? whatNext(this) : missing && this.company.offerTakeOver(missing),
    );
  }

  #drawn(update: Update) {
    const { version, over, to_move } = update;
    if (!over && this.element.hasAttribute("data-over")) this.stage.overlay.replaceChildren();
    forgetTouch();
    set(this.element, { "data-version": version, "data-over": over, "data-to-move": to_move });
    const sentences = this.board.describe(update);
    // The items stay, so that a screen reader keeps its place.
    const items = [...this.#text.children];
    for (const [n, sentence] of sentences.entries()) {
      write(items[n] ?? this.#text.appendChild(html("li")), sentence);
    }
    for (const item of items.slice(sentences.length)) item.remove();
  }
}
