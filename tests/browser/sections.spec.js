// A congress: sections made from one sheet, run together, and printed and reported as one.

import { execFileSync } from "node:child_process";
import { boards, button, choose, download, downloaded, enterPlayers, expect, expectScores, link, names, playRound, saved, settled, test, type } from "./app.js";
import { geometry } from "./geometry.js";
import { sheets, squeezed } from "./paper.js";

const SECTIONS = { Open: 21, Major: 24, Minor: 25 };
const ROUNDS = 3;

const tab = (page, name) => link(page.locator(".tab-row"), name).click();
const line = (page, name) => page.getByRole("list", { name: "Sections" }).getByRole("listitem").filter({ hasText: name });

async function section(page, name) {
  const own = link(page.getByRole("navigation", { name: "Sections" }), name);
  await own.click();
  await expect(own).toHaveAttribute("aria-current");
}

/** The rows are mixed, as people sign up. Each is `[name, rating, section]`. */
const ENTRIES = names(70).map((name, at) => {
  const rank = (at * 37) % 70;
  return [name, 2300 - 15 * rank, rank < 21 ? "Open" : rank < 45 ? "Major" : "Minor"];
});
const SHEET = ["Timestamp,Name,Rating,Section,E-mail", ...ENTRIES.map(([name, ...rest]) => `2026-03-01 10:00,"${name}",${rest},a@example.org`)].join("\n");

async function splitSheet(page) {
  await page.goto("./");
  await page.getByRole("grid").waitFor();
  await choose(page, "entries.csv", SHEET);
  await button(page, /with 70\splayers/).click();
  await type(page.getByLabel("Name of the tournament"), "Easter Congress");
  await button(page.locator(".notice"), "Split into sections…").click();
  await button(page, "Split into 3 sections").click();
  await expect(line(page, "Minor")).toContainText("Ready to start");
}

test("an event without dates is split by this year's ages, and the preview names each system", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2031-03-01"));
  await enterPlayers(page, ["Name;Born", ...names(30).map((name, at) => `${name};${at < 4 ? 2021 : 2020}`)]);
  await page.locator(".setup summary").last().click();
  await button(page, "Split into sections…").click();
  await expect(page.locator(".split-preview .hint")).toHaveText([/^26\splayers · Swiss/, /^4\splayers · Round robin/]);
});

async function pairAll(page) {
  await button(page, /^Pair 3\ssections/).click();
  await button(page, /^Publish the pairings of 3/).click();
  await expect(line(page, "Minor")).toContainText("still playing");
}

async function example(page) {
  await page.goto("./");
  await page.getByRole("grid").waitFor();
  await button(page, /^Easter Congress/).click();
  await expect(line(page, "Open")).toContainText("10 boards are still playing");
}

test("a congress of 70 goes from one sign-up sheet to its prize lists and reports", async ({ page }) => {
  test.slow();
  await splitSheet(page);
  await link(page, "Settings").click();
  await type(page.getByLabel("Chief arbiter"), "Ann Arbiter");
  for (const [name, prize] of [["Open", 300], ["Major", 200], ["Minor", 100]]) {
    await section(page, name);
    await expect(page.getByLabel("Chief arbiter")).toHaveValue("Ann Arbiter");
    await type(page.getByRole("textbox", { name: "Rounds", exact: true }), ROUNDS);
    await type(page.getByLabel("Prizes, from first place down"), `£${prize}`);
    const byTiebreak = button(page, "By tie-break");
    await byTiebreak.click();
    await expect(byTiebreak).toHaveAttribute("aria-pressed", "true");
  }

  // One of the Major plays up, and one of the Minor never comes.
  await section(page, "All sections");
  await tab(page, "Players");
  const [[climber], [absent]] = ["Major", "Minor"].map((name) => ENTRIES.find((entry) => entry[2] === name));
  await page.getByLabel(`Section of ${climber}`).selectOption("Open");
  await button(page, "Open check-in").click();
  for (const [name] of ENTRIES.filter(([name]) => name !== absent)) await type(page.getByLabel("Find a player"), name);
  await expect(page.getByText("69 of 70 present")).toBeVisible();

  const scores = { Open: {}, Major: {}, Minor: {} };
  const rating = Object.fromEntries(ENTRIES);
  for (let round = 1; round <= ROUNDS; round++) {
    await section(page, "All sections");
    await tab(page, "Overview");
    await pairAll(page);
    for (const [name, first] of [["Open", 1], ["Major", 12], ["Minor", 23]]) {
      await section(page, name);
      await expect(boards(page).first().getByRole("rowheader")).toHaveText(String(first));
      await boards(page).first().focus();
      await playRound(page, scores[name], (white, black) => (rating[white] > rating[black] ? "1" : "0"));
      for (const bye of await page.locator(".byes .name").allTextContents()) scores[name][bye] = (scores[name][bye] ?? 0) + 1;
    }
    await saved(page);
    await page.reload();
  }
  const winners = [];
  for (const name of Object.keys(SECTIONS)) {
    await section(page, name);
    await expectScores(page, scores[name]);
    winners.push(await page.locator(".standings tbody .name").first().textContent());
  }
  expect(Object.values(scores).map((own) => Object.keys(own).length)).toEqual([22, 23, 24]);

  await section(page, "All sections");
  await button(page, "Print the standings").click();
  await page.getByLabel("What to print").selectOption("Prizes");
  await expect(page.locator(".paper h2")).toHaveText([/^Open · Prize/, /^Major · Prize/, /^Minor · Prize/]);
  const printed = await sheets(page);
  expect(printed).toHaveLength(1);
  expect(squeezed(printed[0])).toMatch(new RegExp(winners.map((name, at) => `${squeezed(name)}.*${300 - 100 * at}`).join(".*"), "s"));

  await tab(page, "Export");
  await page.getByLabel("Major", { exact: true }).uncheck();
  const archive = await download(page, () => button(page, "TRF26").click());
  expect(archive.suggestedFilename()).toMatch(/^Easter.Congress\.zip$/i);
  const unpack = "import json, sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); print(json.dumps({n: z.read(n).decode() for n in z.namelist()}))";
  const reports = JSON.parse(execFileSync(process.env.GACRUX_PYTHON, ["-c", unpack, await archive.path()]));
  expect(Object.keys(reports)).toEqual(["1 Open.trf", "2 Minor.trf"]);
  for (const [file, name] of [["1 Open.trf", "Open"], ["2 Minor.trf", "Minor"]]) {
    expect(reports[file]).toContain(`012 Easter Congress, ${name}`);
    const rows = reports[file].split(/\r?\n/).filter((row) => row.startsWith("001"));
    expect(Object.fromEntries(rows.map((row) => [row.slice(14, 47).trim(), Number(row.slice(80, 84))]))).toEqual(scores[name]);
  }
});

test("undo, a restore point and a second tab are about the whole event", async ({ page, context }) => {
  await splitSheet(page);
  await pairAll(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await section(page, "Minor");
  await button(boards(page).first(), "1–0").click();
  await expect(line(other, "Minor")).toContainText("11 boards are still playing: 24,");

  await section(page, "Open");
  await button(page, "Undo").first().click();
  await expect(page.getByText(/Minor · Round 1/)).toBeVisible();
  await expect(line(other, "Minor")).toContainText("12 boards are still playing: 23,");

  await link(page, "History").click();
  await button(page.locator(".restore-points li").filter({ hasText: "Split the list" }), "Restore").click();
  await expect(other.locator(".event-head")).toContainText("Swiss · 70");
  await expect(page.getByRole("navigation", { name: "Sections" })).toHaveCount(0);
});

test("the projector, the link and the backup show the chosen sections", async ({ page, context }) => {
  await example(page);
  await tab(page, "Print & display");
  const [forProjector, forPhones] = [0, 1].map((at) => page.getByRole("group", { name: "Sections" }).nth(at));
  const [projector] = await Promise.all([context.waitForEvent("page"), button(page, "Open the projector window").click()]);
  await expect(projector.locator(".page .head h2")).toHaveText(/^Open · Round 3/);
  await forProjector.getByLabel("Open").uncheck();
  await expect(projector.locator(".page .head")).toContainText("Under 1900");
  await projector.keyboard.press("ArrowRight");
  await expect(projector.locator(".page .head")).toContainText("Under 1500");

  const before = await link(page, "Open the link").getAttribute("href");
  await forPhones.getByLabel("Under 1900").uncheck();
  await expect(link(page, "Open the link")).not.toHaveAttribute("href", before);
  await projector.goto(await link(page, "Open the link").getAttribute("href"));
  await expect(projector.locator(".snapshot h2").filter({ hasText: "pairings" })).toHaveText([/^Open · Round 3/, /^Under 1500 · Round 2/]);

  await tab(page, "Export");
  const file = await downloaded(page, () => button(page, "Quadrille file").click());
  await link(page, "Quadrille").click();
  await choose(page, "some.json", file);
  await button(page, "Open as a new event").click();
  await expect(page.locator(".event-head")).toContainText(/2\ssections · 46\splayers/);
});

test("two sections can each be split into quads", async ({ page }) => {
  await splitSheet(page);
  for (const name of ["Major", "Minor"]) {
    await line(page, name).getByRole("link").click();
    await page.locator(".setup summary").last().click();
    await button(page, "Split into sections…").click();
    await page.getByLabel("How to split").selectOption("Into quads");
    await button(page, "Split into 6 sections").click();
    await expect(line(page, `${name}, Quad 1`)).toBeVisible();
  }
});

test("quads are made from a plain list, and the list offers nothing of it unasked", async ({ page }) => {
  await enterPlayers(page, names(42).map((name, at) => `${name}\t${2000 - at}`));
  await expect(page.getByText(/section|member/i).filter({ visible: true })).toHaveCount(0);
  await page.locator(".setup summary").last().click();
  await button(page, "Split into sections…").click();
  await page.getByLabel("How to split").selectOption("Into quads");
  await button(page, "Split into 10 sections").click();
  await button(page, /^Pair 10/).click();
  await button(page, /^Publish the pairings of 1\s/).click();
  await expect(line(page, "Small Swiss")).toContainText("Boards 19–21");
  await page.getByRole("combobox", { name: "Sections" }).selectOption("Quad 2");
  await expect(boards(page).first().locator(".name")).toHaveText([names(5)[4], names(8)[7]]);
});

for (const [locale, width] of [["en-GB", 1280], ["de-DE", 360], ["ru-RU", 360]]) {
  test.describe(`${locale} at ${width}`, () => {
    test.use({ locale, viewport: { width, height: 720 } });

    test("no word on the pages of all sections is broken or clipped", async ({ page }) => {
      await page.goto("./");
      await page.getByRole("grid").waitFor();
      await page.locator(".example").nth(4).click();
      await page.locator(".section-list").waitFor();
      const event = page.url().replace(/\/\w+$/, "");
      for (const [address, part] of [["rounds", ".section-list"], ["players", ".arrivals"], ["export", ".review"], ["settings", ".setting"]]) {
        await page.goto(`${event}/${address}`);
        await page.locator(part).first().waitFor();
        await settled(page);
        expect(await geometry(page, "main"), address).toEqual([]);
      }
    });
  });
}
