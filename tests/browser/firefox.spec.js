// Playwright drives only its own build of Firefox; Puppeteer drives the one that users have.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { half, names } from "./app.js";

test("the main path runs in Firefox", async ({ baseURL }) => {
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, defaultViewport: { width: 1280, height: 900 } });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    const press = (label) => page.locator(`:is(button, .tabs a)::-p-text(${label})`).click();
    const texts = async (selector) => {
      await page.waitForSelector(selector);
      return page.$$eval(selector, (all) => all.map((element) => element.textContent));
    };
    await page.goto(baseURL);
    await page.waitForSelector("[role=grid]");
    await press("Run a tournament");
    await page.locator(".adding textarea").fill(names(12).join("\n"));
    for (const label of ["Add 12", "Start round 1"]) await press(label);

    const scores = Object.fromEntries(names(12).map((name) => [name, 0]));
    for (const round of [1, 2]) {
      if (round > 1) await press("Pair round 2");
      await press(`Publish round ${round}`);
      await page.waitForSelector(".board:focus");
      const seated = await texts(".board .name");
      for (const [place, name] of seated.entries()) scores[name] += [1, 0, 0.5, 0.5, 0, 1][place % 6];
      await page.keyboard.type("1=01=0");
    }
    await page.waitForSelector(".saved");
    await page.reload();
    await press("Standings");
    const [players, points] = [await texts(".standings .name"), await texts(".standings td.points")];
    expect(points).toEqual(players.map((name) => half(scores[name])));
    expect(players).toHaveLength(12);
    await page.locator(".tools [aria-label=Print]").click();
    expect(await texts(".page tbody tr")).toHaveLength(6);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
