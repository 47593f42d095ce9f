// IndexedDB: the copy of every event, and what is too large for localStorage. A write resolves once it is on the disk.

const EVENTS = "events";
const EXTRAS = "extras";
/** Some browsers never answer a request to open; the app must start without the mirror then. */
const PATIENCE_MS = 4000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
let silent = false;

export const isSilent = () => silent;

/** @returns {Promise<IDBDatabase>} */
function open() {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("quadrille", 2);
    const timer = setTimeout(() => {
      silent = true;
      reject(new Error("IndexedDB does not answer"));
    }, PATIENCE_MS);
    request.onupgradeneeded = () => {
      for (const name of [EVENTS, EXTRAS]) {
        if (!request.result.objectStoreNames.contains(name)) request.result.createObjectStore(name);
      }
    };
    request.onerror = () => {
      clearTimeout(timer);
      reject(request.error);
    };
    request.onsuccess = () => {
      const forget = () => {
        request.result.close();
        database = undefined;
      };
      request.result.onversionchange = forget;
      request.result.onclose = forget;
      database = Promise.resolve(request.result);
      resolve(request.result);
      clearTimeout(timer);
      if (!silent) return;
      silent = false;
      dispatchEvent(new Event("mirroropen"));
    };
  });
  return database;
}

/**
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(name, mode, work) {
  const transaction = (await open()).transaction(name, mode, { durability: "strict" });
  const request = work(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @param {string} id
 * @returns {Promise<unknown>}
 */
export function read(id) {
  return transact(EVENTS, "readonly", (store) => store.get(id));
}

/** @returns {Promise<IDBValidKey[]>} */
export function ids() {
  return transact(EVENTS, "readonly", (store) => store.getAllKeys());
}

/**
 * Looks at what is stored and replaces it in one transaction, so that no other tab gets between.
 * @param {string} id
 * @param {string} text
 * @param {(stored: string) => string | undefined} displaced The id to keep the stored text under.
 * @returns {Promise<unknown>}
 */
export function write(id, text, displaced) {
  return transact(EVENTS, "readwrite", (store) => {
    const request = store.get(id);
    request.onsuccess = () => {
      const aside = typeof request.result === "string" && displaced(request.result);
      if (aside) store.put(request.result, aside);
      store.put(text, id);
    };
    return request;
  });
}

/**
 * @param {string} id
 * @returns {Promise<undefined>}
 */
export async function erase(id) {
  await transact(EVENTS, "readwrite", (store) => store.delete(id));
  await writeExtra(`file.${id}`, undefined);
  return transact(EXTRAS, "readwrite", (store) => store.delete(pointsOf(id)));
}

/**
 * @param {IDBValidKey} key
 * @returns {Promise<unknown>}
 */
export function readExtra(key) {
  return transact(EXTRAS, "readonly", (store) => store.get(key));
}

/**
 * @param {string} key
 * @param {unknown} value Undefined removes it.
 * @returns {Promise<unknown>}
 */
export function writeExtra(key, value) {
  if (value === undefined) return transact(EXTRAS, "readwrite", (store) => store.delete(key));
  return transact(EXTRAS, "readwrite", (store) => store.put(value, key));
}

/** @returns {Promise<unknown[]>} */
export function texts() {
  return transact(EVENTS, "readonly", (store) => store.getAll());
}

/** How many restore points an event keeps. */
const POINTS = 30;

/**
 * The keys `[id, time, label]` of one event's restore points.
 * @param {string} id
 */
const pointsOf = (id) => IDBKeyRange.bound([id], [id, Infinity]);

/**
 * @param {string} id
 * @returns {Promise<IDBValidKey[]>}
 */
export function points(id) {
  return transact(EXTRAS, "readonly", (store) => store.getAllKeys(pointsOf(id)));
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} text
 * @returns {Promise<unknown>}
 */
export function addPoint(id, label, text) {
  const key = [id, Date.now(), label];
  return transact(EXTRAS, "readwrite", (store) => {
    store.put(text, key);
    const request = store.getAllKeys(pointsOf(id));
    request.onsuccess = () => request.result.slice(0, -POINTS).forEach((old) => store.delete(old));
    return request;
  });
}
