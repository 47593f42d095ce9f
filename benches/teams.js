// Round 7 of a team Swiss of 200, beside Gacrux on the same report: `scripts/bench teams`.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addTimers, keys, median, onSite, open, pair, startWorker } from "./site.js";

const EVENT = "generate --team-count 200 --boards 4 --rounds 6 --seed 1";

/**
 * @param {string} program
 * @param {string[]} words
 */
function timed(program, words) {
  const start = performance.now();
  const output = execFileSync(program, words, { encoding: "utf8" });
  return { output, time: performance.now() - start };
}

/** @param {(number | null)[][]} pairs */
const matches = (pairs) => pairs.filter(([, second]) => second).map((pair) => pair.join("-")).sort().join();

const report = timed(process.env.QUADRILLE, EVENT.split(" ")).output.replace(/^142 6/m, "142 11");
const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
const path = join(folder, "teams.trf");
writeFileSync(path, report);
const gacrux = timed(process.env.GACRUX_PYTHON, ["-m", "gacrux.pairingchecker", "-i", path, "-p", "-n", "7"]);
const runs = Array.from({ length: 21 }, () => timed(process.env.QUADRILLE, ["pair", path, "--teams", "--json"]));
rmSync(folder, { recursive: true });

const expected = matches(JSON.parse(gacrux.output).pairingResult.pairs);
if (matches(JSON.parse(runs[0].output).pairs) !== expected) throw new Error("The two programs pair round 7 differently.");

/**
 * @param {string} what
 * @param {number} time
 */
const say = (what, time) => console.log(`${what}: ${time.toFixed(1)} ms, ${(gacrux.time / time).toFixed(0)} times sooner`);
console.log(`Gacrux: ${gacrux.time.toFixed(0)} ms`);
say("the whole command", median(runs.map((run) => run.time)));

await onSite(async (page) => {
  await page.addInitScript(addTimers);
  await page.reload();
  await open(page, report);
  const event = await page.evaluate(() => localStorage.getItem(`quadrille.event.${location.hash.split("/")[2]}`));
  const times = [];
  for (let run = 0; run < 5; run++) {
    await startWorker(page);
    const { reply, time } = await page.evaluate((event) => window.ask("Pair", { event, scope: "Everyone" }), event);
    if (matches(reply.Done.boards) !== expected) throw new Error("The worker pairs round 7 differently.");
    times.push(time);
  }
  say("the worker's answer", median(times));

  say("from Pair to saved matches", await pair(page));
  await page.getByRole("button", { name: /^Publish/ }).press("Enter");
  await page.locator(".match [data-board]").first().focus();
  console.log(`a result key: ${await keys(page, 40)}`);
});
