import { button, expect, test } from "./app.js";
import { sheetCount } from "./paper.js";

const squares = (page) => page.locator(".worksheets").getByRole("img");

test("the key is neither shown nor printed until it is asked for", async ({ page }) => {
  await page.goto("./#/lab/worksheet?order=5&seed=1");
  await expect(squares(page)).toHaveCount(6);
  await expect(squares(page).first()).toHaveAttribute("aria-label", /^\. 2 4 \. \.\n\. 3 2 \. 5/);
  expect(await sheetCount(page, "A4")).toBe(1);
  await page.getByLabel("Show and print the answer key").check();
  await page.reload();
  await expect(squares(page)).toHaveCount(12);
  await expect(page.getByText("This is the only answer.")).toHaveCount(6);
  expect(await sheetCount(page, "A4")).toBe(2);
});

test("a new topic takes the nearest order that it has, and its key tells of other answers", async ({ page }) => {
  await page.goto("./#/lab/worksheet?order=9&seed=1&hard&key");
  await page.getByLabel("Worksheet", { exact: true }).selectOption("Orthogonal mates");
  await expect(page).toHaveURL(/topic=mates&order=5&/);
  await expect(page.getByText("Other answers are correct too.")).toHaveCount(6);
  await page.goto("./#/lab/worksheet?topic=mates&order=6");
  await expect(page.getByRole("alert")).toContainText("3, 4, 5");
  await button(page, "4").click();
  await expect(squares(page)).toHaveCount(6);
});

for (const locale of ["en-GB", "de-DE", "ru-RU"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the fullest sheet of each topic is one page, and its key another", async ({ page }) => {
      const fullest = { squares: 9, mates: 5, shading: 6, berger: 8, grids: 9, symbols: 9, officers: 6, "court-cards": 4 };
      for (const [index, [topic, order]] of Object.entries(fullest).entries()) {
        await page.goto(`./#/lab/worksheet?topic=${topic}&order=${order}&mixed&key`);
        await expect(page.locator("main select")).toHaveValue(String(index));
        for (const format of ["A4", "Letter"]) expect.soft(await sheetCount(page, format), `${topic} on ${format}`).toBe(index < 4 ? 2 : 1);
      }
    });
  });
}
