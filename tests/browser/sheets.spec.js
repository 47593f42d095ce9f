// What the organiser adds to the sheets, and how the projector fills its window.

import { readFileSync } from "node:fs";
import { button, expect, goTo, names, openFile, projectorAddress, publish, swiss, test, type } from "./app.js";
import { geometry } from "./geometry.js";
import { sheets, squeezed } from "./paper.js";

const projector = (page) => page.goto(projectorAddress(page));

test("round times, a logo, a footer and the chosen columns outlive a reload and reach the paper", async ({ page }) => {
  await swiss(page, names(8).map((name, at) => `${name} ${2200 - 50 * at}`));
  await publish(page, 1);
  await goTo(page, "settings");
  await page.locator("summary", { hasText: "of each round" }).click();
  await page.getByLabel("Round 1", { exact: true }).fill("2026-09-05");
  await page.getByLabel("Round 1: starting time").fill("19:30");
  await button(page, "Every week").click();
  await expect(page.getByLabel("Round 3", { exact: true })).toHaveValue("2026-09-19");
  await expect(page.getByLabel("Round 3: starting time")).toHaveValue("19:30");

  const picker = page.getByLabel("Choose a logo");
  await picker.setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: Buffer.from("no image") });
  await expect(page.getByText("could not be read as an image")).toBeVisible();
  await picker.setInputFiles("docs/lab.png");
  const logo = await page.getByRole("img", { name: "Logo" }).getAttribute("src");
  expect(logo.length).toBeLessThanOrEqual(40_000);
  await type(page.getByLabel("Line at the foot of each sheet"), "Thanks to the library");
  await button(page, "Columns").click();
  await page.getByRole("dialog").getByLabel("Starting number").check();

  await page.reload();
  await goTo(page, "print");
  await expect(page.locator(".page img")).toHaveAttribute("src", logo);
  const [sheet] = (await sheets(page)).map(squeezed);
  for (const part of ["Sat 5 Sep 2026, 19:30", "No. 1 · 2200", "Thanks to the library"]) expect(sheet).toContain(squeezed(part));
});

for (const lines of [6, 60]) {
  test(`${lines} boards fill the projector at any size`, async ({ page }) => {
    await swiss(page, Array.from({ length: 2 * lines }, (_, at) => names(110)[at % 110] + (at < 110 ? "" : "h")));
    await publish(page, 1);
    await projector(page);
    for (const [width, height] of [[1024, 768], [1920, 1080], [3840, 2160]]) {
      await page.setViewportSize({ width, height });
      const fills = (table) => {
        const { right, bottom } = table.getBoundingClientRect();
        const isNearEdge = (share) => share > 0.95 && share <= 1;
        const type = parseFloat(getComputedStyle(table).fontSize);
        return [isNearEdge(right / innerWidth), isNearEdge(bottom / innerHeight), type > innerHeight / 24];
      };
      await expect.poll(() => page.getByRole("table").evaluate(fills), `${width}`).toEqual([true, true, true]);
      expect(await geometry(page)).toEqual([]);
    }
  });
}

test("a Scheveningen shows its square and score in the hall, and its teams on a phone", async ({ page }) => {
  await page.goto("./");
  await openFile(page, "event.json", readFileSync("target/scenarios/Scheveningen-12-mid.json"));
  await goTo(page, "hall");
  const link = await page.getByRole("link", { name: "Open the link" }).getAttribute("href");
  await projector(page);
  await expect(page.getByRole("heading", { name: "Square of rounds" })).toBeVisible();
  await expect(page.getByText("18½ to win")).toBeVisible();
  await expect(page.locator(".totals td:last-child")).toHaveText(["9½", "4½"]);

  await page.setViewportSize({ width: 360, height: 720 });
  await page.goto(link);
  await expect(page.getByText("18½ to win")).toBeVisible();
  const pairings = page.getByRole("group", { name: /pairings/ });
  await expect(pairings.getByRole("cell", { name: "St Bartholomew's School" })).toHaveCount(6);
  expect(await pairings.evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
});
