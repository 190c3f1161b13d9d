// A table in play: the board, with the bar and the caption around it, drawn from the director's state.

/** @import { Screen } from "../../table/parts" */
/** @import { TableState } from "../../table/state.js" */
/** @import { Backend, BoardModule, StandIn, Table, Update, Visit } from "../../types" */
import { html, set, write } from "../../draw.js";
import { caption, takePortraitsFrom } from "../../page/caption.js";
import { ownFrame } from "../../page/motion.js";
import { notices, refused } from "../../page/notices.js";
import { stir } from "../../page/rest.js";
import { settings, settingsEvents } from "../../page/settings.js";
import { forgetTouch, usingKeyboard } from "../../page/taps.js";
import { dialogOpen, redraw } from "../../page/widgets.js";
import { label, wordsEvents } from "../../page/words.js";
import { isMuted } from "../../sound/audio.js";
import * as speech from "../../sound/speech.js";
import { Director } from "../../table/director.js";
import { gameDriver } from "../../table/game-driver.js";
import { asker, keepFocus, watchBoardTaps, watchKeys } from "../../table/input.js";
import { createStage } from "../../table/stage.js";
import { standInDriver } from "../../table/stand-in-driver.js";
import { canSkip, isBusy, takesPart } from "../../table/state.js";
import { fillBar } from "./bar.js";
import { Company } from "./company.js";
import { choosePieces } from "./dialogs.js";
import { playEnding, whatNext } from "./ending.js";
import { tipCard } from "./tip.js";

/** @param {string} name */
const part = (name) => html("div", { class: name });

export class Play {
  /** Fires "update" as each arrives, and "away" when a device comes or goes. */
  events = new EventTarget();
  #heading = html("h1", { class: "unseen" });
  #bar = part("bar");
  #offers = part("offers");
  #text = html("ul", { id: "board-text", class: "unseen" });
  #drawBar = () => {};
  /** What `#offers` was drawn for. A finger on a button loses its tap if that is replaced. @type {string | null} */
  #offering = null;

  /**
   * @param {Visit} visit
   * @param {{ id: string, table: Table, first: Update, module: BoardModule, standIn?: StandIn }} opened
   */
  constructor({ main, backend, left }, { id, table, first, module, standIn }) {
    /** @type {Backend} */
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
    /** @type {Director} */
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

  /** @param {Update} update */
  receive(update) {
    const before = this.update;
    if (update.scenes.length) stir();
    this.director.receive(update);
    this.company.changed(before, update);
    this.events.dispatchEvent(new Event("update"));
  }

  /** @param {string[]} pieces Those whose devices have lost their connection. */
  setAway(pieces) {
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

  /** @returns {Screen} */
  #screen() {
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

  /** @param {AbortSignal} signal Aborts when the page leaves the table. */
  #watchDevice(signal) {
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

  /** @param {TableState} state */
  #render(state) {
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

  /** @param {boolean} over */
  #drawOffers(over) {
    const missing = this.company.missing();
    const offering = over && this.director.state.phase !== "ending" ? "next" : (missing ?? "");
    if (offering === this.#offering) return;
    this.#offering = offering;
    redraw(
      this.#offers,
      offering === "next" ? whatNext(this) : missing && this.company.offerTakeOver(missing),
    );
  }

  /** @param {Update} update */
  #drawn(update) {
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
