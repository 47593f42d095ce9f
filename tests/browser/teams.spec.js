// Events of many teams, from a list with a Team column to the rating report.

import { readFileSync } from "node:fs";
import { button, choose, chooseSystem, dialog, downloaded, enterPlayers, expect, goTo, half, names, openFile, openTab, projectorAddress, saved, settled, test, type } from "./app.js";
import { geometry } from "./geometry.js";
import { sheets, squeezed } from "./paper.js";

const TEAMS = ["Rooks A", "Rooks B", "Knights", "Bishops", "Queens", "Kings", "Pawns", "Gambits", "Forks", "Pins", "Skewers", "Files", "Ranks"];

const matches = (page) => page.locator(".match");
const teamsOf = (match) => match.locator("h3 bdi").allTextContents();

/** Teams of five, which makes one reserve each on four boards. */
async function enterTeams(page, count, system) {
  const rows = names(5 * count).map((name, at) => `${name}\t${2200 - 20 * Math.floor(at / 5) - 30 * (at % 5)}\t${TEAMS[Math.floor(at / 5)]}`);
  await enterPlayers(page, ["Name\tRating\tTeam", ...rows]);
  await chooseSystem(page, system);
  await expect(page.getByText(`${count} teams in the list.`)).toBeVisible();
  await type(page.getByRole("textbox", { name: "Boards", exact: true }), 4);
}

/** Keeps each team's match points and game points, worked out apart from the app. */
class Table {
  scores = {};

  add(team, matchPoints, gamePoints) {
    const [matches, games] = this.scores[team] ?? [0, 0];
    this.scores[team] = [matches + matchPoints, games + gamePoints];
  }

  addMatch([first, second], points) {
    this.add(first, 1 + Math.sign(points - 2), points);
    this.add(second, 1 + Math.sign(2 - points), 4 - points);
  }

  /** Enters the results of a match by key, as the first-named team sees them. */
  async play(page, match, keys, awarded = 0) {
    await match.locator("[data-board]").first().focus();
    for (const key of keys) await page.keyboard.press(key);
    const points = awarded + [...keys].reduce((sum, key) => sum + { 1: 1, "=": 0.5, 0: 0 }[key], 0);
    await expect(match.locator(".match-total.over")).toHaveText(`${half(points)}–${half(4 - points)}`);
    this.addMatch(await teamsOf(match), points);
  }

  async expectOnScreen(page) {
    await openTab(page, "Standings");
    const rows = page.locator(".standings tbody tr");
    await rows.first().waitFor();
    const shown = await rows.evaluateAll((all) =>
      all.map((row) => [row.querySelector(".name").textContent, [".points", ".points + td"].map((cell) => row.querySelector(cell).textContent)]),
    );
    expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(Object.entries(this.scores).map(([team, both]) => [team, both.map(half)])));
  }

  /** Downloads the report, checks its record 310, and opens it again without Quadrille's own comments. */
  async expectInReport(page) {
    await openTab(page, "Export");
    const report = await downloaded(page, () => button(page, /TRF26/).click());
    const teams = report.split("\r\n").filter((line) => line.startsWith("310"));
    const stated = teams.map((line) => [line.slice(8, 40).trim(), [Number(line.slice(54, 60)), Number(line.slice(61, 67))]]);
    expect(Object.fromEntries(stated)).toEqual(this.scores);
    await page.goto("./");
    await openFile(page, "report.trf", report.replace(/^###.*\r\n/gm, ""));
    await this.expectOnScreen(page);
    return report;
  }
}

const RESULTS = ["1=10", "0=0=", "====", "1011", "=001", "11=1", "0100"];

async function showRound(page, round) {
  await goTo(page, `rounds/${round}`);
  await expect(page.getByRole("heading", { name: `Round ${round}`, exact: true })).toBeVisible();
}

test("a league of eight teams on four boards, with a postponed match", async ({ page }) => {
  await enterTeams(page, 8, /^League/);
  await expect(page.getByText("Two of them share a venue")).toBeVisible();
  await goTo(page, "teams");
  await expect(page.locator(".team-card")).toHaveCount(8);
  await button(page, "Start round 1").click();
  const table = new Table();

  await button(matches(page).nth(1), "Line-ups and date").click();
  await dialog(page).getByLabel("Date, if not").fill("2027-03-09");
  await button(dialog(page), "Done").click();
  await expect(matches(page).nth(1)).toContainText("9 Mar 2027");
  for (let round = 1; round <= 7; round++) {
    await showRound(page, round);
    const hosts = await page.locator(".match h3 bdi:first-child").allTextContents();
    expect(hosts.filter((team) => team.startsWith("Rooks")).length).toBeLessThan(2);
    for (const at of [0, 1, 2, 3].filter((at) => round > 1 || at !== 1)) {
      await table.play(page, matches(page).nth(at), RESULTS[(round + 2 * at) % 7]);
    }
  }
  await saved(page);
  await page.reload();
  await table.expectOnScreen(page);
  await expect(page.getByText("One match is not over yet")).toBeVisible();

  await showRound(page, 1);
  await table.play(page, matches(page).nth(1), "1=1=");
  await openTab(page, "Settings");
  await page.getByRole("combobox", { name: "Team", exact: true }).selectOption({ label: "Kings" });
  await type(page.getByLabel("Match points off").first(), 1);
  await type(page.getByLabel("Reason").first(), "An unregistered player.");
  await button(page, "Add the penalty").click();
  table.add("Kings", -1, 0);
  await table.expectOnScreen(page);
  await expect(page.getByText("Kings, round 7: −1 MP. An unregistered player.")).toBeVisible();
  await expect(page.getByRole("heading", { name: /Team standings.*final/i })).toBeVisible();

  await page.locator(".standings tbody tr").first().getByRole("button").nth(3).click();
  await expect(dialog(page)).toContainText("times the game points made against it");
  await page.keyboard.press("Escape");
  await button(page, "Knights").click();
  await expect(dialog(page).locator("table").first().locator("tbody tr")).toHaveCount(7);
  await page.keyboard.press("Escape");
  await table.expectInReport(page);
});

test("a team Swiss of thirteen with reserves, an empty board, a forfeit and an absence", async ({ page }) => {
  await enterTeams(page, 13, /^Team Swiss/);
  await button(page, "Start round 1").click();
  const [table, met] = [new Table(), new Set()];
  for (let round = 1; round <= 5; round++) {
    if (round === 3) {
      await goTo(page, "attendance");
      await page.getByRole("row", { name: /Pins/ }).getByRole("gridcell").nth(2).focus();
      await page.keyboard.press("0");
      await showRound(page, 2);
    }
    if (round > 1) await button(page, `Pair round ${round}`).click();
    if (round === 2) {
      await button(page, "Why?").first().click();
      await expect(dialog(page)).toContainText("has White on board 1");
      await page.keyboard.press("Escape");
    }
    await button(page, `Publish round ${round}`).click();
    await expect(matches(page)).toHaveCount(6);
    if (round !== 3) table.add(await page.locator(".byes .name").textContent(), 1, 2);

    for (let at = 0; at < 6; at++) {
      const match = matches(page).nth(at);
      const teams = await teamsOf(match);
      expect(met.has(teams.toSorted().join())).toBe(false);
      if (round > 1 || at > 2) {
        met.add(teams.toSorted().join());
        await table.play(page, match, RESULTS[(round + at) % 7]);
        continue;
      }
      await button(match, "Line-ups and date").click();
      const side = dialog(page).getByRole("region", { name: teams[1] });
      const roster = await side.getByRole("group", { name: "Who plays" }).getByRole("button").allTextContents();
      if (at === 0) await button(side, roster[1]).click();
      if (at === 1) {
        await side.getByLabel("Board 1").selectOption({ index: 1 });
        await expect(dialog(page)).toContainText(`${roster[1]} sits above ${roster[0]}`);
        await side.getByLabel("Board 4").selectOption({ label: "Empty board" });
      }
      if (at === 2) await button(side, "Forfeit the match").click();
      await button(dialog(page), "Done").click();
      if (at === 0) {
        await expect(match.locator(".result + .side .name")).toHaveText([0, 2, 3, 4].map((place) => roster[place]));
        await table.play(page, match, "1=10");
      }
      if (at === 1) await table.play(page, match, "0=0", 1);
      if (at === 2) {
        await expect(match).toContainText(`forfeited by ${teams[1]}`);
        table.addMatch(teams, 4);
      }
    }
  }
  await table.expectOnScreen(page);
  await button(page, "Boards and players").click();
  await expect(page.getByRole("heading", { name: /^Board prizes/ })).toBeVisible();
  const report = await table.expectInReport(page);
  expect(report).toMatch(/^192 FIDE_TEAM_TYPEA_MP_GP[^]*^320 [^]*^240 Z {3}3[^]*^300 [^]*^330 \+-/m);
});

test("a team knockout settles a level match by its boards, or else by a ruling", async ({ page }) => {
  await enterTeams(page, 4, /^Team knockout/);
  await button(page, "Start round 1").click();
  await page.locator("[data-tie]").first().click();
  const table = new Table();
  const [winner] = await teamsOf(matches(page).first());
  await table.play(page, matches(page).first(), "1100");
  await expect(matches(page).first()).toContainText(`${winner} wins on tie-break: Board count`);
  await table.play(page, matches(page).nth(1), "====");
  await page.locator(".notice").getByRole("button").click();
  await button(dialog(page), /won the lot/).first().click();
  await page.keyboard.press("Escape");
  await goTo(page, "rounds/2");
  await expect(matches(page)).toHaveCount(1);
  await table.play(page, matches(page), (await teamsOf(matches(page)))[0] === winner ? "1=1=" : "0=0=");
  await openTab(page, "Bracket");
  await expect(page.locator(".champion")).toContainText(winner);
  await expect(page.locator("[data-tie]").last()).toContainText("3");
});

test("the projector, the phone link and paper show a match with its boards", async ({ page }) => {
  await page.goto("./");
  await openFile(page, "event.json", readFileSync("target/scenarios/League-15-mid.json"));
  await showRound(page, 1);
  const match = matches(page).first();
  const [[first, second], score] = [await teamsOf(match), await match.locator(".match-total").textContent()];
  const players = await match.locator(".name").allTextContents();
  const expected = new RegExp([first, score, second, ...players].map((part) => squeezed(part).replace(/[()+]/g, "\\$&")).join(".*"));
  expect(squeezed((await sheets(page)).join(""))).toMatch(expected);

  await goTo(page, "hall");
  await page.getByLabel("Round", { exact: true }).selectOption({ index: 0 });
  await settled(page);
  const link = await page.locator("a[target]").getAttribute("href");
  await page.goto(projectorAddress(page));
  await expect(page.locator(".listing tr.heading").first()).toBeVisible();
  await page.goto(link);
  await expect.poll(async () => squeezed(await page.locator(".snapshot table").first().textContent())).toMatch(expected);
});

test("a Schiller schedule is checked, opens in the lab and can be run", async ({ page }) => {
  await page.goto("./#/schiller/4?players=3");
  await expect(page.getByText(/9\srounds.*54\sgames/)).toBeVisible();
  await expect(page.locator(".of-rounds td:is(.light, .dark)")).toHaveCount(108);
  await expect(page.getByText("Whites and Blacks differ by at most 1")).toBeVisible();
  await page.setViewportSize({ width: 360, height: 720 });
  expect(await geometry(page)).toEqual([]);
  await button(page, "Open in the lab").click();
  await expect(page.getByRole("gridcell")).toHaveCount(144);
  await page.goBack();
  await button(page, /^Run this/).click();
  await button(page, "Start round 1").click();
  await expect(matches(page).first().locator(".name")).toHaveText(["A1", "D1", "A2", "D2", "A3", "D3"]);
  await page.goto("./#/schiller/21");
  await expect(page.getByRole("alert")).toContainText("2 to 20 teams");
});

test("a school that blocks a round is named, and its players can be let meet", async ({ page }) => {
  const rows = names(12).map((name, at) => `${name}\t${at < 7 ? "Hillside" : "Riverside"}`);
  await enterPlayers(page, ["Name\tSchool", ...rows]);
  await chooseSystem(page, /^Swiss/);
  await openTab(page, "Settings");
  await page.getByLabel("Club-mates never meet").check();
  await openTab(page, "Players");
  await button(page, "Start round 1").click();
  await expect(page.getByRole("alert")).toContainText("Most in the way is Hillside, with 7 players");
  await button(page, "Let club-mates meet from this round").click();
  await button(page, "Publish round 1").waitFor();
  await expect(page.locator(".board").filter({ hasNotText: "Riverside" })).toHaveCount(1);
});

test("a report whose games make no matches opens as individual games, and says why", async ({ page }) => {
  await page.goto("./");
  await choose(page, "league.trf", readFileSync("tests/fixtures/trf/teams.trf", "utf8").replace(/^310.*\r\n/gm, ""));
  await expect(dialog(page)).toContainText("does not say who plays for which team");
});
