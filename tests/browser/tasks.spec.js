import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, expect, test } from "./app.js";
import { cell, square, status, typeAt } from "./lab.js";

const [COMPLETE, TRANSVERSAL, MATE, SHADE] = readFileSync("tests/fixtures/links/tasks.txt", "utf8").trim().split("\n");

const sign = (page) => page.getByRole("dialog", { name: "Solved!" });

async function tap(page, cells) {
  for (const [row, column] of cells) await cell(square(page), row, column).click();
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`)).toEqual([]);
}

test("a teacher gets a link and a QR code only for a goal that can be met", async ({ page }) => {
  await page.goto("./#/lab/square/1234-2143-3412-4321");
  await button(page, "Set as a task…").click();
  await button(page, "Complete it").click();
  await expect(page.getByRole("alert")).toContainText("nothing to do");
  await expect(page.getByLabel("Link", { exact: true })).toHaveCount(0);
  await button(page, "Shade it fairly").click();
  await page.getByLabel("Allow hints").uncheck();
  await expect(page.getByRole("link", { name: "Try it as a pupil" })).toHaveAttribute("href", page.url().split("#")[0] + SHADE);
  await expectAccessible(page);
  await button(page, "Show the QR code to the class").click();
  const code = page.getByRole("dialog", { name: "Scan to open the task" }).getByRole("img", { name: "QR code of the link" });
  expect((await code.boundingBox()).height).toBeGreaterThan(0.8 * page.viewportSize().height);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");

  await page.goto("./#/lab/lessons/orthogonal/4");
  await button(page, "Set as a task…").click();
  await expect(page.getByRole("alert")).toContainText("This square has no mate.");
});

test("a pupil cannot change a clue, keeps the work across a reload, and gets the sign", async ({ page }) => {
  await page.goto(`./${COMPLETE}`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Fill in the blanks");
  await expect(page.locator("main a")).toHaveCount(0);
  await typeAt(square(page), 1, 1, "3");
  await expect(status(page)).toContainText("clues are locked");
  await typeAt(square(page), 1, 3, "3312");
  await expectAccessible(page);
  await page.reload();
  await expect(status(page)).toContainText("Cells to fill: 3");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(status(page)).toContainText("Look at");
  await button(page, "Tell me more").click();
  await expect(status(page)).toContainText("Cells to fill: 2");
  await typeAt(square(page), 3, 2, "31");
  await expect(sign(page)).toContainText("Hints used: 1");
  await expectAccessible(page);
  await button(page, "Look at my answer").click();
  await button(page, "Reset").click();
  await expect(status(page)).toContainText("Cells to fill: 7");
});

test("a hint points to a wrong pick before it names it, and any transversal counts", async ({ page }) => {
  await page.goto(`./${TRANSVERSAL}`);
  await tap(page, [[1, 3], [2, 3]]);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look again at what you did in row 2.");
  await button(page, "Tell me more").click();
  await expect(status(page)).toContainText("Take back what you did in row 2, column 3.");
  await tap(page, [[2, 3], [2, 4], [3, 5], [4, 1], [5, 2]]);
  await expect(sign(page)).toBeVisible();
});

test("a mate is found with a hint", async ({ page }) => {
  await page.goto(`./${MATE}`);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look at row 2, column 1.");
  await button(page, "Tell me more").click();
  await expect(status(page)).toContainText("Put C in row 2, column 1.");
  await typeAt(square(page, "Both squares"), 2, 1, "cabbca");
  await expect(sign(page)).toBeVisible();
});

test("a task without hints offers none, and a shading must be fair to the symbols too", async ({ page }) => {
  await page.goto(`./${SHADE}`);
  await tap(page, [[1, 1], [1, 2], [2, 1], [2, 2], [3, 3], [3, 4], [4, 3], [4, 4]]);
  await expect(button(page, "Hint")).toHaveCount(0);
  await expect(sign(page)).toHaveCount(0);
  await tap(page, [[2, 1], [2, 2], [4, 3], [4, 4], [2, 3], [2, 4], [4, 1], [4, 2]]);
  await expect(sign(page)).toBeVisible();
});

test("a link that has been cut or changed says so", async ({ page }) => {
  for (const damaged of [MATE.split("?")[0], COMPLETE.replace("120", "130"), "#/lab/task"]) {
    await page.goto(`./${damaged}`);
    await page.reload();
    await expect(page.getByText("Scan the code again")).toBeVisible();
  }
});

test("the court cards are solved rank by rank, suit by suit, from the tray and on the diagonals", async ({ page }) => {
  const done = page.locator(".task.done");
  await page.goto("./#/lab/lessons/court-cards/1");
  await typeAt(square(page), 2, 2, "1433424321");
  await expect(done).toBeVisible();
  await page.goto("./#/lab/lessons/court-cards/2");
  const cards = square(page, "Both squares");
  await typeAt(cards, 2, 2, "412431243");
  await expect(done).toBeVisible();

  async function layOut(rows) {
    const ranks = { A: "ace", K: "king", Q: "queen", J: "jack" };
    const suits = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
    for (const [at, [rank, suit]] of rows.split(" ").entries()) {
      await button(page, `the ${ranks[rank]}, ${suits[suit]}`).click();
      await cell(cards, 2 + Math.floor(at / 4), 1 + (at % 4)).click();
    }
  }
  const withoutDiagonals = "Kd Ac Js Qh Qc Jd Ah Ks Jh Qs Kc Ad";
  await page.goto("./#/lab/lessons/court-cards/3");
  await layOut(withoutDiagonals);
  await expect(done).toBeVisible();
  await page.goto("./#/lab/lessons/court-cards/4");
  await layOut(withoutDiagonals);
  await expect(page.getByText("The diagonal from the top left has this more than once: the ace.")).toBeVisible();
  await expect(done).toHaveCount(0);
  await button(page, "Reset").click();
  await layOut("Qc Jd Ah Ks Jh Qs Kc Ad Kd Ac Js Qh");
  await expect(done).toBeVisible();
});
