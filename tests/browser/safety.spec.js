import { chromium, test as unwatched } from "@playwright/test";
import {
  button, choose, chooseSystem, downloaded, enterPlayers, expect, goTo, names, openTab, pairs, publish, results, roundRobin, saved, swiss, test, type, win,
} from "./app.js";

const file = (page) => downloaded(page, () => button(page.locator(".tools"), "Save to a file").click());

test("a reload after every action loses nothing", async ({ page }) => {
  test.slow();
  await enterPlayers(page, names(5));
  const actions = [
    () => type(page.getByLabel("Name of the tournament"), "Reloaded"),
    () => chooseSystem(page, /^Swiss/),
    () => button(page, "Start round 1").click().then(() => button(page, "Publish round 1").waitFor()),
    () => publish(page, 1),
    () => win(page, 0),
    () => goTo(page, "players").then(() => type(page.locator(".adding textarea"), "Late, Lou")),
    () => goTo(page, "rounds").then(() => win(page, 1)),
    () => button(page, "Pair round 2").click().then(() => button(page, "Publish round 2").waitFor()),
    () => publish(page, 2),
    () => goTo(page, "settings").then(() => type(page.getByLabel("City"), "Lund")),
  ];
  const states = new Set();
  for (const act of actions) {
    await act();
    const before = await file(page);
    await page.reload();
    expect(await file(page)).toBe(before);
    states.add(before);
  }
  expect(states.size).toBe(actions.length);
});

unwatched("a result that was shown as saved survives the browser being killed", async ({ baseURL, launchOptions }, info) => {
  const launch = () => chromium.launchPersistentContext(info.outputPath("profile"), { ...launchOptions, baseURL, serviceWorkers: "block" });
  const first = await launch();
  const page = await first.newPage();
  await roundRobin(page, 8);
  const { processInfo } = await (await first.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  await page.keyboard.type("10=");
  await results(page, 3);
  await saved(page);
  const closed = first.waitForEvent("close");
  for (const { id } of processInfo) {
    try {
      process.kill(id, "SIGKILL");
    } catch {
      // It went with its parent.
    }
  }
  await closed;
  const second = await launch();
  const again = await second.newPage();
  await again.goto(page.url());
  await results(again, 3);
  await second.close();
});

test("two tabs make 200 edits in turn and lose none", async ({ page, context }) => {
  test.setTimeout(400_000);
  await enterPlayers(page, ["Host"]);
  const tabs = [page, await context.newPage()];
  await tabs[1].goto(page.url());
  await expect(tabs[1].getByRole("status")).toHaveText("Read-only");
  for (let edit = 1; edit <= 200; edit++) {
    await tabs[edit % 2].evaluate(async (name) => {
      const until = async (find) => {
        while (!find()) await new Promise((done) => setTimeout(done));
        return find();
      };
      (await until(() => [...document.querySelectorAll(".notice button")].find((b) => b.textContent === "Edit here instead"))).click();
      const box = await until(() => document.querySelector(".adding textarea:enabled"));
      box.value = name;
      box.dispatchEvent(new Event("input"));
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    }, `Guest n${edit}`);
  }
  await page.reload();
  const entered = JSON.parse(await file(page)).event.players.map((player) => player.name);
  expect(entered).toEqual(["Host", ...Array.from({ length: 200 }, (_, at) => `Guest n${at + 1}`)]);
  await page.getByRole("link", { name: "Quadrille" }).click();
  await expect(page.locator(".events li")).toHaveCount(1);
});

test("a restore point outlasts a reload, and going back can be undone", async ({ page }) => {
  await swiss(page, names(6));
  await publish(page, 1);
  await page.keyboard.type("10=");
  await button(page, "Pair round 2").click();
  await publish(page, 2);
  const second = await pairs(page);
  await openTab(page, "History");
  await expect(page.locator(".restore-points li")).toHaveCount(4);
  await page.reload();
  await button(page.locator(".restore-points li").first(), "Restore").click();
  await goTo(page, "rounds");
  await expect(button(page, "Pair round 2")).toBeVisible();
  await button(page.locator(".tools"), "Undo").click();
  await goTo(page, "rounds/2");
  await expect.poll(() => pairs(page)).toEqual(second);
});

test("a finished round brings a reminder, and one file backs up everything", async ({ page, otherBrowser }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await roundRobin(page, 4);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await expect(button(page, "Back up now")).toBeHidden();
  await page.keyboard.type("10");
  await downloaded(page, () => button(page, "Back up now").click());
  await expect(button(page, "Back up now")).toBeHidden();
  await enterPlayers(page, names(3), "./#/");
  await page.getByRole("link", { name: "Quadrille" }).click();
  const backup = await downloaded(page, () => button(page, "Back up everything").click());

  const other = await otherBrowser();
  await other.goto("./");
  await choose(other, "all.json", backup);
  await button(other, "Open all 2").click();
  await expect(other.locator(".events li")).toHaveCount(2);
  await expect(other.getByRole("link", { name: /4\splayers · round 2/ })).toBeVisible();
  await choose(other, "all.json", backup);
  await button(other, "Open all 2").click();
  await expect(other.getByText("All these events are here already.")).toBeVisible();
  await expect(other.locator(".events li")).toHaveCount(2);

  await other.getByRole("link", { name: /4\splayers/ }).click();
  await win(other, 0);
  await other.getByRole("link", { name: "Quadrille" }).click();
  await expect(other.locator(".events li")).toHaveCount(2);
  await choose(other, "all.json", backup);
  await button(other, "Open all 2").click();
  await expect(other.getByLabel("Name of the tournament")).toHaveValue("New tournament (from a file)");
});

test("every edit is also saved to a chosen file, from whichever tab", async ({ page, context }) => {
  // No test can press the system's own dialog, so the file is one in the browser's private folder.
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () => (await navigator.storage.getDirectory()).getFileHandle("event.json", { create: true });
  });
  const written = () => page.evaluate(async () => (await (await window.showSaveFilePicker()).getFile()).text()).catch(() => "");
  await roundRobin(page, 6);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("status")).toHaveText("Read-only");
  await openTab(page, "Settings");
  await button(page, /^Save automatically/).click();
  await expect(page.getByText("Every edit is also saved to event.json")).toBeVisible();
  await openTab(page, "Rounds");
  await win(page, 0);
  await win(page, 1);
  await expect.poll(written).toBe(await file(page));
  await button(other, "Edit here instead").click();
  await win(other, 2);
  await expect.poll(written).toBe(await file(other));
});

unwatched("a panic leaves a page that offers the data, even what no store has", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = IDBFactory.prototype.open = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await roundRobin(page, 4);
  await win(page, 0);
  await expect(page.getByRole("status")).toHaveText("Not saved");
  const panic = page.waitForEvent("console", (message) => message.text().includes("panicked"));
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (name) => create(name === "table" ? "not a name" : name);
  });
  await goTo(page, "standings");
  await panic;
  await expect(page.getByRole("alert")).toContainText("Quadrille has stopped");
  const [{ event }] = JSON.parse(await downloaded(page, () => button(page, "Download my data").click()));
  expect(event.rounds[0].games[0]).toEqual([1, 4, "1-0"]);
});
