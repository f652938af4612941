// Every page, on a projector and on a phone.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertAccessible,
  course,
  heightToButtons,
  photograph,
  SMALL_PHONE,
  visit,
  writePages,
} from "./site.js";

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
        await photograph(page, `${name}-${screen}`);
        await assertAccessible(page);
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
    assert.deepEqual(await links.allTextContents(), await page.locator("h2, .card h3").allTextContents());
    await links.getByText("TODO 4: search").click();
    await page.locator(".contents a[aria-current]", { hasText: "TODO 4" }).waitFor();
    assert.ok(await page.locator("#todo04:target").isVisible());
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

for (const name of names.filter((it) => it !== "index")) {
  test(`${name} on a small phone: each map fits with its buttons, and what scrolls says so`, () =>
    visit(name, SMALL_PHONE, async (page) => {
      for (const figure of await page.locator("figure").all()) {
        const height = await heightToButtons(figure);
        // The browser's own bars take about 110 of the 667.
        assert.ok(height <= 553, `${await figure.getAttribute("data-figure")} needs ${height}`);
      }
      await page.locator(".scrolls").first().waitFor();
      const misleading = await page.evaluate(() =>
        [...document.querySelectorAll("main *")]
          .filter((it) => getComputedStyle(it).overflowX === "auto" && it.checkVisibility())
          .filter((it) => {
            const hasCue = getComputedStyle(it, "::after").content.includes("scrolls sideways");
            return hasCue !== it.scrollWidth > it.clientWidth + 1;
          })
          .map((it) => it.textContent),
      );
      assert.deepEqual(misleading, []);
    }));

  test(`${name} shows each main whose output it asks for`, () =>
    visit(name, {}, async (page) => {
      const contracts = await page.locator(".contract", { hasText: "must print" }).allInnerTexts();
      for (const contract of contracts)
        assert.match(contract, /pub fn main\(\) \{.*println!.*main must print/s);
      assert.ok(contracts.length > 0);
    }));
}

test("on a small phone a race's maps are large enough to read", async () => {
  for (const name of ["week05", "week07", "week08"]) {
    await visit(name, { ...SMALL_PHONE, colorScheme: "dark", reducedMotion: "reduce" }, async (page) => {
      const figure = page.locator("figure:has(.race)").first();
      await figure.press("End");
      await photograph(figure, `${name}-race-phone`);
      for (const board of await figure.locator(".board").all())
        assert.ok(((await board.boundingBox())?.width ?? 0) >= 200, name);
    });
  }
});

/** The least contrast between the walls and a taken cell, in any of the page's maps. */
function leastContrast() {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  /** @param {Element} shape */
  function brightness(shape) {
    context.fillStyle = getComputedStyle(shape).fill;
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map(
      (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  const wall = brightness(document.querySelectorAll(".walls")[0]);
  const taken = [...document.querySelectorAll(".tile[data-mark=reached] rect")].map(brightness);
  return Math.min(...taken.map((cell) => Math.max(cell / wall, wall / cell)));
}

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`taken cells stand out from the walls by 3 to 1: ${colorScheme}`, () =>
    visit("index", { colorScheme }, async (page) => {
      const contrast = await page.evaluate(leastContrast);
      assert.ok(contrast >= 3 && contrast < Infinity, String(contrast));
    }));
}

test("a lesson prints as a handout: finished figures, and no hints or answers", () =>
  visit("week07", { colorScheme: "dark", reducedMotion: "reduce" }, async (page) => {
    const figure = page.locator("[data-figure=bfs]");
    await figure.press("ArrowRight");
    await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      addEventListener("beforeprint", () => {
        const sliders = [...document.querySelectorAll("input")];
        document.body.dataset.finished = sliders.map((it) => it.value === it.max).join();
      });
    });
    const folder = process.env.SCREENSHOTS;
    await page.pdf({ path: folder && join(folder, "week07.pdf") });
    assert.equal(await page.locator("body").getAttribute("data-finished"), "true,true,true,true");
    assert.equal(await figure.locator("input").inputValue(), "1", "the screen gets its place back");

    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator(":is(details, summary, button, input, nav):visible").count(), 0);
    assert.ok(await page.locator("#todo04 .contract").isVisible());
    /** @param {string} line */
    const paleness = (line) =>
      figure
        .locator(line)
        .first()
        .evaluate((it) => Number(getComputedStyle(it).color.match(/\d+/)?.[0]));
    const lit = await paleness(".pseudocode [aria-current]");
    assert.ok(lit < 60 && lit <= (await paleness(".pseudocode li")), "the lit line is dark ink");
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
