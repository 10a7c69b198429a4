import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { address, dragFirstVertex, inBrowser, openTriangle, settled, titled } from "./browser.mjs";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const canvasSize = (page) =>
  page
    .locator("canvas")
    .evaluate((/** @type {HTMLCanvasElement} */ canvas) => [canvas.width, canvas.height]);

test("the page is under 3 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(new URL(address))).length < 3_000_000);
});

inBrowser("it opens a built-in scene, and asks for nothing but itself", async (page) => {
  /** @type {string[]} */
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto(`${address}?scene=tunnelling`);
  await titled(page, "Tunnelling");
  assert.deepEqual(requests, [`${address}?scene=tunnelling`]);
});

inBrowser("at rest it asks for no frame and sets no timer", async (page) => {
  await openTriangle(page);
  const asked = await page.evaluate(async () => {
    const wait = window.setTimeout.bind(window);
    let count = 0;
    for (const name of /** @type {const} */ ([
      "requestAnimationFrame",
      "setTimeout",
      "setInterval",
    ]))
      Object.assign(window, { [name]: () => ++count });
    await new Promise((resolve) => wait(resolve, 2500));
    return count;
  });
  assert.equal(asked, 0);
});

inBrowser(
  "at a scale of 1.6 it fills the window pixel for pixel, and follows it",
  async (page) => {
    await openTriangle(page);
    assert.deepEqual(await canvasSize(page), [2048, 1152]);
    await dragFirstVertex(page);
    await page.setViewportSize({ width: 1000, height: 500 });
    await settled(page);
    assert.deepEqual(await canvasSize(page), [1600, 800]);
  },
  { deviceScaleFactor: 1.6 },
);

inBrowser("without WebGL 2 it says so", async (page) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(address);
  await page.getByText("vecgon needs WebGL 2").waitFor();
});

inBrowser("it says that the context is lost, and draws the same when it is back", async (page) => {
  await openTriangle(page);
  const before = await page.screenshot();
  const switcher = await page
    .locator("canvas")
    .evaluateHandle((/** @type {HTMLCanvasElement} */ canvas) =>
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
    );
  await switcher.evaluate((context) => context?.loseContext());
  await page.getByText("The WebGL context was lost").waitFor();
  await switcher.evaluate((context) => context?.restoreContext());
  await page.locator("#overlay").waitFor({ state: "hidden" });
  await settled(page);
  assert.ok((await page.screenshot()).equals(before));
});
