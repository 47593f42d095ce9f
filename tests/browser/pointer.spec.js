// A mouse in a hurry, and lists with pages.

import { boards, button, enterPlayers, expect, goTo, names, openTab, publish, results, swiss, test, type } from "./app.js";

test("a double click enters one result and answers no dialog", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await swiss(page, names(20));
  await button(page, "Publish round 1").dblclick();
  await expect(boards(page).first()).toBeFocused();
  for (const board of [0, 1, 2, 3, 4]) await button(boards(page).nth(board), "1–0").dblclick();
  await results(page, 5);
  await expect(boards(page).nth(5)).toBeFocused();

  await goTo(page, "attendance");
  await page.locator("[data-spot='4 2']").dblclick();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator("[data-spot='4 2']")).toHaveText("✓");
  await page.getByRole("dialog").getByRole("button", { name: /absent/i }).click();
  await expect(page.locator("[data-spot='4 2']")).toHaveText("0");
});

test("in a long round a search finds a board, and a click leaves the page where it is", async ({ page }) => {
  await enterPlayers(page, names(170));
  await page.getByLabel("Find a player").fill("zzz");
  await expect(page.getByText("No player matches this search or filter.")).toBeVisible();
  await page.getByLabel("Find a player").fill("Alder Ada Jr");
  await expect(page.locator(".players .name")).toHaveText(["Alder, Ada Jr"]);
  await button(page, "Start round 1").click();
  await publish(page, 1);
  await page.keyboard.type("1".repeat(52));
  await button(page, "1–50").click();
  const corrected = button(boards(page).nth(20), "0–1");
  await corrected.scrollIntoViewIfNeeded();
  const before = await corrected.boundingBox();
  await corrected.click();
  await expect(corrected).toHaveAttribute("aria-pressed", "true");
  expect(await corrected.boundingBox()).toEqual(before);

  await type(page.getByLabel("Type a name and press Enter to find the board"), "Alder Ada Jr");
  await expect(page.locator(".board:focus")).toContainText("Alder, Ada Jr");
  await openTab(page, "Standings");
  await button(page, "Next: 51–100").click();
  await expect(button(page, "51–100")).toBeFocused();
  await button(page, "101–150").press("Enter");
  await expect(button(page, "101–150")).toBeFocused();
});

test("undo outlasts a look at the guide, whose links lead to their headings", async ({ page }) => {
  await swiss(page, names(6));
  await publish(page, 1);
  await page.keyboard.type("10");
  const event = page.url();
  await page.getByRole("link", { name: "Guide" }).click();
  await expect(page).toHaveTitle(/^Organiser/);
  await page.getByRole("link", { name: "list", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Entry lists" })).toBeFocused();
  await page.goto(event);
  await button(page.locator(".tools"), "Undo").click();
  await results(page, 1);
});
