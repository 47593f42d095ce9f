// Saving an event to a file of the user's choice after every edit, where the browser allows it.

import { readExtra, writeExtra } from "./mirror.js";

/**
 * @typedef {FileSystemFileHandle & Record<"queryPermission" | "requestPermission", (options: object) => Promise<string>>} Handle
 * @typedef {[name: string, works: boolean] | undefined} Status
 */

const WRITING = { mode: "readwrite" };
/**
 * Those that IndexedDB refused. The rest are read anew each time, as another tab may change them.
 * @type {Map<string, Handle>}
 */
const unkept = new Map();
/** @type {Map<string, string>} */
const latest = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {string} id */
const handleOf = async (id) => unkept.get(id) ?? /** @type {Handle | undefined} */ (await readExtra(`file.${id}`).catch(() => undefined));

export const isPossible = () => "showSaveFilePicker" in window;

/**
 * @param {string} id
 * @param {string} suggestedName
 */
export async function choose(id, suggestedName) {
  const handle = await Reflect.get(window, "showSaveFilePicker")({ suggestedName });
  await writeExtra(`file.${id}`, handle).then(() => unkept.delete(id), () => unkept.set(id, handle));
}

/**
 * The browser forgets its permission with the tab, and asks again only on a click.
 * @param {string} id
 */
export const resume = async (id) => (await handleOf(id))?.requestPermission(WRITING);

/** @param {string} id */
export function stop(id) {
  unkept.delete(id);
  return writeExtra(`file.${id}`, undefined);
}

/**
 * Writes in turn, and of several texts that wait only the last.
 * @param {string} id
 * @param {string | undefined} text Undefined only asks.
 * @returns {Promise<Status>}
 */
export function write(id, text) {
  if (text !== undefined) latest.set(id, text);
  /** @returns {Promise<Status>} */
  const work = async () => {
    const [handle, text] = [await handleOf(id), latest.get(id)];
    if (!handle) return;
    try {
      if ((await handle.queryPermission(WRITING)) !== "granted") return [handle.name, false];
      if (text === undefined) return [handle.name, true];
      // The file is replaced only when the stream closes, so a crash leaves the old one whole.
      const stream = await handle.createWritable();
      await stream.write(text);
      await stream.close();
      if (latest.get(id) === text) latest.delete(id);
      return [handle.name, true];
    } catch {
      return [handle.name, false];
    }
  };
  const done = queue.then(work);
  queue = done;
  return done;
}
