// A club's year: members, their rating, and a Grand Prix over its evenings.

import { readFileSync } from "node:fs";
import { boards, button, choose, chooseSystem, downloaded, expect, half, link, names, playRound, saved, test, type } from "./app.js";
import { geometry } from "./geometry.js";
import { sheets, squeezed } from "./paper.js";
import { readStores } from "./stores.js";

const MEMBERS = names(8);
/** Who comes to each evening, as indexes. The lower index always wins. */
const EVENINGS = [[0, 1, 2, 3], [1, 2, 4, 5], [0, 2, 3, 4], [2, 3, 5, 6], [0, 1, 4, 7], [1, 3, 4, 5]];
const PLACES = [10, 6, 3, 1];

const topDialog = (page) => page.getByRole("dialog").last();
const rows = (scope) => scope.locator("tbody tr").evaluateAll((all) => all.map((row) => [...row.children].map((cell) => (cell.querySelector(".name") ?? cell).textContent)));
const column = async (page, heading) => {
  const index = (await page.locator("main thead th").allTextContents()).indexOf(heading);
  return (await rows(page.locator("main"))).map((row) => row[index]);
};

async function addMembers(page, list) {
  await page.goto("./#/club");
  await button(page, "Add members").click();
  await topDialog(page).getByRole("textbox").fill(list.join("\n"));
  await button(page, "Add to the members").click();
}

async function playEvening(page, came) {
  await button(page, "Tick who came").click();
  for (const member of came) await topDialog(page).getByLabel(MEMBERS[member]).check();
  await button(page, "Done").click();
  await chooseSystem(page, /^Round robin/);
  await button(page, "Start round 1").click();
  for (const round of [1, 2, 3]) {
    await link(page, `Round ${round}`).click();
    await expect(page.getByRole("heading", { name: `Round ${round}` })).toBeVisible();
    await boards(page).first().focus();
    await playRound(page, {}, (white, black) => (MEMBERS.indexOf(white) < MEMBERS.indexOf(black) ? "1" : "0"));
  }
  await saved(page);
}

/** The best three of each member's results, the highest total first. */
function totals(evenings) {
  const best = (member) => evenings.map((order) => PLACES[order.indexOf(member)] ?? 0).sort((a, b) => b - a).slice(0, 3);
  return Object.fromEntries(MEMBERS.map((name, member) => [name, half(best(member).reduce((sum, points) => sum + points))]));
}

async function expectTotals(page, evenings) {
  const shown = async () => {
    const [people, points] = [await column(page, "Name"), await column(page, "Total")];
    return { ...Object.fromEntries(MEMBERS.map((name) => [name, "0"])), ...Object.fromEntries(people.map((name, at) => [name, points[at]])) };
  };
  await expect.poll(shown).toEqual(totals(evenings));
}

async function example(page) {
  await page.goto("./");
  await page.getByRole("grid").waitFor();
  await page.locator(".example").nth(5).click();
  await page.locator(".series-table").waitFor();
  const series = page.url();
  await page.locator("main .tabs a").first().click();
  await page.locator(".club-head button").nth(1).click();
  await topDialog(page).getByRole("combobox").selectOption({ index: 6 });
  await topDialog(page).locator(".primary").click();
  await page.locator("main .tabs a").nth(1).click();
  await page.getByRole("checkbox").check();
  await page.locator("tbody a").first().waitFor();
  return series;
}

test("a Grand Prix of six evenings follows attendance, corrections and deletions", async ({ page, context }) => {
  test.slow();
  await addMembers(page, MEMBERS);
  await link(page, "Quadrille").click();
  await button(page, "Run a tournament").click();
  await type(page.getByLabel("Name of the tournament"), "Blitz 1");
  await type(page.getByLabel("Add a member"), "ald");
  await playEvening(page, EVENINGS[0]);
  const first = page.url();

  await page.goto("./#/club/series");
  await button(page, "New series").click();
  await type(page.getByLabel("Name of the series"), "Winter Grand Prix");
  await page.getByLabel(/^Blitz 1/).check();
  await button(page, "Points for the place").click();
  await type(page.getByLabel(/^Points for each place/), PLACES.join(", "));
  await type(page.getByLabel("Best results that count"), 3);
  await type(page.getByLabel("Events needed for a place"), 2);
  await link(page, "See the table").click();
  const table = await context.newPage();
  await table.goto(page.url());
  // A tab in the background draws only one frame a second, and each click waits for two.
  await page.bringToFront();

  for (const [index, came] of EVENINGS.slice(1).entries()) {
    await link(page, "Quadrille").click();
    await button(page, `Next evening after “Blitz ${index + 1}”`).click();
    await expect(page.getByText(`“Blitz ${index + 2}” is ready, and counts for Winter Grand Prix.`)).toBeVisible();
    await playEvening(page, came);
  }
  await table.bringToFront();
  await expectTotals(table, EVENINGS);
  expect(await column(table, "Place")).toEqual(["1", "2", "3", "4", "5", "6", "–", "–"]);
  await button(table.getByRole("row", { name: MEMBERS[1] }), "26").click();
  expect((await rows(topDialog(table))).map((row) => row.slice(0, 4))).toEqual([
    ["Blitz 1", "2", "2", "6"], ["Blitz 2", "1", "3", "10"], ["Blitz 5", "2", "2", "[6]"], ["Blitz 6", "1", "3", "10"], ["Total", "", "", "26"],
  ]);
  await table.keyboard.press("Escape");
  expect(squeezed((await sheets(table))[0])).toMatch(new RegExp(`WinterGrandPrix.*${squeezed(MEMBERS[0])}.*30.*Blitz6`, "s"));
  expect(await downloaded(table, () => button(table, "CSV").click())).toContain(`1,"${MEMBERS[0]}",10,,10,,10,,30,3,30`);

  // The top two of the first evening change places.
  await page.bringToFront();
  await page.goto(first);
  for (const round of [1, 2, 3]) {
    await link(page, `Round ${round}`).click();
    await expect(page.getByRole("heading", { name: `Round ${round}` })).toBeVisible();
    const game = boards(page).filter({ hasText: MEMBERS[0] }).filter({ hasText: MEMBERS[1] });
    if (await game.count()) await button(game, (await game.locator(".name").first().textContent()) === MEMBERS[1] ? "1–0" : "0–1").click();
  }
  const corrected = [[1, 0, 2, 3], ...EVENINGS.slice(1)];
  await expectTotals(table, corrected);

  const [projector] = await Promise.all([context.waitForEvent("page"), link(table, "Projector").click()]);
  await expect(projector.locator(".page tbody tr").first()).toContainText(MEMBERS[1]);
  await link(page, "Quadrille").click();
  await button(page, /^Delete.*Blitz 2/).click();
  for (const shown of [table, projector]) await expect(shown.getByText("“Blitz 2” is in the bin, and is not counted.")).toBeVisible();
  await expectTotals(table, corrected.toSpliced(1, 1));
});

test("duplicates are merged, and the list goes out and comes back", async ({ page }) => {
  await addMembers(page, ["Lindqvist, Maja\t1800", "Lindqist, Maja\t1800", "Oak, Olga\t1500"]);
  await button(page, "Merge as “Lindqvist, Maja”").click();
  await expect.poll(() => column(page, "Name")).toEqual(["Lindqvist, Maja", "Oak, Olga"]);
  const file = await downloaded(page, () => button(page, "CSV").click());
  await link(page, "Oak, Olga").click();
  await button(page, "Edit member").click();
  await button(page, "Remove from the list").click();
  await expect.poll(() => column(page, "Name")).toEqual(["Lindqvist, Maja"]);
  await page.reload();
  await choose(page, "members.csv", file);
  await button(page, "Add to the members").click();
  await expect(page.getByText("New members: 1. Already in the list: 1.")).toBeVisible();
  expect(await column(page, "Rating")).toEqual(["1800", "1500"]);
});

test("the club rating seeds the next evening, and a member's page has the chart", async ({ page }) => {
  await example(page);
  const [people, ratings] = [await column(page, "Name"), await column(page, "Rating")];
  await link(page, people[0]).click();
  await expect(page.getByRole("img", { name: new RegExp(`has gone from \\d+ to ${ratings[0]}`) })).toBeVisible();
  await button(page, "Head to head").click();
  const games = (await column(page, "Games")).reduce((sum, count) => sum + Number(count), 0);
  await expect(page.locator("figcaption")).toContainText(`${games} games`);

  await link(page, "Quadrille").click();
  await button(page, /^Next evening after .Thursday Blitz 6/).click();
  await page.getByLabel("Seed by club rating").check();
  for (const name of people.slice(0, 6).reverse()) await type(page.getByLabel("Add a member"), name);
  await button(page, "Start round 1").click();
  await expect(boards(page).first()).toContainText(people[0]);
  await expect(boards(page).first()).toContainText(ratings[0]);
  await expect(boards(page).first()).toContainText(people[3]);
});

test("an anonymous member's name is in no store, and a backup restores the club on another device", async ({ page, otherBrowser }) => {
  const series = await example(page);
  const [gone, ...others] = await column(page, "Name");
  const ratings = (await column(page, "Rating")).slice(1);
  await link(page, gone).click();
  await button(page, "Edit member").click();
  await button(page, "Make anonymous…").click();
  await button(topDialog(page), "Make anonymous").click();
  await expect(page.getByText("“Former member 1”")).toBeVisible();
  const stored = async () => JSON.stringify(await page.evaluate(readStores));
  await expect.poll(stored).not.toContain(gone);
  expect(await stored()).toContain(others[0]);

  await page.goto(series);
  await page.locator(".series-table").waitFor();
  const table = await rows(page);
  await link(page, "Quadrille").click();
  const backup = await downloaded(page, () => button(page, "Back up everything").click());
  const elsewhere = await otherBrowser();
  await elsewhere.goto("./");
  await elsewhere.getByRole("grid").waitFor();
  await choose(elsewhere, "backup.json", backup);
  await button(elsewhere, "Open all 6, with the members and series").click();
  await link(elsewhere, "Members and series").click();
  await link(elsewhere, "Club rating").click();
  await expect.poll(() => column(elsewhere, "Rating")).toEqual(ratings);
  await elsewhere.goto(series);
  await expect.poll(() => rows(elsewhere)).toEqual(table);
});

test("the club outlives a cleared localStorage, and one that cannot be read is left alone", async ({ page }) => {
  await addMembers(page, MEMBERS);
  await expect(page.getByText("New members: 8.")).toBeVisible();
  const stored = await page.evaluate(() => localStorage.getItem("quadrille.club"));
  const mirrored = async () => JSON.stringify({ ...(await page.evaluate(readStores)), local: undefined });
  await expect.poll(mirrored).toContain(MEMBERS[0]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(link(page, MEMBERS[0])).toBeVisible();

  const newer = stored.replace(/"version":\d+/, '"version":99');
  await page.evaluate((text) => localStorage.setItem("quadrille.club", text), newer);
  await page.reload();
  expect(await downloaded(page, () => button(page, "Download the data").click())).toBe(newer);
  expect(await page.evaluate(() => localStorage.getItem("quadrille.club"))).toBe(newer);
});

test("two tabs add members without losing each other's", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("./#/club");
  await button(other, "Add members").waitFor();
  await addMembers(page, MEMBERS.slice(0, 2));
  await addMembers(other, MEMBERS.slice(2, 4));
  for (const tab of [page, other]) await expect.poll(() => column(tab, "Name")).toEqual(MEMBERS.slice(0, 4));
});

for (const [locale, width] of [["en-GB", 1280], ["de-DE", 360], ["ru-RU", 360]]) {
  test.describe(`${locale} at ${width}`, () => {
    test.use({ locale, viewport: { width, height: 720 } });

    test("no word on the club's pages is broken or clipped", async ({ page }) => {
      const series = await example(page);
      const member = await page.locator("tbody a").first().getAttribute("href");
      for (const [address, part] of [["./#/club/ratings", ".club-events"], ["./#/club", ".search"], [`./${member}`, "figure"], [series, ".series-table"], [`${series}/settings`, ".checklist"]]) {
        await page.goto(address);
        await page.locator(part).first().waitFor();
        expect(await geometry(page, "main"), address).toEqual([]);
      }
    });
  });
}

test("a long series shows its latest events, and the total of all", async ({ page }) => {
  const played = JSON.parse(readFileSync("tests/fixtures/saved/v2-swiss.json", "utf8"));
  const keys = Array.from({ length: 14 }, (_, at) => `evening${at}`);
  const events = keys.map((key, at) => ({ ...played, version: 3, origin: { key, made: 1.7e9 + at }, event: { ...played.event, name: key } }));
  const file = JSON.parse(readFileSync("tests/fixtures/saved/v3-club.json", "utf8"));
  file.club.series = [{ ...file.club.series[0], id: 1, events: keys.map((key) => [key, key]), by_place: false, best: null }];
  await page.goto("./");
  await page.getByRole("grid").waitFor();
  await choose(page, "backup.json", JSON.stringify([...events, file]));
  await button(page, /^Open all 14/).click();
  await button(page, "Undo").waitFor();
  await page.goto("./#/club/series/1");
  const numbered = page.locator(".series-table thead th").filter({ hasText: /^\d+$/ });
  await expect(numbered).toHaveText(keys.map((_, at) => String(at + 1)).slice(2));
  const points = (text) => Number(text.replace("½", ".5"));
  expect((await column(page, "Total")).map(points)).toEqual((await column(page, "14")).map((own) => 14 * points(own)));
  await page.getByLabel("Show all the events (14)").check();
  await expect(numbered).toHaveCount(14);
});
