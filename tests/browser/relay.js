// A real relay on loopback, behind a network that a test can cut and disturb, and the devices on it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket, { WebSocketServer } from "ws";
import { test as base, button, expect, goTo } from "./app.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

export async function connect(address) {
  const socket = new WebSocket(address);
  await once(socket, "open");
  return socket;
}

/** Runs `scripts/relay`. Each start is with an empty database. */
export class Relay {
  async start() {
    this.port ??= await freePort();
    this.address = `ws://127.0.0.1:${this.port}`;
    this.data = mkdtempSync(join(tmpdir(), "quadrille-relay-"));
    this.process = spawn("scripts/relay", { env: { ...process.env, ADDRESS: "127.0.0.1", PORT: this.port, DATA: this.data }, stdio: "ignore" });
    this.exit = once(this.process, "exit");
    await expect(async () => (await connect(this.address)).close()).toPass({ timeout: 120_000, intervals: [250] });
    return this;
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exit;
    rmSync(this.data, { recursive: true, force: true });
  }

  async stored() {
    const [socket, records] = [await connect(this.address), []];
    socket.send(JSON.stringify(["REQ", "all", { kinds: [30078] }]));
    await new Promise((done) => socket.on("message", (text) => (JSON.parse(text)[0] === "EOSE" ? done() : records.push(JSON.parse(text)[2]))));
    socket.close();
    return records;
  }

  /** Says whether the relay took the record. */
  async post(record) {
    const socket = await connect(this.address);
    socket.send(JSON.stringify(["EVENT", record]));
    const [answer] = await once(socket, "message");
    socket.close();
    return JSON.parse(answer)[2];
  }
}

/** Stands between the devices and the relay. It knows a device by its user agent. */
class Network {
  absent = new Set();
  /** Every record that a device has sent. */
  records = [];
  /** While it is set, each record that reaches a device brings an old one and a copy of itself, and may be late. */
  isUnruly = false;

  async start(relay) {
    this.server = new WebSocketServer({ host: "127.0.0.1", port: 0, verifyClient: ({ req }) => !this.absent.has(req.headers["user-agent"]) });
    this.server.on("connection", (device, request) => this.join(Object.assign(device, { name: request.headers["user-agent"] }), relay));
    await once(this.server, "listening");
    this.address = `ws://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  join(device, relay) {
    const upstream = new WebSocket(relay.address);
    const opened = once(upstream, "open").catch(() => {});
    for (const [one, other] of [[device, upstream], [upstream, device]]) one.on("close", () => other.terminate()).on("error", () => {});
    device.on("message", async (text) => {
      const [kind, record] = JSON.parse(text);
      if (kind === "EVENT") this.records.push(record);
      await opened;
      if (upstream.readyState === WebSocket.OPEN) upstream.send(String(text));
    });
    let count = 0;
    upstream.on("message", (text) => {
      const [kind, subscription] = JSON.parse(text);
      if (kind !== "EVENT" || !this.isUnruly) return device.send(String(text));
      device.send(JSON.stringify(["EVENT", subscription, this.records[(++count * 7919) % this.records.length]]));
      for (const delay of [count % 3 ? 0 : 1500, 2500]) setTimeout(() => device.send(String(text)), delay);
    });
  }

  cut(name) {
    this.absent.add(name);
    for (const device of this.server.clients) if (device.name === name) device.terminate();
  }

  restore(name) {
    this.absent.delete(name);
  }

  stop() {
    for (const device of this.server.clients) device.terminate();
    this.server.close();
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = await new Relay().start();
    await use(relay);
    await relay.kill();
  },
  network: async ({ relay }, use) => {
    const network = await new Network().start(relay);
    await use(network);
    network.stop();
  },
  /** Another browser, which the network knows by its name. Any fault but a failed socket fails the test. */
  device: async ({ otherBrowser }, use) => {
    await use(async (name, address, options) => {
      const page = await otherBrowser({ userAgent: name, ...options }, /WebSocket/);
      if (address) await page.goto(address);
      return page;
    });
  },
});

/** Gives the viewers' link. */
export async function goLive(desk, address) {
  await goTo(desk, "live");
  await desk.getByLabel("Relay address").fill(address);
  await button(desk, "Go live").click();
  await desk.getByText("This event is live.").waitFor();
  return desk.locator("a.live-link").getAttribute("href");
}

async function linkInDialog(desk) {
  const link = await desk.getByRole("dialog").getByLabel("Link", { exact: true }).inputValue();
  await desk.keyboard.press("Escape");
  return link;
}

export async function addDeputy(desk, name) {
  await desk.getByLabel("Deputy’s name").fill(name);
  await button(desk, "Add a deputy").click();
  return linkInDialog(desk);
}

export async function standbyLink(desk) {
  await button(desk, "Set up a standby").click();
  return linkInDialog(desk);
}

/** Presses a button, and then its namesake under the warning. */
export async function confirm(page, name, scope = page) {
  await button(scope, name).click();
  await button(page.getByRole("dialog"), name).click();
}
