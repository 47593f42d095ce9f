import { button, dialog, enterPlayers, expect, openTab, saved, standings, start, test, type } from "./app.js";

async function open(page, example) {
  await page.goto("./");
  await button(page, example).click();
  await openTab(page, "Standings");
}

const number = (figure) => parseFloat(figure.replace(/^(?=[¼½¾])/, "0").replace("¼", ".25").replace("½", ".5").replace("¾", ".75"));

/** Ann, Bob and Cyd beat each other in a ring. */
async function ring(page) {
  await enterPlayers(page, ["Ann, 1800", "Bob, 1600", "Cyd"]);
  await button(page, "By hand").click();
  await start(page);
  for (const round of [1, 2, 3]) {
    await page.getByRole("link", { name: `Round ${round}` }).click();
    await button(page, "1–0").click();
  }
}

test("a tie-break opens into terms that add up to it, and says whom it separates", async ({ page }) => {
  await open(page, /Saturday open/);
  await type(page.getByLabel("After round", { exact: true }), 2);
  await expect(page.getByRole("heading", { name: "Standings after round 2" })).toBeVisible();
  await type(page.getByLabel("After round", { exact: true }), 3);
  await expect(page.getByRole("heading", { name: /^Standings after round/ })).toBeVisible();
  const row = page.locator("tr:has(td:nth-last-child(8).decides)").first();
  const figure = row.locator("td:nth-last-child(8) button");
  const value = await figure.textContent();
  await figure.click();
  await expect(dialog(page).locator(".cut")).toHaveCount(1);
  const terms = await dialog(page).locator("tbody tr:not(.cut) .points").allTextContents();
  expect([terms.length, terms.map(number).reduce((a, b) => a + b)]).toEqual([2, number(value)]);
  await expect(dialog(page)).toContainText(`on Buchholz, cut 1: ${value} against`);
  await page.keyboard.press("Escape");
  await row.locator(".name button").click();
  await expect(dialog(page).getByRole("img", { name: /^Place by round: \d+, \d+, \d+$/ })).toBeVisible();
  await expect(dialog(page)).toContainText(/Rating change: [+−]?\d+\.\d, with K = 20/);
});

test("the Swiss crosstable is sorted and searched", async ({ page }) => {
  await open(page, /Saturday open/);
  const [[, leader]] = await standings(page);
  await openTab(page, "Crosstable");
  await button(page, "Place").click();
  await expect(page.locator("th.who").first()).toContainText(leader);
  await page.getByLabel("Find a player").fill("tsao");
  await expect(page.locator("th.who")).toHaveText(["9Mei-Lin Tsao1844"]);
  await page.getByLabel("Find a player").fill("nobody at all");
  await expect(page.locator("th.who")).toHaveCount(0);
});

test("a tie-break that does not suit is refused, and the list can be reordered", async ({ page }) => {
  await ring(page);
  await openTab(page, "Settings");
  await page.getByText("Add a tie-break").click();
  await button(page, "Buchholz").click();
  await expect(page.getByRole("alert").first()).toContainText("BH is for a Swiss");
  await button(page, "Rating").click();
  await expect(page.getByRole("alert").first()).toContainText("needs a rating for everyone");
  await type(page.getByLabel("The list in FIDE’s codes"), "tpn, rtng/r/u1400");
  await button(page, "Move up: Rating").click();
  expect((await standings(page)).map(([, name]) => name)).toEqual(["Cyd", "Bob", "Ann"]);
});

test("a shared place is settled by a play-off, and the prizes follow", async ({ page }) => {
  await ring(page);
  await openTab(page, "Settings");
  await type(page.getByLabel(/^Prizes, from/), "100, 50");
  await button(page, "Hort’s system").click();
  await button(page, "Custom category").click();
  const category = page.getByRole("group", { name: "Category 1" });
  await type(category.getByLabel("Rated up to"), 1500);
  await type(category.getByLabel(/^Prizes/), 60);
  await openTab(page, "Standings");
  await button(page, "1–3").first().click();
  await button(page, "Move up: Bob").click();
  await button(page, "Record as a play-off").click();
  await saved(page);
  await page.reload();
  expect(await standings(page)).toEqual([["1", "Bob", "1"], ["2", "Ann", "1"], ["3", "Cyd", "1"]]);
  await button(page, "Prizes").click();
  await expect(page.locator("tbody tr")).toHaveText([/Bob.*85$/, /Ann.*60$/, /Cyd.*65$/]);
  await button(page, "Ratings").click();
  await expect(page.locator("tbody tr")).toHaveText([/Ann.*\+4\.8/, /Bob.*−4\.8/, /Cyd.*under 5 rated games/]);
});

test("trophies and pounds are taken as typed, and a refused list stays in its field", async ({ page }) => {
  await ring(page);
  await openTab(page, "Settings");
  const prizes = page.getByLabel(/^Prizes, from/);
  await type(prizes, "£300 + cup, 200 €");
  await expect(page.getByRole("alert").filter({ hasText: "both £ and €" })).toBeVisible();
  await expect(prizes).toHaveValue("£300 + cup, 200 €");
  await type(prizes, "£300 + cup, 150");
  await expect(prizes).toHaveValue("£300 + cup, £150");
  await button(page, "U8 to U18").click();
  const group = (number) => page.getByRole("group", { name: `Category ${number}` });
  await expect(group(3)).toContainText(`Born in ${new Date().getFullYear() - 12} or later`);
  await type(group(1).getByLabel("Prizes"), "Gold, Silver");
  await button(page, /^Copy prizes/).click();
  await saved(page);
  await page.reload();
  await expect(group(6).getByLabel("Prizes")).toHaveValue("Gold, Silver");
  await openTab(page, "Standings");
  await button(page, "Prize-giving order").click();
  await expect(page.locator("tbody tr")).toHaveText(Array(3).fill(/£150 \+ cup \(still tied\)/));
});
