// The copy of every event in IndexedDB. A write resolves once it is on the disk.

const STORE = "events";
/** Some browsers never answer a request to open; the app must start without the mirror then. */
const PATIENCE_MS = 4000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @returns {Promise<IDBDatabase>} */
function open() {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("quadrille", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const forget = () => {
        request.result.close();
        database = undefined;
      };
      request.result.onversionchange = forget;
      request.result.onclose = forget;
      database = Promise.resolve(request.result);
      resolve(request.result);
    };
    setTimeout(() => reject(new Error("IndexedDB does not answer")), PATIENCE_MS);
  });
  return database;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const transaction = (await open()).transaction(STORE, mode, { durability: "strict" });
  const request = work(transaction.objectStore(STORE));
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
  return transact("readonly", (store) => store.get(id));
}

/** @returns {Promise<IDBValidKey[]>} */
export function ids() {
  return transact("readonly", (store) => store.getAllKeys());
}

/**
 * Looks at what is stored and replaces it in one transaction, so that no other tab gets between.
 * @param {string} id
 * @param {string} text
 * @param {(stored: string) => string | undefined} displaced The id to keep the stored text under.
 * @returns {Promise<unknown>}
 */
export function write(id, text, displaced) {
  return transact("readwrite", (store) => {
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
export function erase(id) {
  return transact("readwrite", (store) => store.delete(id));
}
