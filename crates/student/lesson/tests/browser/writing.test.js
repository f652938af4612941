// What a teacher writes reads as written: formulas, pictures and other scripts.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, course, photograph, SMALL_PHONE, visit, writePages } from "./site.js";

/** @param {string} week @param {string} file @param {string} text */
function write(week, file, text) {
  mkdirSync(join(course, "exercises", week), { recursive: true });
  writeFileSync(join(course, "exercises", week, file), text);
}

write(
  "week05",
  "my picture.svg",
  `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60"><path d="M10 50L100 10L190 50" fill="none" stroke="black"/></svg>`,
);
write(
  "week05",
  "README.md",
  String.raw`# Costs

It takes $a*b + c*d$ steps if $a < b$, for $5 and $10. [See below](#खोज-क्या-है).

## Why $O(n \log n)$

$$\frac{n(n+1)}{2} = \sum_{i=1}^{n} i$$

$$
\begin{aligned}
f(n) &= g(n) + h(n) \\
h(n) &\le \begin{cases} 0 & \text{at the goal} \\ \sqrt{x^2 + y^2} & \text{elsewhere} \end{cases}
\end{aligned}
$$

$$${"x_1 + ".repeat(40)}y$$

Long: $${"y + ".repeat(18)}z$. Not known: $\nosuch{a*b}$.

![a roof](my%20picture.svg)

## खोज क्या है?

| n | square |
| - | - |
${Array.from({ length: 60 }, (_, number) => `| ${number} | ${number * number} |`).join("\n")}
`,
);
write(
  "week06",
  "README.md",
  `# البحث في الرسوم

BFS هي خوارزمية بحث تستدعي \`queue.pop_front()\` في زمن $O(V + E)$.

## الخطوات

1. ضع البداية في الطابور.
2. خذ أقدم خلية.

> ملاحظة مهمة عن الطابور.

| الاسم | الكلفة |
| - | - |
| طين | 3 |

This is English.

\`\`\`rust
let x = f(1);
\`\`\`

<!-- figure: rings -->
`,
);
writePages();

/** @param {import("playwright-core").Page} page @param {string} selector @param {string} property */
const styleOf = (page, selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

/** @type {Record<string, import("playwright-core").BrowserContextOptions>} */
const SCREENS = { light: {}, "phone-dark": { ...SMALL_PHONE, colorScheme: "dark" } };
for (const [screen, options] of Object.entries(SCREENS)) {
  test(`formulas are typeset, and a transparent picture can be seen: ${screen}`, () =>
    visit("week05", { ...options, reducedMotion: "reduce" }, async (page) => {
      await page.locator(".formula.scrolls").first().waitFor();
      await photograph(page, `formulas-${screen}`);
      assert.equal(await page.locator("main math mrow").first().textContent(), "a∗b+c∗d");
      assert.match(await page.locator("main p").first().innerText(), /for \$5 and \$10/);
      assert.equal(await page.locator(".tex").innerText(), String.raw`$\nosuch{a*b}$`);
      const [above, below] = await page
        .locator("mfrac > *")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().y));
      assert.ok(above < below);
      assert.equal(await page.evaluate(() => document.images[0].naturalWidth), 200);
      assert.equal(await styleOf(page, "img", "background-color"), "rgb(255, 255, 255)");
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, page.viewportSize()?.width);
      await assertAccessible(page);
      await page.getByText("See below").click();
      assert.equal(await page.locator(":target").innerText(), "खोज क्या है?");
    }));

  test(`Arabic runs right to left, and its code and maps do not: ${screen}`, () =>
    visit("week06", options, async (page) => {
      await photograph(page, `arabic-${screen}`);
      for (const selector of ["h1", "main p", "main ol", "blockquote", "table", ".contents"])
        assert.equal(await styleOf(page, selector, "direction"), "rtl", selector);
      for (const selector of ["p:has-text('English')", "p code", "math", "pre", "figure"])
        assert.equal(await styleOf(page, selector, "direction"), "ltr", selector);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, page.viewportSize()?.width);
      await assertAccessible(page);
    }));
}

test("on paper a table repeats its header, and a prediction stays whole", async () => {
  await visit("week05", {}, async (page) => {
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.pdf({ path: join(folder, "formulas.pdf") });
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await page.locator("thead th").allTextContents(), ["n", "square"]);
    assert.equal(await styleOf(page, "thead", "break-inside"), "avoid");
  });
  await visit("week07", {}, async (page) => {
    await page.emulateMedia({ media: "print" });
    assert.equal(await styleOf(page, ".card.predict", "break-inside"), "avoid");
  });
});

test("a page claims only the language that the course names", async () => {
  const path = join(course, "checks/course.toml");
  const outline = readFileSync(path, "utf8");
  for (const language of ["ar", null]) {
    writeFileSync(path, outline.replace('language = "en"', language ? `language = "${language}"` : ""));
    writePages();
    for (const name of ["index", "week06"]) {
      await visit(name, {}, async (page) => {
        assert.equal(await page.locator("html").getAttribute("lang"), language);
      });
    }
  }
});
