import { button, downloaded, expect, openTab, projectorAddress, results, roundRobin, saved, standings, test, type, win } from "./app.js";
import { fillLocalStorage, holdMirror } from "./stores.js";

const keyOf = (page) => `quadrille.event.${page.url().match(/event\/([^/]+)/)[1]}`;
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
const store = (page, key, text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);

for (const host of ["127.0.0.1", "club.test"]) {
  test(`two tabs take turns and lose no edit, on ${host}`, async ({ page, context, baseURL }) => {
    await roundRobin(page, 20, baseURL.replace("127.0.0.1", host));
    const tabs = [page, await context.newPage()];
    await tabs[1].goto(page.url());
    await expect(tabs[1].getByRole("status")).toHaveText("Read-only");
    for (let board = 0; board < 10; board++) {
      const tab = tabs[board % 2];
      if (board > 0) await button(tab, "Edit here instead").click();
      await win(tab, board);
    }
    for (const tab of tabs) await results(tab, 10);

    await tabs[1].close({ runBeforeUnload: true });
    await saved(page);
    await page.getByRole("link", { name: "Quadrille" }).click();
    await expect(page.locator(".events li")).toHaveCount(1);
  });
}

test("tabs that cannot hear each other keep both versions", async ({ page, context }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await roundRobin(page, 6);
  await saved(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await win(other, 0);
  await saved(other);
  await win(page, 1);
  await win(page, 2);
  await expect(page.getByText(/Both are kept/)).toBeVisible();
  await page.getByRole("link", { name: "Quadrille" }).click();
  await expect(page.locator(".events li")).toHaveCount(2);
  await page.getByRole("link", { name: /Other version/ }).click();
  await results(page, 1);
});

test("what localStorage lost in a power cut comes back from the mirror", async ({ page }) => {
  await roundRobin(page, 6);
  const key = keyOf(page);
  const early = await stored(page, key);
  await page.keyboard.type("10=");
  await saved(page);
  await store(page, key, early);
  await page.reload();
  await results(page, 3);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await results(page, 3);
});

const SPOILED = {
  "a damaged record": [(text) => text.slice(0, 200), /damaged/],
  "a newer format": [(text) => text.replace(/"version":\d+/, '"version":99'), /newer version of Quadrille/],
};
for (const [what, [spoil, message]] of Object.entries(SPOILED)) {
  test(`${what} is explained, offered for download and never overwritten`, async ({ page }) => {
    await roundRobin(page, 6);
    await win(page, 0);
    await saved(page);
    const key = keyOf(page);
    const spoiled = spoil(await stored(page, key));
    await store(page, key, spoiled);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await downloaded(page, () => button(page, "Download the data").click())).toBe(spoiled);
    await button(page, "Open it as a new event").click();
    await win(page, 1);
    await results(page, 2);
    expect(await stored(page, key)).toBe(spoiled);
  });
}

test("with storage denied the event runs in memory, under a warning", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await roundRobin(page, 4);
  await win(page, 0);
  await expect(page.getByRole("status")).toHaveText("Not saved");
  await page.getByRole("link", { name: "Quadrille" }).click();
  await page.getByRole("link", { name: /New tournament/ }).click();
  const file = await downloaded(page, () => button(page.getByRole("alert"), "Save to a file").click());
  expect(JSON.parse(file).event.rounds[0].games[0]).toEqual([1, 4, "1-0"]);
});

test("with localStorage full, edits go to the mirror and the page says so", async ({ page }) => {
  await roundRobin(page, 4);
  await page.evaluate(fillLocalStorage);
  await win(page, 0);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.reload();
  await results(page, 1);
});

test("events can be renamed, duplicated, deleted and brought back", async ({ page }) => {
  await roundRobin(page, 4);
  await type(page.getByLabel("Name of the tournament"), "Spring cup");
  await page.getByRole("link", { name: "Quadrille" }).click();
  const listed = page.locator("section > .events strong");
  await button(page, "Duplicate Spring cup").click();
  await button(page, "Rename Spring cup (copy)").click();
  await type(page.getByRole("dialog").getByRole("textbox"), "Autumn cup");
  await button(page, "Delete Spring cup").click();
  await expect(listed).toHaveText(["Autumn cup"]);
  await button(page, "Undo").click();
  await expect(listed).toHaveCount(2);

  await button(page, "Delete Autumn cup").click();
  await expect(listed).toHaveCount(1);
  await page.reload();
  await page.getByText("Bin (1)").click();
  await button(page, "Delete permanently").click();
  await button(page.getByRole("dialog"), "Delete permanently").click();
  await expect(page.getByText("Bin (1)")).toBeHidden();
  await expect(listed).toHaveText(["Spring cup"]);
});

test("a saved file opens in another browser, and a foreign one changes nothing", async ({ page, otherBrowser }) => {
  await roundRobin(page, 5);
  await page.keyboard.type("1=");
  await openTab(page, "Standings");
  const file = await downloaded(page, () => button(page, "Save to a file").click());
  const other = await otherBrowser();
  await other.goto("./");
  const open = (text) =>
    other.getByLabel("Open a file").setInputFiles({ name: "cup.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await open('{"players": []}');
  await expect(other.getByRole("alert")).toContainText("This is not a Quadrille file.");
  await other.keyboard.press("Escape");
  await open(file);
  await button(other, "Open as a new event").click();
  expect(await standings(other)).toEqual(await standings(page));
});

test("a result in a large event, which is drawn before it is saved, outlasts leaving at once", async ({ page }) => {
  await roundRobin(page, 48);
  await saved(page);
  const thenLeave = (how) => {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "1", bubbles: true }));
    if (how === "reload") location.reload();
    else location.hash = "#/";
  };
  await Promise.all([page.waitForEvent("load"), page.evaluate(thenLeave, "reload")]);
  await results(page, 1);
  await page.locator(".board:focus").waitFor();
  await page.evaluate(thenLeave, "go home");
  await page.locator(".events a").click();
  await results(page, 2);
});

test("when localStorage is full, other events make room and still open", async ({ page }) => {
  await roundRobin(page, 30);
  await win(page, 0);
  await saved(page);
  const [first, key] = [page.url(), keyOf(page)];
  await page.evaluate(fillLocalStorage);
  await roundRobin(page, 4, "./#/");
  await win(page, 0);
  await saved(page);
  expect(await stored(page, key)).toBeNull();
  expect(await stored(page, keyOf(page))).toContain('"1-0"');
  await page.goto(first);
  await page.reload();
  await results(page, 1);
});

test("a tab that takes over does not call saved what no store has", async ({ page, context }) => {
  await roundRobin(page, 6);
  await saved(page);
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  };
  await page.evaluate(refuse);
  await context.addInitScript(refuse);
  await win(page, 0);
  await expect(page.getByRole("status")).toHaveText("Not saved");
  const other = await context.newPage();
  await other.goto(projectorAddress(page));
  await expect(other.locator("tbody tr").first()).toContainText("1–0");
  await other.goto(page.url());
  await button(other, "Edit here instead").click();
  await results(other, 1);
  await expect(other.getByRole("status")).toHaveText("Not saved");
});

test("an old copy never passes for the event while the mirror is slow", async ({ page }) => {
  await roundRobin(page, 6);
  await saved(page);
  await page.evaluate(fillLocalStorage);
  await page.keyboard.type("10=");
  await expect(page.getByRole("status")).toHaveText("Saved, with no spare copy");
  await expect.poll(() => stored(page, keyOf(page))).toBeNull();
  await page.addInitScript(holdMirror);
  await page.reload();
  await expect(page.getByText("is not responding")).toBeVisible();
  await page.evaluate(() => window.release());
  await page.getByRole("link", { name: "Round 1" }).click();
  await results(page, 3);
  await expect(page.getByRole("status")).toHaveText("Saved, with no spare copy");
});

test("results that one step takes back wait in the bin, and a finished round has a restore point", async ({ page }) => {
  await roundRobin(page, 6);
  await page.keyboard.type("10=");
  await openTab(page, "History");
  await expect(page.locator(".restore-points li").first()).toContainText("End of a round");
  await button(page.locator(".steps-taken li").nth(2), "Undo to here").click();
  await page.getByRole("link", { name: "Quadrille" }).click();
  await page.getByText("Bin (1)").click();
  await expect(page.locator("details .events")).toContainText(/round\s2/);
});
