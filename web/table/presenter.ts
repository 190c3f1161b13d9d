// Tells a table's story with the board and the voice: the introduction, each update's scenes, and the ending.

import { isLearnt, learn } from "../family/progress";
import type { Update } from "../types";
import { whenAborted } from "../ui/motion";
import { settings } from "../ui/settings";
import type { Director } from "./director";
import type { Arrival } from "./state";
import { isFirstTurn, isNews, takesPart } from "./state";

export class Presenter {
  /** The running scene's lines. */
  spoken = Promise.resolve();
  #skip = new AbortController();
  #director;

  constructor(director: Director) {
    this.#director = director;
  }

  /** Aborts when what is being told must finish at once. */
  get skipped() {
    return this.#skip.signal;
  }

  finishAtOnce() {
    this.#skip.abort();
  }

  /** A person skips the introduction or the ending. */
  skip() {
    this.finishAtOnce();
    this.#director.parts.voice.hush();
  }

  /** What is told next takes its time again, unless later news is waiting. */
  renew() {
    const { backlog, phase } = this.#director.state;
    this.#skip = new AbortController();
    if (phase === "closed" || backlog.some(isNews)) this.#skip.abort();
  }

  /** The first thing that a device is told at a table. */
  async open(drawn: Promise<void>) {
    const director = this.#director;
    const { driver, voice } = director.parts;
    const update = director.state.latest;
    const firstTurn = isFirstTurn(update);
    director.draw(update);
    await drawn;
    if (firstTurn && update.host && !isLearnt(`intro.${update.kind}`)) await this.introduce();
    // A guest who has yet to choose a piece gets the opening after that.
    else if (firstTurn && takesPart(update)) await this.opening(update);
    else await director.parts.board.resume?.(update);
    if (director.state.phase === "closed") return;
    this.nameKeys();
    const greeting = firstTurn && update.version === 0 ? update.scenes.flatMap((scene) => scene.say) : [];
    if (driver.hasEnded(update)) await this.#end(update, false);
    if (!greeting.length) this.recap();
    else if (!director.state.news) voice.say(driver.linesFor(update, greeting));
  }

  /** How to play. The keys come first, since the practice needs them. */
  async introduce(again = false) {
    const { board } = this.#director.parts;
    if (!board.introduce) return;
    await this.#beforePlay(async (skip) => {
      await Promise.race([this.nameKeys(again), whenAborted(skip)]);
      await board.introduce?.(skip);
    });
    const { phase, latest } = this.#director.state;
    if (phase !== "closed") learn(`intro.${latest.kind}`);
  }

  async opening(update: Update) {
    const { board } = this.#director.parts;
    if (board.opening) await this.#beforePlay((skip) => board.opening?.(update, skip));
  }

  /** In listening mode, says which keys do what, until that has been heard out once. */
  async nameKeys(again = false) {
    const director = this.#director;
    const { latest, news } = director.state;
    const lesson = `${latest.kind}.intro.keys`;
    if (!settings.listening || (isLearnt(lesson) && !again)) return;
    const pageKeys = director.parts.driver.hint ? ["table.keys", "table.hint_key"] : ["table.keys"];
    await director.parts.voice.say([lesson, ...pageKeys]);
    if (news === director.state.news && director.state.phase !== "closed") learn(lesson);
  }

  /** Tells how things stand. */
  async recap(manner?: { silent?: boolean }) {
    const { table, driver, voice } = this.#director.parts;
    const before = this.#director.state.news;
    const answer = await table.ask("recap").catch(() => null);
    const { news, unanswered, phase, latest } = this.#director.state;
    const current = news === before && !unanswered.length && phase !== "closed";
    if (answer && current) voice.say(driver.linesFor(latest, answer.say), manner);
  }

  async present(arrival: Arrival) {
    const director = this.#director;
    const { driver, screen } = director.parts;
    const { update, fresh } = arrival;
    this.renew();
    if (fresh) await this.#play(update).catch(screen.fault);
    await screen.ownFrame();
    director.draw(update);
    if (!fresh && driver.tellsStory && update === director.state.latest) this.recap({ silent: true });
    if (isNews(arrival) && driver.hasEnded(update)) await this.#end(update, fresh);
    await screen.ownFrame();
  }

  async #beforePlay(tell: (skip: AbortSignal) => Promise<void> | undefined) {
    const director = this.#director;
    this.renew();
    director.change({ phase: "introduction" });
    await tell(this.skipped)?.catch(director.parts.screen.fault);
    this.renew();
    director.change({ phase: "scenes" });
    director.draw(director.state.shown);
  }

  async #end(update: Update, fresh: boolean) {
    const director = this.#director;
    if (director.state.phase === "closed") return;
    director.change({ phase: "ending" });
    await director.parts.screen.ending(update, { fresh, skip: this.skipped });
    // Skipping has emptied the caption, and a bedtime that is called off has left its words there.
    const stale = this.skipped.aborted || update.scenes.some(({ event }) => event.type === "more_games");
    if (fresh && stale) this.recap({ silent: true });
  }

  async #play(update: Update) {
    const director = this.#director;
    const scenes = update.scenes.filter(({ event }) => settings.reminders || event.type !== "reminder");
    for (const scene of scenes) {
      if (director.state.phase === "closed") return;
      const newGame = scene.event.type === "new_game";
      if (newGame) director.draw(update);
      await this.#playScene(scene, update, scene === scenes.at(-1));
      if (newGame) await this.opening(update);
    }
  }

  /** @param last It greets the next player, who need not hear it out. The others tell of the move before. */
  async #playScene(scene: Update["scenes"][number], update: Update, last: boolean) {
    const { board, driver, screen, voice } = this.#director.parts;
    const { skipped } = this;
    const due = board.cue?.(scene.event, scene.say, update) ?? scene.say;
    const lines = driver.linesFor(last ? update : this.#director.state.shown, due);
    const { phase, backlog } = this.#director.state;
    const outdated = phase === "closed" || backlog.some((later) => !later.fresh);
    const hold = !driver.tellsStory || board.isGreat?.(scene.event);
    const said = voice.say(outdated ? [] : lines, { hold });
    // Of a scene that is skipped, only the lines that must never be lost are said.
    if (skipped.aborted) voice.cut();
    this.spoken = Promise.race([said, whenAborted(skipped)]);
    await screen.ownFrame();
    await board.play(scene.event, update, scene.view ?? update.view);
    if (driver.tellsStory && !last) await this.spoken;
  }
}
