// The app comes in two builds of one program: a small `front` with the pages that people arrive at,
// and the whole `app`, which takes over when an event or the lab is opened.

import { rescue } from "./rescue.js";

/** @typedef {[{ default: (options: object) => Promise<unknown> }, ArrayBuffer | WebAssembly.Module]} Part */

/** @type {Map<string, Promise<Part>>} */
const parts = new Map();

/**
 * Files lie in a folder named after their build, so a page never meets another build's worker.
 * @param {string} name
 */
export const address = (name) => new URL(`../${name}`, import.meta.url).href;

/** @param {string} name */
async function compile(name) {
  const response = await fetch(address(`${name}_bg.wasm`));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.headers.get("content-type") === "application/wasm" ? WebAssembly.compileStreaming(response) : response.arrayBuffer();
}

/** @param {string} name */
export function prefetch(name) {
  const part = parts.get(name) ?? Promise.all([import(address(`${name}.js`)), compile(name)]);
  parts.set(name, part);
  part.catch(() => parts.delete(name));
  return part;
}

/** @type {Map<string, Promise<boolean>>} */
const running = new Map();

/**
 * Says whether it runs. If not, the page says so.
 * @param {string} name
 */
export function launch(name) {
  if (!running.has(name)) running.set(name, run(name));
  return running.get(name);
}

/** @param {string} name */
async function run(name) {
  try {
    const [bindings, module] = await prefetch(name);
    await bindings.default({ module_or_path: module });
    return true;
  } catch {
    rescue("unloaded");
    return false;
  }
}
