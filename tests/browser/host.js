// A bare static host that serves the built site under a sub-path, and nothing at its root.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const BUILT = process.env.SITE ?? "dist";
export const FOLDER = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/** `folder` is asked anew for each request. */
export const host = (folder, { gzip } = {}) => createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname.slice(FOLDER.length) || "index.html";
  const file = join(folder(), name);
  const body = pathname.startsWith(FOLDER) && (await readFile(file).catch(() => undefined));
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain", ...(gzip && { "content-encoding": "gzip" }) });
  response.end(gzip ? gzipSync(body || "") : body || "");
});

if (process.argv[1] === import.meta.filename) host(() => BUILT).listen(Number(process.argv[2]), "127.0.0.1");
