// Keeps every file of one release, and serves the site from them. `./site` puts RELEASE in front of this.
//
// A file is kept under its name and its hash, so a new release fetches only what has changed, a broken
// download goes on where it stopped, and no page ever gets files of two releases. The voices are most of
// the site, so only those of the languages that this device has used are kept.

const worker: ServiceWorkerGlobalScope & { RELEASE: Record<string, { hash: string; type: string }> } =
  self as any;
const FILES = new Map(Object.entries(worker.RELEASE));
const SITE = new URL("./", location.href).href;
const CACHE = `boopuff at ${SITE}`;
/** The cache has an empty entry here for each language that a page has asked for. */
const WISHES = "wanted/";
const AT_ONCE = 4;
/** What the page has just loaded is in the browser's own cache; if that is stale, the host is asked. */
const ATTEMPTS = ["force-cache", "reload", "reload"] as const;

function keyOf(name: string) {
  return new URL(`${name}?${FILES.get(name)?.hash}`, SITE).href;
}

/** The language whose clips a file holds; undefined for all that every device needs. */
const voiceIn = (name: string) => /^clips\/([^/]+)\/[^/]+\.pack\b/.exec(name)?.[1];

const namesIn = async (cache: Cache) => (await cache.keys()).map((request) => request.url.slice(SITE.length));

function wantedFiles(kept: string[]) {
  const wishes = kept.filter((name) => name.startsWith(WISHES)).map((name) => name.slice(WISHES.length));
  // The first release noted no wishes, so the voices that it kept count until a page names its language.
  const languages = new Set([undefined, ...(wishes.length ? wishes : kept.map(voiceIn))]);
  return [...FILES.keys()].filter((name) => languages.has(voiceIn(name)));
}

async function hashOf(bytes: ArrayBuffer) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The file as this release has it, never a hotel's login page or half of an upload. */
async function download(name: string) {
  const { hash, type } = worker.RELEASE[name];
  for (const cache of ATTEMPTS) {
    const bytes = await fetch(new URL(name, SITE), { cache })
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    if (!bytes) continue;
    // Some hosts add to every page, so a page carries its hash inside it.
    const whole = name.endsWith(".html")
      ? new TextDecoder().decode(bytes).includes(hash)
      : (await hashOf(bytes)) === hash;
    if (whole) return new Response(bytes, { headers: { "content-type": type } });
  }
  throw new Error(`${name} could not be kept.`);
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  const kept = await namesIn(cache);
  const missing = wantedFiles(kept).filter((name) => !kept.includes(keyOf(name).slice(SITE.length)));
  const lane = async () => {
    for (let name = missing.pop(); name; name = missing.pop())
      await cache.put(keyOf(name), await download(name));
  };
  for (const outcome of await Promise.allSettled(Array.from({ length: AT_ONCE }, lane))) {
    if (outcome.status === "rejected") throw outcome.reason;
  }
}

/** @param among Which of the unwanted files go; without it, all of them. */
async function dropUnwanted(among: (name: string) => unknown = (name) => !name.startsWith(WISHES)) {
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const kept = await namesIn(cache);
  const wanted = new Set(wantedFiles(kept).map(keyOf));
  const unwanted = kept.filter((name) => among(name) && !wanted.has(SITE + name));
  await Promise.all(unwanted.map((name) => cache.delete(SITE + name)));
}

/** One after another, so that a page that asks again fetches nothing twice. */
let keeping = Promise.resolve();

async function keepVoices(language: string) {
  await (await caches.open(CACHE)).put(SITE + WISHES + language, new Response());
  await keepAll();
  // Other files may be a newer release's download, which will go on where it stopped.
  await dropUnwanted(voiceIn);
}

async function serve(name: string, request: Request) {
  return (await caches.match(keyOf(name), { cacheName: CACHE }).catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), dropUnwanted()]));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  const language = event.data.keep;
  if (!language) return;
  // Another app at the same address may have emptied the caches, so each visit looks again.
  const kept = keeping
    .then(() => keepVoices(language))
    .then(() => event.source?.postMessage({ kept: language }));
  // If the host no longer has this release, only a newer one can be kept.
  keeping = kept.catch(() => void worker.registration.update().catch(() => {}));
  event.waitUntil(keeping);
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(SITE)) return;
  const name = address.slice(SITE.length).replace(/(^|\/)$/, "$1index.html");
  if (FILES.has(name)) event.respondWith(serve(name, event.request));
  else if (FILES.has(`${name}/index.html`)) event.respondWith(Response.redirect(`${address}/`));
});
