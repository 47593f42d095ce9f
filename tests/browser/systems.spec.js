// The chooser, and the systems that clubs ask for, each from its list to its result.

import { boards, button, chooseSystem, dialog, enterPlayers, expect, goTo, names, openTab, pairs, publish, results, saved, standings, test, type } from "./app.js";
import { geometry } from "./geometry.js";
import { sheets, squeezed } from "./paper.js";

const rated = (count) => names(count).map((name, at) => `${name}\t${2200 - 20 * at}`);

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the chooser suggests one system for the players and the time", async ({ page }) => {
  await enterPlayers(page, names(12));
  const chosen = page.locator(".system.chosen");
  await expect(chosen).toHaveText(/^Swiss suggested 5\srounds, 30\sgames, about 2½\shours/);
  await page.getByText("How much time is there?").click();
  await type(page.getByLabel("Minutes a round"), 12);
  await type(page.getByLabel("Hours in all"), "2,5");
  await expect(chosen).toHaveText(/^Round robin suggested 11\srounds, 66\sgames, about 2½\shours/);
  await button(page, "Teams").click();
  await expect(chosen).toHaveText(/^Scheveningen suggested 6\srounds/);
  await page.setViewportSize({ width: 360, height: 720 });
  await button(page, "Other systems…").click();
  await expect(dialog(page).locator(".system svg")).toHaveCount(13);
  expect(await geometry(page, "dialog")).toEqual([]);
});

test("a Keizer takes absences and a newcomer, and every score opens into its sum", async ({ page }) => {
  const [a, b, c, d, e, f, late] = names(7);
  await enterPlayers(page, rated(6));
  await chooseSystem(page, /^Keizer/);
  await page.getByText("Values and absences").click();
  await button(page, "Once a round").click();
  await button(page, "Start round 1").click();
  await publish(page, 1);
  expect(await pairs(page)).toEqual([[b, a], [d, c], [f, e]]);
  await press(page, "0=1");
  expect(await standings(page)).toEqual([["1", a, "17"], ["2", c, "10"], ["3", d, "9½"], ["4", f, "9"], ["5", b, "8"], ["6", e, "5"]]);

  await goTo(page, "attendance");
  await page.getByRole("row", { name: b }).getByRole("gridcell").nth(1).focus();
  await press(page, "=");
  await expect(page.getByRole("grid").getByRole("img", { name: "absent with notice" })).toHaveText("⅓");
  await goTo(page, "rounds/1");
  await button(page, "Pair round 2").click();
  await button(page, "Why?").first().click();
  await expect(dialog(page)).toContainText(/was in place\s1 and .* in place\s2/);
  await press(page, ["Escape"]);
  await publish(page, 2);
  expect(await pairs(page)).toEqual([[c, a], [f, d]]);
  await press(page, "10");
  await saved(page);
  await page.reload();
  expect((await standings(page)).map((line) => line[2])).toEqual(["20½", "17", "14", "10", "6⅔", "6⅔"]);
  await button(page, "20½").click();
  await expect(dialog(page).locator("tbody tr td:last-child")).toHaveText(["8", "3½", "9", "20½"]);
  await press(page, ["Escape"]);

  await goTo(page, "players");
  await type(page.locator(".adding textarea"), late);
  await openTab(page, "Settings");
  await button(page, "End the season").click();
  expect(await standings(page)).toHaveLength(7);
  await expect(page.getByRole("heading", { name: "Final standings" })).toBeVisible();
});

for (const system of ["Swiss", "Round robin"]) {
  test(`two keys enter the two games of a pairing: ${system}`, async ({ page }) => {
    await enterPlayers(page, rated(8));
    await chooseSystem(page, new RegExp(`^${system}`));
    if (system !== "Swiss") await button(page, "Double").click();
    await page.getByLabel(/Two games a round|Play both games at once/).check();
    await button(page, "Start round 1").click();
    if (system === "Swiss") await button(page, "Publish rounds 1 and 2").press("Enter");
    await expect(page.getByRole("heading", { name: "Rounds 1 and 2" })).toBeVisible();
    await expect(boards(page).first()).toBeFocused();
    const rows = await pairs(page);
    expect(rows[1]).toEqual(rows[0]);
    const [left, right] = await Promise.all((await boards(page).nth(1).locator(".name").all()).map((name) => name.boundingBox()));
    expect(left.x).toBeLessThan(right.x);
    await press(page, "111=10=0");
    await results(page, 8);
    expect(squeezed((await sheets(page)).join(""))).toContain(squeezed("1–0, ½–½"));
    await button(page, /^(Pair rounds 3 and 4|On to round 3)/).click();
    await expect(page.getByRole("heading", { name: "Rounds 3 and 4" })).toBeVisible();
    const points = Object.fromEntries((await standings(page)).map(([, name, own]) => [name, own]));
    expect([0, 2, 4, 6].map((row) => rows[row].map((name) => points[name]).join("–"))).toEqual(["2–0", "1½–½", "1–1", "½–1½"]);
  });
}

test("groups lead to a play-off, past a shared place and a correction", async ({ page }) => {
  const list = names(6);
  await enterPlayers(page, rated(6));
  await chooseSystem(page, /^Groups/);
  await button(page, "Make 2 groups and a play-off").click();
  await expect(page.getByText("Nobody has qualified yet: Group A is not over.")).toBeVisible();
  await button(page, /^Pair/).click();
  const play = async (section, keyFor) => {
    for (const round of [1, 2, 3]) {
      await goTo(page, `section/${section}/rounds/${round}`);
      await expect(page.getByRole("heading", { name: `Round ${round}`, exact: true })).toBeVisible();
      const [seeds] = (await pairs(page)).map((pair) => pair.map((name) => list.indexOf(name) + 1));
      await boards(page).first().focus();
      await press(page, keyFor(...seeds));
    }
  };
  const bySeeds = (white, black) => (white < black ? "1" : "0");
  await play(2, bySeeds);
  await play(1, (white, black) => (white + black === 9 ? "=" : bySeeds(white, black)));
  await expect(page.locator(".notice.qualifiers")).toContainText("Places 2–3 in Group A are shared");
  await play(1, bySeeds);
  await button(page, "Enter the qualifiers").click();
  await button(page, "Start round 1").click();
  await expect(page.locator(".tie .name")).toHaveText([list[0], list[2], list[1], list[3]]);
  await page.locator("[data-tie='0']").focus();
  await press(page, "1");

  await play(1, (white, black) => (white + black === 9 ? bySeeds(black, white) : bySeeds(white, black)));
  await expect(page.locator(".notice.qualifiers")).toContainText(`${list[4]} in place of ${list[3]}. The result that it has already stays`);
  await button(page, "Keep it as it is").click();
  await expect(page.locator(".notice.qualifiers")).toHaveCount(0);
});

test("a double elimination runs to a second grand final, and prints on one sheet", async ({ page }) => {
  const list = names(5);
  await enterPlayers(page, rated(5));
  await chooseSystem(page, /^Double elimination/);
  await button(page, "Start round 1").click();
  await expect(page.locator(".brackets h2")).toHaveText(["Winners’ bracket", "Losers’ bracket", "Grand final"]);
  await expect(page.getByText("Loser of 4")).toBeVisible();
  expect(await sheets(page)).toHaveLength(1);
  for (let tie = 0; tie < 9; tie++) {
    const card = page.locator(`.due[data-tie='${tie}']`);
    await card.focus();
    const upperHasWhite = (await card.locator(".seat").first().locator(".white").count()) > 0;
    // The upper player wins, except in the two grand finals.
    await press(page, upperHasWhite === tie < 7 ? "1" : "0");
    await expect(card).toHaveCount(0);
  }
  await expect(page.getByRole("heading", { name: "Second grand final" })).toBeVisible();
  await expect(page.locator(".champion")).toContainText(list[1]);
});

test("the schedules count their games", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  const counts = { "knockout/11?double": /20\sgames/, "groups/14?groups=4": /18\sgames in the groups, then 7\sties/, "berger/6?two-games": /10\srounds, 30\sgames/ };
  for (const [address, count] of Object.entries(counts)) {
    await page.goto(`./#/${address}`);
    await expect(page.getByText(count)).toBeVisible();
    expect(await geometry(page)).toEqual([]);
  }
  await page.goto("./#/groups/14?groups=4");
  await button(page, /^Run this/).click();
  await expect(page.locator(".section-list strong")).toHaveText(["Group A", "Group B", "Group C", "Group D", "Play-off"]);
});
