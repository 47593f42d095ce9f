// Giving a lesson: plans, presenting, notes and progress.
import { button, chooseLanguage, expect, link, settled, test, type } from "./app.js";
import { sheetCount } from "./paper.js";
import { cell, expectRows, moral, square, status, typeAt, use } from "./lab.js";

const title = (page) => page.getByRole("heading", { level: 1 });
const stops = (page) => page.getByRole("list", { name: "Stops" }).getByRole("listitem");

for (const plan of ["ages-8-11", "ages-11-15", "ages-16-up"]) {
  test(`the plan ${plan} fills 45 minutes and one page, and a clicker follows it`, async ({ page }) => {
    await page.goto(`./#/lab/plan/${plan}`);
    await expect(page.getByRole("rowheader").last()).toHaveText(/–45$/);
    await expect(page.getByText("builds on")).toHaveCount(0);
    const titles = (await page.locator("a.stop").allTextContents()).map((name) => name.replace(/^\d+\. /, ""));
    expect(titles.length).toBeGreaterThan(4);
    await link(page, "Present").click();
    for (const name of titles) {
      await expect(title(page)).toHaveText(name);
      await expect(moral(page)).toHaveCount(0);
      await page.keyboard.press(".");
      await expect(moral(page)).toBeInViewport({ ratio: 1 });
      await page.keyboard.press("PageDown");
    }
    await expect(title(page)).toHaveText(titles.at(-1));
    await link(page, "Finish").click();
    await page.locator("a.stop").first().waitFor();
    expect([await sheetCount(page), await sheetCount(page, "Letter")]).toEqual([1, 1]);
    for (const [code, name] of Object.entries({ de: "Deutsch", es: "Español", fr: "Français", ru: "Русский" })) {
      await chooseLanguage(page, name);
      await expect(page.locator(".language span")).toHaveText(code.toUpperCase());
      expect.soft([await sheetCount(page), await sheetCount(page, "Letter")], name).toEqual([1, 1]);
    }
  });
}

for (const [width, height] of [[1024, 768], [1280, 720], [1280, 800]]) {
  test(`every step of every lesson opens without scrolling on a projector of ${width} by ${height}`, async ({ page }) => {
    const addresses = async (links) => {
      await links.first().waitFor();
      return links.evaluateAll((all) => all.map((link) => link.href));
    };
    await page.setViewportSize({ width, height });
    await page.goto("./#/lab/lessons");
    for (const lesson of await addresses(page.locator(".lessons h3 a"))) {
      await page.goto(lesson);
      await settled(page);
      for (const step of await addresses(page.locator(".step nav a"))) {
        await page.goto(`${step}?present`);
        await settled(page);
        expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), step).toBe(height);
      }
    }
  });
}

test("reloading and Back keep the place in a plan", async ({ page }) => {
  await page.goto("./#/lab/plan/3,euler.4.5m,cups.1.5m,puzzle.4.1.5m/1?present&name=Year%207");
  await link(page, "Next").click();
  await page.reload();
  await expect(title(page)).toHaveText("Play a cup");
  await page.keyboard.press("ArrowRight");
  await expect(title(page)).toHaveText("Exit puzzle");
  await page.goBack();
  await expect(title(page)).toHaveText("Play a cup");
  await page.keyboard.press("PageUp");
  await expect(title(page)).toHaveText("Euler was wrong about 10");
  await page.keyboard.press("Escape");
  await link(page, "Year 7").click();
  await expect(page.getByText("3 stops · 15 minutes")).toBeVisible();
});

test("in a presentation only the teacher shows a conclusion", async ({ page }) => {
  await page.goto("./#/lab/lessons/four-play-four/1?present");
  await typeAt(square(page), 1, 1, "1234214334124321");
  await expect(page.locator(".task.done")).toBeVisible();
  await expect(moral(page)).toHaveCount(0);
  await page.keyboard.press(".");
  await expect(moral(page)).toBeVisible();
  await expectRows(square(page), "1234 2143 3412 4321");
  await page.keyboard.press("b");
  await expect(moral(page)).toHaveCount(0);
  await use(page, "Show the conclusion");
  await expect(moral(page)).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(title(page)).toHaveText("A rule for any size");
  await page.keyboard.press("PageUp");
  await expect(page.locator(".task.done")).toBeVisible();
  await expect(moral(page)).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(moral(page)).toBeVisible();
});

test("an exit puzzle is the first of its worksheet, and has no key", async ({ page }) => {
  await page.goto("./#/lab/plan/1,hard-puzzle.5.7.5m");
  await page.getByRole("link", { name: /^Worksheet 7/ }).click();
  const clues = await page.locator(".worksheets").getByRole("img").first().getAttribute("aria-label");
  await page.goBack();
  await link(page, "Present").click();
  await expect(title(page)).toHaveText("Exit puzzle");
  await page.keyboard.press(".");
  await expect(moral(page)).toBeVisible();
  await expectRows(square(page), clues.trim().replaceAll(" ", "").replaceAll("\n", " ").replace(/\d/g, "$& (clue)"));
  await expect(button(page, /Hint|Complete/)).toHaveCount(0);
});

test("a teacher makes a plan, and its link holds it", async ({ page, context }) => {
  const expectOrder = (...names) => expect(stops(page).locator("b")).toHaveText(names.map((name, at) => `${at + 1}. ${name}`));
  await page.goto("./#/lab/notes");
  await link(page, "Make your own plan").click();
  await page.getByText("How many are there?").click();
  for (const step of ["Any square can be reduced", "Reduced squares"]) await use(page, `Add “${step}”`);
  await page.getByText("Exit puzzle").click();
  await use(page, "Add this puzzle");
  await expect(page.getByText("“Any square can be reduced” builds on “Reduced squares”")).toBeVisible();

  await button(page, "Move “Any square can be reduced” down").press("Enter");
  await expectOrder("Reduced squares", "Any square can be reduced", "Exit puzzle");
  await expect(page.getByText("builds on")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expectOrder("Reduced squares", "Exit puzzle", "Any square can be reduced");

  await stops(page).last().locator(".handle").dragTo(stops(page).first(), { targetPosition: { x: 20, y: 4 } });
  await expectOrder("Any square can be reduced", "Reduced squares", "Exit puzzle");
  await use(page, "Remove “Reduced squares”");
  await use(page, "Undo");
  await expect(stops(page)).toHaveCount(3);
  await use(page, "Remove “Any square can be reduced”");
  await type(stops(page).first().getByRole("textbox"), 12);
  await expect(page.getByText("2 stops · 17 minutes")).toBeVisible();
  await page.getByLabel("Name of the plan").fill("7Б & friends: 100%? #1");
  await link(page, "View and print").click();
  await expect(page).toHaveURL(/plan\/2,how-many\.2\.12m,puzzle\.4\.1\.5m\?name=/);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(title(other)).toHaveText("7Б & friends: 100%? #1");
  await expect(other.getByRole("rowheader")).toHaveText(["0–12", "12–17"]);
  await link(other, "Lesson plans").click();
  await expect(link(other, "7Б & friends: 100%? #1")).toBeVisible();
});

test("a plan that is made from a ready one keeps its advice", async ({ page }) => {
  await page.goto("./#/lab/plan/0/edit");
  await use(page, "Ages 11–15");
  await use(page, "Remove “Exit puzzle”");
  await link(page, "View and print").click();
  await expect(page.getByText("10 stops · 40 minutes")).toBeVisible();
  await expect(page.getByText("Ask why three rounds are too few")).toBeVisible();
});

test("a damaged link to a plan says what is wrong", async ({ page }) => {
  for (const [address, reason] of [
    ["3,euler.1.5m,euler.2.5m", "damaged or cut short"],
    ["2,euler.1.5m,euler.99.5m/1?present", "Stop 2 of the plan"],
    ["1,euler.1.5m?name=%D0", "damaged or cut short"],
    ["1,euler.1.5m/2?present", "beyond the end"],
    ["1,eul/edit", "damaged or cut short"],
  ]) {
    await page.goto(`./#/lab/plan/${address}`);
    await expect(page.getByText(reason)).toBeVisible();
    await expect(page.getByRole("banner")).toBeVisible();
  }
});

test("every lesson has a card and notes, with the solution folded away", async ({ page }) => {
  await page.goto("./#/lab/lessons");
  await expect(page.locator(".lessons > li").first()).toContainText(/Age \d+\+\d+\smin./);
  const notes = await page.getByRole("link", { name: /^Notes on/ }).evaluateAll((links) => links.map((one) => [one.href, one.ariaLabel]));
  expect(notes.length).toBeGreaterThan(11);
  for (const [address, name] of notes) {
    await page.goto(address);
    await expect(title(page)).toHaveText(name);
    await expect(page.locator(".advice ul:visible")).toHaveCount(4);
    await expect(page.locator("details li").first()).toBeHidden();
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("details")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await page.locator("summary").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("details li").first()).toBeVisible();
});

test("work and ticks outlive a reload, until they are cleared", async ({ page }) => {
  await page.goto("./#/lab/lessons/cups/1");
  await page.locator(".due").getByRole("button", { name: "Dara" }).click();
  await page.reload();
  await expect(status(page)).toContainText("Games played: 1.");
  await use(page, "Undo");
  await expect(status(page)).toContainText("Games played: 0.");
  await page.goto("./#/lab/lessons/orthogonal/4");
  await use(page, "Show a transversal");
  await expect(moral(page)).toBeVisible();
  await page.reload();
  await expect(moral(page)).toBeVisible();
  await link(page, "Lessons").click();
  const ticked = page.getByRole("img", { name: "Steps finished: 1 of 5" });
  await use(page, "Clear my progress");
  await expect(ticked).toHaveCount(0);
  await use(page, "Undo");
  await expect(ticked).toHaveCount(1);
  await use(page, "Clear my progress");
  await page.goBack();
  await expect(page.locator(".task")).toBeVisible();
  await expect(moral(page)).toHaveCount(0);
});

test("stored work that cannot be read gives way to a fresh start", async ({ page }) => {
  await page.goto("./#/lab/lessons/cups/1");
  for (const stale of ["[]", "{", '["old"]']) {
    await page.locator(".due").getByRole("button", { name: "Dara" }).click();
    await expect(status(page)).toContainText("Games played: 1.");
    await page.evaluate((stale) => {
      for (const key of Object.keys(sessionStorage)) if (key.includes(".cups.1.")) sessionStorage.setItem(key, stale);
    }, stale);
    await page.reload();
    await expect(status(page)).toContainText("Games played: 0.");
  }
});

test("on a phone the conclusion and Next are in sight, and nothing moves", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("./#/lab/lessons/four-play-four/1");
  await typeAt(square(page), 1, 1, "123421433412432");
  await page.mouse.wheel(0, 300);
  await expect(title(page)).not.toBeInViewport();
  const before = await square(page).boundingBox();
  await page.keyboard.type("1");
  await expect(moral(page)).toBeInViewport({ ratio: 1 });
  expect(await square(page).boundingBox()).toEqual(before);
  await use(page, "Conclusion");
  await expect(moral(page)).toBeHidden();
  await expect(link(page, "Next")).toBeInViewport({ ratio: 1 });
  await link(page, "Next").click();
  await expect(title(page)).toBeInViewport();
});

test("the clicker's B shows the conclusion, and writes nothing in a square of letters", async ({ page }) => {
  await page.goto("./#/lab/lessons/orthogonal/1?present");
  const officers = square(page, "Both squares");
  for (const shown of [1, 0]) {
    await expect(cell(officers, 2, 1)).toHaveAccessibleName(/blank$/);
    await page.keyboard.press("b");
    await expect(moral(page)).toHaveCount(shown);
    await cell(officers, 2, 1).click();
  }
  await expect(cell(officers, 2, 1)).toHaveAccessibleName(/blank$/);
});
