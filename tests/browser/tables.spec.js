// The awkward events of examples/scenarios: the same figures everywhere, and nothing broken or cut off.

import { readFileSync, readdirSync } from "node:fs";
import { button, downloaded, expect, goTo, openFile, projectorAddress, settled, test } from "./app.js";
import { geometry } from "./geometry.js";
import { sheets, squeezed } from "./paper.js";

const FOLDER = "target/scenarios";
const SCENARIOS = readdirSync(FOLDER).map((file) => file.replace(".json", ""));
const OF_TEAMS = /^(League|TeamSwiss|TeamKnockout|Schiller)-/;
const TABS = ["players", "teams", "attendance", "rounds", "table", "table/rounds", "table/square", "standings", "insight", "hall", "export", "history", "settings"];

async function open(page, scenario) {
  await page.goto("./");
  await openFile(page, "event.json", readFileSync(`${FOLDER}/${scenario}.json`));
  await page.locator(".event-head").waitFor();
}

const THIRDS = { "⅙": ".167", "⅓": ".333", "⅔": ".667", "⅚": ".833" };

/** A figure as a spreadsheet has it. A shared place is its first. */
function figure(text) {
  const decimal = text.replace("−", "-").replace("¼", ".25").replace("½", ".5").replace("¾", ".75").replace(/[⅙⅓⅔⅚]/, (sign) => THIRDS[sign]).replace(/(\d)–\d+$/, "$1");
  return decimal === "" || Number.isNaN(Number(decimal)) ? text : String(Number(decimal));
}

function parseCsv(text) {
  const fields = (line) => [...line.matchAll(/(?:^|,)("(?:[^"]|"")*"|[^,]*)/g)].map(([, field]) => field.replace(/^"|"$/g, "").replace(/^'/, ""));
  const [headings, ...rows] = text.replace(/^\ufeff/, "").trimEnd().split("\r\n").map(fields);
  return rows.map((row) => Object.fromEntries(headings.map((heading, at) => [heading, row[at]])));
}

async function csvOf(page, label) {
  await goTo(page, "export");
  await page.getByLabel("Table", { exact: true }).selectOption({ label });
  return parseCsv(await downloaded(page, () => button(page, "CSV").click()));
}

/** The list on the Standings tab, each row as `[heading, text]` pairs, and its notes. */
const listOnScreen = (page) =>
  page.locator(".ranked").evaluate((list) => {
    const headings = [...list.querySelectorAll("thead th")].map((heading) => heading.textContent);
    const cells = (row) => [...row.cells].map((cell, at) => [headings[at], (cell.querySelector(".name") ?? cell).textContent]);
    const marks = (row) => [...row.querySelectorAll(".tag")].map((tag) => tag.textContent).join("; ");
    return {
      title: list.querySelector("h2").textContent,
      rows: [...list.querySelectorAll("tbody tr")].map((row) => ({ cells: cells(row), marks: marks(row) })),
    };
  });

/** No word is broken or cut off, on a phone or on a laptop. */
async function expectWhole(page, what) {
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await settled(page);
    expect.soft(await geometry(page), `${what} at ${width}`).toEqual([]);
  }
}

function expectInOrder(text, parts, what) {
  let from = 0;
  for (const part of parts.map(squeezed)) {
    const at = text.indexOf(part, from);
    expect(at, `${what}: ${part}`).toBeGreaterThanOrEqual(0);
    from = at + part.length;
  }
}

for (const scenario of SCENARIOS.filter((name) => !OF_TEAMS.test(name) && /-(mid|finished)$|^(?!Swiss|Keizer).*-start$/.test(name))) {
  test(`${scenario}: the screen, the PDF and the CSV file agree`, async ({ page }) => {
    await open(page, scenario);
    await goTo(page, "standings");
    const lists = page.getByRole("group", { name: "List", exact: true }).getByRole("button");
    await lists.first().waitFor();
    for (const list of await lists.allTextContents()) {
      await goTo(page, "standings");
      await button(page, list).click();
      await settled(page);
      const { title, rows } = await listOnScreen(page);
      const paper = squeezed((await sheets(page)).join(""));
      expectInOrder(paper, [title, ...rows.flatMap(({ cells }) => cells.map(([, text]) => text))], list);
      const filed = await csvOf(page, { Overall: "Standings", Ratings: "Rating changes" }[list] ?? list);
      expect(rows.map(({ cells }) => cells.map(([, text]) => figure(text))), list).toEqual(
        filed.map((row, at) => rows[at].cells.map(([heading]) => row[heading])),
      );
      expect(rows.map(({ marks }) => marks), list).toEqual(filed.map((row) => row.Note ?? ""));
    }

    await goTo(page, "table");
    await settled(page);
    const onGrid = await page.locator(".grid tbody tr").evaluateAll((rows) =>
      rows.map((row) => [".name", ".points"].map((part) => row.querySelector(part).textContent)),
    );
    if (onGrid.length) expectInOrder(squeezed((await sheets(page)).join("")), onGrid.flat(), "the grid");
    const crosstable = Object.fromEntries((await csvOf(page, "Crosstable")).map((row) => [row.Name, row.Pts ?? row.Score]));
    for (const [name, points] of onGrid) expect(figure(points), name).toBe(crosstable[name]);

    const games = await csvOf(page, "All games");
    await goTo(page, "print");
    await page.getByLabel("What to print").selectOption({ label: "All games" });
    await settled(page);
    expectInOrder(squeezed((await sheets(page)).join("")), games.flatMap((game) => [game.White, game.Result, game.Black]), "all games");
  });
}

for (const scenario of SCENARIOS.filter((name) => OF_TEAMS.test(name) && name.endsWith("-mid"))) {
  test(`${scenario}: the teams' table is the same on the screen, in the PDF and in the CSV file`, async ({ page }) => {
    await open(page, scenario);
    await goTo(page, "standings");
    const { title, rows } = await listOnScreen(page);
    const texts = rows.map(({ cells }) => cells.map(([, text]) => text));
    expectInOrder(squeezed((await sheets(page)).join("")), [title, ...texts.flat()], "the table");
    const filed = await csvOf(page, "Team standings");
    expect(texts.map((row) => row.map(figure))).toEqual(filed.map((row, at) => rows[at].cells.map(([heading]) => row[heading])));
  });
}

for (const scenario of SCENARIOS.filter((name) => /-(7|13|15|12|11|8|2)-mid|(Swiss-9|Schiller-10)-mid|League-15-entries|(Swiss-13|Scheveningen-9)-(entries|finished)|Robin-7-start/.test(name))) {
  test(`${scenario}: no screen or printout breaks a word or cuts one off`, async ({ page }) => {
    test.slow();
    await open(page, scenario);
    for (const tab of TABS) {
      await goTo(page, tab);
      await expectWhole(page, tab);
      for (const list of await page.getByRole("group", { name: "List", exact: true }).getByRole("button").all()) {
        await list.click();
        await expectWhole(page, await list.textContent());
      }
    }

    await goTo(page, "print");
    const choice = page.getByLabel("What to print");
    await page.locator(".page").first().waitFor();
    for (const label of await choice.getByRole("option").allTextContents()) {
      await choice.selectOption({ label });
      await settled(page);
      expect.soft(await geometry(page, "main .paper"), label).toEqual([]);
      const [promised] = (await button(page, /^Print \d/).textContent()).match(/\d+/);
      expect.soft((await sheets(page, "Letter")).length, `sheets of ${label}`).toBe(Number(promised));
    }

    await goTo(page, "hall");
    await settled(page);
    const link = await page.locator("a[target]").getAttribute("href");
    await page.goto(projectorAddress(page));
    await page.locator(".projector .page").first().waitFor();
    for (const shown of await page.locator(".remote .segments button").all()) {
      await shown.click();
      await settled(page);
      expect.soft(await geometry(page), `the projector: ${await shown.textContent()}`).toEqual([]);
    }
    await page.setViewportSize({ width: 360, height: 720 });
    await page.goto(link);
    await page.locator(".snapshot table").first().waitFor();
    expect.soft(await geometry(page), "the link").toEqual([]);
  });
}

test("no page outside an event breaks a word or cuts one off", async ({ page }) => {
  const names = JSON.parse(readFileSync(`${FOLDER}/RoundRobin-7-entries.json`, "utf8")).event.players.map((player) => player.name);
  for (const address of ["", "berger/24", "berger/7", "knockout/11", "scheveningen/6", "lab", "lab/lessons", "lab/worksheet", "guide"]) {
    await page.goto(`./#/${address}`);
    await page.locator("main h1").first().waitFor({ state: "attached" });
    await settled(page);
    if (/\/(7|11|6)$/.test(address)) {
      await page.getByText("Names", { exact: true }).click();
      for (const box of await page.locator("textarea").all()) await box.fill(names.join("\n"));
    }
    await expectWhole(page, address);
  }
});

test("the geometry check finds a broken word, a clipped one and a page that is too wide", async ({ page }) => {
  await page.setContent(`<p style="width: 20px; overflow-wrap: anywhere">Greta</p>
    <p style="width: 20px; overflow: hidden">Green</p><p style="width: 3000px">Wide</p>`);
  expect((await geometry(page)).join()).toMatch(/sideways.*broken: "Greta".*clipped: "Green"/);
});

test("on a phone a Scheveningen square shows its points, and a reserve's beside her own name", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, "Scheveningen-12-finished");
  const points = Object.fromEntries((await csvOf(page, "Standings")).map((row) => [row.Name, row.Pts]));
  await goTo(page, "table");
  const reserve = page.locator(".grid tbody tr", { hasText: "Quispe Huamán, Ximena" });
  await reserve.scrollIntoViewIfNeeded();
  await expect(reserve.locator(".points")).toBeInViewport({ ratio: 1 });
  expect(figure(await reserve.locator(".points").textContent())).toBe(points["Quispe Huamán, Ximena"]);
  await expect(page.getByText(/Quispe Huamán, Ximena replaces .* from round 3/)).toBeVisible();
});
