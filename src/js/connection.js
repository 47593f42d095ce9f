// The connection to IndexedDB. Safari drops it in the background, some browsers never answer a request to
// open it, and a tab that stalls in a save holds up all the others. So work is tried again on a new
// connection, nobody waits long, and the window gets a `mirrorchange` event when the stores are worth a new look.

const STORES = ["events", "extras"];
/** How many seconds without any answer count as silence. */
const PATIENCE = 4;
const ATTEMPTS = 3;
/** How long after a failure the stores are tried again, in milliseconds. */
const RETRY_MS = 3000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** @type {"silent" | "failed" | undefined} */
let trouble;
/** Counts the transactions that have finished, so that a long queue is not taken for silence. */
let answers = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** What is wrong with the stores, if anything. */
export const state = () => trouble;

const announce = () => dispatchEvent(new Event("mirrorchange"));

/** @param {typeof trouble} now */
function report(now) {
  const before = trouble;
  trouble = now;
  clearTimeout(retry);
  if (now === "failed") retry = setTimeout(() => transact(STORES[0], "readonly", (store) => store.count()).catch(() => {}), RETRY_MS);
  if (before && !now) announce();
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("quadrille", 2);
    let wasCleared = false;
    request.onupgradeneeded = () => {
      wasCleared = answers > 0;
      for (const name of STORES) {
        if (!request.result.objectStoreNames.contains(name)) request.result.createObjectStore(name);
      }
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // Either of these comes when the site's data is cleared.
      request.result.onversionchange = request.result.onclose = () => {
        request.result.close();
        connection = undefined;
        announce();
      };
      resolve(request.result);
      // Neither comes to a connection that was closed here, after the clearing had made its work fail.
      if (wasCleared) announce();
    };
  });
}

/**
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function withRetries(name, mode, work) {
  for (let attempt = 1; ; attempt++) {
    const used = (connection ??= connect());
    try {
      const transaction = (await used).transaction(name, mode, { durability: "strict" });
      const request = work(transaction.objectStore(name));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      answers++;
      // A stalled tab holds up one store only, and what matters is whether the events answer.
      if (name === STORES[0]) report(undefined);
      return request.result;
    } catch (error) {
      // A full disk is no fault of the connection, and everything can still be read.
      if (error instanceof DOMException && error.name === "QuotaExceededError") throw error;
      if (connection === used) connection = undefined;
      used.then((database) => database.close()).catch(() => {});
      if (attempt < ATTEMPTS) continue;
      report("failed");
      throw error;
    }
  }
}

/**
 * Runs `work` in a transaction. It is rejected after a silence, but the work stays in the queue.
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @param {number} patience In seconds.
 * @returns {Promise<T>}
 */
export function transact(name, mode, work, patience = trouble === "silent" ? 0 : PATIENCE) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error("IndexedDB does not answer"));
    // Seconds are counted one by one, so that time for which this tab was itself frozen does not count.
    let [seen, waited] = [answers, 0];
    const clock = setInterval(() => {
      [seen, waited] = [answers, seen === answers ? waited + 1 : 0];
      if (waited < patience) return;
      clearInterval(clock);
      if (name === STORES[0]) report("silent");
      giveUp();
    }, 1000);
    if (patience === 0) giveUp();
    withRetries(name, mode, work).then(resolve, reject).finally(() => clearInterval(clock));
  });
}
