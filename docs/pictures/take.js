// Takes the pictures of the README and the manual from the built site: `scripts/pictures`.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { button, chooseSystem, enterPlayers, goTo, publish, settled, start, type } from "../../tests/browser/app.js";
import { BUILT, FOLDER, host } from "../../tests/browser/host.js";
import { addDeputy, goLive, Relay } from "../../tests/browser/relay.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

/** Pixels of a picture to one of the page. site/src/manual.rs has the same figure. */
const DENSITY = 1.5;
const LAPTOP = { width: 1280, height: 840 };
/** Little wider than the guide's column, so that the type in a picture can be read there. */
const NARROW = { width: 900, height: 1200 };
const WIDE = { width: 1040, height: 1200 };
const NO_TOASTS = ".toasts { display: none }";
/** These are in docs/, and show a whole window. */
const IN_README = ["round", "projector", "match", "lab"];

const PEOPLE = [
  "Marta Lindqvist", "Ilya Verbin", "Amara Okonjo", "Tomás Ferreiro", "Hannah Whitlock", "Rohan Deshmukh", "Zofia Karpel", "Daniel Achterberg",
  "Mei-Lin Tsao", "Oskar Brandvold", "Leila Haddani", "Gregor Maclean", "Inès Delacourt", "Pavel Strnad", "Noor El-Amin", "Felix Aldous",
  "Yuki Morimoto", "Mateo Quiroga", "Greta Sandholm", "Kofi Mensah",
];
const CLUBS = ["Riverside", "Hilltop", "Old Town", "Harbour"];

/**
 * @param {Page} page
 * @param {number} count
 * @param {string} name
 */
async function enter(page, count, name, column = "Club") {
  const rows = PEOPLE.slice(0, count).map((person, at) => `${person}\t${2140 - 37 * at}\t${CLUBS[at % CLUBS.length]}`);
  await enterPlayers(page, [`Name\tRating\t${column}`, ...rows]);
  await type(page.getByLabel("Name of the tournament"), name);
  await page.getByLabel("Name of the tournament").blur();
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} [tab]
 */
async function example(page, name, tab) {
  await page.goto("./");
  await button(page, new RegExp(`^${name}`)).click();
  await page.locator(".save-state, .series-table").waitFor();
  if (tab) await goTo(page, tab);
}

/**
 * The open, with three results of round 4.
 * @param {Page} page
 */
async function roundInPlay(page) {
  await example(page, "Saturday open", "rounds");
  await page.locator("[data-board]").first().focus();
  await page.keyboard.type("1=0", { delay: 100 });
}

/** @param {Page} page */
async function rest(page) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await settled(page);
  // Long enough for the save state and the focus to come to rest.
  await page.waitForTimeout(1000);
}

/** @param {Page} page */
async function whole(page) {
  await rest(page);
  return page.screenshot({ style: NO_TOASTS });
}

/** @param {Locator} part */
async function only(part) {
  await part.waitFor();
  await rest(part.page());
  return part.screenshot({ style: NO_TOASTS });
}

/**
 * The page from under its masthead to the foot of `last`, and `margin` more.
 * @param {Locator} last
 */
async function downTo(last, margin = 0) {
  const page = last.page();
  await last.waitFor();
  await rest(page);
  const [top, foot] = await Promise.all([page.locator(".masthead"), last].map((part) => part.evaluate((element) => element.getBoundingClientRect().bottom)));
  const width = await page.evaluate(() => innerWidth);
  return page.screenshot({ clip: { x: 0, y: top, width, height: foot + margin - top }, style: NO_TOASTS });
}

/** @type {Record<string, (page: Page) => Promise<Uint8Array>>} */
const PICTURES = {
  async round(page) {
    await roundInPlay(page);
    return whole(page);
  },
  async projector(page) {
    await roundInPlay(page);
    await goTo(page, "hall");
    await type(page.getByLabel("A message for the hall"), "Round 5 starts at 15:30");
    const [screen] = await Promise.all([page.context().waitForEvent("page"), button(page, "Open the projector window").click()]);
    await screen.setViewportSize(LAPTOP);
    await screen.locator("tbody tr").first().waitFor();
    // The controls show for the first five seconds.
    await screen.waitForTimeout(5000);
    return whole(screen);
  },
  async match(page) {
    await page.goto("./#/scheveningen/6");
    await page.getByRole("grid").waitFor();
    return whole(page);
  },
  async lab(page) {
    await page.goto("./#/lab/orthogonal/5");
    await page.getByRole("grid").first().waitFor();
    return whole(page);
  },
  async entries(page) {
    await page.setViewportSize(WIDE);
    await enter(page, 8, "Club championship");
    return downTo(page.locator("main tbody tr").last(), 16);
  },
  async attendance(page) {
    await example(page, "Saturday open", "attendance");
    for (const [name, choice] of [["Ilya Verbin", "half-point bye"], ["Hannah Whitlock", "withdrawn"]]) {
      await page.getByRole("row", { name }).getByRole("gridcell").last().click();
      await button(page.getByRole("dialog"), choice).click();
    }
    return downTo(page.getByRole("row", { name: "Rohan Deshmukh" }));
  },
  async why(page) {
    await example(page, "Saturday open", "rounds");
    await page.getByTitle("Explain or change this pairing").nth(1).click();
    await button(page.getByRole("dialog"), "Why not…").waitFor();
    return only(page.getByRole("dialog"));
  },
  async plan(page) {
    await page.goto("./#/lab/plan/ages-11-15");
    return downTo(page.locator(".plan tbody tr").nth(2));
  },
  async printing(page) {
    await example(page, "Saturday open", "print");
    return downTo(page.locator("main tbody tr").nth(9));
  },
  async deputy(page) {
    const relay = await new Relay().start();
    try {
      await roundInPlay(page);
      await goLive(page, relay.address);
      const link = await addDeputy(page, "Sam");
      const phone = await page.context().newPage();
      await phone.setViewportSize({ width: 360, height: 513 });
      await phone.goto(link);
      await phone.locator(".live-boards button").first().waitFor();
      return await whole(phone);
    } finally {
      await relay.kill();
    }
  },
  async bracket(page) {
    await page.setViewportSize(LAPTOP);
    await example(page, "Winter cup");
    return only(page.locator(".brackets .frame"));
  },
  async insight(page) {
    await example(page, "Club championship", "insight");
    return only(page.locator("main svg").filter({ hasText: "Verbin" }).first());
  },
  async keizer(page) {
    await enter(page, 6, "Tuesday club night");
    await chooseSystem(page, /^Keizer/);
    await button(page, "Start round 1").click();
    await publish(page, 1);
    await page.keyboard.type("0=1", { delay: 100 });
    await goTo(page, "standings");
    return downTo(page.locator(".standings tbody tr").last());
  },
  async groups(page) {
    await page.goto("./#/groups/16?groups=4");
    return downTo(page.locator(".brackets"), 8);
  },
  async league(page) {
    await page.setViewportSize(WIDE);
    await enter(page, 20, "County league", "Team");
    await chooseSystem(page, /^League/);
    await type(page.getByRole("textbox", { name: "Boards", exact: true }), 4);
    await start(page);
    await page.locator("[data-board]").first().focus();
    await page.keyboard.type("1=01", { delay: 100 });
    return downTo(page.locator(".match").first(), 12);
  },
  async standings(page) {
    await example(page, "Saturday open", "standings");
    return downTo(page.locator(".standings tbody tr").nth(5));
  },
  async sections(page) {
    await example(page, "Easter Congress");
    return downTo(page.locator(".section-list"));
  },
  async series(page) {
    await example(page, "Autumn Grand Prix");
    return downTo(page.locator(".standings tbody tr").nth(5));
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
const unknown = names.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown) throw new Error(`There is no picture "${unknown}". Choose from: ${Object.keys(PICTURES).join(", ")}.`);

const server = host(() => BUILT).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
try {
  for (const name of names) {
    const isWhole = IN_README.includes(name);
    const context = await browser.newContext({
      baseURL: `http://127.0.0.1:${port}${FOLDER}`,
      viewport: isWhole ? LAPTOP : NARROW,
      deviceScaleFactor: DENSITY,
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    context.setDefaultTimeout(10_000);
    const input = await PICTURES[name](await context.newPage());
    const [path, small] = [`docs/${isWhole ? "" : "pictures/"}${name}.png`, execFileSync("pngquant", ["--nofs", "--strip", "--speed=1", "96", "-"], { input })];
    writeFileSync(path, small);
    console.log(`${path}: ${Math.round(small.length / 1000)} kB`);
    await context.close();
  }
} finally {
  await browser.close();
  server.close();
}
