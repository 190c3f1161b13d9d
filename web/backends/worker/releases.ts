// The page's side of the service worker: being ready for offline use, and changing to a new release.
//
// Every tab holds a shared lock, except while it rests on the start screen. A waiting release takes over
// only for a tab that gets that lock alone, so never while any tab is in a game, even a frozen one.

const SITE = new URL("./", location.href).href;
const LOCK = `boopuff in use at ${SITE}`;
/** A home-screen app may stay open for weeks without loading a page, so it asks for news itself. */
const ASK_EVERY_MS = 3_600_000;
const RETRY_MS = 20_000;

/** Missing on plain HTTP, and refused where a browser blocks all storage. */
function serviceWorkers() {
  try {
    return navigator.locks ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

export class Releases {
  #workers = serviceWorkers();
  #registration: ServiceWorkerRegistration | undefined;
  /** Gives up this tab's share of the lock; undefined while it rests. */
  #release: (() => Promise<void>) | undefined;
  /** A newer release serves this tab than the one that it runs. */
  #outdated = false;
  #asked = Date.now();

  constructor() {
    this.busy();
    let controlled = Boolean(this.#workers?.controller);
    this.#workers?.addEventListener("controllerchange", () => {
      this.#outdated = controlled;
      controlled = true;
      this.#change();
    });
  }

  /** Has every file kept, with the voices of the page's language, trying again for as long as that fails. */
  keep(onKept: () => void) {
    const workers = this.#workers;
    if (!workers) return;
    const page = document.documentElement;
    /** The languages that are ready for offline use. */
    const kept = new Set();
    workers.addEventListener("message", ({ data }) => {
      if (!kept.size) onKept();
      kept.add(data.kept);
    });
    workers.startMessages();
    const attempt = async () => {
      if (kept.has(page.lang)) return;
      this.#registration = await this.#register(workers).catch(() => undefined);
      (await workers.ready).active?.postMessage({ keep: page.lang });
    };
    attempt();
    addEventListener("online", attempt);
    new MutationObserver(attempt).observe(page, { attributeFilter: ["lang"] });
    setInterval(attempt, RETRY_MS);
  }

  /** From now until `rest`, no new release takes over. */
  busy() {
    if (this.#release || !this.#workers) return;
    let release = () => {};
    const held = new Promise((resolve) => {
      release = () => resolve(undefined);
    });
    const released = navigator.locks.request(LOCK, { mode: "shared" }, () => held).catch(() => {});
    this.#release = async () => {
      release();
      await released;
    };
  }

  async rest() {
    const release = this.#release;
    this.#release = undefined;
    await release?.();
    if (Date.now() - this.#asked > ASK_EVERY_MS) {
      this.#asked = Date.now();
      this.#registration?.update().catch(() => {});
    }
    this.#change();
  }

  async #register(workers: ServiceWorkerContainer) {
    // Registering needs the network, unless it has been done.
    const registration = await workers.register(`${SITE}service-worker.js`, { updateViaCache: "none" });
    const watch = () => registration.installing?.addEventListener("statechange", () => this.#change());
    registration.onupdatefound = watch;
    watch();
    this.#registration = registration;
    this.#change();
    return registration;
  }

  #change() {
    if (this.#release) return;
    if (this.#outdated) return location.reload();
    const waiting = this.#registration?.waiting;
    if (!waiting || !this.#workers?.controller) return;
    navigator.locks.request(LOCK, { ifAvailable: true }, (lock) => {
      if (lock && !this.#release) waiting.postMessage("take over");
    });
  }
}
