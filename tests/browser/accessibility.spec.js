import AxeBuilder from "@axe-core/playwright";
import { boards, button, choose, expect, goTo, names, projectorAddress, settled, standings, test } from "./app.js";

const PAGES = ["", "berger/7", "berger/6?view=crosstable", "scheveningen/6", "knockout/11", "nowhere", "shared/1.x", "lab", "lab/orthogonal/5", "lab/lessons", "lab/lessons/euler/2", "lab/worksheet", "lab/notes", "lab/lessons/modular/2", "lab/lessons/chessboard/6", "lab/plan/ages-8-11/edit", "guide", "guide/teacher"];
const TABS = ["players", "rounds", "table", "standings", "insight"];
const COMMON_TABS = ["attendance", "hall", "print", "export", "history", "settings"];

for (const [locale, colorScheme] of [["en-GB", "light"], ["ru-RU", "dark"], ...(process.env.EVERY_LOOK ? [["en-GB", "dark"], ["ru-RU", "light"]] : [])]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme, reducedMotion: "reduce" });

    async function check(page, what) {
      await page.locator("main > *").first().waitFor({ state: "attached" });
      await settled(page);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].any[0]?.message ?? ""}`), what).toEqual([]);
    }

    test("no page has an axe violation", async ({ page }) => {
      test.slow();
      for (const address of PAGES) {
        await page.goto(`./#/${address}`);
        await check(page, address);
      }
      await page.goto("./#/");
      await choose(page, "list.csv", "Entries\nName,Born\nAda,03/04/2010\nAda,05/06/2011");
      await page.locator(".preview li").first().waitFor();
      await check(page, "import");
    });

    test("no page of a congress or a club has an axe violation", async ({ page }) => {
      test.slow();
      await page.goto("./#/");
      await page.locator(".example").nth(4).click();
      await page.locator(".section-list").waitFor();
      for (const tab of ["rounds", "players", "print", "export", "settings", "section/2/settings"]) {
        await goTo(page, tab);
        await check(page, `${tab} of the congress`);
      }
      await page.goto("./#/");
      await page.locator(".example").nth(5).click();
      await page.locator(".series-table").waitFor();
      const series = page.url();
      await page.goto("./#/club");
      await page.locator(".club-head button").nth(1).click();
      await page.locator("dialog .primary").click();
      const member = await page.locator("tbody a").first().getAttribute("href");
      await page.goto("./#/club/ratings");
      await page.getByRole("checkbox").check();
      for (const address of ["./#/club/ratings", "./#/club", `./${member}`, series, `${series}/settings`]) {
        await page.goto(address);
        await check(page, address);
      }
    });

    test("no screen of an event has an axe violation", async ({ page }) => {
      test.slow();
      for (const example of [0, 1, 3, 2]) {
        await page.goto("./#/");
        await page.locator(".example").nth(example).click();
        await page.locator(".event-head").waitFor();
        for (const tab of example === 2 ? [...TABS, ...COMMON_TABS] : TABS.slice(1)) {
          await goTo(page, tab);
          await check(page, `${tab} of example ${example}`);
        }
      }
      await goTo(page, "players");
      await page.locator(".act button").first().click();
      await check(page, "player");
      await page.keyboard.press("Escape");
      await goTo(page, "hall");
      const link = await page.locator("a[target]").getAttribute("href");
      for (const [address, part] of [[link, ".snapshot table"], [projectorAddress(page), ".page"]]) {
        await page.goto(address);
        await page.locator(part).first().waitFor();
        await check(page, part);
      }
    });
  });
}

test("the page forbids inline scripts and other origins", async ({ page }) => {
  await page.goto("./");
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toMatch(/'unsafe-|\*|https?:/);
});

test("a whole Swiss is run by keyboard alone", async ({ page }) => {
  async function press(name) {
    const target = button(page, name);
    await target.waitFor();
    for (let steps = 0; steps < 80 && !(await target.evaluate((button) => button === document.activeElement)); steps++) await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await page.goto("./");
  await press("Run a tournament");
  await expect(page.locator(".adding textarea")).toBeFocused();
  for (const name of names(6)) await page.keyboard.type(`${name}\n`);
  await press("Other systems…");
  await press(/^Swiss/);
  await press("Start round 1");
  for (const round of [1, 2, 3]) {
    if (round > 1) await press(`Pair round ${round}`);
    await press(`Publish round ${round}`);
    await expect(boards(page).first()).toBeFocused();
    await page.keyboard.type("10=");
  }
  await press(/standings/i);
  await expect(page.getByRole("heading", { name: "Final standings" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a whole Swiss is run by touch, and no tab scrolls sideways", async ({ page }) => {
    await page.goto("./");
    await button(page, "Run a tournament").tap();
    await page.locator(".adding textarea").fill(names(6).join("\n"));
    for (const name of [/^Add 6/, "Other systems…", /^Swiss/, "Start round 1"]) await button(page, name).tap();
    for (const round of [1, 2, 3]) {
      if (round > 1) await button(page, `Pair round ${round}`).tap();
      // Two taps in quick succession on one spot count as a double one.
      await button(page, `Publish round ${round}`).waitFor().then(() => page.waitForTimeout(600));
      await button(page, `Publish round ${round}`).tap();
      for (const board of [0, 1, 2]) await button(boards(page).nth(board), "1–0").tap();
    }
    expect((await standings(page)).reduce((sum, [, , points]) => sum + Number(points), 0)).toBe(9);
    for (const tab of [...TABS, ...COMMON_TABS]) {
      await goTo(page, tab);
      await settled(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(360);
    }
  });
});
