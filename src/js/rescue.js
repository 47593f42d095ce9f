// What is left when the app itself has failed: a page without wasm that offers the data.

import { texts } from "./mirror.js";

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

const WORDS = {
  stopped: ["Quadrille has stopped on a fault of its own", "Quadrille остановился из-за собственной ошибки"],
  unloaded: ["Quadrille could not be loaded", "Не удалось загрузить Quadrille"],
  advice: [
    "Everything that was shown as saved is still in this browser. Download it to be safe, then reload. The file opens from the start page.",
    "Всё, что было сохранено, осталось в этом браузере. На всякий случай скачайте данные и перезагрузите страницу. Файл открывается на главной.",
  ],
  incomplete: [
    "The browser’s safety copy did not answer, so some events may be missing from the file.",
    "Резервное хранилище браузера не ответило, поэтому в файле может не быть некоторых турниров.",
  ],
  download: ["Download my data", "Скачать мои данные"],
  reload: ["Reload", "Перезагрузить"],
};

/** Every copy that is whole, without those in the bin, and whether all the stores answered. */
async function gather() {
  const copies = [...pending.values()];
  try {
    copies.push(...Object.entries(localStorage).filter(([key]) => key.startsWith("quadrille.event.")).map(([, text]) => text));
  } catch {
    // Storage is denied; the other two sources may still answer.
  }
  const mirrored = await texts().catch(() => undefined);
  copies.push(...(mirrored ?? []).map(String));
  const whole = [...new Set(copies)].filter((text) => {
    try {
      return !JSON.parse(text).stamp?.deleted;
    } catch {
      return false;
    }
  });
  return { whole, isComplete: mirrored !== undefined };
}

const say = (/** @type {keyof typeof WORDS} */ key) => WORDS[key][Number(document.documentElement.lang === "ru")];

async function download() {
  const { whole, isComplete } = await gather();
  document.querySelector(".rescue .hint")?.replaceChildren(isComplete ? "" : say("incomplete"));
  const file = new Blob([`[${whole.join(",\n")}]`]);
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "quadrille-rescue.json" }).click();
}

/** @param {"stopped" | "unloaded"} cause */
export function rescue(cause) {
  if (document.querySelector(".rescue")) return;
  document.body.innerHTML = `<main class="rescue"><section class="dead-end stack" role="alert">
    <h1>${say(cause)}</h1><p>${say("advice")}</p>
    <div class="actions"><button class="primary">${say("download")}</button><button>${say("reload")}</button></div>
    <p class="hint"></p>
  </section></main>`;
  const [save, reload] = document.querySelectorAll("button");
  save.onclick = download;
  reload.onclick = () => location.reload();
  save.focus();
}
