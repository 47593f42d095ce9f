// What is left when the app itself has failed: a page without wasm that offers the data.

import { readExtra, texts } from "./mirror.js";

/**
 * Saves that no store has taken yet, by event.
 * @type {Map<string, string>}
 */
const pending = new Map();

export const unsaved = () => pending;

/** Warns before a tab closes that holds the only copy of an edit. */
export function guardUnsaved() {
  addEventListener("beforeunload", (event) => pending.size > 0 && event.preventDefault());
}

/** Every copy that is whole, without those in the bin, and whether all the stores answered. */
async function gather() {
  const copies = [...pending.values()];
  try {
    copies.push(...Object.entries(localStorage).filter(([key]) => /^quadrille\.(event\.|club$)/.test(key)).map(([, text]) => text));
  } catch {
    // Storage is denied; the other two sources may still answer.
  }
  const mirrored = await texts().catch(() => undefined);
  const club = mirrored && (await readExtra("club").catch(() => undefined));
  copies.push(...(mirrored ?? []).concat(club ?? []).map(String));
  const whole = [...new Set(copies)].filter((text) => {
    try {
      return !JSON.parse(text).stamp?.deleted;
    } catch {
      return false;
    }
  });
  return { whole, isComplete: mirrored !== undefined };
}

async function download() {
  const { whole, isComplete } = await gather();
  document.querySelector(".rescue .hint")?.toggleAttribute("hidden", isComplete);
  const file = new Blob([`[${whole.join(",\n")}]`]);
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "quadrille-rescue.json" }).click();
}

/** @param {"stopped" | "unloaded"} cause */
export function rescue(cause) {
  const page = document.querySelector(`template[title=rescue][lang=${document.documentElement.lang}]`);
  // A second failure finds the templates gone with the rest of the body.
  if (!page) return;
  document.body.innerHTML = page.innerHTML;
  document.querySelector(`h1:not([data-cause=${cause}])`)?.remove();
  const [save, reload] = document.querySelectorAll("button");
  save.onclick = download;
  reload.onclick = () => location.reload();
  save.focus();
}
