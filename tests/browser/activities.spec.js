// The words of the lessons, and the ways in which an activity could mislead a pupil.
import { PHONE, button, expect, test, type } from "./app.js";
import { moral, status, typeAt, use } from "./lab.js";

const open = (page, step) => page.goto(`./#/lab/lessons/${step}`);

test("a term opens its definition by mouse and keyboard, and moves nothing", async ({ page }) => {
  await open(page, "orthogonal/4?present");
  const [term, definition] = [button(page, "transversal"), page.locator(".definition")];
  const before = await page.locator(".task").boundingBox();
  await term.click();
  await expect(definition).toContainText("A transversal is a set of cells");
  await expect(term).toHaveAttribute("aria-expanded", "true");
  expect(await page.locator(".task").boundingBox()).toEqual(before);
  await button(page, "mate").click();
  await expect(definition).toHaveText(/^A mate of a Latin square/);
  await page.keyboard.press("Tab");
  await expect(definition).toHaveCount(0);
  for (const key of ["Enter", "Space"]) {
    await page.keyboard.press(key);
    await expect(definition).toContainText("In a cyclic square");
    await page.keyboard.press("Escape");
    await expect(definition).toHaveCount(0);
  }
  await expect(page).toHaveURL(/orthogonal\/4\?present$/);
});

test("regiments that repeat in a row do not beat Euler", async ({ page }) => {
  await open(page, "euler/1");
  await typeAt(page.getByRole("grid").first(), 1, 2, "feefeefeefff");
  await expect(status(page)).toContainText("Row 5 contains F twice.");
  await expect(status(page)).not.toContainText("36 of 36");
  await expect(moral(page)).toHaveCount(0);
});

for (const [habit, place] of [["first", 0], ["second", 1], ["last but one", -2], ["last", -1]]) {
  test(`always standing ${habit} does not finish the line-up`, async ({ page }) => {
    await open(page, "line-up/2");
    for (let newcomer = 0; newcomer < 5; newcomer++) await button(page, "Here").nth(place).click();
    await expect(status(page)).toContainText("lost to");
    await expect(moral(page)).toHaveCount(0);
  });
}

test("a wrong round in Berger's lesson gets a nudge, and not the answer", async ({ page }) => {
  await open(page, "berger/2");
  for (const [i, j, reply] of [
    [2, 5, "number 2 meets 1. Add the two numbers, and take away 1."],
    [6, 8, "number 6 meets 10. Is i + j − 1 too big to be a round? Only 9 players stand on the circle."],
    [10, 7, "number 7 meets 5. Number 10 is in the middle, so use the other number twice."],
  ]) {
    await type(page.getByRole("textbox", { name: "i", exact: true }), i);
    await type(page.getByRole("textbox", { name: "j", exact: true }), j);
    await use(page, "Round 2");
    await expect(status(page)).toHaveText(`No: in round 2, ${reply}`);
  }
  await expect(moral(page)).toHaveCount(0);
  await use(page, "Round 4");
  await expect(status(page)).toHaveText("Yes: 7 + 7 − 1 − 9 = 4. Number 10 has White.");
});

test("the Elo curve's axes have names", async ({ page }) => {
  await open(page, "elo/1");
  await expect(page.locator(".curve .axis")).toHaveText(["Ana's rating minus Ben's", "Ana's points from 100 games"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap opens a definition within the screen, and a tap elsewhere closes it", async ({ page }) => {
    await open(page, "orthogonal/4");
    await expect(page.locator(".story .term")).toHaveCount(3);
    for (const term of await page.locator(".story .term").all()) {
      await term.tap();
      await expect(page.locator(".definition")).toBeInViewport({ ratio: 1 });
      await page.getByRole("heading", { level: 1 }).dispatchEvent("pointerdown");
      await expect(page.locator(".definition")).toHaveCount(0);
    }
  });

  test("the Elo slider stays under the finger while it passes the answer", async ({ page }) => {
    await open(page, "elo/2");
    const slider = page.getByRole("slider", { name: "Ben" });
    await slider.scrollIntoViewIfNeeded();
    const box = await slider.boundingBox();
    const along = (share) => [box.x + share * box.width, box.y + box.height / 2];
    await page.mouse.move(...along(0.27));
    await page.mouse.down();
    for (const share of [0.4, 0.9, 0.3, 0.8]) {
      await page.mouse.move(...along(share), { steps: 4 });
      await expect(moral(page)).toHaveCount(0);
      expect(await slider.boundingBox()).toEqual(box);
    }
    await page.mouse.up();
    await expect(moral(page)).toBeVisible();
  });

  for (const [step, name, presses] of [
    ["cups/1", /^Players.*one more/, 5],
    ["cups/2", "District 1: one less", 2],
    ["cups/3", "Ana", 2],
    ["cycle/1", /^Swap/, 1],
    ["line-up/1", /^Swap/, 2],
    ["berger/2", "Round 3", 1],
    ["problems/3", /^Masters.*one more/, 3],
    ["elo/1", "Ana: 10 higher", 3],
  ]) {
    test(`a button of ${step} stays where it was tapped`, async ({ page }) => {
      await open(page, step);
      const control = button(page, name).last();
      await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const { x, y } = await control.boundingBox();
      for (let press = 0; press < presses; press++) {
        await control.tap();
        expect(await control.boundingBox()).toMatchObject({ x, y });
      }
    });
  }

  for (const locale of ["en", "de", "ru", ...(process.env.EVERY_LOOK ? ["es", "fr"] : [])]) {
    test.describe(locale, () => {
      test.use({ locale });

      test("no step shows a raw mark, breaks a formula or is wider than the screen", async ({ page }) => {
        await page.goto("./#/lab/lessons");
        const cards = page.locator(".lessons a[href*='lessons/']:not([href$=notes])");
        await expect(cards.first()).toBeVisible();
        const addresses = (links) => links.map((link) => link.href);
        let formulas = 0;
        for (const lesson of new Set(await cards.evaluateAll(addresses))) {
          await page.goto(lesson);
          await expect(page.locator(`.step nav a[href*="${lesson.match(/lessons\/[\w-]+/)[0]}"]`).first()).toBeVisible();
          for (const [index, step] of (await page.locator(".step nav a").evaluateAll(addresses)).entries()) {
            await page.goto(step);
            await expect(page.locator("[aria-current=step]")).toContainText(String(index + 1));
            expect(await page.locator("main").textContent(), step).not.toMatch(/`|\]\(|TODO/);
            const lines = await page.locator(".formula").evaluateAll((all) =>
              all.map((one) => one.offsetHeight / parseFloat(getComputedStyle(one).fontSize)),
            );
            formulas += lines.length;
            expect(Math.max(...lines), step).toBeLessThan(2);
            expect(await page.evaluate(() => document.documentElement.scrollWidth), step).toBeLessThanOrEqual(360);
            await expect(page.locator(".turning a").last(), step).toBeInViewport({ ratio: 1 });
          }
        }
        expect(formulas).toBeGreaterThan(5);
        await page.goto("./#/lab/notes");
        await expect(page.locator(".plan")).toBeVisible();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
      });
    });
  }
});
