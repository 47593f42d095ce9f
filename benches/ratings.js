// Loads and searches a generated rating list of the real size: `scripts/bench ratings`.

import { execFileSync } from "node:child_process";
import { appendFileSync, statSync, writeFileSync } from "node:fs";
import { median, onSite, SITE } from "./site.js";

const PLAYERS = 1_930_000;
const TAGS = "fideid name country sex title w_title o_title foa_title rating games k rapid_rating rapid_games rapid_k blitz_rating blitz_games blitz_k birthday flag".split(" ");
const HEADINGS = ["ID Number", ..."Name Fed Sex Tit WTit OTit FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag".split(" ")];
const WIDTHS = [15, 61, 4, 4, 5, 5, 15, 4, 6, 4, 3, 6, 4, 3, 6, 4, 3, 6, 4];
const SYLLABLES = "ma ku sha ro van ter lin ov ez son ber ga di nes pa tel li chen ra jo mar sing hal do be ca fi".split(" ");

let lot = 1;
/** @param {number} bound */
const below = (bound) => (lot = (lot * 48271) % 2147483647) % bound;

/** Early syllables are commoner, so that some buckets are crowded as the real ones are. */
const word = () =>
  Array.from({ length: 2 + below(3) }, () => SYLLABLES[below(1 + below(SYLLABLES.length))]).join("").replace(/^./, (first) => first.toUpperCase());

/** @param {number} at */
function player(at) {
  const pace = () => (below(3) ? ["", "", ""] : [String(1400 + below(1300)), "0", "20"]);
  return [String(100_000 + 13 * at), `${word()}, ${word()}`, "SWE", "MF"[below(2)], "", "", "", "", ...pace(), ...pace(), ...pace(), String(1940 + below(80)), ""];
}

/** @param {string[]} fields */
const line = (fields) => `${fields.map((field, at) => field.padEnd(WIDTHS[at])).join("")}\r\n`;
/** @param {string[]} fields */
const element = (fields) => `<player>\n${fields.map((field, at) => `<${TAGS[at]}>${field}</${TAGS[at]}>\n`).join("")}</player>\n`;

/**
 * @param {string} path
 * @param {string} head
 * @param {(fields: string[]) => string} entry
 * @param {string} foot
 */
function generate(path, head, entry, foot) {
  writeFileSync(path, head);
  for (let first = 0; first < PLAYERS; first += 10_000) {
    appendFileSync(path, Array.from({ length: 10_000 }, (_, at) => entry(player(first + at))).join(""));
  }
  appendFileSync(path, foot);
  execFileSync(process.env.GACRUX_PYTHON ?? "python3", ["-m", "zipfile", "-c", `${path}.zip`, path]);
  return [path, `${path}.zip`];
}

/**
 * Runs in the page: from a key until the answer is laid out.
 * @param {string} typed
 */
async function ask(typed) {
  const [box, list] = [document.querySelector(".rating-list input"), document.querySelector(".found")];
  if (!(box instanceof HTMLInputElement) || !list) throw new Error("The search is not shown.");
  const start = performance.now();
  const drawn = new Promise((done) => new MutationObserver(() => list.isConnected || done(0)).observe(document.body, { childList: true, subtree: true }));
  box.value = typed;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await drawn;
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const files = [...generate("target/list.txt", line(HEADINGS), line, ""), ...generate("target/list.xml", "<playerslist>\n", element, "</playerslist>\n")];
await onSite(async (page) => {
  await page.getByRole("button", { name: "Run a tournament" }).click();
  for (const path of files) {
    const start = performance.now();
    await page.getByLabel("Import a file").setInputFiles(path);
    await page.locator("dialog progress[value]").waitFor();
    await page.getByRole("button", { name: "Keep it on this device" }).click();
    await page.getByText("The rating list is kept").waitFor();
    console.log(`${path}, ${(statSync(path).size / 1e6).toFixed(0)} MB: ${((performance.now() - start) / 1000).toFixed(1)} s`);
    await page.goto(`${SITE}${new URL(page.url()).hash}`);
    await page.reload();
  }
  await page.locator(".rating-list").waitFor();
  const times = [];
  for (const name of Array.from({ length: 20 }, () => `${word()} ${word()}`)) {
    for (let length = 1; length <= name.length; length++) times.push(await page.evaluate(ask, name.slice(0, length)));
  }
  console.log(`${times.length} keys: median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`);
});
