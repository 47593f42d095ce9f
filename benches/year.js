// Times sections and a club's pages in Chromium: `scripts/bench year`.

import { median, onSite, SITE } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 5;
const [MEMBERS, EVENTS, FIELD, ROUNDS, SERIES] = [500, 200, 24, 5, 40];

/** A name for each number, of which no two are alike. @param {number} number */
const nameOf = (number) => {
  const word = (/** @type {number} */ value) => [0, 1, 2].map((place) => ["ka", "lin", "mo", "ru", "sel", "to", "van", "dri"][(value >> (3 * place)) & 7]).join("");
  return `B${word(number)}, A${word(7 * number + (number >> 9))}`;
};

/**
 * A Swiss as it is saved, with all results in but those of the last round if it `isOpen`.
 * @param {string} name
 * @param {number[]} people
 * @param {boolean} isOpen
 */
function swiss(name, people, isOpen) {
  const half = people.length / 2;
  const games = (/** @type {number} */ round) =>
    Array.from({ length: half }, (_, board) => {
      const pair = [1 + board, 1 + half + ((board + round) % half)];
      return [...(round % 2 ? pair.reverse() : pair), isOpen && round === ROUNDS - 1 ? "" : ["1-0", "0-1", "="][(people[board] + round) % 3]];
    });
  const rules = { rounds: ROUNDS, method: "dutch", numbering: "hand", initial_colour: "white", baku: false, boosts: [], forbidden: [], clubs_apart: false, draft: null };
  return {
    name, seed: "1", system: { swiss: rules }, started: true,
    scoring: { win: 1, draw: 0.5, loss: 0, absence: 0, bye: 1 },
    ranking: { tiebreaks: "BH/C1,BH,SB", settled: [], categories: [], prizes: [], sharing: "equally", best_of: 4 },
    players: people.map((person, at) => ({ id: at + 1, name: nameOf(person), rating: 1000 + (person % 1200), club: `Club ${person % 20}` })),
    rounds: Array.from({ length: ROUNDS }, (_, round) => ({ games: games(round) })),
  };
}

/** @param {number} count @param {(index: number) => T} make @template T */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * Opens files as a backup, so that both stores hold them as the app writes them.
 * @param {Page} page
 * @param {object[]} files
 */
async function store(page, files) {
  await page.goto(`${SITE}#/`);
  const buffer = Buffer.from(JSON.stringify(files.map((file) => ({ format: "quadrille", version: 3, ...file }))));
  await page.getByLabel("Open a file").setInputFiles({ name: "backup.json", mimeType: "", buffer });
  await page.getByRole("button", { name: /^Open all|^Open as/ }).first().click();
  await page.getByRole("button", { name: "Undo" }).last().waitFor();
  await page.waitForTimeout(3000);
}

/**
 * From a result key until the page is laid out again, over the first 40 boards of a section of 200.
 * @param {Page} page
 * @param {number} sections
 */
async function timeKeys(page, sections) {
  const list = times(sections, (at) => ({ id: at + 1, name: `S${at + 1}`, event: swiss("", times(200, (seat) => 200 * at + seat), true) }));
  await store(page, [sections > 1 ? { sections: { name: "Congress", list } } : { event: list[0].event }]);
  await page.goto(page.url().replace(/\/rounds.*/, "/section/1/rounds"));
  await page.locator(".boards .board").first().focus();
  const keys = await page.evaluate(async () => {
    const taken = [];
    for (let board = 0; board < 40; board++) {
      await new Promise((done) => setTimeout(done, 250));
      const start = performance.now();
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "1", code: "Digit1", bubbles: true }));
      await new Promise((done) => setTimeout(done));
      document.body.getBoundingClientRect();
      taken.push(performance.now() - start);
    }
    return taken;
  });
  await page.getByText("Results: 40 of").waitFor();
  return median(keys);
}

/**
 * From a change of address until the page is laid out. Each run reads all the events anew.
 * @param {Page} page
 * @param {string} address
 */
async function timePage(page, address) {
  const taken = [];
  for (let run = 0; run <= RUNS; run++) {
    await page.goto(`${SITE}#/nowhere`);
    await page.waitForTimeout(300);
    const time = await page.evaluate(async (address) => {
      const start = performance.now();
      location.hash = address;
      while (!document.querySelector("main tbody tr")) await new Promise((done) => setTimeout(done));
      document.body.getBoundingClientRect();
      return performance.now() - start;
    }, address);
    // The first run fetches the page's code.
    if (run > 0) taken.push(time);
  }
  console.log(`${address}: ${median(taken).toFixed(0)} ms`);
}

await onSite(async (page) => {
  const [one, ten] = [await timeKeys(page, 1), await timeKeys(page, 10)];
  console.log(`a result key: ${one.toFixed(1)} ms in one section of 200, ${ten.toFixed(1)} ms in ten; ${(ten / one).toFixed(2)} times`);
});

await onSite(async (page) => {
  // The first member comes to every event, and the others in turn.
  const people = (/** @type {number} */ event) => times(FIELD, (seat) => (seat ? 1 + ((7 * event + 19 * seat) % (MEMBERS - 1)) : 0));
  const events = times(EVENTS, (at) => ({ origin: { key: `e${at}`, made: 1.7e9 + 604_800 * at }, event: swiss(`Evening ${at}`, people(at), false) }));
  const series = { id: 1, name: "Season", events: times(SERIES, (at) => [`e${at}`, ""]), by_place: true, places: [10, 8, 6, 1], best: 20, least: 2, categories: [], tiebreaks: ["first_places"] };
  const longest = { ...series, id: 2, events: times(EVENTS, (at) => [`e${at}`, ""]) };
  const members = times(MEMBERS, (at) => ({ id: at + 1, person: { name: nameOf(at) } }));
  const rating = { on: true, start: 1500, k: 20, usual_pace: "rapid", paces: {} };
  await store(page, [...events, { club: { members, different: [], series: [series, longest], rating } }]);
  console.log(`${MEMBERS} members, ${EVENTS} events of ${FIELD} players, series of ${SERIES} and of all`);
  for (const address of ["#/club/members", "#/club/members/1", "#/club/ratings", "#/club/series/1", "#/club/series/2"]) await timePage(page, address);
});
