import { button, chooseLanguage, expect, test, type } from "./app.js";
import { cell, drag, expectRows, moral, square, status, typeAt, use } from "./lab.js";

/** Does every step of a lesson, each of which must start undone and end with its moral. */
function lesson(slug, steps) {
  test(`every step of the lesson ${slug} can be done`, async ({ page }) => {
    await page.goto(`./#/lab/lessons/${slug}`);
    await expect(page.getByRole("navigation", { name: "Steps" }).getByRole("link")).toHaveCount(steps.length);
    for (const [place, step] of steps.entries()) {
      await expect(page.locator("[aria-current=step]")).toHaveText(String(place + 1));
      await expect(moral(page)).toHaveCount(0);
      await step(page, page.getByRole("grid").first());
      await expect(moral(page), `step ${place + 1}`).toBeVisible();
      await page.getByRole("link", { name: /^Next|^All lessons/ }).click();
    }
  });
}

const using = (...tools) => async (page) => {
  for (const tool of tools) await use(page, tool);
};

lesson("four-play-four", [
  async (page, grid) => {
    await typeAt(grid, 1, 1, "22");
    await expect(status(page)).toContainText("Ana plays twice in round 2.");
    await page.keyboard.type("134124334214312");
    await expect(page.getByRole("list", { name: "Rounds" })).toContainText("Ana–Finn Ben–Eva Chen–Hugo Dara–Gil");
  },
  using(...Array(3).fill("Shift the row above")),
  (page) => drag(page, "row", 4, 1),
  async (page, grid) => {
    await page.reload();
    await expect(cell(grid, 2, 3)).toHaveAccessibleName(/: 4, /);
    await expect(cell(grid, 1, 1)).toHaveAccessibleName(/: 2, /);
    await use(page, "Run as a match…");
    await expect(page.getByLabel("Team II")).toHaveValue("Eva\nFinn\nGil\nHugo");
    await page.keyboard.press("Escape");
  },
]);

lesson("how-many", [
  async (page, grid) => {
    await typeAt(grid, 1, 1, "123231312");
    for (const turn of [1, 2]) {
      for (const column of [1, 2, 1, 2, 1]) await drag(page, "column", column, column + 1);
      await expect(page.getByText(`Found: ${6 * turn}`)).toBeVisible();
      await drag(page, "row", 2, 3);
    }
  },
  async (page, grid) => {
    for (const rest of ["143412321", "143421312", "341412123", "413142321"]) {
      await typeAt(grid, 2, 2, rest);
      await use(page, "Reset");
    }
  },
  using("Reduce"),
  async (page) => {
    for (let order = 1; order <= 8; order++) {
      await page.getByLabel(`Your guess for order ${order}`).fill("1 000");
      await page.keyboard.press("Enter");
    }
    const row = (order) => page.getByRole("row").nth(order);
    await expect(row(7)).toContainText(/16,.942,.080.*you guessed 1,.000/);
    await expect(row(8)).toContainText("published, not computed here");
  },
]);

lesson("orthogonal", [
  (page, grid) => typeAt(grid, 2, 1, "cabbca"),
  using("Slide together or apart"),
  async (page, grid) => {
    await typeAt(grid, 2, 3, "4");
    await typeAt(grid, 4, 3, "2");
    await use(page, "Add a letter for each column");
    await expect(status(page)).toContainText("16 of 16");
  },
  async (page) => {
    await use(page, "Show a transversal");
    await expect(status(page)).toContainText("no transversal");
  },
  using("Search for a mate"),
]);

lesson("euler", [
  async (page, grid) => {
    await typeAt(grid, 1, 2, "feeffefeefef");
    await expect(page.locator(".pairs")).toContainText("Missing: 2Repeated: 2");
  },
  async (page) => {
    await use(page, "Search for a mate");
    await expect(status(page)).toContainText(/There is no mate. The square has 8\stransversals/);
  },
  async (page) => {
    await use(page, "Sort and search");
    await expect(status(page)).toHaveText("The 9,408 reduced squares fall into 22 classes. Classes with a mate: 0.");
  },
  using("Slide together or apart"),
]);

lesson("fair-match", [
  using("Shade every other round"),
  using("Shade fairly"),
  (page, grid) => cell(grid, 1, 2).click(),
  async (page, grid) => {
    for (const column of [1, 2, 5, 7]) await cell(grid, 1, column).click();
  },
  async (page) => {
    await use(page, "Shade fairly");
    await expect(status(page)).toContainText("Every shading was tried");
    await expect(async () => {
      await use(page, "Random square");
      await expect(status(page)).toContainText("picked at random");
      await use(page, "Shade fairly");
      await expect(status(page)).toContainText("A search found", { timeout: 1000 });
    }).toPass();
  },
  async (page) => {
    await use(page, "Sort and search");
    await expect(page.getByRole("link", { name: /shadings$/ })).toHaveCount(16);
  },
]);

lesson("uses", [
  async (page) => {
    await button(page, /^Column of letter 2/).click();
    await expect(page.locator("output b")).toHaveText([..."K?IGHT"]);
  },
  async (page) => {
    await button(page, /^Column of letter 2/).click();
    await expect(page.locator("output b")).toHaveText([..."KNIGHT"]);
  },
  (page, grid) => typeAt(grid, 3, 1, "badccdab"),
  async (page) => {
    await drag(page, "row", 2, 3);
    await expect(status(page)).toContainText("every row, column and diagonal adds up to 260");
  },
]);

const seat = (page, name) => page.locator(".due").getByRole("button", { name });

async function setNumber(page, label, number) {
  await type(page.getByRole("textbox", { name: label, exact: true }), number);
}

lesson("cups", [
  async (page) => {
    for (const name of ["Dara", "Ben", "Finn", "Dara", "Ben", "Ben"]) await seat(page, name).click();
    await expect(status(page)).toHaveText("Games played: 6. Players out: 6.");
  },
  async (page) => {
    for (const size of [1, 2, 5]) await setNumber(page, "District 1", size);
    await expect(status(page)).toHaveText("Games: 4 + 3 + 1 + 2 = 10.");
  },
  async (page) => {
    await use(page, "Ana");
    await expect(status(page)).toContainText("It cannot be Ana");
    await using("Ana", "Finn", "Ben", "Eva")(page);
  },
  async (page) => {
    for (const games of [8, 9]) {
      await page.locator(".due").click();
      await expect(status(page)).toHaveText(`Games played: ${games}.`);
    }
    await expect(page.locator(".through").last()).toContainText("Finn");
  },
]);

lesson("cycle", [
  using("Swap Lasker and Chigorin", "Swap Lasker and Pillsbury"),
  async (page) => {
    for (const name of ["Chigorin", "Pillsbury"]) {
      await button(page.locator(".aside"), name).click();
      await expect(page.locator(".through").last()).toContainText(name);
    }
  },
]);

lesson("berger", [
  async (page) => {
    await using(...Array(6).fill("Turn"))(page);
    await expect(page.getByRole("listitem").last()).toHaveText(/4–8\s5–3\s6–2\s7–1/);
  },
  async (page) => {
    await use(page, "Round 6");
    await expect(status(page)).toHaveText("Yes: 2 + 5 − 1 = 6. Number 2 has White.");
  },
]);

lesson("line-up", [
  using("Swap Ana and Ben", "Swap Eva and Finn", "Swap Chen and Dara", "Swap Ana and Dara"),
  async (page) => {
    const gap = (place) => button(page, "Here").nth(place).click();
    await gap(0);
    await expect(status(page)).toContainText("But Ben lost to Ana.");
    for (const place of [1, 0, 2, 1, 3]) await gap(place);
  },
]);

lesson("problems", [
  async (page) => {
    await setNumber(page, "Players", 12);
    await page.getByLabel("The two met").check();
  },
  async (page) => {
    const days = (await page.locator(".diary button").allTextContents()).map(Number);
    const totals = days.map((_, day) => days.slice(0, day).reduce((sum, games) => sum + games, 0));
    const first = totals.findIndex((total) => totals.includes(total + 20));
    for (const day of [first, totals.indexOf(totals[first] + 20) - 1]) await page.locator(".diary button").nth(day).click();
  },
  async (page) => {
    for (const [masters, grandmasters] of [[6, 3], [6, 10], [15, 10]]) {
      await setNumber(page, "Masters, a", masters);
      await setNumber(page, "Grandmasters, b", grandmasters);
    }
    await expect(status(page)).toContainText("9, 16, 25");
  },
]);

lesson("elo", [
  async (page) => {
    await page.getByRole("slider", { name: "Ana" }).fill("1790");
    await expect(status(page)).toHaveText("With a rating difference of 190, Ana expects 75 points out of 100.");
  },
  async (page) => {
    await page.getByRole("slider", { name: "Ben" }).fill("2200");
    await expect(status(page)).toContainText("changes by +18.4 for a win, +8.4 for a draw and −1.6 for a loss.");
  },
]);

test("a presentation is stepped by arrow keys, and keeps the class's work in both languages", async ({ page }) => {
  await page.goto("./#/lab/lessons/four-play-four/1");
  await use(page, "Present");
  await expect(page.getByRole("banner")).toBeHidden();
  await typeAt(square(page), 1, 1, "12");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A rule for any size");
  for (let step = 0; step < 3; step++) await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/how-many\/1\?present$/);
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowLeft");
  await expectRows(square(page), "12.. .... .... ....");
  await page.keyboard.press("Escape");
  await chooseLanguage(page, "Русский");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Каждый играет с каждым");
  await expect(status(page)).toContainText("Осталось клеток: 14");
});
