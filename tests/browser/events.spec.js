import {
  boards, button, chooseSystem, enterPlayers, expect, expectScores, half, names, openTab, pairs, playRound, publish, roundRobin, saved,
  standings, start, test, type,
} from "./app.js";

// As printed in FIDE's Handbook.
const BERGER_10 = `1-10 2-9 3-8 4-7 5-6 | 10-6 7-5 8-4 9-3 1-2 | 2-10 3-1 4-9 5-8 6-7 | 10-7 8-6 9-5 1-4 2-3 |
  3-10 4-2 5-1 6-9 7-8 | 10-8 9-7 1-6 2-5 3-4 | 4-10 5-3 6-2 7-1 8-9 | 10-9 1-8 2-7 3-6 4-5 | 5-10 6-4 7-3 8-2 9-1`;

test("a round robin of ten, numbered by hand and entered from the keyboard", async ({ page }) => {
  const players = names(10);
  await enterPlayers(page, [...players].reverse());
  await button(page, "By hand").click();
  for (const at of [3, 0, 8, 1, 9, 4, 2, 7, 5, 6]) await type(page.getByLabel(`Number of ${players[at]}`), at + 1);
  await start(page);

  // The first three beat the last two, and every other game is drawn.
  const strength = (name) => (players.indexOf(name) < 3 ? 1 : players.indexOf(name) > 7 ? -1 : 0);
  const keyFor = (white, black) => ({ 2: "1", "-2": "0" })[strength(white) - strength(black)] ?? "=";
  const scores = {};
  for (const round of BERGER_10.split("|")) {
    const printed = round.trim().split(" ").map((pair) => pair.split("-").map((number) => players[number - 1]));
    expect(await playRound(page, scores, keyFor)).toEqual(printed);
    await page.keyboard.press("Enter");
  }
  await saved(page);
  await page.reload();
  await expectScores(page, scores);
  expect((await standings(page)).slice(0, 4)).toEqual([
    ...players.slice(0, 3).map((name) => ["1–3", name, "5½"]),
    ["4–8", players[3], "4½"],
  ]);
});

test("a Scheveningen match of six a side is ideal, and keeps its score", async ({ page }) => {
  const players = names(12);
  const home = players.slice(0, 6);
  await enterPlayers(page, players.map((name) => `${name}\t1800\t${home.includes(name) ? "North" : "South"}`));
  await chooseSystem(page, /^Scheveningen/);
  await start(page);
  const [scores, colours, met] = [{}, {}, new Set()];
  for (let round = 0; round < 6; round++) {
    const games = await playRound(page, scores, (white, black) => (white < black ? "1" : "5"));
    expect(games.filter(([white]) => home.includes(white))).toHaveLength(3);
    for (const game of games) {
      expect(home.includes(game[0])).not.toBe(home.includes(game[1]));
      met.add([...game].sort().join());
      game.forEach((name, side) => (colours[name] = (colours[name] ?? "") + "WB"[side]));
    }
    await page.keyboard.press("Enter");
  }
  expect(met.size).toBe(36);
  for (const strip of Object.values(colours)) {
    expect([...strip].sort().join("")).toBe("BBBWWW");
    expect(strip).not.toMatch(/WWW|BBB/);
  }
  await page.reload();
  await expectScores(page, scores);
  const total = home.reduce((sum, name) => sum + scores[name], 0);
  await expect(page.getByRole("row", { name: /^North/ }).getByRole("cell").first()).toHaveText(half(total));
  await openTab(page, "Crosstable");
  await expect(page.getByRole("heading", { name: "An ideal schedule" })).toBeVisible();
});

test("a Swiss of 21 by lot has no rematch and no second bye", async ({ page }) => {
  const players = names(21);
  await enterPlayers(page, players);
  await chooseSystem(page, /^Swiss/);
  await button(page.getByRole("group", { name: "Pairing" }), "By lot").click();
  await type(page.getByRole("textbox", { name: "Rounds" }), 7);
  await start(page);
  const [scores, met, byes] = [{}, new Set(), new Set()];
  for (let round = 1; round <= 7; round++) {
    await publish(page, round);
    const games = await playRound(page, scores, (white, black) => "10="[(white.length + black.length) % 3]);
    games.forEach((game) => met.add([...game].sort().join()));
    const bye = players.find((name) => !games.flat().includes(name));
    byes.add(bye);
    scores[bye] = (scores[bye] ?? 0) + 1;
    await page.keyboard.press("Enter");
  }
  expect([met.size, byes.size]).toEqual([70, 7]);
  await page.reload();
  await expectScores(page, scores);
});

test("a Swiss that runs out of pairings warns first, says so, and can be finished", async ({ page }) => {
  await enterPlayers(page, names(4));
  await chooseSystem(page, /^Swiss/);
  await type(page.getByRole("textbox", { name: "Rounds" }), 4);
  await expect(page.getByText(/Too many rounds/)).toBeVisible();
  await start(page);
  for (let round = 1; round <= 3; round++) {
    await publish(page, round);
    await playRound(page, {}, () => "1");
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("alert")).toContainText("No pairing is left for round 4");
  await button(page, "Finish after round 3").click();
  await expect(page.getByRole("heading", { name: "Final standings" })).toBeVisible();
});

test("results go in by tap, by menu and in the grid, and can be undone", async ({ page }) => {
  const [a, b, c, d] = names(4);
  await roundRobin(page, 4);
  await button(boards(page).nth(0), "Black wins by forfeit").click();
  await button(boards(page).nth(1), "Other results").click();
  await button(page.getByRole("group", { name: "Played", exact: true }), "½–0").click();
  await expectScores(page, { [a]: 0, [b]: 0.5, [c]: 0, [d]: 1 });

  // In the grid a key is the row's result, whatever its colour.
  await openTab(page, "Crosstable");
  await page.getByRole("row", { name: a }).getByTitle("Round 3, Black").click();
  await page.keyboard.press("1");
  await button(page.getByRole("grid", { name: "Selected game" }), "½–½").click();
  await expectScores(page, { [a]: 1.5, [b]: 1, [c]: 0, [d]: 1 });

  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await button(page, "Redo").click();
  await expectScores(page, { [a]: 1, [b]: 0.5, [c]: 0, [d]: 1 });
  await openTab(page, "History");
  await expect(page.getByRole("listitem").nth(1)).toContainText(`Round 3, ${c} – ${a}: 0–1`);

  await openTab(page, "Settings");
  await button(page, "3–1–0").click();
  await expectScores(page, { [a]: 3, [b]: 1, [c]: 0, [d]: 3 });
});

test("undo goes back to its board, and rounds taken away stay in the bin", async ({ page }) => {
  const [a, b, c, d] = names(4);
  await roundRobin(page, 4);
  for (const key of ["1", "Control+z", "0", "="]) await page.keyboard.press(key);
  await openTab(page, "Settings");
  await button(page, "Back to the entry list").click();
  await page.goto("./");
  await page.getByText("Bin (1)").click();
  await page.getByRole("link", { name: /round 2 of 3/ }).click();
  await button(page, "Restore").click();
  await expectScores(page, { [a]: 0, [b]: 0.5, [c]: 0.5, [d]: 1 });
});

test("an early withdrawal strikes a player's results", async ({ page }) => {
  const [a, b, c, d] = names(4);
  await roundRobin(page, 4);
  await playRound(page, {}, () => "1");
  await openTab(page, "Players");
  await button(page, `Edit ${a}`).click();
  await button(page, "Withdraw").click();
  expect(await standings(page)).toEqual([["1", b, "1"], ["2–3", c, "0"], ["2–3", d, "0"], ["–", a, "0"]]);
});

test("a reserve takes over a seat", async ({ page }) => {
  await enterPlayers(page, names(6));
  await chooseSystem(page, /^Scheveningen/);
  await start(page);
  await playRound(page, {}, () => "=");
  await openTab(page, "Players");
  await type(page.getByLabel("Add a reserve").first(), "Rowan, Rita");
  await button(page, "Edit Rowan, Rita").click();
  await page.getByLabel("Plays in place of").selectOption({ label: `2. ${names(2)[1]}` });
  await button(page, "Save").click();
  await openTab(page, "Rounds");
  await expect(page.getByRole("heading", { name: "Round 2" })).toBeVisible();
  expect((await pairs(page)).flat()).toContain("Rowan, Rita");
  expect((await pairs(page)).flat()).not.toContain(names(2)[1]);
});

test("namesakes are pointed out and allowed, and names stay text", async ({ page }) => {
  await enterPlayers(page, ["Ada Alder", "alder, ada", "<b>Bold</b>", "Zoë O’Neil"]);
  await expect(page.getByText(/Entered more than once/)).toBeVisible();
  await start(page);
  expect((await pairs(page)).flat().sort()).toEqual(["<b>Bold</b>", "Ada Alder", "Zoë O’Neil", "alder, ada"]);
});
