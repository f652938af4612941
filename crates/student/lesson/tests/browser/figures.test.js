// The figures: their controls, and that they show what the terminal shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addSolutions, button, grader, position, stopClock, visit, writePages } from "./site.js";

writePages();

test("every control works by mouse", () =>
  visit("week05", {}, async (page) => {
    await stopClock(page);
    // Smooth scrolling would move a button from under the pointer.
    await page.addStyleTag({ content: ":root { scroll-behavior: auto }" });
    const figure = page.locator("[data-figure=race]");
    await button(figure, "Step").click({ clickCount: 3 });
    await button(figure, "Back").click();
    assert.equal(await position(figure), 2);
    await button(figure, "Play").click();
    await page.clock.runFor(1010);
    assert.equal(await position(figure), 10);
    await button(figure, "Speed").click();
    await page.clock.runFor(1010);
    assert.equal(await position(figure), 26);
    await button(figure, "Pause").click();
    await page.clock.runFor(1000);
    assert.equal(await position(figure), 26);

    const slider = figure.getByRole("slider");
    const last = Number(await slider.getAttribute("max"));
    await slider.click();
    assert.ok(Math.abs((await position(figure)) - last / 2) <= 2);
    await button(figure, "Play").click();
    await page.clock.runFor(60_000);
    assert.equal(await position(figure), last);
    assert.deepEqual(await figure.locator(".counts div:last-child dd").allTextContents(), ["22", "54"]);
    await button(figure, "Play").click();
    assert.equal(await position(figure), 0);

    for (const each of await page.locator("figure").all()) {
      await button(each, "Full screen").click();
      await page.locator("figure:fullscreen").waitFor();
      assert.ok(await each.evaluate((element) => element.scrollHeight <= element.clientHeight));
      await button(each, "Full screen").click();
      await page.locator("figure:fullscreen").waitFor({ state: "detached" });
    }
  }));

test("every control works by keyboard", () =>
  visit("week07", {}, async (page) => {
    await stopClock(page);
    const figure = page.locator("[data-figure=budget]");
    /** @param {string} keys */
    const after = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      return position(figure);
    };
    await figure.focus();
    assert.equal(await after("ArrowLeft ArrowRight ArrowRight"), 2);
    assert.equal(await after("End ArrowRight"), 40);
    assert.equal(await after("Home Space"), 0);
    await page.clock.runFor(1010);
    assert.equal(await after("Space"), 3);
    await page.clock.runFor(1010);
    assert.equal(await after("Tab Enter"), 2, "Back");
    await after("Tab Space");
    await page.clock.runFor(1010);
    assert.equal(await after("Enter"), 5, "Play and Pause");
    assert.equal(await after("Tab Space Enter"), 7, "Step");
    assert.equal(await after("Tab ArrowRight ArrowUp ArrowRight"), 10, "the slider");
    assert.equal(await figure.getByRole("slider").getAttribute("aria-valuetext"), "Budget 10 of 40");
    assert.deepEqual(await figure.locator("dd").allTextContents(), ["31/92", "34%"]);
    await after("Tab Enter");
    assert.equal(await button(figure, "Speed").textContent(), "2×");
    await after("Tab Enter");
    await page.locator("figure:fullscreen").waitFor();
    await after("f");
    await page.locator("figure:fullscreen").waitFor({ state: "detached" });
  }));

test("after a click on any control, Space plays and a clicker steps", () =>
  visit("week05", { reducedMotion: "reduce" }, async (page) => {
    await stopClock(page);
    const figure = page.locator("[data-figure=bfs]");
    for (const name of ["Step", "Back", "Speed", "Full screen"]) {
      await button(figure, name).click();
      if (name === "Full screen") await page.locator("figure:fullscreen").waitFor();
      const [before, speed] = [await position(figure), await button(figure, "Speed").textContent()];
      await page.keyboard.press("Space");
      assert.ok(await button(figure, "Pause").isVisible(), name);
      for (const key of ["Space", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
      assert.equal(await position(figure), before + 1, name);
      assert.equal(await button(figure, "Speed").textContent(), speed, name);
    }
    assert.equal(await page.locator("figure:fullscreen").count(), 1);
  }));

test("nothing plays unasked, and with reduced motion nothing fades or races", async () => {
  for (const reducedMotion of /** @type {const} */ (["reduce", "no-preference"])) {
    await visit("week05", { reducedMotion }, async (page) => {
      await stopClock(page);
      const figure = page.locator("[data-figure=race]");
      assert.equal(await page.getByRole("button", { name: "Pause" }).count(), 0);
      const fades = await page.evaluate(() =>
        [...document.querySelectorAll("*")].some((it) => getComputedStyle(it).transitionDuration !== "0s"),
      );
      await figure.press("Space");
      await page.clock.runFor(1010);
      assert.deepEqual([fades, await position(figure)], reducedMotion === "reduce" ? [false, 2] : [true, 8]);
    });
  }
});

test("the pseudocode's lit line follows the frontier", () =>
  visit("week05", {}, async (page) => {
    const figure = page.locator("[data-figure=dfs]");
    const seen = [];
    for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "End"]) {
      await figure.press(key);
      const line = await figure.locator(".pseudocode [aria-current]").last().textContent();
      seen.push([line, ...(await figure.locator(".frontier li").allTextContents())].join(" "));
    }
    assert.deepEqual(seen.slice(0, 4), [
      "put the start in the frontier (1,1)",
      "take the NEWEST cell empty",
      "add it to the frontier (1,2) (2,1)",
      "take the NEWEST cell (2,1)",
    ]);
    assert.match(seen[4], /^rebuild the path/);
  }));

/**
 * Plays a figure that has pseudocode, and reads each of its moments.
 * @param {HTMLElement} figure
 */
function readLines(figure) {
  const slider = /** @type {HTMLInputElement} */ (figure.querySelector("input"));
  /** @param {string} selector */
  const text = (selector) => figure.querySelector(selector)?.textContent ?? "";
  return Array.from({ length: Number(slider.max) + 1 }, (_, moment) => {
    slider.valueAsNumber = moment;
    slider.dispatchEvent(new Event("input"));
    return {
      line: text(".pseudocode [aria-current]"),
      caption: text(".caption"),
      taken: parseInt(text(".counts dd")),
      next: text(".frontier li"),
      twice: figure.querySelectorAll(".board .twice").length,
    };
  });
}

test("on the take line, the caption tells only of the take", async () => {
  for (const [week, name] of Object.entries({
    week05: "bfs",
    week06: "rings",
    week07: "bfs",
    week08: "astar",
  })) {
    await visit(week, { reducedMotion: "reduce" }, async (page) => {
      const moments = await page.locator(`[data-figure=${name}]`).evaluate(readLines);
      const takes = moments.filter(({ line }) => line.startsWith("take"));
      assert.ok(takes.length > 10);
      for (const { caption } of takes) assert.match(caption, /^Took [^.]*\.$/);
      assert.ok(moments.some(({ caption }) => /neighbours join/.test(caption)));
    });
  }
});

test("the Dijkstra figure plays the loop of TODO 4, with its repeat guard", () =>
  visit("week07", { reducedMotion: "reduce" }, async (page) => {
    const moments = await page.locator("[data-figure=dijkstra]").evaluate(readLines);
    assert.ok(moments.some(({ twice }) => twice > 0));
    const finished = new Set();
    let skips = 0;
    for (const [index, { line, caption, taken }] of moments.entries()) {
      if (!line.startsWith("take")) continue;
      const [, cell, cost] = caption.match(/^Took (\S+) at (\d+)[^.]*\.$/) ?? assert.fail(caption);
      assert.equal(moments[index - 1].next, `${cost} ${cell}`, "the frontier's first entry is taken");
      const isRepeat = finished.has(cell);
      assert.match(moments[index + 1].line, isRepeat ? /skip it/ : /^finish/);
      assert.equal(moments[index + 1].taken, isRepeat ? taken : taken + 1);
      finished.add(cell);
      skips += Number(isRepeat);
    }
    assert.ok(skips > 10);
    assert.equal(finished.size, 73);
    assert.equal(moments.at(-1)?.caption, "The route takes 19 steps and costs 19.");
  }));

test("the graph, the stack and the queue end as they should", () =>
  visit("week05", {}, async (page) => {
    for (const [name, part, expected] of [
      ["graph", ".lists li", "A: [B, D] B: [A, C, E] C: [B, F] D: [A, E] E: [B, D, G] F: [C] G: [E]"],
      ["stack", ".gone li", "R T S Q P"],
      ["queue", ".gone li", "P Q R S T"],
    ]) {
      const figure = page.locator(`[data-figure=${name}]`);
      await figure.press("End");
      assert.equal((await figure.locator(part).allTextContents()).join(" "), expected);
    }
  }));

/**
 * Plays a figure through, and reads each step's moments off its first map.
 * @param {HTMLElement} figure
 * @returns {{caption: string, cells: [row: number, col: number, mark: string, label: string][]}[][]}
 */
function readSteps(figure) {
  const slider = /** @type {HTMLInputElement} */ (figure.querySelector("input"));
  /** @type {ReturnType<typeof readSteps>} */
  const steps = [];
  const board = /** @type {Element} */ (figure.querySelector(".board"));
  let place = "";
  for (let moment = 0; moment <= Number(slider.max); moment++) {
    slider.valueAsNumber = moment;
    slider.dispatchEvent(new Event("input"));
    const labels = board.querySelectorAll(":scope > text");
    /** @type {[number, number, string, string][]} */
    const cells = [...board.querySelectorAll(".tile")].map((tile, index) => {
      const [row, col] = (tile.getAttribute("data-cell")?.match(/\d+/g) ?? []).map(Number);
      return [row, col, tile.getAttribute("data-mark") ?? "", labels[index].textContent ?? ""];
    });
    if (slider.ariaValueText !== place || place === "The path") steps.push([]);
    place = slider.ariaValueText ?? "";
    steps[steps.length - 1].push({ caption: figure.querySelector(".caption")?.textContent ?? "", cells });
  }
  return steps;
}

for (const [week, name, view, columns] of /** @type {const} */ ([
  ["week05", "bfs", "1", 2],
  ["week05", "dfs", "2", 2],
  ["week05", "race", "3", 2],
  ["week07", "dijkstra", "2", 3],
])) {
  test(`${week} ${name} agrees with the terminal at every step`, () =>
    visit(week, { reducedMotion: "reduce" }, async (page) => {
      addSolutions(week);
      const frames = grader("--solutions", "view", week, view)
        .split(/^── .*\n/m)
        .slice(1);
      // The terminal leaves out the repeats that the Dijkstra figure skips, and words its captions otherwise.
      const played = await page.locator(`[data-figure=${name}]`).evaluate(readSteps);
      const steps = played.filter((moments) => !moments.some(({ caption }) => caption.endsWith("skip it.")));
      assert.equal(steps.length, frames.length);
      for (const [step, moments] of steps.entries()) {
        // Week 5's views show a step before the neighbours join, and the others after.
        const { caption, cells } = moments[week === "week05" ? 0 : moments.length - 1];
        const said = name === "dijkstra" ? caption.split(", the")[0] : caption;
        assert.ok(name === "race" || frames[step].includes(said), `step ${step}: ${caption}`);
        const rows = frames[step].split("\n").map((row) => row.trimStart());
        const map = rows.filter((row) => row.startsWith("##"));
        for (const [row, col, mark, label] of cells) {
          const drawn = map[row].slice(col * columns, (col + 1) * columns).trim();
          const symbol = { waiting: "?", reached: "+", path: "o" }[mark] ?? ".";
          const agrees =
            columns === 2 ? drawn === symbol : mark === "waiting" || drawn.replace(".", "") === label;
          assert.ok(
            agrees || /[SG@]/.test(drawn),
            `step ${step}, (${row},${col}): ${drawn}, not ${mark} ${label}`,
          );
        }
      }
    }));
}
