// The table comes first: what is in the first view of a laptop and of a phone.

import { readFile } from "node:fs/promises";
import { boards, button, enterPlayers, expect, names, openFile, openTab, publish, roundRobin, saved, swiss, test, type, win } from "./app.js";

const whole = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });
const square = (page) => page.getByRole("grid", { name: "Square" });
const tabs = (page) => page.getByRole("navigation", { name: "Tournament" }).getByRole("link");
const LONG = "The 47th North Yorkshire and Humberside Open Rapidplay Championship, in memory of Margaret Featherstonehaugh";

async function namedMatch(page) {
  await page.goto("#/scheveningen/6");
  await page.getByText("Names", { exact: true }).click();
  const lists = page.locator("details textarea");
  await lists.first().fill(names(6).join("\n"));
  await lists.last().fill(names(12).slice(6).join("\n"));
}

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("the whole square of a match is in view, with its names, teams and totals", async ({ page }) => {
    await namedMatch(page);
    await expect(square(page)).toContainText(names(6)[5]);
    await page.evaluate(() => scrollTo(0, 0));
    await whole(square(page));
    await button(page, "Run this as a tournament").click();
    await button(page, "Start round 1").click();
    await expect(boards(page).first().locator(".team-name")).toHaveCount(2);
    await openTab(page, "Crosstable");
    await whole(square(page));
    await whole(page.getByText("18½ to win"));
    await expect(square(page).locator(".team-name")).toHaveText(["Team II", "Team I"]);
    await square(page).locator("[tabindex='0']").press("1");
    await expect(page.locator(".team-totals b")).toHaveText(["1", "0"]);
  });

  test("the whole Berger square of 10 is in view", async ({ page }) => {
    await page.goto("#/berger/10?view=square");
    await whole(square(page));
    await roundRobin(page, 10);
    await openTab(page, "Crosstable");
    await button(page, "Square").click();
    await whole(square(page));
  });

  test("ten boards of a Swiss are in view, each figure under its heading", async ({ page }) => {
    const list = names(40).map((name, at) => `${name}\t${2400 - 10 * at}\tClub ${at % 7}\t${at ? "" : "GM"}`);
    await swiss(page, ["Name\tRating\tClub\tTitle", ...list]);
    await whole(boards(page).nth(9));
    await publish(page, 1);
    await whole(boards(page).nth(9));
    await expect(boards(page).first()).toContainText(/GM Alder, Ada\s*Club 0\s*2400/);
    const edges = (row) => row.locator(".rating").evaluateAll((all) => all.map((cell) => Math.round(cell.getBoundingClientRect().right)));
    expect(await edges(page.locator(".board-headings"))).toEqual(await edges(boards(page).first()));
    await button(page, "Columns").click();
    await page.getByRole("dialog").getByLabel(/number/i).check();
    await page.keyboard.press("Escape");
    await expect(page.locator(".board-headings .number").first()).toBeVisible();
    await expect(boards(page).first().getByTitle("No.")).toHaveCount(2);
    await openTab(page, "Crosstable");
    await expect(page.getByRole("rowheader").first()).toContainText("GM Alder, Ada");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("a link opens on its table or square", async ({ page }) => {
    for (const [address, table] of [["#/scheveningen/6", ".grid"], ["#/berger/10", ".berger"], ["#/lab", ".canvas"]]) {
      await page.goto(address);
      await whole(page.locator(table));
    }
    await roundRobin(page, 6);
    await openTab(page, "Crosstable");
    await whole(page.getByRole("grid", { name: "Crosstable" }).getByRole("rowheader").last());
  });

  test("a long name is shown in full", async ({ page }) => {
    await enterPlayers(page, names(4));
    const name = page.getByLabel("Name of the tournament");
    await type(name, LONG);
    await expect(page).toHaveTitle(`${LONG} · Quadrille`);
    expect(await name.evaluate((field) => [field.scrollWidth - field.clientWidth, field.scrollHeight - field.clientHeight])).toEqual([0, 0]);
  });
});

test("tabs appear as they are needed, and the main button waits for a result", async ({ page }) => {
  await page.goto("./");
  await button(page, "Run a tournament").click();
  await expect(tabs(page)).toHaveText(["Players"]);
  await roundRobin(page, 4);
  await expect(tabs(page)).toHaveText(["Players", "Rounds", "Crosstable", "Standings", "Print & display", "Export"]);
  await expect(button(page, "On to round 2")).toHaveCount(0);
  await button(page, "Enter results").press("Enter");
  await expect(boards(page).first()).toBeFocused();
  await win(page, 0);
  await expect(button(page, "On to round 2")).toBeVisible();
});

test("saved events come first, can be searched, and can be reached from another event", async ({ page }) => {
  for (const name of ["Spring cup", "Autumn open"]) {
    await enterPlayers(page, names(4));
    await type(page.getByLabel("Name of the tournament"), name);
    await saved(page);
  }
  await button(page, "Switch to another event").click();
  await page.getByRole("dialog").getByRole("link", { name: /Spring cup/ }).click();
  await expect(page.getByLabel("Name of the tournament")).toHaveValue("Spring cup");
  await page.goto("./");
  await whole(page.getByRole("link", { name: /Spring cup/ }));
  await page.getByRole("searchbox").fill("autu");
  await expect(page.locator(".events strong")).toHaveText(["Autumn open"]);
});

test("a Swiss between rounds says how far it has got", async ({ page }) => {
  await page.goto("./");
  await openFile(page, "swiss.json", await readFile("tests/fixtures/saved/v1-swiss.json"));
  await expect(page.locator(".event-head")).toContainText(/after round\s2 of\s4/);
});

test("a schedule offers its files once they are asked for", async ({ page }) => {
  await page.goto("#/berger/6");
  await button(page, "Double").click();
  await expect(page.getByText(/10\srounds, 30\sgames/)).toBeVisible();
  await expect(page.getByText("CSV")).toHaveCount(0);
  await page.locator("details.controls summary").click();
  await expect(button(page, "CSV")).toBeVisible();
});
