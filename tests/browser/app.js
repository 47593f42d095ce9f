// What an organiser does, in the words of the screen.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Adds to `faults` whenever a page panics, logs an error or asks another origin for anything. */
function watch(context, faults) {
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    if (!/^(blob:|data:|http:\/\/(127\.0\.0\.1|club\.test):)/.test(request.url())) faults.push(request.url());
  });
}

/** Any such fault fails the test. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    watch(context, faults);
    await use(context);
    expect(faults).toEqual([]);
  },
  /** Opens a page in a browser of its own, in which the errors that match `expected` are no faults. */
  otherBrowser: async ({ browser }, use) => {
    const opened = [];
    await use(async (options, expected) => {
      const [context, faults] = [await browser.newContext(options), []];
      opened.push({ context, faults, expected });
      watch(context, faults);
      return context.newPage();
    });
    await Promise.all(opened.map(({ context }) => context.close()));
    expect(opened.flatMap(({ faults, expected }) => faults.filter((fault) => !expected?.test(fault)))).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const GIVEN = ["Ada", "Boris", "Clara", "Dmitri", "Edith", "Farid", "Greta", "Hugo", "Irina", "Jonas", "Kira"];
const FAMILY = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Hazel", "Ivy", "Juniper"];

/** Up to 220 invented names, all different. */
export const names = (count) =>
  Array.from({ length: count }, (_, at) => `${FAMILY[at % 10]}, ${GIVEN[at % 11]}${at < 110 ? "" : " Jr"}`);

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

export const link = (scope, name) => scope.getByRole("link", { name, exact: true });

export const dialog = (page) => page.getByRole("dialog");

export const chooseLanguage = (page, label) => page.locator(".language select").selectOption({ label });

/** The address of each screen of an event, by the names of its link. */
const SCREENS = {
  players: ["Players"],
  rounds: ["Rounds"],
  table: ["Crosstable", "Bracket"],
  standings: ["Standings"],
  insight: ["Insight"],
  hall: ["Print & display"],
  export: ["Export"],
  history: ["History"],
  settings: ["Settings"],
};

/** Follows the link to a screen, or goes by its address where no link to it is in sight. */
export async function openTab(page, name) {
  const address = Object.keys(SCREENS).find((address) => SCREENS[address].includes(name));
  await page.locator(".tab-row .tabs a").first().waitFor();
  const tab = page.locator(`:is(.tab-row, .event-head) a[href$="/${address}"]`).first();
  if (await tab.isVisible()) return tab.click();
  await page.evaluate(() => document.activeElement.blur());
  await goTo(page, address);
}

export const boards = (page) => page.getByRole("grid", { name: /^(Round|Тур)/ }).getByRole("row");

export const results = (page, count) => expect(page.getByText(`Results: ${count} of`)).toBeVisible();

export const win = (page, board) => button(boards(page).nth(board), "1–0").click();

export async function enterPlayers(page, list, site = "./") {
  await page.goto(site);
  await button(page, "Run a tournament").click();
  await page.getByLabel("Paste a list or type names").fill(list.join("\n"));
  await button(page, /^Add \d+\splayer/).click();
}

export async function chooseSystem(page, name) {
  await button(page, "Other systems…").click();
  await button(page.getByRole("dialog"), name).click();
}

export async function start(page) {
  await button(page, "Start round 1").click();
  await expect(page.getByRole("heading", { name: "Round 1" })).toBeVisible();
}

export async function publish(page, round) {
  await button(page, `Publish round ${round}`).press("Enter");
  await results(page, 0);
}

export async function roundRobin(page, count, site) {
  await enterPlayers(page, names(count), site);
  await chooseSystem(page, /^Round robin/);
  await button(page, "By hand").click();
  await start(page);
}

export async function type(field, text) {
  await field.fill(String(text));
  await field.press("Enter");
}

/** `[white, black]` for each board on the screen. */
export const pairs = (page) =>
  boards(page).evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll(".name")].map((n) => n.textContent)));

/** `[place, name, points]` for each line of the standings. */
export async function standings(page) {
  await openTab(page, "Standings");
  const rows = page.locator(".standings tbody tr");
  await rows.first().waitFor();
  return rows.evaluateAll((all) =>
    all.map((row) => [".place", ".name", ".points"].map((part) => row.querySelector(part).textContent)),
  );
}

export const half = (points) => `${Math.floor(points) || (points ? "" : 0)}${points % 1 ? "½" : ""}`;

export const saved = (page) => expect(page.getByRole("status")).toHaveText("Saved");

export const download = async (page, click) => (await Promise.all([page.waitForEvent("download"), click()]))[0];

/** The text of the file that a click downloads. */
export const downloaded = async (page, click) => readFile(await (await download(page, click)).path(), "utf8");

/** Requests for the files wait until the function that this gives is called. `scope` is a page or a context. */
export async function hold(scope, files) {
  let release;
  const released = new Promise((done) => (release = done));
  await scope.route(files, (route) => released.then(() => route.continue()));
  return release;
}

/** Gives a function that waits until no request is open, and none has begun or ended for so many milliseconds. */
export function watchRequests(page) {
  const open = new Set();
  let changes = 0;
  page.context().on("request", (request) => (changes++, open.add(request)));
  for (const end of ["requestfinished", "requestfailed"]) page.context().on(end, (request) => (changes++, open.delete(request)));
  return async (silence) => {
    for (let seen = -1; seen < changes || open.size > 0; await page.waitForTimeout(silence)) seen = changes;
  };
}

/** The address of the projector window of the event that is open. */
export const projectorAddress = (page) => page.url().replace(/event\/([^/]+).*/, "projector/$1");

/** Hands the app a file, as its picker would. */
export const choose = (page, name, contents) =>
  page.locator("input[type=file]").first().setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });

export async function openFile(page, name, contents) {
  await choose(page, name, contents);
  await button(page, "Open as a new event").click();
  await page.waitForURL(/#\/event\//);
}

/** Goes to another tab of the event by its address, in any language, and waits until the app has heard of it. */
export const goTo = (page, tab) =>
  page.evaluate(async (tab) => {
    const before = location.href;
    location.hash = [...location.hash.split("/").slice(0, 3), tab].join("/");
    if (location.href !== before) await new Promise((done) => addEventListener("hashchange", done, { once: true }));
  }, tab);

export async function swiss(page, list, site) {
  await enterPlayers(page, list, site);
  await chooseSystem(page, /^Swiss/);
  await button(page, "Start round 1").click();
  await button(page, "Publish round 1").waitFor();
}

/** Enters a round by keyboard and adds it to `scores`. `keyFor` gets White's and Black's names. */
export async function playRound(page, scores, keyFor) {
  const games = await pairs(page);
  for (const [white, black] of games) {
    const key = keyFor(white, black);
    const points = { 1: 1, 0: 0, "=": 0.5, 5: 0.5, "+": 1, "-": 0 }[key];
    scores[white] = (scores[white] ?? 0) + points;
    scores[black] = (scores[black] ?? 0) + 1 - points;
    await page.keyboard.press(key);
  }
  return games;
}

export async function expectScores(page, scores) {
  const shown = Object.fromEntries((await standings(page)).map(([, name, points]) => [name, points]));
  expect(shown).toEqual(Object.fromEntries(Object.entries(scores).map(([name, points]) => [name, half(points)])));
}

/** Waits until the tab is drawn and the worker has nothing more to say. */
export async function settled(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(page.locator(".working, [aria-busy=true]")).toHaveCount(0);
}
