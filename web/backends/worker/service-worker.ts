// Keeps every file of one release, and serves the site from them. `./site` puts RELEASE in front of this.
//
// The voices are most of the site, so each language has a precache of its own, which is filled only on a
// device that has used that language.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope & { RELEASE: Record<string, string> };

const HASHES = self.RELEASE;
const SITE = self.registration.scope;
/** Has an empty entry for each language that a page has asked for. Earlier releases kept their files here. */
const LANGUAGES_CACHE = `boopuff at ${SITE}`;
const WANTED = "wanted/";
const APP = "app";

const nameOf = (address: string) => address.slice(SITE.length).split("?")[0];
/** The language whose clips a file holds, or APP for all that every device needs. */
const partOf = (name: string) => /^clips\/([^/]+)\/[^/]+\.pack$/.exec(name)?.[1] ?? APP;

/** A copy of the file if it is this release's, and not a hotel's login page or half of an upload. */
async function verified(name: string, response: Response) {
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8);
  // Some hosts add to every page, so a page carries its hash inside it.
  const found = name.endsWith(".html")
    ? new TextDecoder().decode(bytes)
    : Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return response.ok && found.includes(HASHES[name]) ? new Response(bytes, { headers }) : null;
}

function precacheOf(part: string) {
  const precache = new PrecacheController({
    cacheName: `boopuff ${part} at ${SITE}`,
    plugins: [
      {
        // What the page has just loaded is in the browser's own cache. If that is stale, the host is asked.
        requestWillFetch: async ({ request, event }) =>
          event.type === "install" ? new Request(request, { cache: "force-cache" }) : request,
        cacheWillUpdate: async ({ request: { url }, response }) =>
          (await verified(nameOf(url), response)) ??
          verified(nameOf(url), await fetch(url, { cache: "reload" })),
      },
    ],
  });
  const names = Object.keys(HASHES).filter((name) => partOf(name) === part);
  precache.addToCacheList(names.map((url) => ({ url, revision: HASHES[url] })));
  registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
  return precache;
}

const PRECACHES = new Map(
  [...new Set(Object.keys(HASHES).map(partOf))].map((part) => [part, precacheOf(part)]),
);

async function wantedParts() {
  const names = (await (await caches.open(LANGUAGES_CACHE)).keys()).map(({ url }) => nameOf(url));
  const noted = names.filter((name) => name.startsWith(WANTED)).map((name) => name.slice(WANTED.length));
  // The first release noted no languages, so the voices that it kept count until a page names its own.
  return new Set([APP, ...(noted.length ? noted : names.map(partOf))]);
}

/** Fetches what is missing, so a broken download goes on where it stopped. */
async function keepAll(event: ExtendableEvent) {
  // Workbox fills a precache only for an event of this type.
  const install = { type: "install", waitUntil: event.waitUntil.bind(event) } as ExtendableEvent;
  const parts = [...(await wantedParts())];
  await Promise.all(parts.map((part) => PRECACHES.get(part)?.install(install)));
}

async function dropEarlierReleases(event: ExtendableEvent) {
  // A still newer release has begun to download into the same caches.
  if (self.registration.installing || self.registration.waiting) return;
  for (const part of await wantedParts()) await PRECACHES.get(part)?.activate(event);
  const cache = await caches.open(LANGUAGES_CACHE);
  for (const { url } of await cache.keys()) if (!url.startsWith(SITE + WANTED)) await cache.delete(url);
}

async function keepLanguage(language: string, event: ExtendableMessageEvent) {
  await (await caches.open(LANGUAGES_CACHE)).put(SITE + WANTED + language, new Response());
  await keepAll(event);
  const wanted = await wantedParts();
  for (const [part, { strategy }] of PRECACHES)
    if (!wanted.has(part)) await caches.delete(strategy.cacheName);
  event.source?.postMessage({ kept: language });
}

self.addEventListener("install", (event) => event.waitUntil(keepAll(event)));

self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropEarlierReleases(event)]));
});

/** One after another, so that a page that asks again fetches nothing twice. */
let keeping = Promise.resolve();

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  if (!event.data.keep) return;
  // Another app at the same address may have emptied the caches, so each visit looks again.
  keeping = keeping
    .then(() => keepLanguage(event.data.keep, event))
    // If the host no longer has this release, only a newer one can be kept.
    .catch(() => void self.registration.update().catch(() => {}));
  event.waitUntil(keeping);
});

// As a file host does, for a stand-in's short address.
registerRoute(
  ({ url }) => `${nameOf(url.href)}/index.html` in HASHES,
  async ({ url }) => Response.redirect(`${url.pathname}/`),
);
