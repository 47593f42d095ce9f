import { button, expect, test } from "./app.js";
import { cell, expectRows, square, status, typeAt, use } from "./lab.js";

const both = (page) => square(page, "Both squares");
const tray = (page) => page.getByRole("group", { name: "Tray" });
const officer = (page, name) => tray(page).getByRole("button", { name });
const marked = (grid) => grid.locator("[aria-selected=true]");
const wrong = (grid) => grid.locator("[aria-invalid=true]");

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a symbol is dragged onto a cell of its own square, and a miss changes nothing", async ({ page }) => {
  await page.goto("./#/lab/square/000-000-000");
  await button(page, "2").dragTo(cell(square(page), 3, 2));
  await button(page, "3").dragTo(status(page));
  await expectRows(square(page), "... ... .2.");
  await page.getByText("Two squares").click();
  await button(page, "B").dragTo(cell(square(page), 1, 1));
  await cell(square(page, "Second square"), 1, 1).click();
  await button(page, "B").dragTo(cell(square(page, "Second square"), 2, 2));
  await expect(page).toHaveURL(/000-000-020\?second=000-020-000&view=apart$/);
});

test("officers leave the tray, and are moved, swapped and taken back by mouse", async ({ page }) => {
  await page.goto("./#/lab/lessons/orthogonal/1");
  const grid = both(page);
  await officer(page, "the queen, A").dragTo(cell(grid, 2, 2));
  await expect(status(page)).toContainText("That would change a clue (the rook)");
  await officer(page, "the queen, A").dragTo(cell(grid, 2, 1));
  await expect(officer(page, "the queen, A")).toHaveCount(0);
  await expect(status(page)).toContainText("Column 1 contains A twice.");
  await cell(grid, 2, 1).dragTo(cell(grid, 3, 3));
  await officer(page, "the queen, C").click();
  await cell(grid, 2, 1).click();
  await cell(grid, 2, 1).click();
  await cell(grid, 3, 3).click();
  await expect(cell(grid, 2, 1)).toHaveAccessibleName(/the queen, A$/);
  await expect(cell(grid, 3, 3)).toHaveAccessibleName(/the queen, C$/);
  await cell(grid, 2, 1).dragTo(tray(page));
  await cell(grid, 3, 3).click();
  await use(page, "Put back in the tray");
  await expect(officer(page, "the queen")).toHaveCount(2);
  await typeAt(grid, 1, 1, "b");
  await expect(cell(grid, 1, 1)).toHaveAccessibleName(/the king, A \(clue\)$/);
});

test("an officer is carried by the keyboard alone", async ({ page }) => {
  await page.goto("./#/lab/lessons/orthogonal/1");
  await officer(page, "the rook, A").press("Enter");
  await expect(both(page)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(cell(both(page), 2, 2)).toHaveAccessibleName(/the rook, A$/);
  await expect(officer(page, "the queen, A")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a finger drags symbols and officers without scrolling the page", async ({ page }) => {
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const slide = async (source, target) => {
      await source.scrollIntoViewIfNeeded();
      const [from, to, top] = [await middle(source), await middle(target), await page.evaluate(() => scrollY)];
      await touch("touchStart", from);
      for (const part of [0.25, 0.5, 0.75, 1]) {
        await touch("touchMove", { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
      }
      await expect(page.locator(".ghost svg")).toBeVisible();
      expect(await page.evaluate(() => scrollY)).toBe(top);
      // A finger that is still moving as it lifts makes a fling, and Chromium spends the next tap on stopping it.
      await page.waitForTimeout(200);
      await touch("touchEnd");
    };
    await page.goto("./#/lab/square/000-000-000");
    await slide(button(page, "3"), cell(square(page), 1, 2));
    await cell(square(page), 3, 3).tap();
    await button(page, "1").tap();
    await expectRows(square(page), ".3. ... ..1");
    await page.goto("./#/lab/lessons/orthogonal/1");
    await slide(officer(page, "the king, B"), cell(both(page), 3, 2));
    await slide(cell(both(page), 3, 2), cell(both(page), 2, 3));
    await officer(page, "the king, C").tap();
    await cell(both(page), 3, 2).tap();
    await expect(cell(both(page), 2, 3)).toHaveAccessibleName(/the king, B$/);
    await expect(cell(both(page), 3, 2)).toHaveAccessibleName(/the king, C$/);
  });
});

test("pencil marks are no entries, and outlast undo and a reload", async ({ page }) => {
  await page.goto("./#/lab/square/100-000-000");
  const grid = square(page);
  await typeAt(grid, 1, 2, "p123");
  await use(page, "2");
  await expect(page).toHaveURL(/100-000-000\?pencil=1.1.2.1.3$/);
  await expect(status(page)).toContainText("No clashes. Cells to fill: 8.");
  await use(page, "Pencil marks");
  await use(page, "2");
  await expectRows(grid, "12. ... ...");
  await use(page, "Undo");
  await page.reload();
  await expect(cell(grid, 1, 2)).toHaveAccessibleName(/blank \(in pencil 1, 3\)$/);
  await expect(grid.locator(".pencil")).toHaveCount(2);
});

test("a hint nudges, then fills and marks its cell, and the next digit is written", async ({ page }) => {
  await page.goto("./#/lab/square/120-000-000");
  const grid = square(page);
  await use(page, "Hint");
  await expect(status(page)).toContainText("Look at row 1, column 3.");
  await expect(marked(grid)).toHaveAccessibleName("Row 1, column 3: blank");
  await use(page, "Hint");
  await expect(marked(grid)).toHaveAccessibleName("Row 1, column 3: 3");
  await page.keyboard.type("2");
  await expectRows(grid, "123 2.. ...");
  await expect(marked(grid)).toHaveCount(0);
});

test("regiments that repeat in a row are marked and said, and never pass for success", async ({ page }) => {
  await page.goto("./#/lab/square/123-231-312?second=111-222-333&view=together&look=pieces");
  await expect(wrong(both(page))).toHaveCount(9);
  await expect(status(page)).toContainText("Row 1 contains A 3 times.");
  await expect(page.getByText(/9 of 9|Missing: 0/)).toHaveCount(0);
  await page.goto("./#/lab/lessons/euler/1");
  await typeAt(both(page), 1, 2, "ee");
  await expect(wrong(both(page))).toHaveCount(2);
  await expect(status(page)).toContainText("Row 1 contains E twice.");
});

test("no link or button loses the user's square", async ({ page }) => {
  const [grid, own] = [square(page), "2143 1234 3412 4321"];
  await page.goto("./#/lab/square/2143-1234-3412-4321");
  for (const name of ["Workbench", "Lab"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page).toHaveURL(/2143-1234-3412-4321$/);
    await expectRows(grid, own);
  }
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Workbench", exact: true }).click();
  await page.getByRole("button", { name: /Order/ }).last().click();
  await expect(grid.getByRole("row")).toHaveCount(5);
  await page.getByRole("button", { name: /Order/ }).first().click();
  await expectRows(grid, own);
  for (const tool of ["Clear", "Cyclic square", "Random square"]) {
    await use(page, tool);
    await use(page, "Bring it back");
    await expectRows(grid, own);
    await expect(button(page, "Bring it back")).toHaveCount(0);
  }
  await page.getByText("Two squares").click();
  await use(page, "Build an orthogonal pair");
  await expect(status(page)).toContainText("A Graeco-Latin square");
  await expectRows(grid, own);
  await use(page, "Build an orthogonal pair");
  await expect(page).toHaveURL(/orthogonal\/4/);
  await use(page, "Bring it back");
  await expectRows(grid, own);
});

test("cards are typed by their letters, and the text of any view pastes back", async ({ page }) => {
  await page.goto("./#/lab/orthogonal/4?look=cards");
  await typeAt(both(page), 1, 1, "h");
  await expect(cell(both(page), 1, 1)).toHaveAccessibleName(/the ace, hearts$/);
  for (const address of ["orthogonal/4?look=cards", "orthogonal/3?view=magic", "orthogonal/3?dark=bww-wbw-wwb&view=shaded"]) {
    await page.goto(`./#/lab/${address}`);
    const [url, box] = [page.url(), page.getByRole("dialog").getByRole("textbox")];
    await use(page, "Share…");
    await page.getByRole("dialog").getByText("Text", { exact: true }).click();
    await expect(box).not.toHaveValue(/#/);
    const text = await box.inputValue();
    await page.keyboard.press("Escape");
    await page.goto("./#/lab/cyclic/5");
    await use(page, "Paste…");
    await box.fill(text);
    await use(page, "Open the square");
    await expect(page).toHaveURL(url);
  }
});
