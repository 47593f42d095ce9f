// What a first visit downloads, and how soon the start page shows on a slow phone: `scripts/bench size`.

import { once } from "node:events";
import { downloads, total, VISITS } from "../tests/browser/first-visits.js";
import { BUILT, FOLDER, host } from "../tests/browser/host.js";
import { median, onSite, SITE } from "./site.js";

const RUNS = 5;
/** The line of Lighthouse's slow 4G: 1.6 Mbit/s down, and 150 ms there and back. */
const SLOW = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/**
 * Gives the milliseconds until the headline is painted, and until the app has drawn its square.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
async function arrive(browser, site) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(site, { waitUntil: "commit" });
  const working = await (await page.waitForFunction(() => document.querySelector("[role=grid]") && performance.now())).jsonValue();
  const readable = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await page.close();
  return { readable, working: Number(working) };
}

await onSite(async (page) => {
  const browser = page.context().browser();
  for (const visit of VISITS) {
    const weights = await downloads((options) => browser.newPage(options), SITE, visit);
    console.log(`${visit.name}: ${total(weights).toFixed(0)} kB of ${visit.budget}, in ${weights.length} requests`);
  }
  const compressing = host(() => BUILT, { gzip: true }).listen(0, "127.0.0.1");
  await once(compressing, "listening");
  const runs = [];
  while (runs.length < RUNS) runs.push(await arrive(browser, `http://127.0.0.1:${compressing.address().port}${FOLDER}`));
  compressing.close();
  const [readable, working] = ["readable", "working"].map((moment) => median(runs.map((run) => run[moment])).toFixed(0));
  console.log(`the start page at 1.6 Mbit/s with a 4× slower CPU: readable in ${readable} ms, working in ${working} ms`);
});
