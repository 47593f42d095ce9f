// The built site in Chromium, for the benchmarks.

import { spawn } from "node:child_process";
import { chromium } from "@playwright/test";

export const SITE = "http://127.0.0.1:8392/some/folder/";

/** @param {number[]} times */
export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/**
 * With a profile on disk, as a user has: a private window keeps its storage in memory.
 * @param {(page: import("@playwright/test").Page) => Promise<void>} measure
 */
export async function onSite(measure) {
  const host = spawn("node", ["tests/browser/host.js", new URL(SITE).port]);
  const context = await chromium.launchPersistentContext("", { executablePath: process.env.CHROMIUM || undefined });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(SITE);
    await page.getByRole("grid").waitFor();
    await measure(page);
  } finally {
    await context.close();
    host.kill();
  }
}
