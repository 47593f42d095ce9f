import { readFileSync } from "node:fs";
import {
  boards, button, choose, download, downloaded, enterPlayers, expect, names, openFile, openTab, pairs, roundRobin, standings, test, type,
} from "./app.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`);
const entered = (page) => page.locator(".players .name");

/** Fires a drop or a paste that carries a file or a text. */
const transfer = (page, kind, text, name) =>
  page.evaluate(([kind, text, name]) => {
    const data = new DataTransfer();
    if (name) data.items.add(new File([text], name));
    else data.setData("text/plain", text);
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    document.activeElement.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
  }, [kind, text, name]);

test("a list is previewed, corrected, added and undone in one step", async ({ page }) => {
  await enterPlayers(page, ["Alder, Ada"]);
  const rows = ["Entries", "Surname;First name;E-mail;Old;New;Born", "Alder;Ada;a@example.org;1500;1600;03/04/2010", "Birch;Boris;b@example.org;1400;1450;05/06/2011"];
  await transfer(page, "drop", rows.join("\r\n"), "entries.trf");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("New", { exact: true }).selectOption("Rating");
  await button(dialog, "3 April").click();
  await dialog.getByLabel("Enter each name only once").check();
  await expect(dialog.locator(".preview li")).toHaveText([/Birch, Boris\s*1450\s*2011-06-05/]);
  await button(dialog, /^Add 1\splayer/).click();
  await expect(entered(page)).toHaveText(["Alder, Ada", "Birch, Boris"]);
  expect(await downloaded(page, () => button(page, "Save to a file").click())).not.toContain("example.org");
  await button(page.locator(".toast"), "Undo").click();
  await expect(entered(page)).toHaveText(["Alder, Ada"]);
});

test("the alphabet of an old file can be changed, and a broken file changes nothing", async ({ page }) => {
  await page.goto("./");
  await choose(page, "list.txt", [0xc8, 0xe2, 0xe0, 0xed, 0xee, 0xe2, 0x20, 0xc8, 0xe2, 0xe0, 0xed]);
  await expect(page.locator(".preview")).toHaveText(/Иван/);
  await page.getByLabel("Do the names look right?").selectOption("Western (windows-1252)");
  await expect(page.locator(".preview")).toHaveText(/Èâàí/);
  await page.keyboard.press("Escape");
  await choose(page, "club.txt", String(fixture("trf/club.trf")).replace("1 b 0", "1 b 1"));
  await expect(page.getByRole("alert")).toContainText("Line 4: the result of round 1 contradicts");
  await page.keyboard.press("Escape");
  await expect(page.getByText("None yet.")).toBeVisible();
});

test("the preview merges a misspelt player, and can take that back", async ({ page }) => {
  await page.goto("./");
  await choose(page, "cup.pgn", fixture("faults/pgn-name-misspelt-in-one-round.pgn"));
  const lines = page.locator(".preview li");
  const merge = page.getByRole("group", { name: /“Aldren, Mira” and “Aldern, Mira”/ }).getByLabel("Merge them");
  await merge.check();
  await expect(lines).toHaveCount(4);
  await merge.uncheck();
  await expect(lines).toHaveCount(5);
  await merge.check();
  await expect(lines.first()).toHaveText(/Aldren, Mira\s*3/);
  await button(page, "Open as a new event").click();
  await openTab(page, "Players");
  await expect(entered(page)).toHaveCount(4);
});

test("the preview leaves out a row that is not a player", async ({ page }) => {
  await enterPlayers(page, ["Alder, Ada"]);
  await transfer(page, "drop", "Birch, Boris\nCedar, Clara\nSpielfrei", "entries.txt");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("group", { name: /“Spielfrei”/ }).getByLabel("Leave it out").check();
  await button(dialog, /^Add 2\splayers/).click();
  await expect(entered(page)).toHaveText(["Alder, Ada", "Birch, Boris", "Cedar, Clara"]);
});

test("one event of a PGN with several is chosen in the preview", async ({ page }) => {
  await page.goto("./");
  await choose(page, "two.pgn", fixture("faults/pgn-two-events-in-one-file.pgn"));
  await page.getByRole("dialog").getByRole("combobox").selectOption("Ormby Rapid");
  await expect(page.locator(".preview li").first()).toHaveText(/Falken, Ivo\s*2/);
  await expect(page.locator(".preview li")).toHaveCount(4);
});

test("a pasted report opens as an event, and Undo takes it away", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("None yet.")).toBeVisible();
  await transfer(page, "paste", String(fixture("trf/club.trf")));
  await button(page, "Open as a new event").click();
  await expect(button(page, "Pair round 3")).toBeVisible();
  await button(page.locator(".toast"), "Undo").click();
  await expect(page.getByText("None yet.")).toBeVisible();
});

test("a round's tags go out, and come back with its results", async ({ page }) => {
  await roundRobin(page, 4);
  const [[white]] = await pairs(page);
  await openTab(page, "Export");
  const tags = await downloaded(page, () => button(page, "The chosen round").click());
  await choose(page, "round.pgn", tags.replaceAll('[Result "*"]', '[Result "1-0"]'));
  await button(page, "Round 1: fill in 2").click();
  expect((await standings(page)).find(([, name]) => name === white)[2]).toBe("1");
  await page.keyboard.press("Control+z");
  await openTab(page, "Rounds");
  await expect(boards(page)).toHaveCount(2);
  await expect(page.getByText("Results: 0 of 2")).toBeVisible();
});

test("every export downloads, and the workbook and the report open again", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await openFile(page, "games", fixture("import/games.pgn"));
  await openTab(page, "Export");
  await expect(page.locator(".review")).toContainText("Enter the city");
  await openTab(page, "Settings");
  await type(page.getByLabel("City"), "Malmö");
  await openTab(page, "Export");
  await expect(page.locator(".review")).not.toContainText("Enter the city");
  await page.getByLabel("Plain Latin letters").check();
  expect(await downloaded(page, () => button(page, "TRF26").click())).toContain("022 Malmo\r\n");
  expect(await downloaded(page, () => button(page, "CSV").click())).toContain('1,"Alder, Ada",2105,1.5');
  expect(await downloaded(page, () => button(page, "Web page").click())).toContain("<h1>Club triangle</h1>");
  await button(page, "Copy as text").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("1.  Alder, Ada  1½");
  const book = await download(page, () => button(page, "All tables, XLSX").click());
  await choose(page, "book", readFileSync(await book.path()));
  await expect(page.locator(".preview strong")).toHaveText(["Alder, Ada", 'Cedar, "Cy"', "Birch, Boris"]);
});

test("the rating list stays on the device, finds players and refreshes ratings", async ({ page }) => {
  await enterPlayers(page, ["Ada Alder 1900", names(2)[1]]);
  await choose(page, "players_list.xml", fixture("import/ratings.xml"));
  await button(page, "Keep it on this device").click();
  await expect(page.getByText("The rating list is kept")).toBeVisible();
  await page.reload();
  await button(page, "Blitz").click();
  await page.getByLabel("Add from FIDE’s list").fill("алд ф");
  await button(page, /Aldous, Felix\s*2290/).click();
  await button(page, "Standard").click();
  await button(page, "Refresh ratings").click();
  await expect(page.locator(".preview li")).toHaveText([/1900 → 2105\s*Found by name/, /2290 → 2310/]);
  await button(page, /^Update 2/).click();
  await expect(page.locator(".players tbody .figure")).toHaveText(["2105", "", "2310"]);
});
