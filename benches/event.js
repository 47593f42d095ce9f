// An organiser's day at the size of each report: `scripts/bench event FILE...`.

import { readFileSync } from "node:fs";
import { addTimers, keys, median, onSite, open, pair, timeGacrux } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Each tab, and what shows that it is there. */
const SCREENS = {
  players: ".players", attendance: ".register", rounds: ".board", table: "td[data-spot]", standings: ".standings", insight: ".insight",
  hall: ".setting", print: ".page", export: ".setting", history: ".restore-points", settings: ".setting",
};

/**
 * The report up to its first `rounds` rounds, with the absences of the next, as an event of 13.
 * @param {string} report
 * @param {number} rounds
 */
const cut = (report, rounds) =>
  report.replace(/^(XXR|142) .*/gm, "").replace(/^001/m, "XXR 13\n001").replace(/^(001.{77}).{4}(.*)/gm, (_, head, rest) => {
    const next = rest.slice(5 + 10 * rounds, 15 + 10 * rounds);
    return `${head}    ${rest.slice(0, 5 + 10 * rounds)}${/0000 - [HZF]/.test(next) ? next : ""}`;
  });

/**
 * Undoes the draft, and presses Pair before the round can have been paired ahead.
 * @param {Page} page
 */
async function pairAnew(page) {
  await page.getByRole("button", { name: /^Undo/ }).first().click();
  await page.waitForFunction(() => document.querySelector(".saved") && !document.querySelector(".draft"));
  return pair(page);
}

/**
 * @param {Page} page
 * @param {string} tab
 * @param {string} part What shows that it is there.
 */
async function screen(page, tab, part) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    for (const [to, selector] of [tab === "history" ? ["settings", ".setting"] : ["history", ".restore-points"], [tab, part]]) {
      await page.waitForTimeout(250);
      const go = ([to, selector]) => window.time(() => (location.hash = [...location.hash.split("/").slice(0, 3), to].join("/")), () => document.querySelector(selector));
      times[run] = await page.evaluate(go, [to, selector]);
    }
  }
  return `${tab} ${median(times).toFixed(0)}`;
}

/**
 * Enters every remaining round by key, and gives the page's wasm memory after each, in MB.
 * @param {Page} page
 */
async function playOut(page) {
  const sizes = [];
  for (;;) {
    await page.evaluate(async () => {
      for (let key = 0; document.activeElement?.matches(".board"); key++) await window.time(() => window.press("10=1"[key % 4]), () => true).then(() => key % 20 || new Promise((done) => setTimeout(done)));
    });
    sizes.push(await page.evaluate(() => Math.round(window.memory.buffer.byteLength / 1e6)));
    if (!(await page.getByRole("button", { name: /^Pair round/ }).count())) return sizes;
    await pair(page);
    await page.getByRole("button", { name: /^Publish/ }).press("Enter");
    await page.locator(".board:focus").waitFor();
  }
}

await onSite(async (page) => {
  await page.addInitScript(addTimers);
  await page.reload();
  for (const path of process.argv.slice(2)) {
    const report = readFileSync(path, "utf8");
    console.log(path);
    await open(page, cut(report, 6));
    const afterPause = await pair(page);
    await page.waitForTimeout(1500);
    const atOnce = await pairAnew(page);
    await page.getByRole("button", { name: /^Publish/ }).press("Enter");
    console.log(`  a result key: ${await keys(page, 40)}`);
    console.log(`  memory after rounds 7 on: ${(await playOut(page)).join(", ")} MB`);
    const screens = [];
    for (const [tab, part] of Object.entries(SCREENS)) screens.push(await screen(page, tab, part));
    console.log(`  screens, in ms: ${screens.join(", ")}`);
    const gacrux = timeGacrux(path);
    console.log(`  round 7, from Pair to saved boards: ${afterPause.toFixed(0)} ms after a pause, ${atOnce.toFixed(0)} ms at once`);
    console.log(`  Gacrux: ${gacrux.toFixed(0)} ms, ${(gacrux / atOnce).toFixed(0)} times as long as the latter`);
    for (let copy = 0; copy < 10; copy++) await open(page, report);
    await page.getByRole("link", { name: "Players" }).click();
    await page.getByLabel("Name of the tournament").fill("Tenth");
    await page.keyboard.press("Enter");
    await page.waitForTimeout(1500);
    console.log(`  after ten more such events: ${await page.locator(".save-state").textContent()}`);
  }
});
