// The built site in Chromium, for the benchmarks.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { compileBundle } from "../src/js/downloads.js";
import { BUILT, host } from "../tests/browser/host.js";

/** @typedef {import("@playwright/test").Page} Page */

export const SITE = "http://127.0.0.1:8392/some/folder/";

/** @param {number[]} times */
export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/**
 * With a profile on disk, as a user has: a private window keeps its storage in memory.
 * @param {(page: Page) => Promise<void>} measure
 */
export async function onSite(measure) {
  // In this process a port that is taken is an error, so no other build is measured by mistake.
  const server = host(() => BUILT).listen(Number(new URL(SITE).port), "127.0.0.1");
  await once(server, "listening");
  const context = await chromium.launchPersistentContext("", { executablePath: process.env.CHROMIUM || undefined });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(SITE);
    await page.getByRole("grid").waitFor();
    await measure(page);
  } finally {
    await context.close();
    server.close();
  }
}

/** Runs in the page. Its timers end once the page is laid out. */
export function addTimers() {
  const pause = () => new Promise((done) => setTimeout(done));
  /** @type {(act: () => unknown, isDone: () => unknown) => Promise<number>} */
  window.time = async (act, isDone) => {
    const start = performance.now();
    act();
    // Views are drawn in microtasks.
    for (let turn = 0; turn < 50; turn++) await 0;
    while (!isDone()) {
      if (performance.now() - start > 20_000) throw new Error(`Never done: ${document.body.innerText.slice(0, 1000)}`);
      await pause();
    }
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  window.press = (/** @type {string} */ key) => document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const instantiate = WebAssembly.instantiate;
  // The main module comes first, and its parts share its memory.
  WebAssembly.instantiate = (...given) => instantiate(...given).then((made) => ((window.memory ??= (made.instance ?? made).exports.memory), made));
}

/**
 * @param {Page} page
 * @param {string} report
 */
export async function open(page, report) {
  await page.goto(`${SITE}#/`);
  await page.getByLabel("Open a file").setInputFiles({ name: "report", mimeType: "", buffer: Buffer.from(report) });
  await page.getByRole("button", { name: "Open as a new event" }).click();
  await page.locator(".save-state").waitFor();
  await page.waitForTimeout(1500);
}

/**
 * @param {Page} page
 * @param {number} count
 */
export async function keys(page, count) {
  const times = [];
  for (let key = 0; key < count; key++) {
    await page.waitForTimeout(150);
    times.push(await page.evaluate((key) => window.time(() => window.press(key), () => true), "10="[key % 3]));
  }
  await page.getByText(`Results: ${count} of`).waitFor();
  return `median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms`;
}

/**
 * From the button until the boards are laid out and the page says "Saved".
 * @param {Page} page
 */
export const pair = (page) =>
  page.evaluate(() => {
    const button = () => document.querySelector(".next-step button");
    return window.time(() => button().click(), () => button()?.textContent.includes("Publish") && document.querySelector(".board") && document.querySelector(".saved"));
  });

/**
 * The milliseconds that Gacrux takes to pair round 7 of a report by the Dutch system.
 * @param {string} path
 */
export function timeGacrux(path) {
  const start = performance.now();
  execFileSync(process.env.GACRUX_PYTHON, ["-m", "gacrux.pairingchecker", "-i", path, "-m", "dutch", "-p", "-n", "7"], { stdio: "ignore" });
  return performance.now() - start;
}

/**
 * Gives the page `ask(name, job)`, which times a job in the app's worker from sending to the answer.
 * @param {Page} page
 */
export async function startWorker(page) {
  await page.evaluate(`window.compileBundle = ${compileBundle}`);
  return page.evaluate(async () => {
    const build = `./${document.querySelector("meta[name=build]").content}/`;
    const [worker, { port1, port2 }] = [new Worker(`${build}js/worker.js`, { type: "module" }), new MessageChannel()];
    const read = async (/** @type {string} */ path, /** @type {Response} */ file) =>
      path.includes("bundle_") ? window.compileBundle(await file.arrayBuffer()) : path.endsWith(".wasm") ? WebAssembly.compileStreaming(file) : file.text();
    port1.onmessage = async ({ data: path, ports: [asker] }) =>
      asker.postMessage(await read(path, await fetch(build + path)));
    worker.postMessage("files", [port2]);
    const answer = () =>
      new Promise((done) => (worker.onmessage = ({ data: [text] }) => text.startsWith('{"Progress"') || done(JSON.parse(text))));
    await answer();
    window.ask = async (name, job) => {
      const start = performance.now();
      worker.postMessage([JSON.stringify({ name, language: "en", job })]);
      return { reply: await answer(), time: performance.now() - start };
    };
    // Jobs without their fields fail, but only after their code has been fetched.
    for (const name of ["Pair", "Census"]) await window.ask(name, null);
  });
}
