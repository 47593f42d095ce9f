import { boards, button, chooseSystem, enterPlayers, expect, names, openTab, pairs, playRound, publish, standings, swiss, test, type } from "./app.js";

const players = names(12);
/** By starting number. */
const seated = (...boards) => boards.map((board) => board.map((number) => players[number - 1]));

/** A Dutch Swiss of five rounds in which number 1 starts with White, up to its first draft. */
async function open(page, count) {
  await enterPlayers(page, players.slice(0, count).map((name, at) => `${name} ${2000 - 10 * at}`).reverse());
  await chooseSystem(page, /^Swiss/);
  await type(page.getByRole("textbox", { name: "Rounds" }), 5);
  await page.getByText("More", { exact: true }).click();
  await button(page, "White").click();
  await button(page, "Start round 1").click();
  await button(page, "Publish round 1").waitFor();
}

async function playAndPair(page, round) {
  await publish(page, round);
  await playRound(page, {}, () => "1");
  await page.keyboard.press("Enter");
  await button(page, `Publish round ${round + 1}`).waitFor();
}

test("a round is a draft until published, and a double click makes one", async ({ page }) => {
  await open(page, 9);
  expect(await pairs(page)).toEqual(seated([1, 5], [6, 2], [3, 7], [8, 4]));
  expect((await standings(page)).map((line) => line[2])).toEqual(Array(9).fill("0"));
  await openTab(page, "Rounds");
  await page.reload();
  await publish(page, 1);
  await playRound(page, {}, () => "1");
  await button(page, "Pair round 2").dblclick();
  await button(page, "Publish round 2").waitFor();
  await expect(page.getByRole("navigation", { name: "Rounds" }).getByRole("link")).toHaveCount(2);
  await publish(page, 2);
  await button(page, "Take back round 2").click();
  await expect(button(page, "Publish round 2")).toBeVisible();
});

test("a round that was paired ahead is used only for the results that it was paired from", async ({ page }) => {
  await page.addInitScript(() => {
    window.drafts = 0;
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data: [text] }) => (window.drafts += text.includes('"boards"')));
      }
    };
  });
  const drafts = () => page.evaluate(() => window.drafts);
  const leaders = async () => (await pairs(page)).slice(0, 2).flat().sort();
  await open(page, 8);
  await publish(page, 1);
  await playRound(page, {}, () => "1");
  await expect.poll(drafts).toBe(2);
  await expect(page.getByRole("navigation", { name: "Rounds" }).getByRole("link")).toHaveCount(1);
  await button(page, "Pair round 2").click();
  await button(page, "Publish round 2").waitFor();
  expect([await drafts(), await leaders()]).toEqual([2, seated([1, 6, 3, 8])[0].sort()]);

  await button(page, "Discard the draft").click();
  await expect.poll(drafts).toBe(3);
  await button(boards(page).first(), "0–1").click();
  await button(page, "Pair round 2").click();
  await button(page, "Publish round 2").waitFor();
  expect(await leaders()).toEqual(seated([5, 6, 3, 8])[0].sort());
});

test("a long list of players without a game is shown on request", async ({ page }) => {
  await swiss(page, names(30));
  await button(page, "Pair by hand").click();
  await expect(page.locator(".byes .name")).toHaveCount(20);
  await button(page, "and 10 more").click();
  await expect(page.locator(".byes .name")).toHaveCount(30);
  await expect(page.locator(".byes li").nth(20).getByRole("button").first()).toBeFocused();
});

test("a change by hand that breaks a rule names it first", async ({ page }) => {
  await open(page, 8);
  await button(boards(page).first(), "Swap colours").click();
  expect((await pairs(page))[0]).toEqual(seated([5, 1])[0]);
  await playAndPair(page, 1);

  await button(page, "Pair by hand").click();
  await button(page.getByRole("listitem").filter({ hasText: players[0] }), "Change").click();
  const dialog = page.getByRole("dialog");
  await type(dialog.getByLabel("Swap or pair with"), "elm");
  await button(dialog, `${players[0]} has White against ${players[4]}`).click();
  await expect(dialog.getByRole("alert")).toContainText(/met in round 1.*C1/);
  await button(dialog, "Do it anyway").click();
  await expect(page.locator("main .notice.lines")).toContainText("met in round 1");
  await expect(page.locator(".byes .name")).toHaveCount(6);
  await button(page, "Pair the rest").click();
  await expect(boards(page)).toHaveCount(4);
  await expect(page.locator(".byes .name")).toHaveCount(0);
  expect(await pairs(page)).toContainEqual(seated([1, 5])[0]);

  await button(boards(page).filter({ hasText: players[0] }), "Change").click();
  await type(dialog.getByLabel("Fixed table"), 4);
  await page.keyboard.press("Escape");
  await button(page, "Pair again").click();
  await expect(page.getByText(/met in round 1/)).toBeHidden();
  expect((await pairs(page))[3]).toContain(players[0]);
});

test("a pairing explains itself, and why not another", async ({ page }) => {
  await open(page, 9);
  await playAndPair(page, 1);
  await button(boards(page).filter({ hasText: players[0] }), "Why?").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("list")).toContainText(/5\.2\.\d/);
  await button(dialog, "Why not…").click();
  await button(dialog, players[0]).click();
  await type(dialog.getByLabel("Against"), 5);
  await expect(dialog.getByRole("list")).toContainText("C1");
});

test("check-in, a half-point bye, and a latecomer against the bye", async ({ page }) => {
  await enterPlayers(page, players.slice(0, 8));
  await chooseSystem(page, /^Swiss/);
  await button(page, "Attendance").click();
  await button(page, "Open check-in").click();
  for (const letters of ["ald", "bir", "ced", "dam", "elm"]) {
    await page.keyboard.type(letters);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText("5 of 8 present")).toBeVisible();
  await page.getByRole("row", { name: players[5] }).locator("td").first().click();
  await button(page.getByRole("dialog"), "half-point bye").click();
  await button(page, "List").click();
  await button(page, "Start round 1").click();
  await publish(page, 1);
  expect((await pairs(page)).flat().sort()).toEqual(players.slice(0, 4));

  await openTab(page, "Players");
  await type(page.getByLabel("Add a latecomer"), "Rowan, Rita");
  await button(page, "Pair them").click();
  await expect(boards(page)).toHaveCount(3);
  expect((await pairs(page))[2].sort()).toEqual([players[4], "Rowan, Rita"]);
  await button(boards(page).first(), "1–0").click();
  expect((await standings(page))[1]).toEqual(["2", players[5], "½"]);
});

test("a slow game counts as a draw, and a correction shows what it moved", async ({ page }) => {
  await open(page, 8);
  await publish(page, 1);
  await page.keyboard.type("111");
  await expect(button(page, "Pair round 2")).toBeDisabled();
  await button(page, /^Pair the next round/).click();
  await publish(page, 2);
  await expect(page.getByText(/Board 4 of round 1 has no result\. A game without a result counts as a draw/)).toBeVisible();
  const second = await pairs(page);

  await page.getByRole("navigation", { name: "Rounds" }).getByRole("link", { name: "Round 1" }).click();
  await expect(page.getByRole("heading", { name: "Round 1" })).toBeVisible();
  await button(boards(page).first(), "0–1").click();
  await expect(page.getByText(/Pairings from round 2 onwards stay/)).toBeVisible();
  await expect(page.getByText(new RegExp(`${players[0]}: 1 → 0`))).toBeVisible();
  await button(page, "On to round 2").click();
  expect(await pairs(page)).toEqual(second);
});

test("players who are kept apart do not meet", async ({ page }) => {
  await open(page, 8);
  await openTab(page, "Settings");
  await type(page.getByLabel("Keep two players apart"), 1);
  await type(page.getByLabel("must not meet"), 5);
  await openTab(page, "Rounds");
  await expect(page.getByText(/kept apart by this event/)).toBeVisible();
  await button(page, "Pair again").first().click();
  await expect(boards(page).first()).toContainText(players[5]);
});

test("work that takes long can be cancelled, and the page goes on", async ({ page }) => {
  // The first worker stands for a very long calculation: it reports progress and never ends.
  const endless = `onmessage = () => { postMessage(['{"Progress":{"done":1,"of":4}}']); for (;;); }; postMessage(['"Ready"']);`;
  await page.route("**/js/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: endless }), { times: 1 });
  await enterPlayers(page, players);
  await chooseSystem(page, /^Swiss/);
  await button(page, "Start round 1").click();
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 0.25);
  await button(page, "Cancel").click();
  await button(page, "Pair round 1").click();
  await expect(boards(page)).toHaveCount(6);
});

test("a tournament report opens as an event that can be carried on", async ({ page }) => {
  await page.goto("./");
  await page.getByLabel("Open a file").setInputFiles("tests/fixtures/trf/club.trf");
  await button(page, "Open as a new event").click();
  await button(page, /^Pair round/).click();
  await expect(button(page, /^Publish round/)).toBeVisible();
});
