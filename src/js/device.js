// Small services that not every browser has.

/** Asks the browser not to clear the storage when the disk is short. */
export const persist = async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false;

export const persisted = async () => (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

export function stayAwake() {
  const ask = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}

export function toggleFullScreen() {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
}
