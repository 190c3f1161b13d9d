// A table in play: it joins the director, the board and the screen.

import { isMuted } from "../../sound/audio";
import * as speech from "../../sound/speech";
import { followBedtime } from "../../table/bedtime";
import { BoardRoom } from "../../table/board-room";
import { Director } from "../../table/director";
import { gameDriver } from "../../table/game-driver";
import { asker, keepFocus, watchBoardTaps, watchKeys } from "../../table/input";
import type { Screen } from "../../table/parts";
import { createStage } from "../../table/stage";
import { standInDriver } from "../../table/stand-in-driver";
import { canSkip, type Phase, type TableState, takesPart } from "../../table/state";
import type { Backend, Board, BoardModule, StandIn, Table, Update, Visit } from "../../types";
import { takePortraitsFrom } from "../../ui/caption";
import { dialogOpen } from "../../ui/dialog";
import { drawGradually } from "../../ui/gradually";
import { ownFrame } from "../../ui/motion";
import { refused } from "../../ui/notices";
import { draw } from "../../ui/render";
import { stir } from "../../ui/rest";
import { settings, settingsEvents } from "../../ui/settings";
import { forgetTouch, usingKeyboard } from "../../ui/taps";
import { label, wordsEvents } from "../../ui/words";
import { choosePieces } from "./dialogs";
import { playEnding } from "./ending";
import { Presence } from "./presence";
import { tableView } from "./view";

interface Opened {
  id: string;
  table: Table;
  first: Update;
  module: BoardModule;
  standIn?: StandIn;
}

export class Play {
  backend: Backend;
  id: string;
  standIn: StandIn | undefined;
  room = new BoardRoom();
  stage: ReturnType<typeof createStage>;
  board: Board;
  presence: Presence;
  director: Director;
  /** The board is not whole yet. */
  opening = true;
  #before: { phase: Phase; over: boolean } = { phase: "new", over: false };

  constructor({ backend, left, show }: Visit, { id, table, first, module, standIn }: Opened) {
    this.backend = backend;
    this.id = id;
    this.standIn = standIn;
    const ask = asker(() => this.director);
    this.stage = createStage(
      {
        ask,
        size: this.room.size,
        act: (action) => this.director.act(action),
        spoken: () => this.director.presenter.spoken,
        skipped: () => this.director.presenter.skipped,
      },
      left,
    );
    this.board = module.createBoard(this.stage);
    this.presence = new Presence(this, left);
    this.director = new Director(first, {
      table,
      board: this.board,
      driver: standIn ? standInDriver(standIn) : gameDriver(),
      voice: { ...speech, isMuted },
      screen: this.#screen(),
    });
    takePortraitsFrom((line, voice) => this.board.portrait?.(line, voice));
    watchBoardTaps(this.director, ask, left);
    watchKeys(this.director, { ask, hint: () => this.hint() }, left);
    this.#watchDevice(left);
    this.board.show(first);
    const drawn = this.#drawBoard();
    show(() => tableView(this));
    document.title = label(`title.${first.kind}`);
    this.#followBedtime(first, false);
    this.director.start(drawn);
    if (!takesPart(first) && !first.over) choosePieces(this);
  }

  /** The newest update. */
  get update() {
    return this.director.state.latest;
  }

  receive(update: Update) {
    const before = this.update;
    if (update.scenes.length) stir();
    this.director.receive(update);
    this.#followBedtime(update, true);
    this.presence.changed(before, update);
  }

  hint() {
    const { director } = this;
    if (settings.hints) director.parts.driver.hint?.(director).catch(refused);
  }

  introduceAgain() {
    const { presenter } = this.director;
    this.director.perform(async () => {
      speech.hush();
      await presenter.introduce(true);
      presenter.recap();
    });
  }

  async #drawBoard() {
    await drawGradually();
    this.opening = false;
    draw();
    await ownFrame();
  }

  #followBedtime(update: Update, wasPlaying: boolean) {
    const command = this.standIn ? null : followBedtime(this.id, update, wasPlaying);
    const { unanswered } = this.director.state;
    if (command && !unanswered.some(({ action }) => action === command)) this.director.command(command);
  }

  #screen(): Screen {
    return {
      render: (state) => this.#render(state),
      drawn: ({ over }) => {
        if (this.#before.over && !over) this.stage.overlay.show();
        this.#before.over = over;
        forgetTouch();
      },
      ending: (update, how) => playEnding(this, update, how),
      refused,
      fault: (error) => reportError(error),
      ownFrame,
      inSight: () => !document.hidden,
      dialogOpen,
    };
  }

  #render(state: TableState) {
    draw();
    if (state.phase === this.#before.phase) return;
    this.#before.phase = state.phase;
    this.presence.tellIfStuck();
    queueMicrotask(() => {
      const lead = canSkip(state) ? '.table [data-key="page.skip"]' : ".offers button";
      if (usingKeyboard() && !dialogOpen()) document.querySelector<HTMLElement>(lead)?.focus();
      keepFocus();
    });
  }

  /** @param signal Aborts when the page leaves the table. */
  #watchDevice(signal: AbortSignal) {
    const { director } = this;
    const waitsBy = () => `${settings.listening} ${settings.hints} ${settings.pace}`;
    let before = waitsBy();
    const resettle = () => {
      if (before === waitsBy()) return;
      before = waitsBy();
      director.settle();
      director.presenter.nameKeys();
    };
    const retell = () => {
      speech.hush();
      document.title = label(`title.${this.update.kind}`);
      director.presenter.recap();
    };
    const wake = () => {
      // The morning may have come.
      this.#followBedtime(this.update, false);
      director.settle();
    };
    settingsEvents.addEventListener("change", resettle, { signal });
    wordsEvents.addEventListener("change", retell, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    signal.addEventListener("abort", () => {
      director.close();
      takePortraitsFrom(undefined);
      this.board.close?.();
    });
  }
}
