// What the screens say of a player or a round stays true as the event moves on.

import { boards, button, chooseSystem, enterPlayers, expect, goTo, names, openTab, pairs, projectorAddress, publish, roundRobin, start, swiss, test, type } from "./app.js";

test("check-in is opened once, and those who never came stay out of a round robin", async ({ page }) => {
  await enterPlayers(page, names(5));
  await chooseSystem(page, /^Swiss/);
  await goTo(page, "attendance");
  await button(page, "Open check-in").click();
  for (const name of names(4)) await type(page.getByLabel("Type a name and press Enter to check in"), name);
  await page.reload();
  await expect(page.getByText("Check-in is open.")).toBeVisible();
  await expect(page.getByText("4 of 5 present")).toBeVisible();
  await expect(button(page, "Open check-in")).toHaveCount(0);

  await goTo(page, "players");
  await expect(page.getByRole("row", { name: names(5)[4] })).toContainText("not checked in");
  await chooseSystem(page, /^Round robin/);
  await expect(page.getByText(`left out when the event starts: ${names(5)[4]}`)).toBeVisible();
  await start(page);
  expect((await pairs(page)).flat().sort()).toEqual(names(4).sort());
});

test("a forfeit's offer goes with its correction, and swapping seats warns of the results", async ({ page }) => {
  await swiss(page, names(6));
  await goTo(page, "attendance");
  await expect(page.getByText("Discard the draft to open check-in")).toBeVisible();
  await goTo(page, "rounds");
  await publish(page, 1);
  await page.keyboard.press("+");
  await expect(page.locator(".toast")).toContainText("Lost by forfeit");
  await button(boards(page).first(), "1–0").click();
  await expect(page.locator(".toast")).toHaveCount(0);

  await button(boards(page).nth(1), "1–0").click();
  const [[winner], [, loser]] = await pairs(page);
  await button(boards(page).first(), /^Explain/).click();
  await button(page, "Change").click();
  await type(page.getByLabel("Swap or pair with"), loser);
  await button(page, /swap seats/).click();
  await expect(page.getByRole("alert")).toContainText(`The 1 that ${winner} scored there would go to ${loser}.`);
});

test("one Save gives a reserve a rating and a seat, and the substitution can be cancelled", async ({ page }) => {
  await enterPlayers(page, names(6));
  await chooseSystem(page, /^Scheveningen/);
  await start(page);
  await openTab(page, "Players");
  await type(page.getByLabel("Add a reserve").first(), "Rowan, Rita");
  await button(page, "Edit Rowan, Rita").click();
  await page.getByLabel("Rating", { exact: true }).fill("1875");
  await page.getByLabel("Plays in place of").selectOption({ label: `2. ${names(6)[1]}` });
  await button(page, "From round: one more").click();
  await button(page, "Save").click();
  await expect(page.getByRole("row", { name: "Rowan, Rita" })).toContainText("1875");
  const line = page.getByText(`Rowan, Rita replaces ${names(6)[1]} from round 2.`);
  await expect(line).toBeVisible();
  await button(page, "Cancel the substitution").click();
  await expect(line).toHaveCount(0);
});

test("the projector shows a round's last result, then the next round, and no deleted event", async ({ page, context }) => {
  await roundRobin(page, 4);
  const screen = await context.newPage();
  await screen.goto(projectorAddress(page));
  await screen.getByLabel("Stay on this page").check();
  await page.bringToFront();
  await page.keyboard.type("1=");
  await expect(screen.locator("tbody")).toContainText("½–½");
  await screen.keyboard.press("ArrowRight");
  await expect(screen.getByRole("heading", { level: 2 })).toHaveText("Round 2 · pairings");

  await page.getByRole("link", { name: "Quadrille" }).click();
  await button(page, /^Delete/).click();
  await expect(screen.getByRole("heading", { level: 1 })).toHaveText("This event has been deleted");
});

test("a result reads from left to right beside Hebrew and Arabic names", async ({ page }) => {
  await enterPlayers(page, ["דוד כהן", "محمد علي", "שרה לוי", "ليلى حسن"]);
  await start(page);
  await page.keyboard.press("0");
  await openTab(page, "History");
  const [zero, one] = await page.locator(".steps-taken").getByText("0–1").evaluate((line) => {
    const text = [...line.childNodes].find((node) => node.textContent.includes("0–1"));
    return [0, 2].map((offset) => {
      const [range, at] = [document.createRange(), text.data.indexOf("0–1") + offset];
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(zero).toBeLessThan(one);
});
