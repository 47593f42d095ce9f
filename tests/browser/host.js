// A bare static host that serves the built site under a sub-path, and nothing at its root.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname.slice(FOLDER.length) || "index.html";
  const file = join(process.env.SITE ?? "dist", name);
  const body = pathname.startsWith(FOLDER) && (await readFile(file).catch(() => undefined));
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
  response.end(body || "");
}).listen(Number(process.argv[2]), "127.0.0.1");
