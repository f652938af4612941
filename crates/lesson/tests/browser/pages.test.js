// Every page, on a projector and on a phone.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { course, visit, writePages } from "./site.js";

writePages();
const names = readdirSync(join(course, "site")).map((file) => file.replace(".html", ""));
const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

/** @type {Record<string, import("playwright-core").BrowserContextOptions>} */
const SCREENS = {
  "projector-light": { viewport: { width: 1920, height: 1080 }, colorScheme: "light" },
  "phone-dark": { ...PHONE, colorScheme: "dark" },
};

/** @param {import("playwright-core").Page} page */
const isDark = (page) =>
  page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)?.[0]) < 60);

for (const name of names) {
  for (const [screen, options] of Object.entries(SCREENS)) {
    test(`${name} fits and is accessible: ${screen}`, () =>
      visit(name, { ...options, reducedMotion: "reduce" }, async (page) => {
        assert.equal(await isDark(page), options.colorScheme === "dark");
        const restless = await page.evaluate(() => {
          for (const details of document.querySelectorAll("details")) details.open = true;
          // A figure that grows or shrinks as it plays moves its buttons from under the pointer.
          return [...document.querySelectorAll("figure")].flatMap((figure) => {
            const slider = /** @type {HTMLInputElement} */ (figure.querySelector("input"));
            const last = Number(slider.max);
            const heights = [0, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 1, 0.4].map((share) => {
              slider.valueAsNumber = Math.round(last * share);
              slider.dispatchEvent(new Event("input"));
              return figure.offsetHeight;
            });
            return new Set(heights).size > 1 || figure.scrollWidth > figure.clientWidth
              ? [figure.dataset.figure]
              : [];
          });
        });
        assert.deepEqual(restless, []);
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth),
          options.viewport?.width,
        );
        if (process.env.SCREENSHOTS) {
          await page.screenshot({
            path: join(process.env.SCREENSHOTS, `${name}-${screen}.png`),
            fullPage: true,
          });
        }
        await page.evaluate(axe.source);
        /** @type {axe.AxeResults} */
        const { violations } = await page.evaluate(
          "axe.run({ resultTypes: ['violations'], preload: false })",
        );
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
      }));
  }
}

test("the index, the contents and the theme lead where they say", () =>
  visit("index", { reducedMotion: "reduce" }, async (page) => {
    assert.equal(await page.locator(".weeks li").count(), names.length - 1);
    assert.ok(await page.locator(".weeks li", { hasText: "Week 7" }).locator(".board").isVisible());
    await page.getByRole("button", { name: "Dark theme" }).click();
    await page.locator(".weeks a", { hasText: "Week 7" }).click();
    await page.waitForURL(/week07\.html$/);
    assert.ok(await isDark(page));
    await page.getByRole("button", { name: "Light theme" }).press("Enter");
    assert.ok(!(await isDark(page)));

    const links = page.locator(".contents a");
    assert.deepEqual(await links.allTextContents(), await page.locator("h2").allTextContents());
    await links.getByText("The plan").click();
    await page.locator(".contents a[aria-current]", { hasText: "The plan" }).waitFor();
    assert.equal(await page.locator(".timetable .when").first().textContent(), "0:00");
    await page.locator("a[rel=next]").click();
    await page.waitForURL(/week08\.html$/);
  }));

test("on a phone the contents start folded, and figures answer a tap", () =>
  visit("week05", PHONE, async (page) => {
    assert.ok(await page.locator(".contents a").first().isHidden());
    await page.getByText("Contents", { exact: true }).tap();
    assert.ok(await page.locator(".contents a").first().isVisible());
    const figure = page.locator("[data-figure=graph]");
    await figure.getByRole("button", { name: "Step" }).tap();
    assert.deepEqual((await figure.locator(".lists li").allTextContents()).slice(0, 3), [
      "A: [B]",
      "B: [A]",
      "C: []",
    ]);
  }));

test("hints and answers are folded away, with or without JavaScript", () =>
  visit("week05", { javaScriptEnabled: false, reducedMotion: "reduce" }, async (page) => {
    assert.equal(await page.locator(".card details[open]").count(), 0);
    const card = page.locator("#warmup03");
    const answer = card.locator("details pre").last();
    assert.match(await card.innerText(), /pub fn main/);
    assert.doesNotMatch(await card.innerText(), /\["A", "D"\]|pub fn prediction/);
    await card.getByText("Answer", { exact: true }).press("Enter");
    assert.equal((await answer.innerText()).trim(), 'C\nB\n["A", "D"]\nD');
    await card.getByText("Hint 1").click();
    assert.equal(await card.locator("details[open]").count(), 2);
  }));

test("text from a lesson, a contract or a film stays text", async () => {
  const markup = "</script><img src=x onerror=console.log(1)><!--<script>";
  /** @param {string} file @param {string} before */
  const insert = (file, before) => {
    const path = join(course, "checks/week05", file);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(before, `${markup} ${before}`));
  };
  insert("week.toml", "Maze Search Lab");
  insert("figures.json", "An empty stack");
  insert("figures.json", "A stack:");
  insert("starter.txt", "Returns:");
  mkdirSync(join(course, "exercises/week05"), { recursive: true });
  const lesson = [`## A ${markup}`, "<!-- figure: stack -->", "<!-- exercise: todo01 -->", `\`${markup}\``];
  writeFileSync(join(course, "exercises/week05/README.md"), lesson.join("\n\n"));
  writePages();
  await visit("week05", {}, async (page) => {
    assert.equal(await page.locator("img").count(), 0);
    for (const place of ["h1", "h2", ".contents", "figcaption", ".caption", ".contract", "main > p > code"]) {
      assert.ok((await page.locator(place).innerText()).includes(markup), place);
    }
  });
});
