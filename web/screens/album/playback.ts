// Moves through a finished game, step by step or by itself. It touches no DOM.

import { pause } from "../../ui/motion";
import { settings } from "../../ui/settings";
import type { Replay, ReplayStep } from "../../wire";

/** Milliseconds between two moves while it plays. */
const BETWEEN_MOVES = 650;

export interface StepSource {
  fetch: (start: number) => Promise<Replay>;
  /** With `before`, the step follows that one, so its move is played. */
  show: (step: ReplayStep, before: ReplayStep | null) => Promise<void>;
  changed: () => void;
  failed: (error: unknown) => void;
}

export class Playback {
  length: number;
  source: StepSource;
  left: AbortSignal;
  /** The step that is shown. One past the last is the ending's picture. */
  at = -1;
  /** Where it is going. */
  wanted = 0;
  playing = false;
  #steps: ReplayStep[];
  #running = false;
  #resting = new AbortController();
  #showing = new AbortController();

  constructor(first: Replay, left: AbortSignal, source: StepSource) {
    this.length = first.length;
    this.#steps = [...first.steps];
    this.source = source;
    this.left = left;
    left.addEventListener("abort", () => this.#showing.abort());
  }

  /** Aborts when the move that is being played is no longer the one that is wanted. */
  get skipped() {
    return this.#showing.signal;
  }

  /** Goes to a step, and stays there. */
  seek(step: number) {
    if (step !== this.wanted) this.#showing.abort();
    this.playing = false;
    this.wanted = Math.max(0, Math.min(this.length, step));
    return this.#run();
  }

  /** From the ending it begins again. */
  play() {
    if (this.wanted === this.length) this.wanted = 0;
    this.playing = true;
    return this.#run();
  }

  async #run() {
    this.#resting.abort();
    this.source.changed();
    if (this.#running) return;
    this.#running = true;
    try {
      while (!this.left.aborted && (this.playing || this.wanted !== this.at)) {
        await (this.wanted === this.at ? this.#wait() : this.#show(this.wanted));
        this.source.changed();
      }
    } catch (error) {
      this.playing = false;
      this.wanted = Math.max(0, this.at);
      this.source.changed();
      this.source.failed(error);
    }
    this.#running = false;
  }

  async #wait() {
    this.#resting = new AbortController();
    const { signal } = this.#resting;
    // The last position, with all its secrets, stands a little longer.
    await pause(BETWEEN_MOVES * settings.pace * (this.at === this.length - 1 ? 4 : 1), signal);
    if (!signal.aborted) this.wanted++;
  }

  async #show(target: number) {
    this.#showing = new AbortController();
    const number = Math.min(target, this.length - 1);
    if (!this.#steps[number]) {
      const { steps } = await this.source.fetch(number);
      for (const [n, step] of steps.entries()) this.#steps[number + n] = step;
    }
    const follows = target === number && target === this.at + 1;
    await this.source.show(this.#steps[number], follows ? (this.#steps[this.at] ?? null) : null);
    this.at = target;
    if (this.wanted === this.length) this.playing = false;
  }
}
