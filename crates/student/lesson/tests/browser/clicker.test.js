// A lesson that is taught with Page Down and Page Up alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { position, visit, writePages } from "./site.js";

writePages();

/** @param {import("playwright-core").Page} page */
const look = (page) =>
  page.evaluate(() => ({
    top: scrollY,
    figures: [...document.querySelectorAll("figure")].map((figure) => {
      const slider = /** @type {HTMLInputElement} */ (figure.querySelector("input"));
      const { top, bottom } = figure.getBoundingClientRect();
      const isWhole = top > -1 && bottom < innerHeight + 1;
      return { moment: slider.valueAsNumber, last: Number(slider.max), isWhole };
    }),
  }));

test("a clicker goes through the text and every figure in turn, and back", () =>
  visit("week05", {}, async (page) => {
    for (const [key, way] of Object.entries({ PageDown: 1, PageUp: -1 })) {
      // Only the last three moments of each are left, to keep this short.
      await page.evaluate((forwards) => {
        for (const slider of document.querySelectorAll("input")) {
          slider.valueAsNumber = forwards ? Number(slider.max) - 3 : 3;
          slider.dispatchEvent(new Event("input"));
        }
      }, way > 0);
      const stepped = [];
      for (let before = await look(page); ;) {
        await page.keyboard.press(key);
        const now = await look(page);
        const index = now.figures.findIndex(({ moment }, at) => moment !== before.figures[at].moment);
        if (index < 0 && now.top === before.top) break;
        assert.ok(Math.abs(now.top - before.top) < 720, "no text is skipped");
        if (index >= 0) {
          assert.equal(now.figures[index].moment, before.figures[index].moment + way);
          assert.ok(now.figures[index].isWhole, `figure ${index} is on the screen`);
          stepped.push(index);
        }
        before = now;
      }
      const expected = (await look(page)).figures.flatMap((_, index) => [index, index, index]);
      assert.deepEqual(stepped, way > 0 ? expected : expected.toReversed());
    }
  }));

test("a figure that has scrolled away takes no keys", () =>
  visit("week05", { reducedMotion: "reduce" }, async (page) => {
    const figure = page.locator("[data-figure=bfs]");
    await figure.getByRole("button", { name: "Step" }).click();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.locator("figure:focus-within").waitFor({ state: "detached" });
    for (const key of ["PageDown", "ArrowRight", "Space", "PageUp"]) await page.keyboard.press(key);
    assert.equal(await position(figure), 1);
    assert.equal(await page.getByRole("button", { name: "Pause" }).count(), 0);
  }));

test("after the slider was used, a clicker never runs backwards", () =>
  visit("week05", { reducedMotion: "reduce" }, async (page) => {
    const figure = page.locator("[data-figure=bfs]");
    const slider = figure.getByRole("slider");
    const last = Number(await slider.getAttribute("max"));
    await slider.click();
    const middle = await position(figure);
    await page.keyboard.press("PageDown");
    assert.equal(await position(figure), middle + 1);
    for (const [end, key, moment] of /** @type {const} */ ([
      ["End", "PageDown", last],
      ["Home", "PageUp", 0],
    ])) {
      await slider.press(end);
      await page.keyboard.press(key);
      assert.equal(await position(figure), moment);
    }
  }));
