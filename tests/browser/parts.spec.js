// What happens while a part of the program, or a language, is on its way or cannot be had.

import { expect, test } from "@playwright/test";
import { button, choose, chooseLanguage, hold, names, results, roundRobin } from "./app.js";

/** Opens the start page, and holds back every later part until the function that this gives is called. */
async function withPartsHeld(page) {
  await page.goto("./");
  await page.getByRole("grid").waitFor();
  return hold(page, "**/*.wasm");
}

test("of two things pressed while their code is on its way, the later is done, and once", async ({ page }) => {
  const release = await withPartsHeld(page);
  await page.locator(".example").first().click();
  await button(page, "Run a tournament").dblclick();
  await expect(button(page, "Cancel")).toBeVisible();
  release();
  await expect(page.getByLabel("Paste a list or type names")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".event.")).length)).toBe(1);
});

test("a file that waits for its reader outlives a change of language", async ({ page }) => {
  const release = await withPartsHeld(page);
  await choose(page, "names.txt", names(4).join("\n"));
  await chooseLanguage(page, "Русский");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  release();
  await expect(page.getByRole("dialog")).toContainText("Alder, Ada");
});

test("a language that turns out to be some other page is not taken, and a reload still works", async ({ page }) => {
  await roundRobin(page, 4);
  await page.route("**/ru.txt", (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in</h1>" }));
  await chooseLanguage(page, "Русский");
  await expect(page.getByText("The language could not be downloaded")).toBeVisible();
  await page.reload();
  await results(page, 0);
});
