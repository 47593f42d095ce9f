import { button, expect, test } from "./app.js";
import { moral, status, use } from "./lab.js";

const open = (page, step) => page.goto(`./#/lab/lessons/chessboard/${step}`);
const board = (page) => page.locator(".plate svg").first();

/** The point so many squares right and down from the corner of a board with a frame. */
async function point(page, right, down) {
  const { x, y, width } = await board(page).boundingBox();
  return [x + (width * (right + 0.5)) / 9, y + (width * (down + 0.5)) / 9];
}

async function drag(page, ...points) {
  for (const [index, at] of points.entries()) {
    await page.mouse.move(...(await point(page, ...at)));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function paint(page, piece, squares) {
  await button(page, new RegExp(`^Piece ${piece}`)).click();
  await drag(page, ...squares.split(" ").map(([file, rank]) => ["abcdefgh".indexOf(file) + 0.5, 8.5 - rank]));
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("the wheat is guessed, doubled to the last grain, and summed", async ({ page }) => {
  await open(page, 1);
  await use(page, "An elephant");
  await expect(button(page, "Next square")).toBeFocused();
  await press(page, "Enter Enter");
  await expect(status(page)).toContainText("7 grains");
  for (let row = 0; row < 7; row++) await use(page, "Fill the row");
  await expect(moral(page)).toHaveCount(0);
  await use(page, "Fill the row");
  await expect(page.locator(".plate")).toContainText("18,446,744,073,709,551,615");
  await expect(status(page)).toContainText(/1152\syears.*square\s27/);
  await expect(moral(page)).toBeVisible();

  await open(page, 2);
  for (let square = 0; square < 7; square++) await use(page, "Sweep up the next square");
  await expect(status(page)).toContainText("1 + 1 + 2 + 4 + 8 + 16 + 32 + 64 = 128");
  await expect(moral(page)).toBeVisible();
});

test("a small board takes 11 cuts by mouse and by keyboard", async ({ page }) => {
  await open(page, 3);
  const corner = page.locator(".loose").first();
  const before = (await corner.boundingBox()).x;
  for (let cut = 0; cut < 11; cut++) {
    await page.locator(".target").last().click({ position: { x: 40, y: 45 } });
    await expect(page.locator(".ledger tr").last()).toHaveText(`${cut + 1}${cut + 2}`);
  }
  await expect.poll(async () => (await corner.boundingBox()).x).toBeLessThan(before - 10);
  await expect(moral(page)).toHaveCount(0);
  await use(page, "Take a new board");
  await expect(page.getByRole("application", { name: "Board to cut" })).toBeFocused();
  for (let cut = 0; cut < 11; cut++) await press(page, cut < 3 ? "ArrowRight Enter" : "ArrowDown Enter");
  await expect(status(page)).toContainText(/after 11\scuts\. Earlier boards took 11/);
  await expect(moral(page)).toBeVisible();
});

test("the computer finishes the whole board in 63 cuts", async ({ page }) => {
  await open(page, 4);
  await use(page, "Make 10 cuts at random");
  await expect(status(page)).toContainText("Cuts: 10. Pieces: 11.");
  await use(page, "Cut all the rest");
  await expect(status(page)).toContainText("after 63 cuts");
  await expect(moral(page)).toBeVisible();
});

test("a stack counts as done only in six cuts", async ({ page }) => {
  await open(page, 5);
  const cutAfter = async (...lines) => {
    for (const key of ["ArrowRight", "ArrowDown"]) {
      for (const line of lines) await press(page, `${key} `.repeat(line) + "Enter");
    }
  };
  await board(page).focus();
  await cutAfter(7, 4, 2, 1);
  await expect(status(page)).toContainText("That took 8 cuts");
  await expect(moral(page)).toHaveCount(0);
  await use(page, "Take a new board");
  await expect(board(page)).toBeFocused();
  await cutAfter(4, 2, 1);
  await expect(status(page)).toContainText("after 6 cuts");
  await expect(moral(page)).toBeVisible();
});

test("the knights are parted by dragging, and a wrong painting is explained", async ({ page }) => {
  await open(page, 6);
  await paint(page, 1, "a1 b1 b2");
  await expect(status(page)).toContainText("Piece 1 has 2 knights");
  await use(page, "Undo");
  await expect(status(page)).toContainText("Squares still to paint: 64.");
  await paint(page, 1, "d4 d3 g3 g8 a8");
  await paint(page, 2, "e4 f4 f7 a7 a1");
  await paint(page, 3, "e5 e6 b6 b1 h1");
  await paint(page, 4, "d5 c5 c2 h2 h7");
  await paint(page, 1, "h8");
  await expect(status(page)).toContainText("Piece 1 has 17 squares");
  await expect(moral(page)).toHaveCount(0);
  await paint(page, 4, "h8");
  await expect(moral(page)).toBeVisible();
});

test("hints nudge before they draw, and the keys paint all four pieces at once", async ({ page }) => {
  await open(page, 6);
  await use(page, "Hint");
  await expect(status(page)).toContainText("pinwheel");
  await use(page, "Hint");
  await page.getByLabel("Paint all four pieces at once").check();
  await expect(page.locator(".suggested")).toHaveCount(0);
  await use(page, "Hint");
  await expect(page.locator(".suggested")).toHaveCount(1);
  await board(page).focus();
  await press(page, "2");
  for (const [way, squares] of Object.entries({ Left: 1, Up: 3, Right: 5, Down: 6 })) {
    for (let step = 0; step < squares; step++) await press(page, `Shift+Arrow${way}`);
  }
  await expect(moral(page)).toBeVisible();
});

test("the diagonal crosses 8 squares, and a line beside it 15", async ({ page }) => {
  await open(page, 7);
  await drag(page, [1, 5.5], [0, 8]);
  await drag(page, [7, 4.375], [8, 0]);
  await expect(status(page)).toContainText("Squares crossed: 8.");
  await expect(moral(page)).toHaveCount(0);
  await press(page, "ArrowLeft");
  await expect(status(page)).toContainText("Squares crossed: 15.");
  await expect(moral(page)).toBeVisible();
});

test("a line loses a square at each corner", async ({ page }) => {
  await open(page, 8);
  await expect(moral(page)).toHaveCount(0);
  await drag(page, [0.5, 6.25], [1, 7]);
  await drag(page, [7.5, 2.625], [7, 1]);
  await expect(status(page)).toContainText("1 + 7 + 7 − 7 = 8");
  await expect(moral(page)).toBeVisible();
});
