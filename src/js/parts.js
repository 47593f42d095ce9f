// The program comes as a main module and parts that are fetched when first needed. A part is a list of
// files, each with one module or several. Parts share most of them.

import { download } from "./downloads.js";

/** @type {Map<string, string[]>} */
const parts = new Map();
/** @type {Map<string, Promise<unknown>>} */
const linked = new Map();
/** @type {Set<string>} */
const prefetched = new Set();
/** @type {Promise<WebAssembly.Exports>} */
let main;

/** @param {string} name */
const compiled = (name) => /** @type {Promise<WebAssembly.Module | WebAssembly.Module[]>} */ (download(`wasm/${name}.wasm`));

/**
 * Runs the main module.
 * @param {(options: object) => Promise<WebAssembly.Exports>} init
 */
export function launch(init) {
  return (main = init({ module_or_path: compiled("app_bg") }));
}

/**
 * Downloads a part ahead of its use. A failure shows when it is used.
 * @param {string} part
 */
export function prefetch(part) {
  if (!prefetched.has(part)) parts.get(part)?.forEach(compiled);
  prefetched.add(part);
}

/** Live mode is only for those who ask for it. */
export function prefetchAll() {
  [...parts.keys()].filter((part) => !part.startsWith("live")).forEach(prefetch);
}

/** @param {string[]} names */
async function link(names) {
  const [exports, ...modules] = await Promise.all([main, ...names.map(compiled)]);
  // Linking writes a module's data into the memory, so it must happen only once.
  const instantiate = (/** @type {WebAssembly.Module} */ module) => WebAssembly.instantiate(module, { __wasm_split: exports });
  const once = (/** @type {string} */ name, /** @type {number} */ at) =>
    linked.get(name) ?? linked.set(name, Promise.all([modules[at]].flat().map(instantiate))).get(name);
  await Promise.all(names.map(once));
}

/**
 * Makes the function by which the main module asks for a part. It is called back when the part is there.
 * @param {string} part
 * @param {string[]} names
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function loader(part, names) {
  parts.set(part, names);
  return async (callback, data) => {
    const isLinked = await link(names).then(() => true, () => false);
    /** @type {WebAssembly.Table} */ ((await main).__indirect_function_table).get(callback)(data, isLinked);
  };
}
