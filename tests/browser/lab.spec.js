import { readFileSync } from "node:fs";
import { boards, button, download, expect, openTab, saved, test } from "./app.js";
import { cell, contents, drag, expectRows, heading, square, status, typeAt, use } from "./lab.js";

test("a square is filled by key and by tap, with clashes, hints, undo and reset", async ({ page }) => {
  await page.goto("./#/lab/square/000-000-000");
  const grid = square(page);
  await typeAt(grid, 1, 1, "121");
  await expect(status(page)).toContainText("Row 1 contains 1 twice.");
  await expect(grid.locator("[aria-invalid=true]")).toHaveCount(2);
  await use(page, "3");
  await use(page, "2");
  await expectRows(grid, "123 2.. ...");
  await use(page, "Hint");
  await expect(status(page)).toContainText("Look at row 2, column 3");
  await use(page, "Hint");
  await expect(status(page)).toContainText("Only 1 fits in row 2, column 3");
  await use(page, "Complete");
  await expect(status(page)).toContainText("A Latin square of order 3.");
  await page.keyboard.press("Control+z");
  await expect(page).toHaveURL(/#\/lab\/square\/123-201-000$/);
  await use(page, "Reset");
  await expectRows(grid, "... ... ...");
  await use(page, "Undo");
  await page.reload();
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: "Workbench" }).click();
  await expectRows(grid, "123 2.1 ...");
  await expect(page).toHaveURL(/123-201-000$/);
  await typeAt(grid, 3, 2, "3");
  await use(page, "Complete");
  await expect(status(page)).toContainText("The square cannot be completed: no symbol fits in row 2, column 2.");
});

test("a number of two digits goes into one cell", async ({ page }) => {
  await page.goto("./#/lab/cyclic/12");
  await use(page, "Clear");
  await typeAt(square(page), 1, 1, "1231 10");
  expect((await contents(square(page)))[0].slice(0, 5)).toEqual(["12", "3", "1", "10", "blank"]);
});

test("rows, columns and symbols are dragged, tapped or keyed into other places", async ({ page }) => {
  await page.goto("./#/lab/cyclic/4");
  const grid = square(page);
  await drag(page, "row", 1, 3);
  await expectRows(grid, "2341 3412 1234 4123");
  await use(page, "Undo");
  await expectRows(grid, "1234 2341 3412 4123");
  await page.mouse.click(...(await heading(page, "column", 1)));
  await page.mouse.click(...(await heading(page, "column", 4)));
  await expectRows(grid, "4231 1342 2413 3124");
  await button(page, "1").dragTo(button(page, "4"));
  await expectRows(grid, "1234 4312 2143 3421");
  await cell(grid, 2, 1).click();
  await page.keyboard.press("Shift+ArrowDown");
  await expectRows(grid, "1234 2143 4312 3421");
  await use(page, "Reduce");
  await expectRows(grid, "1234 2143 3421 4312");
  await use(page, "Isotopy class");
  await expect(status(page)).toContainText("can turn this square into the cyclic one");
});

test("order 10 has all its pairs, order 6 says why not, and a spoilt pair is marked", async ({ page }) => {
  await page.goto("./#/lab/orthogonal/10");
  const grid = square(page, "Both squares");
  await expect(status(page)).toContainText("every pair appears once, 100 in all");
  expect(new Set((await contents(grid)).flat()).size).toBe(100);
  await use(page, "Show a transversal");
  await expect(grid.locator("[aria-selected=true]")).toHaveCount(10);
  await typeAt(grid, 1, 1, "b");
  await expect(page.locator(".pairs")).toContainText("Missing: 1Repeated: 1");
  // The new B repeats a pair, and another B in its row and in its column.
  await expect(grid.locator("[aria-invalid=true]")).toHaveCount(4);
  await page.goto("./#/lab/orthogonal/6");
  await expect(status(page)).toContainText("order 6 cannot exist");
  await page.goto("./#/lab/orthogonal/200");
  await expect(status(page)).toContainText("40,000 in all");
  await page.goto("./#/lab/orthogonal/201");
  await expect(page.getByRole("alert")).toContainText("at most 200");
});

test("a square shaded by hand is played as a match, and comes back to the lab", async ({ page }) => {
  await page.goto("./#/lab/square/1234-2143-3412-4321?view=shaded");
  for (const [row, column] of [[1, 2], [1, 4], [2, 2], [2, 4], [3, 1], [3, 3], [4, 1], [4, 3]]) {
    await cell(square(page), row, column).click();
  }
  await expect(page.locator(".conditions .holds")).toHaveCount(2);
  const address = page.url();
  await use(page, "Run as a match…");
  await page.getByLabel("Team I", { exact: true }).fill("Ann\nBob\nCy");
  await use(page, "Start the match");
  await expect(page.getByRole("alert")).toContainText("but the square is for 4");
  await page.getByLabel("Team I", { exact: true }).fill("Ann\nBob\nCy\nDi");
  await use(page, "Start the match");
  await expect(boards(page).first()).toContainText(/Ann.*B1/);
  await saved(page);
  await page.reload();
  await openTab(page, "Crosstable");
  await use(page, "Open in the lab");
  await expect(page).toHaveURL(address);
});

test("a Berger table opens as a symmetric Latin square", async ({ page }) => {
  await page.goto("./#/berger/4");
  await use(page, "Open in the lab");
  await expectRows(square(page), "4231 2413 3142 1324");
});

test("a paste is read or refused by cause, and a square leaves in five forms", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#/lab");
  await use(page, "Paste…");
  const box = page.getByRole("dialog").getByRole("textbox");
  await box.fill("A B C\nB C\nC A B");
  await use(page, "Open the square");
  await expect(page.getByRole("alert")).toContainText(/Row 2 has 2\scells, but row 1 has 3/);
  await box.fill("A B C\nB C A\nC A B");
  await use(page, "Open the square");
  await use(page, "Share…");
  await expect(box).toHaveValue(/\/some\/folder\/#\/lab\/cyclic\/3\?look=letters$/);
  await page.getByRole("dialog").getByText("LaTeX").click();
  await expect(box).toHaveValue(/B & C & A/);
  await page.getByRole("dialog").getByText("Text", { exact: true }).click();
  await use(page, "Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("A B C\nB C A\nC A B\n");
  const file = async (kind) => {
    const exported = await download(page, () => use(page, kind));
    return readFileSync(await exported.path());
  };
  const letters = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent;
  expect(await page.evaluate(letters, String(await file("SVG")))).toBe("ABCBCACAB");
  const png = await file("PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1600]);
});
