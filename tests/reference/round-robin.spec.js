import { readFileSync } from "node:fs";
import { button, enterPlayers, expect, expectScores, playRound, standings, start, test, type } from "../browser/app.js";

test("the UzChess Cup of 2025 comes out as it was played", async ({ page }) => {
  const pgn = readFileSync(`${process.env.REFERENCE}/real/pgn/uzchess-cup-2025-round-robin.pgn`, "utf8");
  const tags = (name) => [...pgn.matchAll(new RegExp(`^\\[${name} "(.*)"\\]`, "gm"))].map((match) => match[1]);
  const [whites, blacks, rounds, results] = ["White", "Black", "Round", "Result"].map(tags);
  const games = whites.map((white, at) => ({ pair: [white, blacks[at]], round: parseInt(rounds[at]), result: results[at] }));
  const numbered = [...whites.slice(0, 5), ...blacks.slice(0, 5).reverse()];

  await enterPlayers(page, [...numbered].sort());
  await button(page, "By hand").click();
  for (const [at, name] of numbered.entries()) await type(page.getByLabel(`Number of ${name}`), at + 1);
  await start(page);
  const scores = {};
  for (let round = 1; round <= 9; round++) {
    const played = games.filter((game) => game.round === round);
    const key = (white) => ({ "1-0": "1", "0-1": "0" })[played.find((game) => game.pair[0] === white).result] ?? "=";
    expect((await playRound(page, scores, key)).sort()).toEqual(played.map((game) => game.pair).sort());
    await page.keyboard.press("Enter");
  }
  await page.reload();
  await expectScores(page, scores);
  const leaders = (await standings(page)).slice(0, 3);
  expect(leaders.map(([place, , points]) => `${place}: ${points}`)).toEqual(["1: 5½", "2: 5½", "3: 5½"]);
});
