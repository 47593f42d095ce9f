// The fixture is all that a browser held after some work in the first release.

import { readFileSync } from "node:fs";
import { button, downloaded, expect, goTo, pairs, results, saved, standings, test } from "./app.js";
import { readStores, writeStores } from "./stores.js";

const FIRST = JSON.parse(readFileSync("tests/fixtures/stores/v1.json", "utf8"));
const versions = (texts) => texts.map((text) => JSON.parse(text).version).sort();

async function upgrade(page, stores = FIRST) {
  // This address is on the site, but opens no store.
  await page.goto("./#/nowhere");
  await page.evaluate(writeStores, stores);
  await page.goto("./#/");
}

for (const [name, stores] of Object.entries({ "both stores": FIRST, "localStorage alone": { ...FIRST, events: [] }, "IndexedDB alone": { ...FIRST, local: {} } })) {
  test(`an event of the first release goes on from ${name}, and only an edit makes it version 3`, async ({ page }) => {
    await upgrade(page, stores);
    await page.getByRole("link", { name: /Club Swiss/ }).click();
    await results(page, 1);
    expect(await pairs(page)).toEqual([["Gorse, Greta", "Damson, Dmitri"], ["Elm, Edith", "Fir, Farid"], ["Cedar, Clara", "Birch, Boris"]]);
    expect((await standings(page)).slice(0, 3)).toEqual([["1", "Damson, Dmitri", "2"], ["2–3", "Alder, Ada", "1"], ["2–3", "Gorse, Greta", "1"]]);
    await goTo(page, "rounds");
    await results(page, 1);
    await page.keyboard.press("=");
    await saved(page);
    await page.reload();
    await results(page, 2);
    const { local, events } = await page.evaluate(readStores);
    const id = page.url().match(/event\/([^/]+)/)[1];
    const others = (records) => records.filter(([key]) => !key.endsWith(id));
    expect(versions([local[`quadrille.event.${id}`], Object.fromEntries(events)[id]])).toEqual([3, 3]);
    expect(others(events)).toEqual(others(stores.events));
  });
}

test("the first release's bin, restore points and rating list all work, and go into a backup", async ({ page }) => {
  await upgrade(page);
  await page.getByText("Bin (1)").click();
  await button(page, "Restore").click();
  await page.getByRole("link", { name: /Binned/ }).click();
  await results(page, 1);

  await page.goto("./#/");
  await page.getByRole("link", { name: /Club Swiss/ }).click();
  await goTo(page, "history");
  await expect(page.locator(".restore-points li")).toHaveCount(4);
  await button(page.locator(".restore-points li").first(), "Restore").click();
  await goTo(page, "rounds");
  await expect(button(page, "Pair round 2")).toBeVisible();
  await button(page.locator(".tools"), "Undo").click();
  await saved(page);

  await page.goto("./#/");
  await page.getByRole("link", { name: /Not started/ }).click();
  await page.getByLabel("Add from FIDE’s list").fill("aldous");
  await expect(button(page, /Aldous, Felix\s*2310/)).toBeVisible();

  await page.goto("./#/");
  const backup = JSON.parse(await downloaded(page, () => button(page, "Back up everything").click()));
  expect(backup.map(({ version, event }) => `${event.name} ${version}`).sort()).toEqual(["Binned 3", "Club Swiss 3", "Not started 3"]);
});
