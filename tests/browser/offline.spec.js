import { once } from "node:events";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { button, downloaded, expect, goTo, names, publish, swiss, test } from "./app.js";
import { BUILT, FOLDER, host } from "./host.js";

test.use({ serviceWorkers: "allow" });

async function ownHost(folder) {
  const server = host(folder).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  return { site: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const build = (page) => page.locator("meta[name=build]").getAttribute("content");

test("after one visit it can be installed, and everything works with the host gone", async ({ page, context }) => {
  const { site, stop } = await ownHost(() => BUILT);
  await page.goto(site);
  await isKept(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  stop();

  await page.goto("about:blank");
  await swiss(page, names(12), site);
  await publish(page, 1);
  await goTo(page, "export");
  expect(await downloaded(page, () => button(page, "XLSX").click())).toMatch(/^PK/);
  await page.goto(`${site}index.html#/lab/orthogonal/10`);
  await expect(page.getByRole("grid").first()).toBeVisible();
});

test("an update waits to be asked for, and a tab on the old build keeps its own worker", async ({ page, context }, info) => {
  let folder = BUILT;
  const { site, stop } = await ownHost(() => folder);
  await swiss(page, names(6), site);
  await isKept(page);
  const old = await build(page);
  const newer = info.outputPath("site");
  cpSync(BUILT, newer, { recursive: true });
  renameSync(`${newer}/${old}`, `${newer}/newer`);
  for (const file of ["index.html", "sw.js"]) writeFileSync(`${newer}/${file}`, readFileSync(`${newer}/${file}`, "utf8").replaceAll(old, "newer"));
  folder = newer;

  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(button(page, "Update")).toBeVisible();
  await page.reload();
  await publish(page, 1);
  expect(await build(page)).toBe(old);

  const other = await context.newPage();
  await other.goto(site);
  await button(other, "Update").click();
  await expect(other.locator("meta[name=build]")).toHaveAttribute("content", "newer");
  await page.bringToFront();
  await page.keyboard.type("10=");
  await button(page, "Pair round 2").click();
  await publish(page, 2);
  expect([await build(page), page.workers()[0].url().includes(old)]).toEqual([old, true]);
  stop();
});

test("over plain http an event runs, and a text to copy is shown instead", async ({ page, baseURL }) => {
  await swiss(page, names(6), baseURL.replace("127.0.0.1", "club.test"));
  await publish(page, 1);
  await goTo(page, "hall");
  await button(page, "Copy the link").click();
  await expect(page.getByLabel("copy the text from here")).toHaveValue(/^http:\/\/club\.test.*#\/shared\/2\./);
  await goTo(page, "settings");
  await expect(page.getByText("cannot save to a file automatically")).toBeVisible();
});
