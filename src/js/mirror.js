// IndexedDB: the copy of every event, and what is too large for localStorage. A write resolves once it is on the disk.

import { transact } from "./connection.js";

const EVENTS = "events";
const EXTRAS = "extras";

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

let writes = 0;
/**
 * For each event, the latest of this tab's writes that has had a transaction.
 * @type {Map<string, number>}
 */
const lastBegun = new Map();

/**
 * Looks at what is stored and replaces it in one transaction, so that no other tab gets between.
 * @param {string} id
 * @param {string} text
 * @param {(stored: string) => string | undefined} displaced The id to keep the stored text under.
 * @returns {Promise<unknown>}
 */
export function write(id, text, displaced) {
  const turn = ++writes;
  return transact(EVENTS, "readwrite", (store) => {
    const request = store.get(id);
    // A write that is tried again must not land on top of a later one.
    if (turn < (lastBegun.get(id) ?? 0)) return request;
    lastBegun.set(id, turn);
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
  return erasePoints(id);
}

/**
 * @param {string} id
 * @returns {Promise<undefined>}
 */
export function erasePoints(id) {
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
  // A rating list may take a long time to write.
  return transact(EXTRAS, "readwrite", (store) => store.put(value, key), Infinity);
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
