import { test as unwatched } from "@playwright/test";
import { button, chooseLanguage, download, expect, hold, roundRobin, saved, test, watchRequests, win } from "./app.js";
import { downloads, total, VISITS } from "./first-visits.js";

for (const visit of VISITS) {
  test(`${visit.name} is within ${visit.budget} kB, in one language, with no file fetched twice`, async ({ otherBrowser, baseURL }) => {
    const weights = await downloads(otherBrowser, baseURL, visit);
    const files = weights.map(([url]) => url).filter((url) => /\.(wasm|txt)$/.test(url));
    expect(total(weights)).toBeLessThan(visit.budget);
    expect(new Set(files.filter((url) => url.endsWith(".txt")).map((url) => url.slice(-6)))).toEqual(new Set([`${visit.locale ?? "en"}.txt`]));
    expect(new Set(files).size).toBe(files.length);
  });
}

for (const [locale, width] of [["en-GB", 1280], ["ru", 360]]) {
  test(`the start page can be read before any wasm has come, and its words then stay in place: ${locale}`, async ({ otherBrowser, baseURL }) => {
    const page = await otherBrowser({ locale, viewport: { width, height: 720 }, serviceWorkers: "block" });
    const release = await hold(page, "**/*.wasm");
    await page.goto(baseURL);
    const words = async () => {
      await page.evaluate(() => document.fonts.ready);
      const parts = await page.locator(".hero .stack :is(h1, p, a, button)").all();
      return Promise.all(parts.map(async (part) => [await part.textContent(), await part.getAttribute("href"), Math.round((await part.boundingBox()).y / 4)]));
    };
    const before = await words();
    expect(before[0][0]).toMatch(locale === "ru" ? /турнир/ : /tournament/);
    release();
    await page.getByRole("grid").waitFor();
    expect(await words()).toEqual(before);
  });
}

unwatched("a part or a language that cannot be fetched says so, and comes with the next try", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("grid").waitFor();
  await page.route(/\.(wasm|txt)$/, (route) => route.abort());
  await chooseLanguage(page, "Русский");
  await expect(page.getByText("The language could not be downloaded")).toBeVisible();
  await page.getByRole("link", { name: "Explore Latin squares" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await chooseLanguage(page, "Русский");
  await expect(page.getByRole("link", { name: "Мастерская" })).toBeVisible();
});

test("once results come in, an event no longer needs its host, even without a service worker", async ({ page }) => {
  const quiet = watchRequests(page);
  await roundRobin(page, 4);
  await win(page, 0);
  await saved(page);
  await quiet(2000);
  await page.route(/\.wasm$/, (route) => route.abort());
  await page.evaluate(() => (location.hash = location.hash.replace(/rounds.*/, "export")));
  const file = await download(page, () => button(page, "XLSX").first().click());
  expect(file.suggestedFilename()).toMatch(/\.xlsx$/);
});

test("a host that does not know the type of wasm will do", async ({ page }) => {
  await page.route("**/*.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await roundRobin(page, 4);
  await expect(page.getByText("Results: 0 of 2")).toBeVisible();
});
