import { readFileSync } from "node:fs";
import { button, enterPlayers, expect, test } from "../browser/app.js";

test("Kasparov against Deep Blue, 1997, comes out 2½–3½", async ({ page }) => {
  const pgn = readFileSync(`${process.env.REFERENCE}/real/pgn/kasparov-deep-blue-1997-match.pgn`, "utf8");
  const tags = (name) => [...pgn.matchAll(new RegExp(`^\\[${name} "(.*)"\\]`, "gm"))].map((match) => match[1]);
  const [whites, results] = ["White", "Result"].map(tags);

  await enterPlayers(page, whites.slice(0, 2));
  for (const name of ["Other systems…", /^Match/, "By hand", /^Start/]) await button(page, name).click();
  for (const [game, result] of results.entries()) {
    await expect(page.locator(".board:focus .white .name")).toHaveText(whites[game]);
    await page.keyboard.press({ "1-0": "1", "0-1": "0" }[result] ?? "=");
  }
  await expect(page.locator(".score-line tfoot td").last()).toHaveText("2½–3½");
  await expect(page.getByText(`${whites[1]} wins.`)).toBeVisible();
});
