import { button, downloaded, enterPlayers, expect, goTo, names, openFile, pairs, test } from "./app.js";
import { sheets, squeezed } from "./paper.js";

test("the browser's own Print gives every board and every cycle of a schedule", async ({ page }) => {
  await page.goto("./#/berger/24?cycles=2");
  await page.locator(".berger").waitFor();
  const printed = (await sheets(page)).join(" ").match(/\d+–\d+/g);
  expect([printed.length, new Set(printed).size]).toEqual([552, 552]);

  await page.goto("./#/scheveningen/5?cycles=2");
  await page.locator(".grid").waitFor();
  expect(squeezed((await sheets(page)).join(""))).toMatch(/cycle1.*cycle2.*10/);
});

test("names typed on Schedules set the size, and outlive a reload and Back", async ({ page }) => {
  await page.goto("./#/berger/10");
  await page.getByText("Names", { exact: true }).click();
  const box = page.getByLabel("One name per line");
  await box.pressSequentially("Ada\nBoris\nClara\nDmitri");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/for 4\splayers/);
  await box.fill(names(7).join("\n"));
  await page.reload();
  await page.getByRole("link", { name: "Quadrille" }).click();
  await page.goBack();
  await expect(box).toHaveValue(names(7).join("\n"));
  await expect(page.locator(".round-cards table")).toHaveCount(7);
  const paper = squeezed((await sheets(page)).join(""));
  // Each name is in the list of numbers, and in six games.
  for (const name of names(7)) expect(paper.split(squeezed(name)).length - 1).toBe(7);

  await page.getByText("As a file").click();
  await expect(page.getByLabel("Table", { exact: true })).not.toContainText("Standings");
  expect(await downloaded(page, () => button(page, "CSV").click())).toContain("1,2–7,3–6,4–5,1");

  await page.getByRole("link", { name: "Knockout" }).click();
  await expect(page.locator(".tie")).toHaveCount(6);
  await page.goto("./#/berger/4");
  await expect(page.locator(".berger")).toBeVisible();
});

test("a knockout keeps its colours through a reload and when it is run", async ({ page }) => {
  await page.goto("./#/knockout/8");
  await page.getByText("Names", { exact: true }).click();
  await page.getByLabel("One name per line").fill(names(32).join("\n"));
  const whites = page.locator(".seat:has(.white) .name");
  await expect(whites).toHaveCount(16);
  const shown = await whites.allTextContents();
  await page.reload();
  await expect(whites).toHaveText(shown);
  await button(page, "Run this as a tournament").click();
  await button(page, "Start round 1").click();
  await goTo(page, "rounds");
  await expect.poll(async () => (await pairs(page)).map(([white]) => white).sort()).toEqual(shown.sort());
});

test("a long document shows a few pages, and prints all of them in parts", async ({ page }) => {
  await enterPlayers(page, Array.from({ length: 410 }, (_, at) => `${names(110)[at % 110]} ${"IVXL"[Math.floor(at / 110)]}`));
  await goTo(page, "print");
  await page.getByLabel("What to print").selectOption({ label: "Place cards" });
  await expect(button(page, /^Print 200\spages/)).toBeVisible();
  await expect(page.locator(".page")).toHaveCount(6);
  await page.getByLabel("Pages").selectOption({ label: "201–205 of 205" });
  await expect(page.locator(".page")).toHaveCount(5);
  expect(await sheets(page)).toHaveLength(5);
});

test("a table too wide for a sheet is shared out, with the names on each part", async ({ page }) => {
  const players = names(40).map((name, at) => ({ id: at + 1, name }));
  const system = { round_robin: { cycles: 1, swap: false, numbering: "hand", clubs_apart: false } };
  const scoring = { win: 1, draw: 0.5, loss: 0, absence: 0, bye: 1 };
  const event = { name: "Forty", seed: "1", system, scoring, started: false, players, rounds: [] };
  await page.goto("./");
  await openFile(page, "event.json", JSON.stringify({ format: "quadrille", version: 1, event }));
  await button(page, "Start round 1").click();
  await goTo(page, "table");
  await page.locator(".grid").waitFor();
  const printed = (await sheets(page)).map(squeezed);
  expect(printed.map((sheet) => [sheet.split("×").length - 1, sheet.includes(squeezed(names(40)[39]))])).toEqual([[20, true], [20, true]]);
});
