// Takes a table through its phases: updates become scenes on the board, and people's taps become commands.
// It touches no DOM, and all that differs between a game and a stand-in is in its driver.

import type { Update } from "../types";
import { pause } from "../ui/motion";
import { settings } from "../ui/settings";
import { commandQueue, isStale } from "./commands";
import type { Parts } from "./parts";
import { Presenter } from "./presenter";
import type { Arrival, TableState } from "./state";
import { firstState, isBusy, isNews, isPerforming } from "./state";

/** A command that has no answer after so many milliseconds is taken for a broken connection. */
const STALLED = 3000;
const RETRY_AFTER = 5000;

export class Director {
  parts: Parts;
  presenter: Presenter;
  state: Readonly<TableState>;
  /** Ends what the driver does while the table waits. */
  #waiting = new AbortController();
  #send;

  constructor(first: Update, parts: Parts) {
    this.state = firstState(first);
    this.parts = parts;
    this.presenter = new Presenter(this);
    this.#send = commandQueue(parts.table, () => this.state.latest.version);
  }

  /** @param drawn Resolves when the board is whole on the screen. */
  start(drawn = Promise.resolve()) {
    this.perform(() => this.presenter.open(drawn));
  }

  receive(update: Update) {
    const { phase, latest, backlog, news } = this.state;
    const { driver, screen, voice } = this.parts;
    if (phase === "closed" || update.version === latest.version) return;
    const arrival: Arrival = { update, fresh: driver.follows(latest, update) && screen.inSight() };
    this.#waiting.abort();
    if (isNews(arrival)) {
      this.change({ latest: update, backlog: [...backlog, arrival], news: news + 1 });
      this.presenter.finishAtOnce();
      // What was still to be said about a move is wrong once that is taken back.
      const undone = update.scenes.some(({ event }) => event.type === "taken_back");
      if (arrival.fresh && !undone) voice.cut();
      else voice.hush();
      this.perform();
    } else if (backlog.length || phase === "scenes" || phase === "introduction") {
      this.change({ latest: update, backlog: [...backlog, arrival] });
    } else {
      this.change({ latest: update });
      this.draw(update);
      this.settle();
    }
  }

  /** While the connection is gone only one command waits: more would be played later as other children's turns. */
  setOnline(online: boolean) {
    const { unanswered } = this.state;
    if (online === this.state.online) return;
    this.change({ online, unanswered: online ? unanswered : unanswered.slice(0, 1) });
    if (!online && unanswered.length) this.parts.voice.reply(["table.move_waits"]);
  }

  accepts(action: string) {
    return this.parts.driver.accepts(this.state, action);
  }

  /** A person's tap on an action. */
  act(action: string) {
    const { lastTap, online, unanswered } = this.state;
    const time = Date.now();
    if (action === lastTap.action && time - lastTap.time < settings.tapGuard) return;
    if (!online && unanswered.length) return void this.parts.voice.reply(["table.still_offline"]);
    if (!this.accepts(action)) return;
    this.change({ lastTap: { action, time } });
    if (this.parts.driver.tapEndsSpeech) this.parts.voice.cut();
    if (online) this.parts.board.setOff?.(action);
    this.command(action);
  }

  /** Sends what a person asked for, and offers nothing until it is answered. */
  async command(action: string) {
    const { driver, screen, voice } = this.parts;
    const { unanswered, online, news } = this.state;
    if (!online) voice.reply([unanswered.length ? "table.still_offline" : "table.move_waits"]);
    if (!online && unanswered.length) return;
    const command = { action, time: Date.now() };
    const forPosition = driver.isForPosition(this.state, action);
    const wanted = () =>
      this.state.unanswered.includes(command) &&
      !(unanswered.length && Date.now() - unanswered[0].time > STALLED) &&
      !(forPosition && news !== this.state.news);
    this.#waiting.abort();
    this.change({ unanswered: [...unanswered, command] });
    this.settle();
    await this.#send(action, wanted).catch((error) => {
      if (this.state.phase !== "closed" && !isStale(error)) screen.refused(error);
    });
    this.change({ unanswered: this.state.unanswered.filter((other) => other !== command) });
    this.settle();
  }

  /** Sends one of the driver's own commands, unless the table has stopped waiting by its turn. */
  async prompt(action: string, waiting: AbortSignal) {
    try {
      await this.#send(action, () => !waiting.aborted);
    } catch (error) {
      if (waiting.aborted) return;
      if (!isStale(error)) this.parts.screen.refused(error);
      await pause(RETRY_AFTER, waiting);
      if (!waiting.aborted) this.settle();
    }
  }

  /** Offers the actions and begins to wait afresh, unless something is under way. */
  async settle() {
    const { driver, screen } = this.parts;
    const { phase, latest, unanswered, lastTap } = this.state;
    if (phase === "closed" || isPerforming(this.state)) return;
    this.#waiting.abort();
    if (unanswered.length) return this.change({ phase: "sending", offered: [] });
    this.#waiting = new AbortController();
    const waiting = this.#waiting.signal;
    const guard = driver.guardsTurns ? lastTap.time + settings.tapGuard - Date.now() : 0;
    if (guard > 0) {
      this.change({ phase: "guarding", offered: [] });
      await pause(guard, waiting);
      if (waiting.aborted) return;
    }
    this.change({ phase: driver.hasEnded(latest) ? "over" : "waiting", offered: driver.offers(latest) });
    if (screen.inSight()) driver.wait(this, waiting);
  }

  /** Lets the board perform: first `opener`, then all updates that are waiting or arrive meanwhile. */
  async perform(opener?: () => Promise<void>) {
    if (isPerforming(this.state) || this.state.phase === "closed") return;
    this.#waiting.abort();
    this.change({ phase: "scenes", offered: [] });
    const { fault } = this.parts.screen;
    // A fault in one animation must not stop the game.
    if (opener) await opener().catch(fault);
    while (this.state.backlog.length) {
      const [next, ...backlog] = this.state.backlog;
      this.change({ phase: "scenes", backlog });
      await this.presenter.present(next).catch(fault);
    }
    this.presenter.renew();
    this.change({ phase: "guarding" });
    this.settle();
  }

  draw(update: Update) {
    if (this.state.phase === "closed") return;
    this.parts.board.show(update);
    this.change({ shown: update });
    this.parts.screen.drawn(update);
  }

  change(changes: Partial<TableState>) {
    const before = this.state;
    if (before.phase === "closed") return;
    this.state = { ...before, ...changes };
    const { offered, phase } = changes;
    if (phase === "sending" && before.offered.length) this.#withdrawOffers();
    else if (offered && (before.offered.length || !isBusy(this.state))) this.parts.board.offer(offered);
    this.parts.screen.render(this.state);
  }

  /** The tapped figure sets off first. No other tap counts meanwhile. */
  async #withdrawOffers() {
    await this.parts.screen.ownFrame();
    if (this.state.phase !== "closed" && !this.state.offered.length) this.parts.board.offer([]);
  }

  close() {
    this.state = { ...this.state, phase: "closed", backlog: [], unanswered: [] };
    this.#waiting.abort();
    this.presenter.finishAtOnce();
  }
}
