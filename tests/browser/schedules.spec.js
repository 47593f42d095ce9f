import { button, chooseLanguage, expect, names, pairs, settled, start, test } from "./app.js";

test("a link opens the Berger table, in three views that keep their address", async ({ page }) => {
  await page.goto("#/berger/10");
  await expect(page.getByRole("row").nth(2).getByRole("cell")).toHaveText(["10–6", "7–5", "8–4", "9–3", "1–2"]);
  await button(page, "Square").click();
  await page.reload();
  const cell = page.getByRole("row").nth(2).getByTitle("Round 6, White");
  await expect(cell).toHaveText("6");
  await cell.hover();
  await expect(page.locator("th.lit[scope=row]")).toHaveText(["2", "5"]);
  await expect(page.locator("td.lit")).toHaveCount(10);
});

test("a grid is one tab stop, with arrows inside it", async ({ page }) => {
  await page.goto("#/scheveningen/4");
  await page.getByRole("grid").locator("[tabindex='0']").focus();
  for (const key of ["ArrowUp", "ArrowDown", "End", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.getByRole("grid").locator("tbody tr").nth(1).locator("td").nth(2)).toBeFocused();
  await expect(page.getByRole("grid").locator("[tabindex='0']")).toHaveCount(1);
});

test("the square says which conditions hold", async ({ page }) => {
  const verdicts = () => page.locator(".verdict").evaluateAll((all) => all.map((verdict) => verdict.ariaLabel));
  await page.goto("#/scheveningen/6");
  await expect(page.getByText(/14\srepeats/)).toBeVisible();
  expect(await verdicts()).toEqual(["holds", "holds", "does not hold"]);
  await button(page, "Same colour for the whole team").click();
  expect(await verdicts()).toEqual(["holds", "does not hold", "holds"]);

  await page.goto("#/scheveningen/2");
  await button(page, "Make it a double match").click();
  await expect(page.getByText(/4\srounds, 8\sgames/)).toBeVisible();
});

test("a schedule with names becomes a tournament", async ({ page }) => {
  const [a, b, c, d] = names(4);
  await page.goto("#/berger/10");
  await page.getByText("Names", { exact: true }).click();
  await page.getByLabel("One name per line").fill(names(4).join("\n"));
  await button(page, "Run this as a tournament").click();
  await start(page);
  expect(await pairs(page)).toEqual([[a, d], [b, c]]);
});

test("an address past a limit or with no page says so", async ({ page }) => {
  await page.goto("#/berger/99999999999999999999");
  await expect(page.getByRole("alert")).toContainText("at most 100 players");
  await page.goto("#/scheveningen/33");
  await expect(page.getByRole("alert")).toContainText("at most 32");
  await page.goto("#/nowhere");
  await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("the page is Russian until the switch says otherwise", async ({ page }) => {
    await page.goto("#/berger/7");
    await expect(page.getByText(/7\sтуров, 21\sпартия/)).toBeVisible();
    await chooseLanguage(page, "English");
    await page.reload();
    await expect(page.getByText(/7\srounds, 21\sgames/)).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });

  test("no screen scrolls sideways on a phone", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const overflow = () => page.evaluate(() => document.body.scrollWidth - document.documentElement.clientWidth);
    for (const example of [0, 1, 2]) {
      await page.goto("./");
      await page.locator(".example").nth(example).click();
      await page.locator(".event-head").waitFor();
      for (const tab of await page.locator(".tabs a").all()) {
        await tab.click();
        await settled(page);
        expect(await overflow(), page.url()).toBeLessThanOrEqual(0);
      }
    }
    for (const address of ["#/", "#/berger/30", "#/berger/30?view=square", "#/scheveningen/32"]) {
      await page.goto(address);
      await page.getByRole("heading", { level: 1 }).waitFor();
      await settled(page);
      expect(await overflow(), address).toBeLessThanOrEqual(0);
    }
  });
});
