import assert from "node:assert/strict";
import {
  address,
  click,
  copyLink,
  downloaded,
  dragFirstVertex,
  drop,
  fileWith,
  fragmentOf,
  inBrowser,
  openTriangle,
  says,
  settled,
  titled,
  triangle,
  unpack,
} from "./browser.mjs";

const canvasArea = { x: 240, y: 40, width: 690, height: 600 };

inBrowser("a copied link shows the same scene and view in another tab", async (page) => {
  await openTriangle(page);
  await dragFirstVertex(page);
  await page.mouse.wheel(0, -300);
  // A link holds the selected items but not the selected vertex, which a click in the list drops.
  await click(page, [120, 76]);
  const link = await copyLink(page);
  assert.ok(link.startsWith(`${address}#vecgon=1.`));
  assert.ok(unpack(link).scene.includes("[-55.3, 0]"));

  const other = await page.context().newPage();
  await other.goto(link);
  await titled(other, "T");
  assert.ok(
    (await other.screenshot({ clip: canvasArea })).equals(
      await page.screenshot({ clip: canvasArea }),
    ),
  );
});

inBrowser("a link is followed in a tab that is open, which asks about its edits", async (page) => {
  await openTriangle(page);
  await dragFirstVertex(page);
  await page.goto(address + fragmentOf(triangle, "Another"));
  await says(page, "Save the changes to T?");
  await downloaded(page, () => page.keyboard.press("Enter"));
  await titled(page, "Another");
});

inBrowser("a broken or oversized link, or an unknown scene, says so", async (page) => {
  const bomb = fragmentOf(triangle + " ".repeat(20_000_000));
  for (const [ending, words] of [
    [fragmentOf(triangle).slice(0, -9), "Could not open the link"],
    [bomb, "Could not open the link"],
    ["?scene=nothing", 'There is no scene named "nothing"'],
  ]) {
    await page.goto("about:blank");
    await page.goto(address + String(ending));
    await says(page, String(words));
    await titled(page, "Polygons");
  }
});

inBrowser("a scene too large for a link is offered as a file", async (page) => {
  const ring = Array.from({ length: 20_000 }, (_, i) =>
    [Math.cos(i / 3200) * 999, Math.sin(i / 3200) * 999].join(","),
  );
  await openTriangle(page);
  await drop(page, [fileWith("ring.csv", ring.join("\n"))]);
  await titled(page, "ring.csv");
  await click(page, [1130, 19]);
  await says(page, "too large for a link");
  await settled(page);
  assert.equal((await downloaded(page, () => page.keyboard.press("Enter"))).name, "ring.vecgon");
});
