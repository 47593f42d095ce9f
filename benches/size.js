// What a first visit downloads until the network is idle: `scripts/bench size`.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { onSite, SITE } from "./site.js";

/** @param {Buffer} bytes */
const packed = (bytes) => gzipSync(bytes, { level: 9 }).length / 1000;

await onSite(async (page) => {
  const browser = page.context().browser();
  for (const [locale, address] of [["en", ""], ["ru", ""], ["en", "#/berger/10"], ["en", "#/lab"]]) {
    // The service worker fetches the rest for offline use, but only once the page is up.
    const visitor = await browser.newPage({ locale, serviceWorkers: "block" });
    const bodies = [];
    visitor.on("response", (response) => bodies.push(response.body()));
    await visitor.goto(SITE + address, { waitUntil: "networkidle" });
    const total = (await Promise.all(bodies)).reduce((sum, body) => sum + packed(body), 0);
    console.log(`${address || "start page"}, ${locale}: ${total.toFixed(0)} kB in ${bodies.length} requests`);
    await visitor.close();
  }
});
for (const file of readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(".wasm"))) {
  const bytes = readFileSync(`dist/${file}`);
  console.log(`${file}: ${(bytes.length / 1000).toFixed(0)} kB, ${packed(bytes).toFixed(0)} kB of gzip`);
}
