import { deflateSync } from "node:zlib";
import { button, downloaded, expect, goTo, names, pairs, publish, swiss, test, type } from "./app.js";
import { sheetCount } from "./paper.js";
import { scan } from "./qr.js";

const long = (count) => names(count).map((name, at) => (at % 3 ? name : `Wolfeschlegelsteinhausen-${name}`.padEnd(40, "a").slice(0, 40)));

test("every document takes as many sheets as it has pages, on A4 and on Letter", async ({ page }) => {
  test.slow();
  await swiss(page, long(75));
  await publish(page, 1);
  await page.keyboard.type("10=");
  await goTo(page, "print");
  const choice = page.getByLabel("What to print");
  await page.locator(".page").first().waitFor();
  for (const label of await choice.getByRole("option").allTextContents()) {
    await choice.selectOption({ label });
    await expect(page.locator(".paper")).toHaveAttribute("aria-busy", "false");
    const pages = Number((await button(page, /^Print \d/).textContent()).match(/\d+/)[0]);
    for (const format of ["A4", "Letter"]) expect(await sheetCount(page, format), `${label} on ${format}`).toBe(pages);
  }
});

test("the projector hides a draft, follows results, and pages 100 players at 1024×768", async ({ page, context }) => {
  await swiss(page, long(100));
  await goTo(page, "hall");
  await context.clock.install();
  const [screen] = await Promise.all([context.waitForEvent("page"), button(page, "Open the projector window").click()]);
  await screen.setViewportSize({ width: 1024, height: 768 });
  const title = screen.getByRole("heading", { level: 2 });
  await expect(title).toHaveText("Players");

  await type(page.getByLabel("A message for the hall"), "<b>Phones off</b>");
  await button(page, "Start the countdown").click();
  await expect(screen.locator(".ticker")).toHaveText(/<b>Phones off<\/b>\s*Round starts in (10:00|9:\d\d)/);
  await goTo(page, "rounds");
  await publish(page, 1);
  await page.keyboard.press("=");
  await expect(screen.locator("tbody tr").first()).toContainText("½–½");

  await button(screen, "Pairings by name").click();
  await expect(title).toHaveText("Round 1 · by name");
  const seen = new Set();
  for (let turn = 0; turn < 8; turn++) {
    await expect(screen.locator(".head")).toContainText(`${turn + 1} / 8`);
    const cells = await screen.locator("tbody td:first-child").evaluateAll((all) =>
      all.map((cell) => [cell.textContent, cell.getBoundingClientRect().bottom, parseFloat(getComputedStyle(cell).fontSize), cell.scrollWidth - cell.clientWidth]),
    );
    for (const [name, bottom, size, hidden] of cells) {
      seen.add(name);
      expect([bottom < 768 * 0.91, size > 19, hidden], name).toEqual([true, true, 0]);
    }
    await context.clock.fastForward(10_000);
  }
  expect(seen.size).toBe(100);
  await expect(page.getByRole("status")).toHaveText("Saved");
});

test("the QR code holds a link on which a player finds her board", async ({ page, otherBrowser }) => {
  await swiss(page, ["<i>Zed</i> 23.04.2011", ...names(20)]);
  await publish(page, 1);
  const [white, black] = (await pairs(page))[6];
  await goTo(page, "hall");
  const opener = page.getByRole("link", { name: "Open the link" });
  const ofOneRound = await opener.getAttribute("href");
  await button(page, "The whole event").click();
  await expect(opener).not.toHaveAttribute("href", ofOneRound);
  const link = await opener.getAttribute("href");
  expect(await scan(page.locator(".qr"))).toBe(link);
  expect(await downloaded(page, () => button(page, "Download as a web page").click())).toContain("This copy was made on");

  const phone = await otherBrowser({ viewport: { width: 360, height: 700 } });
  await phone.goto(link);
  await expect(phone.getByText("This copy was made on")).toBeVisible();
  await expect(phone.locator("main")).toContainText("<i>Zed</i>");
  await expect(phone.locator("main")).not.toContainText("2011");
  await phone.getByLabel("Find your name").fill(black.toLowerCase());
  await expect(phone.locator("tbody").first().locator("td")).toHaveText(["7", white, "", black]);
  expect(await phone.evaluate(() => [document.documentElement.scrollWidth <= 360, localStorage.length])).toEqual([true, 0]);

  const bomb = `1.${deflateSync(Buffer.alloc(3e6)).toString("base64url")}`;
  for (const [data, message] of [[link.split("/").at(-1).slice(0, -30), "damaged"], [bomb, "too large"], ["3.abc", "newer"], ["", "damaged"]]) {
    await phone.goto(link.replace(/shared\/.*/, `shared/${data}`));
    await expect(phone.getByRole("alert")).toContainText(message);
  }
});
