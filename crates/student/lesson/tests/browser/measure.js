// How soon a page of `view --html` opens, and how smoothly it plays: node measure.js PAGE...
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** Plays three seconds from the middle, and then jumps from the first step to the last. */
async function play() {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("input"));
  const nextFrame = () => new Promise((done) => requestAnimationFrame(done));
  /** @param {number} share */
  async function seek(share) {
    const began = performance.now();
    slider.valueAsNumber = Math.round(Number(slider.max) * share);
    slider.dispatchEvent(new Event("input"));
    await nextFrame();
    await nextFrame();
    return Math.round(performance.now() - began);
  }
  await seek(0.5);
  /** @type {HTMLElement} */ (document.querySelector(".play")).click();
  let frames = 0;
  for (const end = performance.now() + 3000; performance.now() < end; frames++) await nextFrame();
  await seek(0);
  return `${Math.round(frames / 3)} frames a second, jumps to the end in ${await seek(1)} ms`;
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const file of process.argv.slice(2)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const began = performance.now();
  await page.goto(pathToFileURL(resolve(file)).href);
  const opened = Math.round(performance.now() - began);
  const megabytes = (statSync(file).size / 1e6).toFixed(1);
  console.log(`${file}: ${megabytes} MB, opens in ${opened} ms, ${await page.evaluate(play)}`);
  await page.close();
}
await browser.close();
