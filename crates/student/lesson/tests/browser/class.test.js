// The page that `teacher class` writes, for 300 students.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { course, repository, visit } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */

const sources = join(repository, "solutions/week05/src");
const files = readdirSync(sources).filter((name) => /^(todo|warmup)/.test(name));
const special = ["Émile", "Emma", "Zoe", "<img src=x onerror=alert(1)>", "Long".repeat(40)];

/** Student n has n % 14 files that do not compile. Two more hand in nothing that can be used. */
function gradeClass() {
  const pile = join(course, "pile");
  const names = Array.from({ length: 298 }, (_, number) => special[number] ?? `Student ${number}`);
  names.forEach((name, number) => {
    const folder = join(pile, `${number === 9 ? "Student 8" : name}_${number + 1000}_assignsubmission_file`);
    mkdirSync(folder, { recursive: true });
    for (const [index, file] of files.entries()) {
      const answer = readFileSync(join(sources, file), "utf8").replace(/^\s*\/\/ (BEGIN|END|STUB).*\n/gm, "");
      const isWrong = index >= files.length - (number % 14);
      writeFileSync(join(folder, file), isWrong ? `${answer}fn broken() { 1 }\n` : answer);
    }
  });
  writeFileSync(join(pile, "essay.pdf"), "");
  writeFileSync(join(pile, "empty.zip"), "");
  const teacher = process.env.TEACHER ?? assert.fail("run these tests with .ci/browser");
  const out = join(course, "site");
  execFileSync(teacher, ["--course", course, "class", "5", pile, "--out", out, "--public", "--no-sandbox"], {
    stdio: "pipe",
  });
  const lines = readFileSync(join(out, "grades.csv"), "utf8").trim().split("\n").slice(1);
  return lines.map((line) => ({ student: line.split(",")[0], score: Number(line.split(",")[1]) }));
}

const grades = gradeClass();
/** @param {Page} page */
const names = (page) => page.locator("tbody tr:visible th a").allTextContents();
/** @param {Page} page */
const scores = async (page) => (await page.locator("tbody tr:visible .score").allTextContents()).map(Number);

test("the page agrees with grades.csv, and shows who needs help", () =>
  visit("index", {}, async (page) => {
    assert.equal(grades.length, 300);
    assert.deepEqual(
      await names(page),
      grades.map((row) => row.student),
    );
    assert.deepEqual(
      await scores(page),
      grades.map((row) => row.score),
    );
    const sorted = grades.map((row) => row.score).sort((a, b) => a - b);
    const figures = await page.locator("dd").allTextContents();
    const full = sorted.filter((score) => score === 16).length;
    assert.deepEqual(figures, ["300", `${(sorted[149] + sorted[150]) / 2} of 16`, String(full), "2"]);

    const help = page.locator("section", { hasText: "Who needs help" });
    const low = sorted.filter((score) => score < 9.6);
    assert.deepEqual((await help.locator("li b").allTextContents()).map(Number), low);
    assert.equal(await help.locator("summary").textContent(), `and ${low.length - 10} more`);
    await page.locator("section", { hasText: "most common" }).getByText("and 3 more").click();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "class.png") });
  }));

test("names are in order, stay text, and leave room for every column", () =>
  visit("index", {}, async (page) => {
    const all = await names(page);
    assert.equal(all.indexOf("Emma"), all.indexOf("Émile") + 1);
    assert.equal(await page.locator("img").count(), 0);
    const namesakes = await page.locator("tbody th", { hasText: /^Student 8 / }).allTextContents();
    assert.deepEqual(namesakes, ["Student 8 1008", "Student 8 1009"]);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }));

test("it sorts and searches, and Back finds its place", () =>
  visit("index", {}, async (page) => {
    const ascending = grades.map((row) => row.score).sort((a, b) => a - b);
    await page.getByRole("button", { name: "Score" }).click();
    assert.deepEqual(await scores(page), ascending);
    await page.getByRole("button", { name: "Score" }).click();
    assert.deepEqual(await scores(page), ascending.reverse());
    await page.getByRole("searchbox").fill("EMILE");
    assert.deepEqual(await names(page), ["Émile"]);
    await page.getByRole("searchbox").fill("student");

    const before = await names(page);
    const link = page.locator("tbody tr:visible a").nth(200);
    await link.scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "table.png") });
    await link.click();
    const failure = page.locator("details[open]").first();
    const [code, verdict] = await Promise.all(
      [".code", ".verdict"].map((it) => failure.locator(it).boundingBox()),
    );
    assert.ok(code && verdict && code.y === verdict.y && code.x + code.width <= verdict.x);
    assert.match(await failure.locator(".fault").innerText(), /fn broken/);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, "report.png"), fullPage: true });
    await page.goBack();
    await page.waitForFunction((wanted) => Math.abs(scrollY - wanted) < 5, place);
    assert.deepEqual(await names(page), before);

    await link.click();
    await page.getByRole("link", { name: "The class" }).click();
    await page.getByRole("heading", { name: "Students and exercises" }).waitFor();
  }));

test("the search is in sight at once, and finds ids and exercises", () =>
  visit("index", {}, async (page) => {
    const search = page.getByRole("searchbox");
    assert.ok(((await search.boundingBox())?.y ?? Infinity) < 200);
    await search.fill("1002");
    assert.deepEqual(await names(page), ["Zoe"]);
    assert.ok(((await page.locator("tbody tr:visible").boundingBox())?.y ?? Infinity) < 600);
    await search.fill("rebuild_path");
    assert.ok((await names(page)).length > 0 && (await scores(page)).every((score) => score < 16));
  }));

test("it fits a phone", () =>
  visit("index", { viewport: { width: 360, height: 700 } }, async (page) => {
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "phone.png") });
  }));

test("it prints whole", () =>
  visit("index", { viewport: { width: 700, height: 1000 } }, async (page) => {
    await page.getByRole("searchbox").fill("zoe");
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.equal((await names(page)).length, 300);
    assert.equal(await page.locator("li:visible").count(), await page.locator("li").count());
    if (process.env.SCREENSHOTS) await page.pdf({ path: join(process.env.SCREENSHOTS, "class.pdf") });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }));
