// The entry desk: a sign-up sheet becomes a list that can be sorted, filtered and changed in bulk.

import { button, chooseSystem, enterPlayers, expect, goTo, hold, names, test, type } from "./app.js";

const SHEET = [
  "Name;FIDE rating;ECF rating;Section;Paid;Byes;Age",
  ...names(24).map((name, at) => [name, 1500 + at, 1900 - at, at < 8 ? "Major" : "Minor", at % 4 ? "yes" : "no", at ? "" : "R2, R4", 10 + at].join(";")),
];

const listed = (page) => page.getByRole("rowheader");

test("a sheet's columns sort and filter, and a removal of many is undone at once", async ({ page }) => {
  await enterPlayers(page, SHEET);
  await button(page.getByRole("table"), "Rating").click();
  await expect(listed(page).first()).toHaveText(names(24)[23]);

  await page.getByLabel("Show", { exact: true }).selectOption("Not paid");
  await button(page, "Select").click();
  await page.getByLabel("Select all matching players").check();
  await button(page, "Remove").click();
  await expect(page.getByText("Showing 0 of 18")).toBeVisible();
  await button(page.locator(".toast"), "Undo").click();
  await expect(listed(page)).toHaveCount(6);

  await button(page, "Columns").click();
  await page.getByRole("checkbox", { name: "Age" }).check();
  await page.reload();
  await expect(page.getByRole("columnheader", { name: "Age" })).toBeVisible();
  await goTo(page, "attendance");
  await expect(page.getByRole("grid").getByRole("img", { name: "half-point bye" })).toHaveCount(2);
});

test("the suggested system is selected until another is chosen", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await enterPlayers(page, names(70));
  await expect(page.locator(".system.chosen")).toHaveText(/^Swiss/);
  await expect(button(page, "Start round 1")).toBeInViewport({ ratio: 1 });
  await chooseSystem(page, /^Round robin/);
  await page.reload();
  await type(page.getByLabel("Paste a list or type names"), "Rowan, Rita");
  await expect(listed(page)).toHaveCount(71);
  await expect(page.locator(".system.chosen")).toHaveText(/^Round robin/);
});

test("the attendance dialog takes keys, and one step removes those who never came", async ({ page }) => {
  await enterPlayers(page, names(12));
  await goTo(page, "attendance");
  await button(page, "Open check-in").click();
  for (const name of names(8)) await type(page.getByLabel("Type a name and press Enter to check in"), name);
  await button(page, "Remove 4 players not checked in").click();
  await expect(page.getByText("Round 1: 8 of 8 present")).toBeVisible();

  await page.getByRole("grid").getByRole("img", { name: "present" }).first().click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("=");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("0");
  await expect(page.getByRole("grid").getByRole("img", { name: "half-point bye" })).toHaveCount(1);
  await expect(page.getByText("Round 1: 6 of 8 present")).toBeVisible();
});

test("a pairing goes on while another tab is open", async ({ page, context }) => {
  const release = await hold(context, "**/js/worker.js");
  await enterPlayers(page, names(12));
  await button(page, "Start round 1").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await goTo(page, "players");
  await expect(listed(page)).toHaveCount(12);
  release();
  await expect(page.getByText("Round 1 is paired.")).toBeVisible();
  await expect(page).toHaveURL(/players$/);
  await goTo(page, "rounds");
  await expect(button(page, "Publish round 1")).toBeVisible();
});
