// The site's files, each fetched once. The worker gets its files from the page, compiled already, so
// neither a first worker nor one that replaces it downloads anything twice.

/** @typedef {WebAssembly.Module | WebAssembly.Module[] | string} File */

/** @type {Map<string, Promise<File>>} */
const files = new Map();
let stalled = new AbortController();

/**
 * Files lie in a folder named after their build, so a page never meets another build's.
 * @param {string} path
 */
const address = (path) => new URL(`../${path}`, import.meta.url);

/** @param {string} path */
async function fromHost(path) {
  const response = await fetch(address(path), { signal: stalled.signal });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  if (!path.endsWith(".wasm")) return response.text();
  if (path.includes("bundle_")) return compileBundle(await response.arrayBuffer());
  // Not every static host knows the type, and compiling a stream insists on it.
  return WebAssembly.compileStreaming(new Response(response.body, { headers: { "content-type": "application/wasm" } }));
}

/**
 * A bundle holds small modules, each after its length.
 * @param {ArrayBuffer} bundle
 */
export function compileBundle(bundle) {
  const modules = [];
  for (let at = 0; at < bundle.byteLength; ) {
    const length = new DataView(bundle).getUint32(at, true);
    modules.push(new Uint8Array(bundle, at + 4, length));
    at += 4 + length;
  }
  return Promise.all(modules.map((module) => WebAssembly.compile(module)));
}

/** @type {(path: string) => Promise<File>} */
let source = fromHost;

/**
 * A compiled module, several of them, or a text. After a failure, the next call tries again.
 * @param {string} path
 */
export function download(path) {
  const file = files.get(path) ?? source(path);
  files.set(path, file);
  file.catch(() => files.delete(path));
  return file;
}

/** Fails every download that is under way. */
export function abandon() {
  stalled.abort();
  stalled = new AbortController();
}

/** Starts a worker, and answers its requests for files on a channel of their own. */
export function startWorker() {
  const [worker, { port1, port2 }] = [new Worker(address("js/worker.js"), { type: "module" }), new MessageChannel()];
  port1.onmessage = async ({ data: path, ports: [asker] }) => asker.postMessage(await download(path).catch(() => undefined));
  worker.postMessage("files", [port2]);
  return worker;
}

export const startSocket = () => new Worker(address("js/live-socket.js"));

/**
 * Makes the worker ask the page for its files.
 * @param {MessagePort} page
 */
export function downloadThrough(page) {
  source = (path) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data: file }) => (file ? resolve(file) : reject(new Error(`The page could not fetch ${path}`)));
      page.postMessage(path, [port2]);
    });
}
