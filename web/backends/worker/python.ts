// The page's end of the worker that runs Python. A worker that fails is replaced at the next call.

import { nextWorker, survived } from "./launch";
import { asError, refusal } from "./refusals";

/** With no word from a starting worker for this long, its download has stalled. */
const PATIENCE_MS = 90_000;

export type Listener = Pick<import("../../types").BackendListener, "progress" | "failed">;

/** One life of the worker. The tables that were restored in it end with it. */
export class Python {
  ready: Promise<void>;
  #waiting: { resolve(answer: string): void; reject(error: Error): void }[] = [];
  #worker: Worker | undefined;
  stopped = false;

  constructor(listener: Listener) {
    this.ready = new Promise((resolve, reject) => this.#start(listener, resolve, reject));
    this.ready.then(survived, (error) => {
      survived();
      this.#stop(error);
      listener.failed(error);
    });
  }

  /** Calls calls.py. Answers come in the order of the calls. */
  async call(call: string, details: object, file?: Uint8Array): Promise<any> {
    await this.ready;
    if (this.stopped) throw refusal("engine_stopped");
    const request = JSON.stringify({ ...details, call, now: Date.now() / 1000 });
    const answer = JSON.parse(
      await new Promise((resolve, reject) => {
        this.#waiting.push({ resolve, reject });
        this.#worker?.postMessage({ request, file });
      }),
    );
    if (answer.refusal) throw asError(answer.refusal);
    return answer.result;
  }

  #start(listener: Listener, resolve: () => void, reject: (error: Error) => void) {
    const launch = nextWorker();
    if (typeof launch === "string") return reject(refusal(launch));
    const { worker, early } = launch;
    this.#worker = worker;
    const watch = () => setTimeout(() => reject(refusal("load_failed", "stalled")), PATIENCE_MS);
    let watchdog = watch();
    let shown = 0;
    listener.progress(0);
    worker.onerror = (event) => {
      reject(refusal("load_failed", event.message));
      this.#stop(refusal("engine_stopped", event.message));
    };
    worker.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      if (data.answer) this.#waiting.shift()?.resolve(data.answer);
      else if (data.failed) reject(refusal(data.failed, data.cause));
      else if (data.crashed) this.#stop(refusal("engine_stopped", data.crashed));
      else if (data.ready) {
        listener.progress(1);
        resolve();
      } else if (!this.stopped) {
        watchdog = watch();
        if (data.progress >= shown + 0.01) {
          shown = data.progress;
          listener.progress(shown);
        }
      }
    };
    for (const event of early) worker.dispatchEvent(event);
  }

  #stop(error: Error) {
    if (this.stopped) return;
    console.warn(error.message, error.cause);
    this.stopped = true;
    this.#worker?.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}
