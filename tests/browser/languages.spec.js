import { readFileSync } from "node:fs";
import { choose, chooseLanguage, downloaded, enterPlayers, expect, goTo, roundRobin, settled, test } from "./app.js";
import { geometry } from "./geometry.js";

/** The name of each language, and its word for a round. */
const LANGUAGES = { de: ["Deutsch", "Runde"], es: ["Español", "Ronda"], fr: ["Français", "Ronde"], ru: ["Русский", "Тур"] };
const SCENARIOS = ["Swiss-13-entries", "Swiss-13-mid", "Swiss-13-finished", "Scheveningen-9-mid", "Knockout-13-mid", "Keizer-11-mid", "League-15-entries", "League-15-mid"];
const TABS = ["players", "teams", "attendance", "rounds", "table", "standings", "insight", "hall", "live", "export", "history", "settings"];
const PAGES = ["", "berger/7", "knockout/11", "scheveningen/6", "groups/14", "schiller/4", "club/members", "lab", "lab/lessons", "lab/plan/ages-11-15", "lab/worksheet", "guide", "guide/teacher"];

test("the menu changes the event, its exports and the guide to each language, and the choice is kept", async ({ page }) => {
  await roundRobin(page, 4);
  await page.keyboard.press("=");
  const event = page.url();
  for (const [code, [name, round]] of Object.entries(LANGUAGES)) {
    await chooseLanguage(page, name);
    await expect(page.getByRole("heading", { name: `${round} 1` })).toBeVisible();
    await goTo(page, "export");
    const file = await downloaded(page, () => page.getByRole("button", { name: /CSV/ }).first().click());
    expect(file).toMatch(/;0,5\b/);
    await page.goto("./#/guide/organiser/swiss");
    await page.reload();
    await expect(page.locator(`article[lang=${code}] h2#swiss`)).toBeFocused();
    await page.goto("./#/guide/hall");
    await expect(page.locator("main .notice")).toHaveCount(1);
    await page.goto(event);
  }
});

test("Central European and Vietnamese letters come in the typeface, and only when they are needed", async ({ page }) => {
  const fetched = new Set();
  page.on("response", (response) => fetched.add(response.url().match(/sans-([a-z-]+)\.woff2/)?.[1]));
  await enterPlayers(page, ["Müller, Zoë", "Núñez, José"]);
  await page.evaluate(() => document.fonts.ready);
  expect([...fetched].filter(Boolean)).toEqual(["latin"]);
  await enterPlayers(page, ["Nguyễn Thị Phương", "Brzęczyszczykiewicz, Łukasz"]);
  await expect.poll(() => [...fetched].filter(Boolean).sort()).toEqual(["latin", "latin-ext", "vietnamese"]);
});

// German and Russian have the longest words. EVERY_LOOK adds the others.
for (const locale of ["de-AT", "ru", ...(process.env.EVERY_LOOK ? ["es", "fr"] : [])]) {
  test.describe(locale, () => {
    test.use({ locale });

    async function expectWhole(page, where) {
      for (const width of [360, 1280]) {
        await page.setViewportSize({ width, height: 720 });
        await settled(page);
        expect.soft(await geometry(page), `${where} at ${width}`).toEqual([]);
      }
    }

    test("no page outside an event breaks a word or cuts one off", async ({ page }) => {
      for (const address of PAGES) {
        await page.goto(`./#/${address}`);
        await page.locator("main h1").first().waitFor({ state: "attached" });
        await expectWhole(page, address);
      }
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
    });

    for (const scenario of SCENARIOS) {
      test(`${scenario}: no screen or printout breaks a word or cuts one off`, async ({ page }) => {
        await page.goto("./");
        await choose(page, "event.json", readFileSync(`target/scenarios/${scenario}.json`));
        await page.locator("dialog button.primary").click();
        await page.locator(".event-head").waitFor();
        for (const tab of TABS) {
          await goTo(page, tab);
          await expectWhole(page, tab);
        }
        await goTo(page, "print");
        await page.locator(".page").first().waitFor();
        const choice = page.locator("main select").first();
        for (const label of await choice.getByRole("option").allTextContents()) {
          await choice.selectOption({ label });
          await settled(page);
          expect.soft(await geometry(page, "main .paper"), label).toEqual([]);
        }
      });
    }
  });
}
