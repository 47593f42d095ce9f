// Reads, writes and hampers what a browser holds for the site. These functions run in the page.

/** All of it as JSON. A rating list's file becomes `{ blob: its text }`. */
export async function readStores() {
  const answer = (request) => new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: fail }));
  const stores = { local: { ...localStorage }, events: [], extras: [] };
  if ((await indexedDB.databases()).length === 0) return stores;
  const database = await answer(indexedDB.open("quadrille"));
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    const plain = async (value) =>
      Array.isArray(value) ? Promise.all(value.map(plain)) : value instanceof Blob ? { blob: await value.text() } : value;
    stores[name] = await Promise.all(keys.map(async (key, at) => [key, await plain(values[at])]));
  }
  database.close();
  return stores;
}

export async function writeStores({ local, ...stores }) {
  const stored = (value) => (Array.isArray(value) ? value.map(stored) : value.blob ? new Blob([value.blob]) : value);
  Object.assign(localStorage, local);
  const request = indexedDB.open("quadrille", 2);
  request.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of records) store.put(stored(value), key);
    }
  };
  await new Promise((done) => (request.onsuccess = done));
  request.result.close();
}

export function fillLocalStorage() {
  for (let size = 1 << 22; size > 0; size >>= 1) {
    try {
      localStorage.setItem(`another app ${size}`, "x".repeat(size));
    } catch {
      // Half as much may fit.
    }
  }
  for (let name = 0; name < 40; name++) {
    try {
      localStorage.setItem(String.fromCharCode(0x4e00 + name), "");
    } catch {
      // Not even a name fits.
    }
  }
}

/** IndexedDB does not open until `window.release()` is called. */
export function holdMirror() {
  const released = new Promise((done) => (window.release = done));
  Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
    set(listener) {
      this.addEventListener("success", () => released.then(listener));
    },
  });
}
