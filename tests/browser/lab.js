// Working a square as a user does.
import { button, expect } from "./app.js";

export const square = (page, name = "Square") => page.getByRole("grid", { name, exact: true });

export const status = (page) => page.locator(".status");

export const moral = (page) => page.locator(".moral");

/** Rows and columns count from 1. */
export const cell = (grid, row, column) => grid.getByRole("gridcell", { name: `Row ${row}, column ${column}:` });

/** What the cells hold, as a screen reader has it. */
export const contents = (grid) =>
  grid.getByRole("row").evaluateAll((rows) =>
    rows.map((row) => [...row.children].map((cell) => cell.getAttribute("aria-label").split(": ")[1])),
  );

export const expectRows = (grid, rows) =>
  expect.poll(async () => (await contents(grid)).map((row) => row.join("").replaceAll("blank", ".")).join(" ")).toBe(rows);

export async function typeAt(grid, row, column, keys) {
  await cell(grid, row, column).click();
  await grid.page().keyboard.type(keys);
}

/** The point on the heading of a row or a column. */
export async function heading(page, axis, line) {
  const grid = page.getByRole("grid").first();
  await grid.evaluate((svg) => Promise.all(svg.getAnimations({ subtree: true }).map((motion) => motion.finished)));
  const box = await (axis === "row" ? cell(grid, line, 1) : cell(grid, 1, line)).boundingBox();
  return axis === "row" ? [box.x - 10, box.y + box.height / 2] : [box.x + box.width / 2, box.y - 10];
}

export async function drag(page, axis, from, to) {
  const [start, end] = [await heading(page, axis, from), await heading(page, axis, to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 6 });
  await page.mouse.up();
}

export const use = (page, tool) => button(page, tool).click();
