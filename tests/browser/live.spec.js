import { createHash, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { schnorr } from "@noble/curves/secp256k1.js";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { PHONE, boards, button, downloaded, goTo, names, openFile, pairs, publish, results, roundRobin, swiss } from "./app.js";
import { geometry } from "./geometry.js";
import { sheetCount } from "./paper.js";
import { scan } from "./qr.js";
import { addDeputy, confirm, goLive, standbyLink, test } from "./relay.js";

const RESULTS = ["1–0", "½–½", "0–1"];
const shown = (phone) => phone.locator(".snapshot table").last().locator("td.m");
const verdicts = (phone) => phone.locator(".entries .entry-status");
const badge = (desk) => desk.locator(".live-badge");

async function enter(phone, board, result) {
  await phone.locator(".live-boards button").nth(board).click();
  await button(phone.getByRole("dialog"), new RegExp(`^${result}`)).click();
}

async function expectSound(page) {
  // A link is the one word that may be broken anywhere.
  expect((await geometry(page)).filter((fault) => !fault.endsWith(".live-link"))).toEqual([]);
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
}

test("without live mode nothing of it is downloaded, not even for use offline", async ({ device, baseURL }) => {
  const desk = await device("desk", undefined, { serviceWorkers: "allow" });
  const requests = [];
  desk.context().on("request", (request) => requests.push(request.url()));
  await roundRobin(desk, 4);
  await desk.keyboard.press("1");
  await goTo(desk, "hall");
  await desk.getByRole("link", { name: "Set up live mode" }).waitFor();
  const kept = await desk.evaluate(async () => {
    await navigator.serviceWorker.ready;
    return (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url);
  });
  expect(kept.length).toBeGreaterThan(50);
  expect([...requests, ...kept].filter((url) => /\/live[-/]/.test(url.split("#")[0]) || !url.startsWith(baseURL))).toEqual([]);

  await desk.getByRole("link", { name: "Set up live mode" }).click();
  await expect(desk.getByLabel("Relay address")).toHaveValue("");
  await button(desk, "Go live").click();
  await expect(desk.getByRole("alert")).toContainText("Enter the relay’s address");
  expect(requests.filter((url) => /\/live-/.test(url))).not.toEqual([]);
});

test("one poster follows the rounds, remembers a player, outlasts the desk and can be revoked", async ({ device, relay, network }) => {
  const desk = await device("desk");
  await swiss(desk, names(9));
  const link = await goLive(desk, network.address);
  await expectSound(desk);
  expect(await scan(desk.locator(".poster .qr"))).toBe(link);
  expect(await sheetCount(desk, "Letter")).toBe(1);

  const [phone, screen] = [await device("phone", link, PHONE), await device("screen", `${link}/projector`)];
  await expect(phone.locator(".snapshot h2")).toHaveText("Players");
  await goTo(desk, "rounds");
  await publish(desk, 1);
  const [, [white, black]] = await pairs(desk);
  await phone.getByLabel(/^Find your player/).fill(black);
  await button(phone, black).click();
  await desk.keyboard.type("1=");
  await expect(screen.locator("td.m")).toHaveText(["1–0", "½–½", "", "", ""]);
  await phone.reload();
  await expect(phone.locator(".my-seat")).toHaveText(new RegExp(`Board 2\\s*½–½\\s*Black against ${white}`));
  await expectSound(phone);
  await desk.keyboard.type("01");
  await button(phone, "Standings").click();
  await expect(phone.locator("tr.own td.p")).toHaveText("½");
  await button(desk, "Pair round 2").click();
  await publish(desk, 2);
  await expect(phone.locator(".my-player")).toContainText("Round 2");

  const keys = await desk.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes(".live."))[1].match(/[0-9a-f]{64}/g));
  const file = await downloaded(desk, () => button(desk, "Save to a file").click());
  const seen = network.records.map((record) => JSON.stringify(record.tags) + Buffer.from(record.content, "base64").toString("latin1")).join();
  expect(keys.filter((key) => file.includes(key) || seen.includes(key))).toEqual([]);
  expect(seen).not.toMatch(/Alder|round|standings/i);

  const address = desk.url();
  await desk.goto("about:blank");
  const late = await device("late", undefined, PHONE);
  await late.clock.setFixedTime(Date.now() + 630_000);
  await late.goto(link);
  await expect(late.locator(".live-state")).toHaveText(/The desk is not sending at present.\s*Updated 10 minutes ago./);
  await expect(late.locator(".snapshot h2").first()).toHaveText("Round 2 · pairings");
  network.cut("phone");
  await phone.reload();
  await expect(phone.locator(".live-state")).toContainText("No connection.");
  await expect(phone.locator(".my-player")).toContainText("Round 2");
  network.restore("phone");

  await desk.goto(address);
  await badge(desk).click();
  await confirm(desk, "Revoke the poster");
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("This link has been withdrawn");
  await phone.goto(await desk.locator("a.live-link").getAttribute("href"));
  await expect(phone.locator(".my-player")).toContainText(black);
  await confirm(desk, "End live mode");
  await button(desk, "Go live").waitFor();
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("This link has been withdrawn");
  // What is left says only that the two posters and the standby's channel are withdrawn.
  expect((await relay.stored()).map(({ content }) => content.length).filter(Boolean)).toEqual([72, 72, 72]);
});

test("another key can neither replace a record nor be believed, and a foreign relay needs consent", async ({ device, relay, network }) => {
  const desk = await device("desk");
  await roundRobin(desk, 4);
  await desk.keyboard.press("1");
  const link = await goLive(desk, network.address);
  const phone = await device("phone", link.replace("127.0.0.1", "club.test"), PHONE);
  await expect(phone.getByText(`from a server at ${new URL(network.address).host}`)).toBeVisible();
  expect([...network.server.clients].map(({ name }) => name)).toEqual(["desk"]);
  await button(phone, "Connect").click();
  await expect(shown(phone)).toHaveText(["1–0", ""]);

  network.cut("desk");
  const secret = randomBytes(32);
  const signed = (record, pubkey) => {
    const fields = { ...record, pubkey, created_at: record.created_at + 5, content: "" };
    const id = createHash("sha256").update(JSON.stringify([0, pubkey, fields.created_at, fields.kind, fields.tags, ""])).digest();
    return { ...fields, id: id.toString("hex"), sig: Buffer.from(schnorr.sign(id, secret)).toString("hex") };
  };
  const [own, before] = [Buffer.from(schnorr.getPublicKey(secret)).toString("hex"), await relay.stored()];
  expect(await relay.post(signed(before[0], before[0].pubkey))).toBe(false);
  for (const record of before) expect(await relay.post(signed(record, own))).toBe(true);
  expect(await relay.post({ ...before[0], content: "x".repeat(66_000) })).toBe(false);
  await expect(shown(await device("second", link, PHONE))).toHaveText(["1–0", ""]);

  await phone.goto(link.slice(0, -9));
  await expect(phone.getByRole("alert")).toContainText("damaged or cut short");
});

test("the next round does not take the place of the one that a deputy has just finished", async ({ device, network }) => {
  const desk = await device("desk");
  await roundRobin(desk, 4);
  await goLive(desk, network.address);
  const ann = await device("ann", await addDeputy(desk, "Ann"), PHONE);
  await enter(ann, 0, "1–0");
  await enter(ann, 1, "0–1");
  const onward = button(ann, /^On to.*Round 2/);
  await onward.waitFor();
  await expect(ann.locator(".live-boards .outcome b")).toHaveText(["1–0", "0–1"]);
  await onward.click();
  await expect(ann.locator(".live-boards .outcome b")).toHaveText(["", ""]);
});

test("deputies' results are undone by no slip, and a disagreement waits for the arbiter", async ({ device, network }) => {
  const desk = await device("desk");
  await roundRobin(desk, 7);
  await goLive(desk, network.address);
  const [ann, bob] = [await device("ann", await addDeputy(desk, "Ann"), PHONE), await device("bob", await addDeputy(desk, "Bob"), PHONE)];
  await goTo(desk, "rounds");
  await button(boards(desk).nth(2), "0–1").click();
  await ann.locator(".live-boards button").first().waitFor();
  network.cut("ann");
  await enter(ann, 0, "1–0");
  await ann.reload();
  await expect(verdicts(ann)).toHaveText(["Queued"]);
  network.cut("desk");
  network.restore("ann");
  await expect(verdicts(ann)).toHaveText(["Sent"]);
  await expect(badge(desk)).toHaveText("Live: not connected");
  network.restore("desk");
  await expect(verdicts(ann)).toHaveText(["Accepted"]);
  await expectSound(ann);

  await results(desk, 2);
  await desk.keyboard.press("Control+z");
  await results(desk, 1);
  await expect(button(boards(desk).first(), "1–0")).toHaveAttribute("aria-pressed", "true");
  await goTo(desk, "history");
  await expect(desk.locator(".steps-taken li").first()).toContainText("1–0 · entered by Ann");

  await enter(bob, 0, "0–1");
  await expect(verdicts(bob)).toHaveText(["Disputed"]);
  await desk.reload();
  await expect(badge(desk)).toHaveText("1 result to decide");
  await badge(desk).click();
  await expectSound(desk);
  await button(desk, "Enter 0–1").click();
  await expect(verdicts(bob)).toHaveText(["Accepted"]);
  await expect(verdicts(ann)).toHaveText(["Declined"]);
});

test("a standby takes over, and the results of a desk that was cut off are kept and shown", async ({ device, network }) => {
  const desk = await device("desk");
  await roundRobin(desk, 8);
  await desk.keyboard.press("1");
  const phone = await device("phone", await goLive(desk, network.address), PHONE);
  const standby = await device("standby", await standbyLink(desk));
  await button(standby, "Make this laptop the standby").click();
  await button(standby, "Take over as the desk").waitFor();
  await goTo(standby, "rounds");
  await results(standby, 1);
  await expect(standby.locator(".save-state")).toHaveText(/Read.only/);

  network.cut("desk");
  await goTo(desk, "rounds");
  for (const board of [1, 2]) await button(boards(desk).nth(board), "1–0").click();
  await badge(standby).click();
  await confirm(standby, "Take over as the desk");
  await goTo(standby, "rounds");
  await button(boards(standby).nth(2), "0–1").click();
  await expect(shown(phone)).toHaveText(["1–0", "", "0–1", ""]);

  network.restore("desk");
  await expect(badge(desk)).toHaveText("Standby");
  await expect(badge(standby)).toHaveText("2 results to decide");
  await badge(standby).click();
  await button(standby, "Enter the 1 result that the desk lacks").click();
  await button(standby, "Keep 0–1").click();
  await expect(shown(phone)).toHaveText(["1–0", "1–0", "0–1", ""]);
  await expect(button(boards(desk).nth(2), "0–1")).toHaveAttribute("aria-pressed", "true");
  for (const laptop of [desk, standby]) {
    await goTo(laptop, "live");
    await laptop.goto(new URL(await laptop.getByRole("link", { name: "Open version 1" }).getAttribute("href"), laptop.url()).href);
    await expect(boards(laptop).getByRole("button", { name: "1–0", pressed: true })).toHaveCount(3);
  }
});

test("of 200 results entered under every fault, none is lost or lands on the wrong game", async ({ device, relay, network }) => {
  test.slow();
  const desk = await device("desk");
  await swiss(desk, names(101));
  await publish(desk, 1);
  await goLive(desk, network.address);
  const phones = {};
  for (const name of ["ann", "bob", "eve"]) phones[name] = await device(name, await addDeputy(desk, name), PHONE);
  const { ann, bob, eve } = phones;
  await eve.locator(".live-boards button").first().waitFor();
  network.cut("eve");
  await confirm(desk, "Revoke the link", desk.locator(".deputies li").last());
  await enter(eve, 49, "0–1");
  network.restore("eve");
  await expect(eve.getByText("Show them to the arbiter.")).toBeVisible();
  await goTo(desk, "rounds");
  network.isUnruly = true;

  // Each result is noted under its winner and loser, as a result slip would have it.
  const slips = {};
  const slip = ([white, black], result) => ({ "1–0": [`${white} beat ${black}`], "0–1": [`${black} beat ${white}`] })[result] ?? [[white, black].sort().join(" drew ")];
  async function play(phone, round, from, to) {
    await expect(phone.locator(".live-boards button")).toHaveCount(50);
    const entered = await phone.evaluate(async ([from, to, RESULTS]) => {
      const entered = [];
      const until = async (find) => {
        while (!find()) await new Promise((done) => setTimeout(done));
        return find();
      };
      for (let board = from; board < to; board++) {
        const row = document.querySelectorAll(".live-boards button")[board];
        entered.push([[...row.querySelectorAll("bdi")].map((name) => name.textContent), RESULTS[board % 3]]);
        row.click();
        (await until(() => document.querySelectorAll("dialog[open] .live-results button")[board % 3])).click();
        await until(() => !document.querySelector("dialog"));
      }
      return entered;
    }, [from, to, RESULTS]);
    for (const [players, result] of entered) slips[`${round}: ${slip(players, result)}`] = true;
  }
  async function next(round) {
    await results(desk, 50);
    await button(desk, `Pair round ${round}`).click();
    await publish(desk, round);
    // Whether a phone has moved on by itself depends on how long ago its last entry was.
    for (const phone of [ann, bob]) await phone.getByLabel("Round").selectOption({ label: `Round ${round}` });
  }

  await play(ann, 1, 0, 25);
  await relay.kill();
  await play(bob, 1, 25, 50);
  await relay.start();

  await next(2);
  network.cut("desk");
  await play(ann, 2, 0, 30);
  await expect(verdicts(ann).first()).toHaveText("Sent");
  await relay.kill();
  await relay.start();
  await ann.reload();
  await desk.reload();
  network.restore("desk");
  await play(bob, 2, 30, 50);

  // Ann is out of range while the round is taken back and its first board changes colours.
  await next(3);
  await expect(ann.locator(".live-boards button")).toHaveCount(50);
  network.cut("ann");
  await play(ann, 3, 0, 25);
  await button(desk, "Take back round 3").click();
  await button(boards(desk).first(), "Swap colours").click();
  await publish(desk, 3);
  network.restore("ann");
  await expect(bob.locator(".live-boards bdi").first()).toHaveText((await pairs(desk))[0][0]);
  await expect(bob.getByLabel("Round").locator("option:checked")).toHaveText("Round 3");
  await play(bob, 3, 25, 50);

  await next(4);
  await play(ann, 4, 0, 25);
  await results(desk, 25);
  await enter(bob, 0, "0–1");
  await play(bob, 4, 25, 50);
  await results(desk, 50);
  await expect(badge(desk)).toHaveText("1 result to decide");

  const { event } = JSON.parse(await downloaded(desk, () => button(desk, "Save to a file").click()));
  const name = (id) => event.players.find((player) => player.id === id).name;
  const games = event.rounds.flatMap((round, at) => round.games.map(([white, black, result]) => `${at + 1}: ${slip([name(white), name(black)], result.replace("-", "–"))}`));
  expect(games).toHaveLength(200);
  expect(games.sort()).toEqual(Object.keys(slips).sort());
});

test("a phone with Firefox follows, though its page may reach no other origin", async ({ device, network }) => {
  const desk = await device("desk");
  await roundRobin(desk, 4);
  await desk.keyboard.press("=");
  const link = await goLive(desk, network.address);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const phone = await browser.newPage();
    await phone.goto(link);
    await expect.poll(() => phone.$$eval("td.m", (cells) => cells.map((cell) => cell.textContent))).toEqual(["½–½", ""]);
  } finally {
    await browser.close();
  }
});

test("in a league the phones name the match, and the day of one that is postponed", async ({ device, network }) => {
  const desk = await device("desk", "./");
  await openFile(desk, "league.json", readFileSync("target/scenarios/League-15-mid.json"));
  await goTo(desk, "rounds/3");
  await button(desk.locator(".match").nth(1), "Line-ups and date").click();
  await desk.getByLabel("Date, if not").fill("2027-03-09");
  await button(desk.getByRole("dialog"), "Done").click();

  const phone = await device("phone", await goLive(desk, network.address), PHONE);
  await phone.getByLabel(/^Find your player/).fill("Schönbrunner");
  await button(phone, /^Schönbrunner/).click();
  await expect(phone.locator(".my-player")).toContainText(/Match 2, board 1.*This match is on 9 Mar 2027/s);
  await expectSound(phone);

  const deputy = await device("deputy", await addDeputy(desk, "Ann"), PHONE);
  await expect(deputy.locator(".live-boards .label").nth(1)).toHaveText(/^Match 2 · .*1897 B.*Rooks.* · 9 Mar 2027$/);
  await enter(deputy, 2, "1–0");
  await expect(deputy.locator(".entries")).toContainText(/2\/1.*Round 3.*Accepted/s);
  await expectSound(deputy);
});
