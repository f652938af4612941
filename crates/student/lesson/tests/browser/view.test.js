// The pages that `grader view --html` writes.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  addSolutions,
  assertAccessible,
  button,
  course,
  grader,
  heightToButtons,
  photograph,
  position,
  SMALL_PHONE,
  stopClock,
  visit,
} from "./site.js";

/** Writes a view as the page of this name. @param {string} name @param {string} week @param {string[]} args */
function writeView(name, week, ...args) {
  addSolutions(week);
  grader("--solutions", "view", week, ...args, "--html", join(course, "site", `${name}.html`));
}

test("a search on one's own map plays from the keys, with no click first", () => {
  const map = join(course, "own.txt");
  writeFileSync(map, "S<<.\n.#&.\n...G\n");
  writeView("own", "week07", "2", "--map", map, "--price", "<=4", "--price", "&=9");
  return visit("own", {}, async (page) => {
    await stopClock(page);
    const figure = page.locator("figure");
    assert.equal(await page.title(), "Week 7 · Dijkstra");
    assert.match(await page.locator(".source").innerText(), /^Recorded from the course's solutions/);
    assert.match(await figure.locator(".legend").innerText(), /< costs 4.*& costs 9/s);
    await page.keyboard.press("PageDown");
    assert.deepEqual(await figure.locator(".frontier li").allTextContents(), ["1 (1,0)", "4 (0,1)"]);
    await page.getByRole("button", { name: "Dark theme" }).click();
    await page.keyboard.press("Space");
    await page.clock.runFor(10_000);
    assert.equal(await figure.locator(".caption").innerText(), "The route takes 5 steps and costs 5.");
  });
});

test("a film and a race fit a laptop and a small phone", async () => {
  writeView("film", "week07", "2");
  writeView("race", "week07", "3", "--generate", "21x31", "--terrain");
  writeView("square", "week07", "3", "--generate", "21x21", "--terrain");
  for (const name of ["film", "race", "square"]) {
    for (const [screen, options] of Object.entries({ laptop: {}, phone: SMALL_PHONE })) {
      await visit(name, { ...options, reducedMotion: "reduce" }, async (page) => {
        const verdict = page.getByText(/^BFS pays .*; Dijkstra pays/);
        assert.ok(await verdict.isHidden());
        await page.keyboard.press("End");
        assert.equal(await verdict.isVisible(), name !== "film");
        const { width, height } = page.viewportSize() ?? assert.fail();
        const top = (await page.locator(".lane").first().boundingBox())?.y ?? NaN;
        await photograph(page, `view-${name}-${screen}`);
        assert.ok(top + (await heightToButtons(page.locator("figure"))) <= height, `${name} on a ${screen}`);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        assert.ok(((await page.locator(".board").first().boundingBox())?.width ?? 0) >= 200);
        await assertAccessible(page);
      });
    }
  }
});

test("a large map is drawn on a canvas, the same whichever way a step is reached", () => {
  writeView("large", "week07", "2", "--generate", "101x151", "--terrain");
  return visit("large", {}, async (page) => {
    await stopClock(page);
    const figure = page.locator("figure");
    const picture = () => page.evaluate(() => document.querySelector("canvas")?.toDataURL());
    assert.ok((await figure.locator("*").count()) < 200);
    const bare = await picture();
    await figure.getByRole("slider").fill("2000");
    const forwards = await picture();
    assert.notEqual(forwards, bare);
    await figure.press("End");
    await photograph(page, "view-large");
    assert.match(await figure.locator(".caption").innerText(), /^The route takes/);
    await figure.getByRole("slider").fill("2000");
    assert.equal(await picture(), forwards);
    await figure.press("Home");
    assert.equal(await picture(), bare);

    await button(figure, "Play").click();
    await page.clock.runFor(1000);
    const last = Number(await figure.getByRole("slider").getAttribute("max"));
    assert.ok((await position(figure)) >= last / 32, "a long film ends in about half a minute");
    await figure.press("Home");
    await page.getByRole("button", { name: "Dark theme" }).click();
    assert.notEqual(await picture(), bare);
  });
});

test("a page of A* says that its numbers are f and g", () => {
  writeView("astar", "week08", "2");
  return visit("astar", {}, async (page) => {
    await photograph(page, "view-astar");
    assert.match(
      await page.locator(".note").innerText(),
      /taken cell shows g.*waiting cell shows f = g \+ h/,
    );
  });
});
