// The lessons for older pupils: conjectures, experiments and proofs.

import { button, expect, test, type } from "./app.js";
import { moral } from "./lab.js";

const open = (page, slug, step) => page.goto(`./#/lab/lessons/${slug}/${step}`);
const answers = (page) => page.locator(".answers");
const written = (page) => page.locator(".proof li:not(.unwritten)");
const cell = (page, row, column) => button(page, new RegExp(`^Row ${row}, column ${column}:`));
const pick = (page, group, name) => button(page.getByRole("group", { name: group, exact: true }), String(name)).click();
const set = (page, name, value) => type(page.getByRole("textbox", { name, exact: true }), value);

/** Answers each line with a number, or with the option that matches. Every other answer is tried first. */
const proof = (...lines) => async (page, places) => {
  for (const [index, right] of lines.entries()) {
    await expect(written(page)).toHaveCount(index);
    const picture = await page.locator(".illustration").innerHTML();
    if (typeof right === "number") {
      await set(page, "Your answer", right + 1);
      await expect(answers(page).getByRole("status")).toContainText(`It is not ${right + 1}.`);
      await set(page, "Your answer", right);
    } else {
      const options = answers(page).getByRole("button");
      const words = (await options.allTextContents()).map((text) => text.replace(/\s/g, " "));
      const place = words.findIndex((text) => text.includes(right));
      const reasons = new Set([""]);
      for (const wrong of [0, 1, 2].filter((other) => other !== place)) {
        await options.nth(wrong).press("Enter");
        await expect(options.nth(wrong)).toHaveClass("rejected");
        reasons.add(await answers(page).getByRole("status").textContent());
      }
      expect(reasons.size).toBe(3);
      await expect(written(page)).toHaveCount(index);
      await options.nth(place).press("Enter");
      places.add(place);
    }
    await expect(written(page)).toHaveCount(index + 1);
    expect(await page.locator(".illustration").innerHTML()).not.toBe(picture);
  }
};

/** Chooses the true conjecture, which is not enough, and then tries each of the settings. */
const inquiry = (conjecture, ...settings) => async (page) => {
  await button(answers(page), conjecture).click();
  await expect(answers(page)).toContainText("It fits so far");
  for (const [name, value] of settings) await set(page, name, value);
};

function lesson(slug, steps) {
  test(`every step of the lesson ${slug} can be done`, async ({ page }) => {
    test.slow();
    const places = new Set();
    for (const [index, step] of steps.entries()) {
      await open(page, slug, index + 1);
      await expect(page.locator("[aria-current=step]")).toContainText(String(index + 1));
      await expect(moral(page)).toHaveCount(0);
      await step(page, places);
      await expect(moral(page), `step ${index + 1}`).toBeVisible();
    }
    expect(places.size, "the right option moves about").toBeGreaterThan(1);
  });
}

lesson("modular", [
  inquiry(/is prime/, ["n", 9]),
  proof("in columns", 5, "on the left", "on the right"),
  inquiry(/no common factor/, ["n", 6], ["a", 4], ["a", 3], ["a", 5]),
  proof("Only j", "(i − k)", 3, "Both row numbers"),
  inquiry(/− b/, ["n", 4], ["a", 3]),
  proof("a·i + j ≡ a·k + l", "Subtracting", "same cell", 2),
  async (page) => {
    for (const line of [0, 1, 2, 3, 4]) await cell(page, line, line).click();
    await pick(page, "n", 6);
    for (const [row, column] of [0, 1, 2, 4, 5, 3].entries()) await cell(page, row, column).click();
    await expect(page.getByText("The dashed cells share")).toBeVisible();
    await page.keyboard.press("Space");
  },
  inquiry(/is odd\./, ["n", 4], ["n", 9]),
  proof(15, "S + S", "n divides S", "whole number"),
]);

lesson("complete-sets", [
  inquiry(/is prime/, ["n", 9]),
  proof("divide by 2", "x·x = x + 1", "x·x + x = 1", "x·x + 1 = x"),
  async (page) => {
    for (const [name, value] of [["b", 3], ["a", 2], ["q", 9]]) await pick(page, name, value);
    await expect(page.getByText("81 of 81 pairs: orthogonal")).toBeVisible();
  },
  proof("Dividing by a", "same cell", 8),
  async (page) => {
    for (const symbol of [0, 1, 3, 2]) await pick(page, "Symbol", symbol);
    await expect(page.getByText("Squares 2 and 4 now show the pair 2,2 twice")).toBeVisible();
  },
  proof("Rename", "is not 0", "top rows already", 9),
  async (page) => {
    for (const other of [[0, 1], [1, 0], [1, 1], [1, 2], [1, 3]]) {
      await cell(page, 0, 0).click();
      await cell(page, ...other).click();
    }
  },
  proof("overlay", 5, 15, "n² − 1"),
  async (page) => {
    for (const name of ["Rows", "Columns", "Cyclic square", "Square 1", "Square 2", "Square 3"]) await button(page, name).click();
    await expect(page.getByText("Never: 0. More than once: 24.")).toBeVisible();
    await expect(moral(page)).toHaveCount(0);
    await button(page, "Cyclic square").click();
    const tables = page.getByRole("table", { name: "Who sits together" }).getByRole("cell");
    await expect(tables).toHaveCount(20);
    const guests = (await tables.allTextContents()).map((table) => table.split(", "));
    const pairs = guests.flatMap((table) => table.flatMap((a) => table.filter((b) => a < b).map((b) => a + b)));
    expect([pairs.length, new Set(pairs).size]).toEqual([120, 120]);
  },
]);

lesson("field-trial", [
  async (page) => {
    await button(page, "Strips").click();
    for (const name of ["Random plots", "Latin square"]) await button(page, name).click({ clickCount: 3 });
  },
  async (page) => {
    await button(answers(page), /uneven/).click();
    await expect(page.getByRole("img", { name: /Latin square: typical error 6\.\d kg/ })).toContainText("Seasons out of 2000");
    await pick(page, "Field", "Diagonal strip");
    await expect(answers(page)).toContainText("counterexample: Diagonal strip");
    await expect(moral(page)).toHaveCount(0);
    await button(answers(page), /whole rows/).click();
  },
  proof("one plot in each row", 30, "only luck", "miss a row"),
  proof(4, "= 40,", "more than 40", "the same everywhere"),
]);

test("a proof keeps its lines across a reload, and asks again for what is not a number", async ({ page }) => {
  await open(page, "modular", 9);
  await set(page, "Your answer", "many");
  await expect(answers(page)).toContainText("Type a whole number.");
  await set(page, "Your answer", 15);
  await expect(page.locator("#proof-question")).toBeFocused();
  await page.reload();
  await expect(written(page)).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(written(page)).toHaveCount(0);
});
