// A result on its way to 500 viewers, and the desk's keys meanwhile: `scripts/bench live`.
// All of it runs on loopback. The viewers are sockets that ask for what a phone asks for, and decrypt it.

import { execFileSync } from "node:child_process";
import { createHmac } from "node:crypto";
import { inflateRawSync } from "node:zlib";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { goTo } from "../tests/browser/app.js";
import { Relay, addDeputy, connect, goLive, standbyLink } from "../tests/browser/relay.js";
import { addTimers, keys, median, onSite, open } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ round: number, results: number, isWhole: boolean, bytes: number, close: () => void }} Viewer */

const [PLAYERS, VIEWERS, RESULTS, KEYS] = [500, 500, 20, 40];
const generated = execFileSync(process.env.QUADRILLE, `generate --players ${PLAYERS} --rounds 6 --seed 1`.split(" "), { encoding: "utf8" });
const report = generated.replace(/^(142|XXR) 6/m, "$1 9");

/**
 * Follows the pairings of the current round, with the list of players.
 * @param {string} address
 * @param {string} link
 * @returns {Promise<Viewer>}
 */
async function follow(address, link) {
  const keys = Buffer.from(link.split("#/live/1.")[1], "base64url");
  const [author, key] = [keys.subarray(0, 32).toString("hex"), keys.subarray(32, 64)];
  const label = (/** @type {string} */ name) => createHmac("sha256", key).update(name).digest("hex").slice(0, 24);
  const socket = await connect(address);
  const ask = (/** @type {string} */ id, /** @type {object} */ filter) => socket.send(JSON.stringify(["REQ", id, { kinds: [30078], authors: [author], ...filter }]));
  const viewer = { round: -1, results: 0, isWhole: false, bytes: 0, close: () => socket.terminate() };
  let missing = new Set();
  socket.on("message", (text) => {
    const [kind, id, record] = JSON.parse(text);
    viewer.bytes += text.length;
    if (kind !== "EVENT") return;
    const [sealed, name] = [Buffer.from(record.content, "base64"), record.tags[0][1]];
    const content = xchacha20poly1305(key, sealed.subarray(0, 24), Buffer.from(name)).decrypt(sealed.subarray(24));
    if (id === "heads") {
      const { term, sheets, body } = JSON.parse(inflateRawSync(content)).head;
      const { current, results } = body.sections[0];
      if (current !== viewer.round) {
        const parts = (/** @type {string} */ sheet) => Array.from({ length: sheets[sheet].parts }, (_, at) => `${label(`sheet/${term.laptop}/${sheet}`)}.${at}`);
        missing = new Set(["people", `1/round/${current + 1}`].flatMap(parts));
        ask("sheets", { "#d": [...missing] });
      }
      Object.assign(viewer, { round: current, results: results.outcomes.filter(Boolean).length });
    }
    missing.delete(name);
    viewer.isWhole = missing.size === 0;
  });
  ask("heads", { "#t": [label("heads")] });
  return viewer;
}

/**
 * The milliseconds from an act until every viewer has what it led to.
 * @param {Viewer[]} viewers
 * @param {() => Promise<unknown>} act
 * @param {(viewer: Viewer) => boolean} hasIt
 */
async function reach(viewers, act, hasIt) {
  const start = performance.now();
  await act();
  while (!viewers.every((viewer) => viewer.isWhole && hasIt(viewer))) {
    if (performance.now() - start > 30_000) throw new Error("Some viewer was never reached.");
    await new Promise((done) => setTimeout(done, 5));
  }
  return performance.now() - start;
}

/** @param {Page} page */
async function draft(page) {
  await goTo(page, "rounds");
  await page.getByRole("button", { name: "Pair round 7" }).click();
  const publish = page.getByRole("button", { name: "Publish round 7" });
  await publish.waitFor();
  return () => publish.press("Enter");
}

const relay = await new Relay().start();
/** @type {Viewer[]} */
const viewers = [];
try {
  await onSite(async (page) => {
    await page.addInitScript(addTimers);
    await page.reload();
    await open(page, report);
    await (await draft(page))();
    console.log(`a result key without live mode: ${await keys(page, KEYS)}`);

    await open(page, report);
    const link = await goLive(page, relay.address);
    await addDeputy(page, "Deputy");
    await standbyLink(page);
    while (viewers.length < VIEWERS) viewers.push(await follow(relay.address, link));
    await reach(viewers, async () => {}, (viewer) => viewer.round === 5);
    const round = await reach(viewers, await draft(page), (viewer) => viewer.round === 6);
    console.log(`a new round reaches the last of ${VIEWERS} viewers in ${round.toFixed(0)} ms`);
    console.log(`a result key in live mode: ${await keys(page, KEYS)}`);

    const [times, before] = [[], viewers[0].bytes];
    for (let count = KEYS + 1; count <= KEYS + RESULTS; count++) {
      times.push(await reach(viewers, () => page.keyboard.press("1"), (viewer) => viewer.results === count));
    }
    console.log(`a result reaches the last viewer: median ${median(times).toFixed(0)} ms, slowest of ${RESULTS} ${Math.max(...times).toFixed(0)} ms`);
    console.log(`a viewer gets ${((viewers[0].bytes - before) / RESULTS / 1000).toFixed(1)} kB for each`);
  });
} finally {
  viewers.forEach((viewer) => viewer.close());
  await relay.kill();
}
