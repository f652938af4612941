// Writes the pages with the real grader, and opens them from their files in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../../../..", import.meta.url));
/** A course of checks/ alone, so that its lessons are the starters' and it has no solutions. */
export const course = mkdtempSync(join(tmpdir(), "lesson pages "));
cpSync(join(repository, "checks"), join(course, "checks"), { recursive: true });

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(course, { recursive: true });
});

/** @param {string[]} args */
export function grader(...args) {
  const program = process.env.GRADER ?? assert.fail("run these tests with .ci/browser");
  return execFileSync(program, ["--course", course, ...args], { encoding: "utf8", maxBuffer: 1 << 26 });
}

export function writePages() {
  grader("lesson", "--html", join(course, "site"));
}

/**
 * Opens a page for `use`, and fails if it logs a problem or asks for anything but a page.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: import("playwright-core").Page) => Promise<void>} use
 */
export async function visit(name, options, use) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    offline: true,
    ...options,
  });
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  /** @type {string[]} */
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("request", (request) => /^file:.*\.html$/.test(request.url()) || problems.push(request.url()));
  try {
    await page.goto(pathToFileURL(join(course, "site", `${name}.html`)).href);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(problems, []);
  }
}
