// Whole events, as their organisers would run them.

import {
  boards, button, choose, chooseSystem, downloaded, enterPlayers, expect, expectScores, goTo, half, names, openTab, pairs, playRound, publish,
  settled, standings, start, test, type,
} from "./app.js";

async function playAt(page, round, scores) {
  await goTo(page, `rounds/${round}`);
  await page.getByRole("heading", { name: `Round ${round}` }).waitFor();
  let board = round;
  await playRound(page, scores, () => "1=01"[board++ % 4]);
}

test.describe("in Russian", () => {
  test.use({ locale: "ru-RU" });

  test("a school Swiss of 37, from a messy spreadsheet to junior prizes", async ({ page }) => {
    test.slow();
    const family = ["Ёлкин", "Дубов", "Клёнов", "Соснин", "Липин", "Вязов", "Осинин", "Рябинин"];
    const given = ["Иван", "Пётр", "Олег", "Марк", "Илья"];
    const row = (at) => `${at + 1};  ${family[at % 8]} ;${given[at % 5]};${1 + (at % 28)}.03.${2012 + (at % 6)};${at % 4 ? 1000 + 13 * at : "б/р"};Школа ${1 + (at % 3)};+7 900 000-00-${10 + at}`;
    const sheet = ["Первенство школы;;;", "", "№;Фамилия;Имя;Дата рождения;Рейтинг ФШР;Школа;Телефон родителя", ...Array.from({ length: 36 }, (_, at) => row(at)), ";;;", row(3), ";Итого: 37"];
    const windows1251 = (letter) => ({ Ё: 0xa8, ё: 0xb8, "№": 0xb9 })[letter] ?? letter.charCodeAt(0) - (letter > "ÿ" ? 0x350 : 0);
    await page.goto("./");
    await choose(page, "заявки.csv", [...sheet.join("\r\n")].map(windows1251));
    await page.getByLabel("Внести каждое имя один раз").check();
    await button(page, /^Новый турнир: 36/).click();
    await page.locator(".next-step button").click();

    const next = (name) => page.locator(".next-step").getByRole("button", { name }).press("Enter");
    const announce = () => next(/^Объявить/).then(() => page.locator(".board:focus").waitFor());
    const scores = {};
    await announce();
    const [[wronged, favoured]] = await playRound(page, scores, () => "0");

    await goTo(page, "players");
    await type(page.locator(".adding textarea"), "Опоздалов, Яков 2015 г.р.");
    scores["Опоздалов, Яков"] = 0;
    await goTo(page, "attendance");
    for (const [line, key, points] of [[2, "=", 0.5], [5, "0", 0]]) {
      await page.locator(`[data-spot='${line} 1']`).press(key);
      scores[await page.locator(".register tbody .name").nth(line).textContent()] += points;
    }
    await goTo(page, "rounds");
    for (let round = 2; round <= 7; round++) {
      await next(new RegExp(`${round}`));
      await announce();
      scores[await page.locator(".byes li").filter({ hasText: "без пары" }).locator(".name").textContent()] += 1;
      let board = 0;
      await playRound(page, scores, () => (round === 2 && board++ === 4 ? "+" : "1=0"[(round + board++) % 3]));
      if (round !== 3) continue;
      await goTo(page, "rounds/1");
      await button(boards(page).first(), "1–0").click();
      await expect(page.locator(".notice.lines")).toContainText(wronged);
      scores[wronged] += 1;
      scores[favoured] -= 1;
      await goTo(page, "rounds/3");
    }
    await goTo(page, "settings");
    await button(page, "Своя категория").click();
    const juniors = page.getByRole("group", { name: "Категория 1" });
    await type(juniors.getByLabel("Год рождения с"), 2016);
    await type(juniors.getByLabel(/^Призы/), "500, 300");
    await expect(juniors).toContainText(/12\sучастников/);
    await goTo(page, "standings");
    await page.locator(".standings").waitFor();
    const shown = await page.locator(".standings tbody tr").evaluateAll((rows) => rows.map((row) => [".name", ".points"].map((part) => row.querySelector(part).textContent)));
    expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(Object.entries(scores).map(([name, points]) => [name, half(points)])));
    await button(page, "Призы").click();
    await expect(page.getByText("Всего: 800.")).toBeVisible();
  });
});

test("an open of 130 over 13 rounds, through to the rating report", async ({ page }) => {
  test.slow();
  const row = (name, at) => `"${name}",${2600 - 9 * at},SWE,${1700001 + at},${1970 + (at % 40)}`;
  await page.goto("./");
  await choose(page, "open.csv", ["Name,Rating,Fed,FIDE ID,Born", ...names(130).map(row)].join("\n"));
  await button(page, /^New event with 130/).click();
  await type(page.getByLabel("Name of the tournament"), "Winter open");
  await type(page.getByRole("textbox", { name: "Rounds" }), 13);
  const scores = {};
  let game = 0;
  for (let round = 1; round <= 13; round++) {
    await button(page, round > 1 ? `Pair round ${round}` : "Start round 1").press("Enter");
    await publish(page, round);
    await playRound(page, scores, () => "1=01=10"[game++ % 7]);
  }
  await openTab(page, "Settings");
  for (const [label, text] of [["City", "Lund"], ["Federation", "SWE"], ["Time control", "3+2"], ["Chief arbiter", "IA Rowan, Rita"], ["First day", "2026-12-20"], ["Last day", "2026-12-20"]]) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.getByLabel(label, { exact: true }).blur();
  }
  await openTab(page, "Export");
  await expect(page.getByText("Nothing is missing from the report")).toBeVisible();
  const report = await downloaded(page, () => button(page, "TRF26").click());
  const lines = report.split("\r\n").filter((line) => line.startsWith("001"));
  expect(Object.fromEntries(lines.map((line) => [line.slice(14, 47).trim(), Number(line.slice(80, 84))]))).toEqual(scores);
});

test("a Scheveningen of six a side, with a reserve from round 3", async ({ page }) => {
  await enterPlayers(page, names(12));
  await chooseSystem(page, /^Scheveningen/);
  await start(page);
  const scores = {};
  for (let round = 1; round <= 6; round++) {
    if (round === 3) {
      await openTab(page, "Players");
      await type(page.getByLabel("Add a reserve").first(), "Rowan, Rita");
      await button(page, "Edit Rowan, Rita").click();
      await page.getByLabel("Plays in place of").selectOption({ label: `2. ${names(2)[1]}` });
      await button(page, "Save").click();
    }
    await playAt(page, round, scores);
  }
  await expectScores(page, scores);
  await openTab(page, "Crosstable");
  await expect.poll(async () => (await page.locator(".grid .who .name").allTextContents()).slice(1, 3)).toEqual([names(2)[1], "Rowan, Rita"]);
});

test("a double round robin of 7, from which one withdraws after the first cycle", async ({ page }) => {
  await enterPlayers(page, names(7));
  await button(page, "Double").click();
  await start(page);
  const [scores, leaver] = [{}, names(7)[2]];
  for (let round = 1; round <= 7; round++) await playAt(page, round, scores);
  await openTab(page, "Players");
  for (const name of [`Edit ${leaver}`, "Withdraw"]) await button(page, name).click();
  for (let round = 8; round <= 14; round++) {
    await goTo(page, `rounds/${round}`);
    await page.getByRole("heading", { name: `Round ${round}` }).waitFor();
    for (const [board, pair] of (await pairs(page)).entries()) {
      if (!pair.includes(leaver)) await button(boards(page).nth(board), "1–0").click();
      scores[pair.find((name) => name !== leaver)] += 1;
    }
  }
  // Half of the games were played, so they all count.
  await expectScores(page, scores);
  await openTab(page, "Crosstable");
});

test("a city cup fed by three districts", async ({ page }) => {
  await enterPlayers(page, names(14).map((name, at) => `${name} ${2000 - at} ${["North", "Harbour", "Old Town"][at % 3]}`));
  await chooseSystem(page, /^Knockout/);
  await button(page, "By club").click();
  await button(page, /^Start/).click();
  await openTab(page, "Bracket");
  await expect(page.locator(".brackets h2")).toHaveCount(4);
  for (let tie = 0; tie < 13; tie++) await page.locator(".due").first().press("1");
  await expect(page.locator(".champion")).toBeVisible();
  expect((await standings(page)).map(([place]) => place).slice(0, 3)).toEqual(["1", "2", "3"]);
});

test("a match that goes to Armageddon", async ({ page }) => {
  await enterPlayers(page, names(2));
  for (const name of ["Other systems…", /^Match/, "Armageddon"]) await button(page, name).click();
  await type(page.getByLabel("Games", { exact: true }), 4);
  await button(page, /^Start/).click();
  for (const [game, key] of [..."11=="].entries()) {
    await expect(page.locator(`[data-game='${game}']`)).toBeFocused();
    await page.keyboard.press(key);
  }
  const black = await page.locator("[data-game='4'] .black .name").textContent();
  await page.keyboard.press("=");
  await expect(page.getByText(`${black} wins, by drawing with Black.`)).toBeVisible();
});

for (const [device, width, height, query] of [["projector", 1024, 768, "?present"], ["phone", 360, 740, ""]]) {
  test(`every screen of the 45-minute lesson fits a ${device}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("./#/lab/notes");
    await page.locator(".notes tbody a").first().waitFor();
    const stops = await page.locator(".notes tbody a[href*=lessons]").evaluateAll((links) => links.map((link) => link.href.split("?")[0]));
    expect(stops.length).toBeGreaterThan(6);
    for (const stop of stops) {
      await page.goto(stop + query);
      await page.getByRole("heading", { level: 1 }).waitFor();
      await settled(page);
      const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.querySelector(".canvas")?.getBoundingClientRect().bottom ?? 0]);
      expect([size[0] <= width, !query || size[1] <= height], stop).toEqual([true, true]);
    }
  });
}
