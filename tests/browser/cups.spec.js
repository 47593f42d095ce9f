import { button, chooseSystem, dialog, enterPlayers, expect, names, openTab, saved, standings, start, test, type } from "./app.js";
import { sheetCount } from "./paper.js";

const tie = (page, ...players) => players.reduce((found, name) => found.filter({ hasText: name }), page.locator(".tie"));

async function prepare(page, list, system, ...settings) {
  await enterPlayers(page, list);
  await chooseSystem(page, new RegExp(`^${system}`));
  for (const setting of settings) await button(page, setting).click();
}

const FOUR = ["Ann", "Bob", "Cyd", "Dan"];

test("a bracket without an event has its count, and refuses too large a field", async ({ page }) => {
  await page.goto("./#/knockout/11");
  await expect(page.getByText(/10\sgames/)).toBeVisible();
  await expect(page.locator(".tie")).toHaveCount(10);
  await page.goto("./#/knockout/11?districts=5-6&third");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["District 1", "District 2", "Final cup", "For third place"]);
  await page.goto("./#/knockout/1025");
  await expect(page.getByRole("alert")).toContainText(/1,?024/);
});

test("a cup of eleven is played from the keyboard, and survives a reload", async ({ page }) => {
  await prepare(page, names(11), "Knockout", "Third place");
  await button(page, /^Start/).click();
  await page.locator(".due").first().focus();
  for (let game = 1; game <= 11; game++) {
    await page.keyboard.press("10="[game % 3]);
    await expect(page.locator(".through")).toHaveCount(game);
  }
  const champion = await page.locator(".brackets > section").first().locator(".through .name").last().textContent();
  await saved(page);
  await page.reload();
  await expect(page.getByText(/finished/)).toBeVisible();
  await openTab(page, "Standings");
  await expect(page.locator(".standings td.place")).toHaveText(["1", "2", "3", "4", ...Array(4).fill("5–8"), ...Array(3).fill("9–11")]);
  await expect(page.locator(".winner")).toContainText(champion);
});

test("a level tie goes through blitz to Armageddon, and a no-show is a walkover", async ({ page }) => {
  await prepare(page, FOUR, "Knockout", "Club evening", "By hand");
  await button(page, /^Start/).click();
  await tie(page, "Ann", "Dan").click();
  for (let game = 0; game < 3; game++) {
    await expect(dialog(page).locator(`[data-game='${game}']`)).toBeFocused();
    await page.keyboard.press("=");
  }
  await expect(dialog(page).getByRole("columnheader")).toHaveText(["Main games", "Tie-break 3+2", "Armageddon"]);
  const last = dialog(page).locator(".board").last();
  const white = await last.locator(".white .name").textContent();
  await button(last, "Swap colours").click();
  await button(last, "½–½").click();
  await expect(dialog(page)).toContainText(`${white} wins, by drawing with Black.`);
  await page.keyboard.press("Escape");
  await openTab(page, "Rounds");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Semi-finals");
  await button(page, "The whole tie").last().click();
  await button(page, "Walkover: Bob withdraws").click();
  await expect(dialog(page)).toContainText("Cyd wins by a walkover.");
  await page.keyboard.press("Escape");
  await openTab(page, "Bracket");
  await expect(page.locator(".due")).toContainText(new RegExp(`${white}.*Cyd`));
});

test("a correction names the later results that it cuts off, and undo brings them back", async ({ page }) => {
  await prepare(page, FOUR, "Knockout", "By hand");
  await button(page, /^Start/).click();
  await page.locator(".due").first().focus();
  for (const game of [1, 2, 3]) {
    await page.keyboard.press("1");
    await expect(page.locator(".through")).toHaveCount(game);
  }
  const finalists = await page.locator(".tie").last().locator(".name").allTextContents();
  await page.locator(".tie").first().click();
  await page.keyboard.press("0");
  for (const name of finalists) await expect(dialog(page).getByRole("alert")).toContainText(name);
  await page.keyboard.press("Escape");
  await button(page, /^Undo/).first().click();
  await expect(page.locator(".through")).toHaveCount(3);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a match keeps a running score, and a lot settles it", async ({ page }) => {
  await prepare(page, FOUR.slice(0, 2), "Match", "By hand", "Lot");
  await type(page.getByLabel("Games", { exact: true }), 2);
  await button(page, /^Start/).click();
  for (const game of [0, 1]) {
    await expect(page.locator(`[data-game='${game}']`)).toBeFocused();
    await page.keyboard.press("1");
  }
  await expect(page.locator(".score-line tfoot td")).toHaveText(["", "1–0", "1–1"]);
  await expect(page.locator(".outcome")).toBeFocused();
  await button(page, "Bob won the lot").click();
  await expect(page.getByText("Bob wins by lot.")).toBeVisible();
});

test("two teams play board against board", async ({ page }) => {
  await prepare(page, FOUR, "Team match");
  await type(page.getByLabel("Legs", { exact: true }), 2);
  await button(page, /^Start/).click();
  await expect(page.locator(".board .name")).toHaveText(["Ann", "Cyd", "Dan", "Bob"]);
  await page.keyboard.type("1=", { delay: 50 });
  await button(page, "On to: Leg 2").click();
  await expect(page.locator(".board .name")).toHaveText(["Cyd", "Ann", "Bob", "Dan"]);
  expect(await standings(page)).toHaveLength(4);
  await expect(page.locator(".team-score .points")).toHaveText(["1½", "½"]);
});

test("a bracket of 64 fits a phone and three pages", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("./#/knockout/64");
  await expect(page.locator(".tie")).toHaveCount(63);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect(await sheetCount(page)).toBeLessThanOrEqual(3);
});

test("insight finds a cycle and a line-up, and what a cup's draw is worth", async ({ page }) => {
  await prepare(page, FOUR.slice(0, 3), "Round robin", "By hand");
  await start(page);
  for (const round of [1, 2, 3]) {
    await page.getByRole("link", { name: `Round ${round}` }).click();
    await button(page, "1–0").click();
  }
  await openTab(page, "Insight");
  await expect(page.locator(".cycles").first()).toHaveText("Ann → Bob → Cyd → Ann");
  await expect(page.locator(".line-up li")).toHaveText([/^Ann beat/, /^Bob beat/, /^Cyd/]);
  await button(page, "Bob").click();
  await expect(page.getByText("Bob. Beat: Cyd. Lost to: Ann.")).toBeVisible();

  await prepare(page, FOUR.slice(0, 3), "Knockout", "By hand");
  await button(page, /^Start/).click();
  await openTab(page, "Insight");
  await expect(page.getByRole("row").nth(1)).toHaveText(/Ann\s*50\.0\s*33\.3\s*\+16\.7/);
});
