import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";

const built = (ending) =>
  readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(ending)).map((name) => readFileSync(`dist/${name}`, "utf8")).join("\n");

test("the built site uses nothing that Safari 16, Chrome 109 or Firefox 115 is known to lack", () => {
  const styles = built(".css");
  const lacking = { nesting: /&|\{(?:[^{}@]*;)?[^{}@;]*;[^{}@;]*\{/, has: /:has\(/, mix: /color-mix/, lh: /\dlh\b/, range: /\(width ?[<>]/, turned: /landscape/ };
  expect(Object.keys(lacking).filter((name) => lacking[name].test(styles))).toEqual([]);
  for (const property of ["print-color-adjust", "user-select"]) expect(styles).toContain(`-webkit-${property}`);
  expect(built(".js")).not.toContain("DecompressionStream");
});

test("a browser that is too old is told what to do", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("use Safari 16, Chrome 109, Firefox 115 or later");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("index.html opened from disk says how to serve it", async ({ page }) => {
  await page.goto(pathToFileURL(resolve("dist/index.html")).href);
  await expect(page.getByRole("alert")).toContainText("cannot run from a file on disk");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});
