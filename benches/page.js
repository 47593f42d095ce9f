// Times the built site in Chromium: `scripts/bench page`.

import { spawn } from "node:child_process";
import { chromium } from "@playwright/test";

const PORT = "8392";
const RUNS = 5;

/**
 * From a change of address until the new page is laid out.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 * @returns {Promise<number>} The median, in milliseconds.
 */
async function open(page, address) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.goto(page.url().replace(/#.*/, "#/nowhere"));
    await page.waitForTimeout(50);
    times.push(
      await page.evaluate(async (address) => {
        const start = performance.now();
        location.hash = address;
        while (!document.querySelector("table")) await new Promise((resolve) => setTimeout(resolve));
        document.body.getBoundingClientRect();
        return performance.now() - start;
      }, address),
    );
  }
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

const host = spawn("node", ["tests/browser/host.js", PORT]);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${PORT}/some/folder/#/`);
  await page.getByRole("grid").waitFor();
  for (const size of [6, 16, 30, 31, 32]) {
    console.log(`#/scheveningen/${size}: ${(await open(page, `#/scheveningen/${size}`)).toFixed(0)} ms`);
  }
  for (const address of ["#/berger/10", "#/berger/100", "#/berger/100?view=square"]) {
    console.log(`${address}: ${(await open(page, address)).toFixed(0)} ms`);
  }
} finally {
  await browser.close();
  host.kill();
}
