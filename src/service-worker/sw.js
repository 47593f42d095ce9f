// Keeps one build's files for use without a network. scripts/seal fills in the three constants.

const BUILD = "";
/** @type {string[]} */
const FILES = [];
/** @type {string[]} */
const LIVE = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole host, which may have other copies of the app.
const PREFIX = `quadrille ${worker.registration.scope} `;

async function install() {
  const cache = await caches.open(PREFIX + BUILD);
  await cache.add(new Request("./", { cache: "reload" }));
  if (!(await (await cache.match("./"))?.text())?.includes(BUILD)) throw new Error("The host is between two builds.");
  await cache.addAll(FILES);
}

async function keepLiveMode() {
  const cache = await caches.open(PREFIX + BUILD);
  // Without a network they are fetched at the next use.
  if (!(await cache.match(LIVE[0]))) await cache.addAll(LIVE).catch(() => {});
}

/** Another open tab may still run an older build, and need its worker. So may this one, if its user declines to reload. */
async function tidy() {
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).length <= 1) {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
    await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const page = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const isApp = request.mode === "navigate" && page === worker.registration.scope;
  const kept = isApp ? caches.match("./", { cacheName: PREFIX + BUILD }) : caches.match(request, { ignoreVary: true });
  return (await kept) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(tidy()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// A new build waits until the user asks for it, or until every tab has closed.
worker.addEventListener("message", (event) => event.waitUntil(event.data === "keep live mode" ? keepLiveMode() : worker.skipWaiting()));
