// Safari's engine as Linux has it, driven over the WebDriver protocol.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { half, names, roundRobin } from "./app.js";
import { freePort, goLive, test } from "./relay.js";

const CONTROL = "\ue009";

/** Gives `work` a function that sends one command to a new browser. */
async function inWebKit(work) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  async function send(path, body) {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}`);
    return value;
  }
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 30_000 } } } });
    await work((path, body = {}) => send(`/session/${sessionId}/${path}`, body));
  } finally {
    process.kill(-driver.pid);
  }
}

test("the main path runs in WebKit, and a table is copied as text", async ({ baseURL }) => {
  test.skip(process.platform !== "linux", "Only Linux has WebKitWebDriver.");
  test.slow();
  await inWebKit(async (send) => {
    const find = async (using, value) => `element/${Object.values(await send("element", { using, value }))[0]}`;
    const select = (selector) => find("css selector", selector);
    const press = async (label) => send(`${await find("xpath", `//*[self::button or self::a][starts-with(normalize-space(), "${label}")]`)}/click`);
    const run = (script, ...args) => send("execute/sync", { script, args });
    const texts = async (selector) => {
      await select(selector);
      return run("return [...document.querySelectorAll(arguments[0])].map((element) => element.textContent)", selector);
    };
    const keys = (actions) => send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    const tap = (value) => [{ type: "keyDown", value }, { type: "keyUp", value }];

    await send("window/rect", { width: 1300, height: 950 });
    await send("url", { url: baseURL });
    // Until the live square is there, the buttons are only those of the page that stands in for the app.
    await select("[role=grid]");
    await press("Run a tournament");
    await select(".adding textarea");
    await run(`const box = document.querySelector(".adding textarea"); box.value = arguments[0]; box.dispatchEvent(new Event("input", { bubbles: true }))`, names(12).join("\n"));
    for (const label of ["Add 12", "Start round 1"]) await press(label);

    const scores = Object.fromEntries(names(12).map((name) => [name, 0]));
    for (const round of [1, 2]) {
      if (round > 1) await press("Pair round 2");
      await press(`Publish round ${round}`);
      await select(".board .result button");
      for (const [seat, name] of (await texts(".board .name")).entries()) scores[name] += [1, 0, 0.5, 0.5, 0, 1][seat % 6];
      await keys([..."150150"].flatMap((key) => [...tap(key), { type: "pause", duration: 50 }]));
    }
    await select(".saved");
    await send("refresh");
    await press("Standings");
    const players = await texts(".standings .name");
    expect(await texts(".standings td.points")).toEqual(players.map((name) => half(scores[name])));
    expect(players).toHaveLength(12);

    await press("Export");
    await press("Copy as text");
    await press("Players");
    await send(`${await select(".adding textarea")}/click`);
    await keys([{ type: "keyDown", value: CONTROL }, ...tap("v"), { type: "keyUp", value: CONTROL }]);
    await expect.poll(() => run(`return document.querySelector(".adding textarea").value`)).toContain(`1.  ${players[0]}`);

    await press("Print & display");
    await select("a[target]");
    await send("url", { url: await run(`return document.querySelector("a[target]").href`) });
    expect(await texts(".snapshot tbody tr")).toHaveLength(6);
  });
});

test("a phone with WebKit follows a live event, though its page may reach no other origin", async ({ device, relay }) => {
  test.skip(process.platform !== "linux", "Only Linux has WebKitWebDriver.");
  const desk = await device("desk");
  await roundRobin(desk, 4);
  await desk.keyboard.press("=");
  const url = await goLive(desk, relay.address);
  await inWebKit(async (send) => {
    await send("url", { url });
    const script = `return [...document.querySelectorAll("td.m")].map((cell) => cell.textContent)`;
    await expect.poll(() => send("execute/sync", { script, args: [] })).toEqual(["½–½", ""]);
  });
});
