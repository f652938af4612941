// Writes the pages with the real grader, and opens them from their files in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../../../../..", import.meta.url));
/** Only checks/ and the libraries, so that its lessons are the starters' and it has no solutions. */
export const course = mkdtempSync(join(tmpdir(), "lesson pages "));
for (const folder of ["checks", "crates/maze", "crates/maps/scenes", "crates/maps/kit"]) {
  cpSync(join(repository, folder), join(course, folder), { recursive: true });
}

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

/** Lets `--solutions` run a week. @param {string} week */
export function addSolutions(week) {
  cpSync(join(repository, "solutions", week), join(course, "solutions", week), { recursive: true });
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

/** @typedef {import("playwright-core").Locator} Locator */

export const SMALL_PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

/** @param {Locator} figure */
export const position = async (figure) => Number(await figure.getByRole("slider").inputValue());
/** @param {Locator} figure @param {string} name */
export const button = (figure, name) => figure.getByRole("button", { name });

/** @param {import("playwright-core").Page} page Time then passes only by `page.clock.runFor`. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** The height from the top of a figure's first picture to the bottom of its buttons. @param {Locator} figure */
export const heightToButtons = (figure) =>
  figure.evaluate((element) => {
    const [lane, controls] = [".lane", ".controls"].map((it) => element.querySelector(it));
    return (controls?.getBoundingClientRect().bottom ?? NaN) - (lane?.getBoundingClientRect().top ?? NaN);
  });

/** @param {import("playwright-core").Page} page */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

/**
 * Saves a picture, if SCREENSHOTS names a folder.
 * @param {import("playwright-core").Page | Locator} subject
 * @param {string} name
 */
export async function photograph(subject, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await subject.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}
