// Drives build/web/vecgon.html in real Chromium. VECGON_CHROMIUM names another program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const address = new URL("../../build/web/vecgon.html", import.meta.url).href;

const browser = await chromium.launch({
  executablePath:
    process.env.VECGON_CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
  ],
});
const server = createServer((_request, response) => {
  response.setHeader("Content-Type", "text/html").end(readFileSync(new URL(address)));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
/** The same page from a static host, where a browser's rules differ from those for a file. */
export const hostedAddress = `http://127.0.0.1:${String(port)}/vecgon.html`;

const folder = mkdtempSync(join(tmpdir(), "vecgon-"));
after(async () => {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
});

/**
 * A test with a tab in a profile of its own. It fails if the page throws, or logs an error.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {BrowserContextOptions} options
 */
export function inBrowser(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      ...options,
    });
    context.setDefaultTimeout(60_000);
    /** @type {string[]} */
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    try {
      await body(await context.newPage());
    } finally {
      await context.close();
    }
    assert.deepEqual(errors, []);
  });
}

/** A triangle whose first vertex is in the middle of the frame, which is the pixel `middle`. */
export const triangle = JSON.stringify({
  version: 1,
  frame: [
    [-100, -100],
    [100, 100],
  ],
  items: [
    {
      kind: "polygon",
      name: "T",
      rings: [
        [
          [0, 0],
          [80, 20],
          [20, 80],
        ],
      ],
    },
  ],
});
export const middle = { x: 586, y: 399 };

/**
 * Written from docs/scene-format.md, with none of the program's code.
 * @param {string} scene
 */
export function fragmentOf(scene, name = "T") {
  const header = JSON.stringify({ name, view: [], selected: [0] });
  return `#vecgon=1.${deflateSync(`${header}\n${scene}`).toString("base64url")}`;
}

/** @param {string} link */
export function unpack(link) {
  const text = inflateSync(Buffer.from(link.split("#vecgon=1.")[1] ?? "", "base64url")).toString();
  const end = text.indexOf("\n");
  /** @type {unknown} */
  const header = JSON.parse(text.slice(0, end));
  return { view: /** @type {{view: number[]}} */ (header).view, scene: text.slice(end + 1) };
}

/**
 * Gives its path.
 * @param {string} name
 * @param {string} text
 */
export function fileWith(name, text) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function titled(page, name) {
  await page.waitForFunction((title) => document.title === title, `${name} - vecgon`, {
    polling: 50,
  });
  await settled(page);
}

/**
 * Waits for a dialog's title or the status bar's notice.
 * @param {Page} page
 * @param {string} words
 */
export async function says(page, words) {
  await page.locator("#news", { hasText: words }).waitFor({ state: "attached" });
  await settled(page);
}

/**
 * Enough frames for what has been sent to take effect.
 * @param {Page} page
 */
export async function settled(page) {
  await page.evaluate(async () => {
    for (let i = 0; i < 10; ++i) await new Promise(requestAnimationFrame);
  });
}

/**
 * @param {Page} page
 * @param {string} at
 */
export async function openTriangle(page, at = address) {
  await page.goto(at + fragmentOf(triangle));
  await titled(page, "T");
}

/** @param {Page} page */
export async function dragFirstVertex(page, pixels = -128) {
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down();
  await page.mouse.move(middle.x + pixels, middle.y);
  await page.mouse.up();
  await titled(page, "T (unsaved)");
}

/**
 * @param {Page} page
 * @param {() => Promise<void>} action
 */
export async function downloaded(page, action = () => page.keyboard.press("Control+s")) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/**
 * @param {Page} page
 * @param {string | string[]} paths
 * @param {() => Promise<void>} action
 */
export async function pick(page, paths, action = () => page.keyboard.press("Control+o")) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    // Input would overtake the request to catch the chooser, which Chromium would then cancel.
    settled(page).then(action),
  ]);
  await chooser.setFiles(paths);
}

/**
 * As a file manager would.
 * @param {Page} page
 * @param {string[]} files
 */
export async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"]))
    await session.send("Input.dispatchDragEvent", {
      type,
      ...middle,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

/**
 * Clicks each of these pixels.
 * @param {Page} page
 * @param {[number, number][]} places
 */
export async function click(page, ...places) {
  for (const [x, y] of places) {
    await page.mouse.click(x, y);
    await settled(page);
  }
}

/**
 * Clicks a button that copies, waits for its notice, and gives the clipboard's text.
 * @param {Page} page
 * @param {[number, number]} button
 * @param {string} notice
 */
export async function copyWith(page, button, notice) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await click(page, button);
  await says(page, notice);
  return page.evaluate(() => navigator.clipboard.readText());
}

/**
 * With the button in the tool bar.
 * @param {Page} page
 */
export function copyLink(page) {
  return copyWith(page, [1130, 19], "Copied a link");
}
