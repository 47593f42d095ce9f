import { test as unwatched } from "@playwright/test";
import { button, chooseSystem, download, enterPlayers, expect, hold, names, openTab, projectorAddress, roundRobin, saved, test, win } from "./app.js";
import { status, use } from "./lab.js";
import { holdMirror } from "./stores.js";

/** What the worker needs: its own script, and the part with the readers and writers of files. */
const [SCRIPT, FILES] = ["**/js/worker.js", "**/split_files.wasm"];

test("a long search can be cancelled, and the ended worker's last error does not end the next", async ({ page }) => {
  await page.addInitScript(() => {
    const { terminate, postMessage } = Worker.prototype;
    let ended;
    Worker.prototype.terminate = function () {
      terminate.call((ended = this));
    };
    Worker.prototype.postMessage = function (...message) {
      postMessage.apply(this, message);
      if (ended) queueMicrotask(() => ended.dispatchEvent(new Event("error")));
    };
  });
  // The mates of a random square of order 12 take minutes to find.
  await page.goto("./#/lab/cyclic/12");
  await use(page, "Random square");
  await expect(page).toHaveURL(/square\//);
  await use(page, "Search for a mate");
  await use(page, "Cancel");
  await use(page, "Reduce");
  await expect(status(page)).toContainText("The square is now reduced");
});

test("the projector starts one worker, though the writer answers before the stores", async ({ page, context }) => {
  await roundRobin(page, 6);
  await win(page, 0);
  await saved(page);
  const [screen, release] = [await context.newPage(), await hold(context, SCRIPT)];
  await screen.addInitScript(() => {
    window.workers = 0;
    window.Worker = new Proxy(Worker, { construct: (made, options) => (window.workers++, new made(...options)) });
  });
  await screen.addInitScript(holdMirror);
  await screen.goto(projectorAddress(page));
  await screen.waitForFunction(() => window.workers > 0);
  await screen.evaluate(() => window.release());
  release();
  await expect(screen.locator("tbody tr").first()).toContainText("1–0");
  expect(await screen.evaluate(() => window.workers)).toBe(1);
});

test("downloads wait their turn with the worker, and outlast leaving the tab", async ({ page, context }) => {
  const [release, files] = [await hold(context, FILES), []];
  page.on("download", (file) => files.push(file.suggestedFilename().split(".").at(-1)));
  await roundRobin(page, 4);
  await openTab(page, "Export");
  for (const kind of ["CSV", "XLSX", "TRF26"]) await button(page, kind).click();
  await openTab(page, "Rounds");
  await win(page, 0);
  await openTab(page, "Export");
  release();
  await expect(page.locator(".review")).toBeVisible();
  await expect.poll(() => files.toSorted()).toEqual(["csv", "trf", "xlsx"]);
});

unwatched("after a stalled download, Cancel lets the next try begin anew", async ({ page, context }) => {
  await context.route(SCRIPT, () => {}, { times: 1 });
  const asked = context.waitForEvent("request", (request) => request.url().endsWith("worker.js"));
  await enterPlayers(page, names(6));
  await chooseSystem(page, /^Swiss/);
  await button(page, "Start round 1").click();
  await asked;
  await button(page, "Cancel").click();
  await button(page, "Pair round 1").click();
  await expect(button(page, "Publish round 1")).toBeVisible();
});

unwatched("a stalled download of a job's code can be cancelled and tried again", async ({ page, context }) => {
  await roundRobin(page, 4);
  await context.route(FILES, () => {}, { times: 1 });
  await Promise.all([context.waitForEvent("request", (request) => request.url().endsWith("split_files.wasm")), openTab(page, "Export")]);
  await button(page, "Cancel").first().click();
  const file = await download(page, () => button(page, "CSV").click());
  expect(file.suggestedFilename()).toMatch(/\.csv$/);
});

unwatched("the projector tries again by itself after a failed download", async ({ page, context }) => {
  await roundRobin(page, 4);
  await saved(page);
  await context.route(SCRIPT, (route) => route.abort());
  await page.goto(projectorAddress(page));
  await expect(page.getByRole("alert")).toContainText("could not be run");
  await context.unrouteAll();
  await expect(page.locator("tbody tr")).toHaveCount(2);
});

unwatched("a failed download of the worker is told, and a slow one is waited for", async ({ page, context }) => {
  await roundRobin(page, 4);
  await context.route(SCRIPT, (route) => route.abort());
  await openTab(page, "Print & display");
  await expect(page.getByText("could not be run")).toBeVisible();

  await context.unrouteAll();
  await context.clock.install();
  const release = await hold(context, SCRIPT);
  await Promise.all([context.waitForEvent("request", (request) => request.url().endsWith("worker.js")), button(page, "Try again").click()]);
  await context.clock.fastForward("05:00");
  release();
  await expect(page.locator(".qr")).toBeVisible();
});
