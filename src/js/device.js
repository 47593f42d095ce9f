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

/**
 * The text in a link's data. Rejects if it is damaged, and gives undefined past the limit.
 * @param {string} data In zlib's format and URL-safe base64.
 * @param {number} limit In bytes.
 */
export async function inflate(data, limit) {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0; size <= limit; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
}
