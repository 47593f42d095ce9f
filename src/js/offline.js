// The page's side of the service worker, which plain http and a development build do not have.

/** @type {(worker: ServiceWorker) => void} */
let announce = () => {};
/** @type {Promise<ServiceWorker>} */
const update = new Promise((resolve) => (announce = resolve));

/** Has the whole site kept for use without a network. */
export async function register() {
  if (!document.querySelector("meta[name=build]")) return;
  // Who opens a shared link or a poster wants that page, not the whole app on a phone's data.
  if (/^#\/(shared|live)\//.test(location.hash)) return addEventListener("hashchange", register, { once: true });
  const registration = await navigator.serviceWorker?.register("./sw.js").catch(() => undefined);
  if (!registration) return;
  const look = () => registration.waiting && registration.active && announce(registration.waiting);
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
}

/** Has the files of live mode kept too. Nobody gets them who does not use it. */
export function keepLiveMode() {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep live mode"));
}

/** Resolves when a new version is ready to be taken. */
export const updateReady = () => update;

/** Reloads this tab only. The others go on with the version that they have. */
export async function takeUpdate() {
  const worker = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!worker) return location.reload();
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  worker.postMessage("take over");
}
