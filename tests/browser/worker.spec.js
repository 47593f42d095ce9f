import { test as unwatched } from "@playwright/test";
import { button, downloaded, expect, openTab, roundRobin, saved, test, win } from "./app.js";
import { status, use } from "./lab.js";

/** The worker's download waits until the function that this gives is called. */
async function holdWorker(context) {
  let release;
  const released = new Promise((done) => (release = done));
  await context.route("**/worker_bg.wasm", (route) => released.then(() => route.continue()));
  return release;
}

test("a long search can be cancelled, and the ended worker's last error does not end the next", async ({ page }) => {
  await page.addInitScript(() => {
    const { terminate, postMessage } = Worker.prototype;
    let ended;
    Worker.prototype.terminate = function () {
      terminate.call((ended = this));
    };
    Worker.prototype.postMessage = function (job) {
      postMessage.call(this, job);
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
  await expect(status(page)).toContainText("Reduced:");
});

test("the projector starts one worker, though the writer answers before the stores", async ({ page, context }) => {
  await roundRobin(page, 6);
  await win(page, 0);
  await saved(page);
  const [screen, release] = [await context.newPage(), await holdWorker(context)];
  await screen.addInitScript(() => {
    window.workers = 0;
    window.Worker = new Proxy(Worker, { construct: (made, options) => (window.workers++, new made(...options)) });
    const released = new Promise((done) => (window.release = done));
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(listener) {
        this.addEventListener("success", () => released.then(listener));
      },
    });
  });
  await screen.goto(page.url().replace(/event\/([^/]+).*/, "projector/$1"));
  await screen.waitForFunction(() => window.workers > 0);
  await screen.evaluate(() => window.release());
  release();
  await expect(screen.locator("tbody tr").first()).toContainText("1–0");
  expect(await screen.evaluate(() => window.workers)).toBe(1);
});

test("a report is still checked when a download has taken its turn with the worker", async ({ page, context }) => {
  const release = await holdWorker(context);
  await roundRobin(page, 4);
  await openTab(page, "Files");
  const report = await downloaded(page, () => button(page, "TRF26").click().then(release));
  expect(report).toContain("Alder, Ada");
  await expect(page.locator(".review")).toBeVisible();
});

unwatched("a failed download of the worker is told, and a slow one is waited for", async ({ page, context }) => {
  await roundRobin(page, 4);
  await context.route("**/worker_bg.wasm", (route) => route.abort());
  await openTab(page, "Hall");
  await expect(page.getByText("could not be run")).toBeVisible();
  await openTab(page, "Rounds");

  await context.unrouteAll();
  await context.clock.install();
  const release = await holdWorker(context);
  await Promise.all([context.waitForEvent("request", (request) => request.url().endsWith("worker_bg.wasm")), openTab(page, "Hall")]);
  await context.clock.fastForward("05:00");
  release();
  await expect(page.locator(".qr")).toBeVisible();
});
