import { defineConfig } from "@playwright/test";

const port = Number(process.env.TEST_PORT ?? 8391);
const site = `http://127.0.0.1:${port}/some/folder/`;

export default defineConfig({
  // REFERENCE names a folder of third parties' files, which are not part of the project.
  testDir: process.env.REFERENCE ? "tests/reference" : "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // Only a hang should run into these: speed is for the benchmarks.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL: site,
    // The tests of offline use allow it; in all others it would only copy the site once more.
    serviceWorkers: "block",
    locale: "en-GB",
    viewport: { width: 1280, height: 900 },
    actionTimeout: 45_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      // Loopback counts as secure; under this name the app sees plain http, as on a club network.
      args: ["--host-resolver-rules=MAP club.test 127.0.0.1", "--no-proxy-server"],
    },
  },
  webServer: { command: `node tests/browser/host.js ${port}`, url: site },
});
