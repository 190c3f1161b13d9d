// The page's end of the worker that runs Python. A worker that fails is replaced at the next call.

import { proxy, type Remote, wrap } from "comlink";
import { Refused, refusal } from "../refused";
import type { BackendListener } from "../types";
import { nextWorker, survived } from "./launch";
import type { Engine } from "./worker";

/** With no word from a starting worker for this long, its download has stalled. */
const PATIENCE_MS = 90_000;

type Listener = Pick<BackendListener, "progress" | "failed">;

/** One life of the worker. The tables that were restored in it end with it. */
export class Python {
  ready: Promise<Remote<Engine>>;
  stopped = false;
  /** A worker that has ended answers no call, so these reject them. */
  #waiting = new Set<(error: Error) => void>();
  #worker: Worker | undefined;

  constructor(listener: Listener) {
    this.ready = this.#start(listener).finally(survived);
    this.ready.catch((error) => {
      this.#stop(error);
      listener.failed(error);
    });
  }

  /** Calls calls.py. Answers come in the order of the calls. */
  async call<T>(call: string, details: object, file?: Uint8Array): Promise<T> {
    const engine = await this.ready;
    if (this.stopped) throw refusal("engine_stopped");
    const request = JSON.stringify({ ...details, call, now: Date.now() / 1000 });
    const asked = engine.call(request, file);
    asked.catch((error) => this.#stop(refusal("engine_stopped", error)));
    const answer = JSON.parse(await this.#unlessStopped(asked));
    if (answer.refusal) throw new Refused(answer.refusal);
    return answer.result;
  }

  async #start(listener: Listener) {
    const launch = nextWorker();
    if (typeof launch === "string") throw refusal(launch);
    this.#worker = launch.worker;
    const engine = wrap<Engine>(launch.worker);
    const watch = () => setTimeout(() => this.#stop(refusal("load_failed", "stalled")), PATIENCE_MS);
    let watchdog = watch();
    let shown = 0;
    const progress = (share: number) => {
      if (this.stopped || shown === 1) return;
      clearTimeout(watchdog);
      watchdog = watch();
      if (share < shown + 0.01 && share < 1) return;
      shown = share;
      listener.progress(shown);
    };
    listener.progress(0);
    launch.broken.then(({ message }) =>
      this.#stop(refusal(shown === 1 ? "engine_stopped" : "load_failed", message)),
    );
    try {
      const failure = await this.#unlessStopped(engine.started(proxy(progress)));
      if (failure) throw refusal(failure.code, failure.cause);
      progress(1);
    } finally {
      clearTimeout(watchdog);
    }
    return engine;
  }

  #unlessStopped<T>(work: Promise<T>) {
    return new Promise<T>((resolve, reject) => {
      this.#waiting.add(reject);
      work.then(
        (result) => this.#waiting.delete(reject) && resolve(result),
        () => {},
      );
    });
  }

  #stop(error: Error) {
    if (this.stopped) return;
    console.warn(error.message, error.cause);
    this.stopped = true;
    this.#worker?.terminate();
    for (const reject of this.#waiting) reject(error);
  }
}
