// A store that fails, stalls or is cleared loses nothing, and never in silence.

import { readFile } from "node:fs/promises";
import { button, download, expect, openTab, results, roundRobin, saved, test, type } from "./app.js";
import { fillLocalStorage, readStores } from "./stores.js";

/** While `window.isBroken` is true, IndexedDB neither opens nor begins a transaction, as in Safari. */
function breakable(isBroken) {
  window.isBroken = isBroken;
  for (const [owner, name] of [[IDBFactory.prototype, "open"], [IDBDatabase.prototype, "transaction"]]) {
    const real = owner[name];
    owner[name] = function (...given) {
      if (window.isBroken || this.isDropped) throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      if (name === "transaction") window.connection = this;
      return real.apply(this, given);
    };
  }
}

const home = (page) => page.getByRole("link", { name: "Quadrille" }).click();

test("a list or a backup that lacks events names them, until the mirror opens again", async ({ page }) => {
  await roundRobin(page, 4);
  await type(page.getByLabel("Name of the tournament"), "Spring cup");
  await saved(page);
  await page.evaluate(fillLocalStorage);
  await roundRobin(page, 4);
  await type(page.getByLabel("Name of the tournament"), "Autumn cup");
  await home(page);
  await expect(page.locator(".events strong")).toHaveCount(2);

  await page.addInitScript(breakable, true);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(/These events are missing, and perhaps others: .*“Spring cup”/);
  await page.evaluate(() => Object.keys(localStorage).filter((key) => !key.startsWith("quadrille.")).forEach((key) => localStorage.removeItem(key)));
  await roundRobin(page, 4);
  await home(page);
  const backUp = () => download(page, () => button(page, "Back up everything").click());
  expect((await backUp()).suggestedFilename()).toContain("incomplete");
  await expect(page.locator(".toast")).toContainText(/This backup is incomplete.*Spring cup/);

  await page.evaluate(() => (window.isBroken = false));
  await expect(page.locator(".events strong")).toHaveCount(3);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(JSON.parse(await readFile(await (await backUp()).path(), "utf8"))).toHaveLength(3);
});

test("a connection that is dropped without a word is opened again", async ({ page }) => {
  await page.addInitScript(breakable, false);
  await roundRobin(page, 6);
  await saved(page);
  await page.evaluate(() => (window.connection.isDropped = true));
  await page.keyboard.type("10=");
  await saved(page);
  await page.addInitScript(() => localStorage.clear());
  await page.reload();
  await results(page, 3);
  await home(page);
  await expect(page.locator(".events strong")).toHaveCount(1);
});

test("a tab that stalls in a save holds up no other tab for long", async ({ page, context }) => {
  await roundRobin(page, 4);
  await saved(page);
  await page.evaluate(async () => {
    const database = await new Promise((done) => (indexedDB.open("quadrille").onsuccess = ({ target }) => done(target.result)));
    const store = database.transaction("events", "readwrite").objectStore("events");
    const hold = () => window.isReleased || (store.count().onsuccess = hold);
    hold();
  });
  const other = await context.newPage();
  await other.goto("./");
  await expect(other.getByRole("alert")).toContainText("Another Quadrille tab may have stalled");
  await expect(other.locator(".events strong")).toHaveCount(1);
  await page.evaluate(() => (window.isReleased = true));
  await expect(other.getByRole("alert")).toHaveCount(0);
});

for (const storageTypes of ["local_storage", "indexeddb", "all"]) {
  test(`an open event is saved again when the browser clears ${storageTypes}`, async ({ page, context }) => {
    await roundRobin(page, 6);
    await page.keyboard.type("10=");
    await saved(page);
    await page.evaluate(() => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...given) {
        if (this.name === "events") this.transaction.addEventListener("complete", () => (window.isWritten = true));
        return put.apply(this, given);
      };
    });
    const browser = await context.newCDPSession(page);
    await browser.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes });
    const copies = async () => {
      const { local, events } = await page.evaluate(readStores);
      return [...Object.values(local), ...events.map(([, text]) => text)].filter((text) => text.includes('"0-1"')).length;
    };
    // Chromium may never answer a reader that comes while it is still clearing, so this one waits for the app.
    await page.waitForFunction(() => window.isWritten);
    await expect.poll(copies).toBe(2);
    await page.reload();
    await results(page, 3);
  });
}

test("an open event is saved again even if the browser does not say that it has cleared IndexedDB", async ({ page, context }) => {
  await page.addInitScript(() => {
    for (const handler of ["onclose", "onversionchange"]) Object.defineProperty(IDBDatabase.prototype, handler, { set() {} });
  });
  await roundRobin(page, 6);
  await page.keyboard.type("10");
  await saved(page);
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
  // The restore points are read from the database, and that finds the connection closed.
  await openTab(page, "History");
  await page.locator(".restore-points").waitFor({ state: "attached" });
  await expect.poll(async () => (await page.evaluate(readStores)).events.length).toBe(1);
});

test("a start page follows a result in another tab without reading any store", async ({ page, context }) => {
  await roundRobin(page, 4);
  await roundRobin(page, 6);
  const other = await context.newPage();
  await other.goto("./");
  await expect(other.locator(".events strong")).toHaveCount(2);
  await other.evaluate(() => {
    window.reads = 0;
    window.untouched = document.querySelector(".events li:last-child");
    for (const [owner, name] of [[IDBDatabase.prototype, "transaction"], [Storage.prototype, "getItem"]]) {
      const real = owner[name];
      owner[name] = function (...given) {
        window.reads++;
        return real.apply(this, given);
      };
    }
  });
  await page.bringToFront();
  await page.keyboard.type("10=");
  await expect(other.locator(".events li").first()).toContainText("round 2 of 5");
  expect(await other.evaluate(() => [window.reads, window.untouched.isConnected])).toEqual([0, true]);
});
