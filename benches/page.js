// Times the built site in Chromium: `scripts/bench page [FOLDER of report files]`.

import { readdirSync } from "node:fs";
import { median, onSite, SITE, startWorker, timeGacrux } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 5;

/**
 * From a change of address until the new page is laid out.
 * @param {Page} page
 * @param {string} address
 */
async function timeScreen(page, address) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    // The first visit fetches the page's code.
    await page.goto(SITE + address, { waitUntil: "networkidle" });
    await page.goto(`${SITE}#/nowhere`);
    await page.waitForTimeout(200);
    const time = page.evaluate(async (address) => {
      const start = performance.now();
      location.hash = address;
      while (!document.querySelector("td[data-spot], .berger, .canvas")) await new Promise((done) => setTimeout(done));
      document.body.getBoundingClientRect();
      return performance.now() - start;
    }, address);
    times.push(await time);
  }
  console.log(`${address}: ${median(times).toFixed(0)} ms`);
}

/**
 * @param {Page} page
 * @param {object} file A saved event.
 */
const pair = (page, file) =>
  page.evaluate((event) => window.ask("Pair", { event, scope: "Everyone" }), JSON.stringify(file));

/**
 * Round 7 of a report file in a new worker, beside Gacrux on the same file.
 * @param {Page} page
 * @param {string} path
 */
async function besideGacrux(page, path) {
  await page.goto(`${SITE}#/`);
  await page.getByLabel("Open a file").setInputFiles(path);
  await page.getByRole("button", { name: "Open as a new event" }).click();
  await page.waitForURL(/event/);
  const file = JSON.parse(await page.evaluate(() => localStorage.getItem(`quadrille.event.${location.hash.split("/")[2]}`)));
  const { players, rounds } = file.event;
  const seventh = rounds.splice(6)[0];
  file.event.paired_from.splice(6);
  const paired = new Set([...seventh.games.flatMap((game) => game.slice(0, 2)), ...(seventh.byes ?? []).filter((bye) => bye[1] === "allocated").map((bye) => bye[0])]);
  for (const player of players) player.leave = paired.has(player.id) ? [] : [[7, "absent"]];

  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await startWorker(page);
    const { reply, time } = await pair(page, file);
    const boards = (games) => games.map(([white, black]) => `${white}-${black}`).sort().join();
    if (boards(reply.Done.boards) !== boards(seventh.games)) throw new Error(`${path}: round 7 differs`);
    times.push(time);
  }
  const gacrux = timeGacrux(path);
  console.log(`${players.length} players, round 7: ${median(times).toFixed(1)} ms; Gacrux ${gacrux.toFixed(0)} ms; ${(gacrux / median(times)).toFixed(0)} times`);
}

/**
 * A started Swiss without rounds. If there are `clubs`, they are kept apart.
 * @param {number} players
 * @param {number} rounds
 * @param {number} clubs
 * @param {string} method
 */
function swissEvent(players, rounds, clubs, method = "dutch") {
  const swiss = {
    rounds, method, numbering: "hand", initial_colour: "white", baku: false,
    boosts: [], forbidden: [], clubs_apart: Boolean(clubs), draft: null,
  };
  return {
    name: "", seed: "1", system: { swiss }, started: true, rounds: /** @type {object[]} */ ([]),
    scoring: { win: 1, draw: 0.5, loss: 0, absence: 0, bye: 1 },
    players: Array.from({ length: players }, (_, at) => ({ id: at + 1, name: "Player", club: `${at % (clubs || 1)}` })),
  };
}

/**
 * Plays a whole event through the worker, and prints its slowest round.
 * @param {Page} page
 * @param {{players: number, rounds: number, results: string[], clubs?: number, method?: string}} event
 */
async function worstRound(page, { players, rounds, results, clubs, method }) {
  const event = swissEvent(players, rounds, clubs ?? 0, method);
  let [worst, lot] = [0, 1];
  const result = () => results[(lot = (lot * 48271) % 2147483647) % results.length];
  while (event.rounds.length < rounds) {
    const { reply, time } = await pair(page, { format: "quadrille", version: 1, event });
    worst = Math.max(worst, time);
    if (!reply.Done) break;
    const { boards, byes } = reply.Done;
    event.rounds.push({ games: boards.map((board) => [...board, result()]), byes: byes.map((id) => [id, "allocated"]) });
  }
  const what = `${event.system.swiss.method}, ${players} players, ${event.rounds.length} of ${rounds} rounds, ${results.join(" ")}${clubs ? `, ${clubs} clubs` : ""}`;
  console.log(`${what}: worst round ${worst.toFixed(0)} ms`);
}

/**
 * Standings with five tie-breaks, from a change of round until the page is laid out: with one line
 * to draw, and with a full page of them.
 * @param {Page} page
 * @param {number} players
 */
async function timeStandings(page, players) {
  let lot = 1;
  const result = () => MIXED[(lot = (lot * 48271) % 2147483647) % 3];
  const half = players / 2;
  const round = (/** @type {number} */ turn) => ({
    games: Array.from({ length: half }, (_, at) => [at + 1, half + 1 + ((at + 37 * turn) % half), result()]),
  });
  const ranking = { tiebreaks: "BH/C1,BH,SB,DE,WIN", settled: [], categories: [], prizes: [], sharing: "equally", best_of: 4 };
  const event = { ...swissEvent(players, 10, 0), ranking, rounds: Array.from({ length: 10 }, (_, turn) => round(turn)) };
  await page.goto(SITE);
  const buffer = Buffer.from(JSON.stringify({ format: "quadrille", version: 1, event }));
  await page.locator("input[type=file]").setInputFiles({ name: "event.json", mimeType: "application/json", buffer });
  await page.getByRole("button", { name: "Open as a new event" }).click();
  await page.getByRole("link", { name: "Standings" }).click();
  const medians = [];
  for (const list of ["Clubs", "Overall"]) {
    await page.getByRole("button", { name: list }).click();
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await page.waitForTimeout(200);
      times.push(await page.evaluate(changeRound, 9 + (run % 2)));
    }
    await page.evaluate(changeRound, 8);
    medians.push(median(times).toFixed(1));
  }
  console.log(`Standings of ${players} players: ${medians[0]} ms; with 50 lines drawn, ${medians[1]} ms`);
}

/**
 * Runs in the page.
 * @param {number} round
 */
async function changeRound(round) {
  const [box, table] = [document.querySelector("input[aria-label='After round']"), document.querySelector("table")];
  if (!(box instanceof HTMLInputElement) || !table) throw new Error("The standings are not shown.");
  const start = performance.now();
  const drawn = new Promise((done) => new MutationObserver(() => table.isConnected || done(0)).observe(document.body, { childList: true, subtree: true }));
  box.value = String(round);
  box.dispatchEvent(new Event("change", { bubbles: true }));
  await drawn;
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const MIXED = ["1-0", "=", "0-1"];
const MOSTLY_WHITE = [...Array(17).fill("1-0"), ...MIXED];
const HARD_EVENTS = [
  { players: 40, rounds: 30, results: MIXED },
  { players: 300, rounds: 13, results: MIXED, clubs: 10 },
  ...[300, 1000, 2000, 9999].flatMap((players) => [MIXED, ["="], ["1-0"]].map((results) => ({ players, rounds: 13, results }))),
  ...[1000, 2000, 9999].flatMap((players) => [MIXED, ["1-0"], MOSTLY_WHITE].map((results) => ({ players, rounds: 13, results, method: "lot" }))),
];

await onSite(async (page) => {
  for (const size of [6, 16, 30, 31, 32]) await timeScreen(page, `#/scheveningen/${size}`);
  for (const size of [10, 100]) await timeScreen(page, `#/berger/${size}`);
  for (const order of [10, 32, 200]) await timeScreen(page, `#/lab/orthogonal/${order}`);
  for (const players of [1000, 2000, 4000, 8000]) await timeStandings(page, players);
  await page.goto(SITE);
  const folder = process.argv[2];
  for (const name of folder ? readdirSync(folder) : []) await besideGacrux(page, `${folder}/${name}`);
  await startWorker(page);
  for (const [name, order] of [["CountSquares", 7], ["Census", 6]]) {
    const { time } = await page.evaluate(([name, order]) => window.ask(name, { order }), [name, order]);
    console.log(`${name} of order ${order}: ${time.toFixed(0)} ms`);
  }
  for (const event of HARD_EVENTS) await worstRound(page, event);
});
