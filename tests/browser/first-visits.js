// What a first visit downloads, and how much it may. The tests hold the site to these budgets, and
// `scripts/bench size` prints the figures.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, names, swiss, watchRequests } from "./app.js";

const SHARED = readFileSync("tests/fixtures/links/v2.txt", "utf8").trim().split("/").at(-1);

/** Opens an address and waits until something is there that only the running app draws. */
const open = (address, selector) => async (page, site) => {
  await page.goto(site + address);
  await page.locator(selector).first().waitFor();
};

async function workInLab(page, site) {
  await page.goto(`${site}#/lab/cyclic/5`);
  await button(page, "Random square").click();
  await page.waitForURL(/square\//);
}

/** The budgets are in kB of gzip. */
export const VISITS = [
  { name: "the start page", budget: 450, visit: open("", "[role=grid]") },
  { name: "the start page in Russian", budget: 450, locale: "ru", visit: open("", "[role=grid]") },
  { name: "the start page in French", budget: 450, locale: "fr", visit: open("", "[role=grid]") },
  { name: "a shared round", budget: 450, visit: open(`#/shared/${SHARED}`, ".snapshot table") },
  { name: "a Berger table", budget: 1100, visit: open("#/berger/10", ".berger") },
  { name: "a link into the lab, working", budget: 900, visit: workInLab },
  { name: "a lesson", budget: 1300, visit: open("#/lab/lessons/euler/1", "[role=grid]") },
  { name: "from the start page to a paired Swiss round", budget: 1500, visit: (page, site) => swiss(page, names(20), site) },
];

/** Gives the address and the kB of each response. The service worker would fetch the rest, once the page is up. */
export async function downloads(newPage, site, { visit, locale = "en-GB" }) {
  const page = await newPage({ locale, serviceWorkers: "block" });
  const [responses, quiet] = [[], watchRequests(page)];
  const weigh = async (response) => [response.url(), gzipSync(await response.body(), { level: 9 }).length / 1000];
  page.context().on("response", (response) => responses.push(weigh(response)));
  await visit(page, site);
  await quiet(500);
  const weights = await Promise.all(responses);
  await page.close();
  return weights;
}

export const total = (weights) => weights.reduce((sum, [, weight]) => sum + weight, 0);
