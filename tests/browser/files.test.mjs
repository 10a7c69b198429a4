import assert from "node:assert/strict";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import {
  address,
  click,
  downloaded,
  dragFirstVertex,
  drop,
  fileWith,
  hostedAddress,
  inBrowser,
  openTriangle,
  pick,
  says,
  settled,
  titled,
} from "./browser.mjs";

// 128 pixels, at 2.313 pixels a unit.
const dragged = "[[-55.3, 0], [80, 20], [20, 80]]";

const map = `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="../tiles/壁.tsx"/>
  <layer name="ground" width="2" height="1"><data encoding="csv">0,1</data></layer></map>`;
const tileset = `<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"><tile id="0">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 0,7"/></object></objectgroup></tile></tileset>`;
const level = [
  fileWith("game/tiles/壁.tsx", tileset),
  fileWith("game/maps/one.tmx", map),
  fileWith("game/tiles/art.png", "PNG"),
];
const levelFolder = dirname(dirname(level[0] ?? ""));

inBrowser("a dragged vertex is saved, and the download opens again", async (page) => {
  await openTriangle(page);
  await dragFirstVertex(page);
  const saved = await downloaded(page);
  assert.ok(saved.text.includes(dragged), saved.text);
  await page.keyboard.press("Alt+n");
  await titled(page, "Untitled");
  await pick(page, fileWith("Стена.vecgon", saved.text));
  await titled(page, "Стена.vecgon");
  const again = await downloaded(page);
  assert.deepEqual([again.name, again.text], ["Стена.vecgon", saved.text]);
});

inBrowser("an image is picked or dropped, traced, and saved in the scene", async (page) => {
  const sprite = fileURLToPath(new URL("../fuzz/seeds/images/frame.png", import.meta.url));
  await openTriangle(page);
  await drop(page, [sprite]);
  await titled(page, "T (unsaved)");
  assert.match((await downloaded(page)).text, /"name": "T".*data:image\/png/s);
  await pick(page, sprite);
  await titled(page, "frame.png");
  await page.keyboard.press("t");
  await page.keyboard.press("Enter");
  await titled(page, "frame.png (unsaved)");
  // The far corner of its last solid pixel.
  assert.ok((await downloaded(page)).text.includes("[8, 6]"));
});

inBrowser("Save as asks for a name, and the canvas downloads as a picture", async (page) => {
  await openTriangle(page);
  await page.keyboard.press("Alt+s");
  await says(page, "Save the scene");
  await page.keyboard.type("bug 12");
  assert.equal((await downloaded(page, () => page.keyboard.press("Enter"))).name, "bug 12.vecgon");
  await titled(page, "bug 12.vecgon");
  const picture = await downloaded(page, () => click(page, [28, 19], [60, 241], [300, 241]));
  assert.equal(picture.name, "bug 12.png");
  // The header's width: the window less the two panes and their bars.
  assert.equal(picture.bytes.readUInt32BE(16), 1280 - 236 - 344 - 8);
});

/** @type {Record<string, (page: import("playwright-core").Page) => Promise<void>>} */
const ways = {
  "picked together": (page) => pick(page, level),
  "dropped together": (page) => drop(page, level),
  "in a picked folder": (page) => pick(page, levelFolder, () => click(page, [28, 19], [60, 97])),
  "in a dropped folder": (page) => drop(page, [levelFolder]),
  "in a folder dropped on a hosted page": async (page) => {
    await openTriangle(page, hostedAddress);
    await drop(page, [levelFolder]);
  },
};
for (const [way, give] of Object.entries(ways)) {
  inBrowser(`a map finds its tileset when they are ${way}`, async (page) => {
    await openTriangle(page);
    await give(page);
    await titled(page, "one.tmx");
    assert.match((await downloaded(page)).text, /\[\[16, 0\], \[32, 0\], \[16, 7\]\]/u);
  });
}

inBrowser("a file that cannot be read leaves the scene as it was", async (page) => {
  await openTriangle(page);
  await dragFirstVertex(page);
  await drop(page, [fileWith("cut.wkt", "POLYGON ((0 0, 1")]);
  await says(page, "Could not read cut.wkt");
  await page.keyboard.press("Enter");
  await settled(page);
  assert.ok((await downloaded(page)).text.includes(dragged));
});

inBrowser("a long read can be cancelled, and otherwise arrives whole", async (page) => {
  const count = 60_000;
  const lines = Array.from({ length: count }, (_, i) => {
    const [x, y] = [(i % 300) * 10, Math.floor(i / 300) * 10];
    return `POLYGON ((${[
      [x, y],
      [x + 8, y],
      [x, y + 8],
      [x, y],
    ]
      .map((p) => p.join(" "))
      .join(", ")}))`;
  });
  const large = fileWith("large.wkt", lines.join("\n"));
  await openTriangle(page);
  const [worker] = await Promise.all([page.waitForEvent("worker"), drop(page, [large])]);
  // Chromium gives a busy worker two seconds to end by itself.
  const ended = worker.waitForEvent("close");
  await page.locator("#news", { hasText: "Reading large.wkt" }).waitFor({ state: "attached" });
  // The dialog takes keys once it shows.
  await page.waitForTimeout(400);
  await page.keyboard.press("Escape");
  await page.locator("#news:empty").waitFor({ state: "attached" });
  await titled(page, "T");
  await ended;
  assert.equal(page.workers().length, 0);

  await drop(page, [large]);
  await titled(page, "large.wkt");
  assert.equal((await downloaded(page)).text.split('"rings"').length - 1, count);
});

inBrowser("paste and copy use the real clipboard", async (page) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${address}?scene=disc`);
  await page.waitForFunction(() => document.title.includes(" - "));
  await page.evaluate(() => navigator.clipboard.writeText("[(1.5, 2), (40, 2), (1.5, 30)]"));
  await page.keyboard.press("Control+v");
  await says(page, "Read as vertex list: 1 item");
  await page.keyboard.press("Enter");
  await settled(page);
  await page.keyboard.press("Alt+c");
  await says(page, "Copied a C++ program");
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())).includes("{1.5f, 30.0f}"));
});
