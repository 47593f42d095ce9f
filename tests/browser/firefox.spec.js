import { firefox, test } from "@playwright/test";
import { button, expect, expectScores, goTo, names, playRound, publish, saved, swiss } from "./app.js";

test("the main path runs in Firefox", async ({ baseURL }) => {
  test.slow();
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX, args: [] });
  // A stock Firefox has no command to emulate these.
  const unset = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };
  const page = await browser.newPage({ ...unset, serviceWorkers: "allow" });
  const scores = {};
  await swiss(page, names(12), baseURL);
  for (const round of [1, 2]) {
    if (round > 1) await button(page, "Pair round 2").click();
    await publish(page, round);
    await playRound(page, scores, (white, black) => (white < black ? "1" : "="));
  }
  await saved(page);
  await page.reload();
  await expectScores(page, scores);
  await goTo(page, "print");
  await expect(page.locator(".page tbody tr")).toHaveCount(6);
  await browser.close();
});
