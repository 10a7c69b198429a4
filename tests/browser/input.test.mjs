import assert from "node:assert/strict";
import {
  copyLink,
  downloaded,
  dragFirstVertex,
  inBrowser,
  middle,
  openTriangle,
  settled,
  titled,
  unpack,
} from "./browser.mjs";

/** @import { Page } from "playwright-core" */

/**
 * Puts fingers down, moves them in steps, and lifts them.
 * @param {Page} page
 * @param {[number, number, number, number][]} strokes From x, y to x, y, about `middle`.
 */
async function touch(page, ...strokes) {
  const session = await page.context().newCDPSession(page);
  const at = (/** @type {number} */ t) =>
    strokes.map(([x0, y0, x1, y1], id) => ({
      id,
      x: middle.x + x0 + (x1 - x0) * t,
      y: middle.y + y0 + (y1 - y0) * t,
    }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const t of [0.25, 0.5, 0.75, 1])
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(t) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
}

/**
 * The middle's x, and the width.
 * @param {Page} page
 */
async function viewOf(page) {
  const [left = 0, , right = 0] = unpack(await copyLink(page)).view;
  return [Math.round((left + right) / 2), Math.round(right - left)];
}

inBrowser(
  "a finger drags a vertex and pans, and two pinch without editing",
  async (page) => {
    await openTriangle(page);
    // The frame is 200 high on a canvas of 692 by 593 pixels, so a unit is 2.313 of them.
    assert.deepEqual(await viewOf(page), [0, 233]);
    await touch(page, [0, 0, -50, 0], [100, 0, 150, 0]);
    assert.deepEqual(await viewOf(page), [11, 117]);
    await touch(page, [-200, -200, -97, -200]);
    assert.deepEqual(await viewOf(page), [-11, 117]);
    await titled(page, "T");

    await page.reload();
    await titled(page, "T");
    // It lands beside the vertex, as fingers do.
    await touch(page, [-12, -9, -140, -9]);
    assert.ok((await downloaded(page)).text.includes("[[-55.3, 0], [80, 20]"));
  },
  { hasTouch: true },
);

inBrowser("it takes its own shortcuts, and leaves the browser's", async (page) => {
  await openTriangle(page);
  const taken = await page.evaluate(() =>
    [
      "Control+d",
      "Control+z",
      "Alt+ArrowLeft",
      "F5",
      "F12",
      "Control+r",
      "Control+l",
      "Control++",
      "Control+0",
      "Control+f",
      "Tab",
    ].filter((chord) => {
      const key = chord.replace(/^(Control|Alt)\+/u, "");
      const modifiers = { ctrlKey: chord.startsWith("Control"), altKey: chord.startsWith("Alt") };
      return !window.dispatchEvent(
        new KeyboardEvent("keydown", { key, ...modifiers, cancelable: true }),
      );
    }),
  );
  assert.deepEqual(taken, ["Control+d", "Control+z", "Alt+ArrowLeft", "Tab"]);
});

inBrowser("Tab leaves the page after its last control", async (page) => {
  await openTriangle(page);
  const isTaken = () =>
    page.evaluate(() => {
      const init = { key: "Tab", code: "Tab", cancelable: true };
      const taken = !window.dispatchEvent(new KeyboardEvent("keydown", init));
      window.dispatchEvent(new KeyboardEvent("keyup", init));
      return taken;
    });
  let presses = 0;
  for (; presses < 100 && (await isTaken()); presses++) await settled(page);
  assert.ok(presses > 20 && presses < 100, `${String(presses)} presses`);
});

inBrowser("undo works on AZERTY, Greek and Hebrew layouts", async (page) => {
  await openTriangle(page);
  const session = await page.context().newCDPSession(page);
  for (const [key, code] of Object.entries({ z: "KeyW", ζ: "KeyZ", ז: "KeyZ" })) {
    await dragFirstVertex(page);
    for (const type of /** @type {const} */ (["keyDown", "keyUp"]))
      await session.send("Input.dispatchKeyEvent", {
        type,
        key,
        code,
        modifiers: 2,
        windowsVirtualKeyCode: 90,
      });
    await titled(page, "T");
  }
});

inBrowser(
  "a name is typed with keys and an input method, and drawn with a system font",
  async (page) => {
    const rename = async (/** @type {string} */ composed) => {
      await page.keyboard.press("F2");
      await settled(page);
      await page.keyboard.type("a ");
      await page.keyboard.insertText(composed);
      await page.keyboard.press("Enter");
      await titled(page, "T (unsaved)");
      await settled(page);
      return page.screenshot({ clip: { x: 0, y: 40, width: 230, height: 600 } });
    };
    await openTriangle(page);
    const pictures = [await rename("壁"), await rename("床")];
    assert.notDeepEqual(pictures[0], pictures[1]);
    assert.ok((await downloaded(page)).text.includes('"name": "a 床"'));
  },
);
