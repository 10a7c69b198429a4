import assert from "node:assert/strict";
import { click, copyWith, drop, fileWith, inBrowser, openTriangle, titled } from "./browser.mjs";

// The ball's front is at 41 in frame 2 and at 61 in frame 3, so it reaches the wall 9/20 of the way.
const recording = `{"vecgon_recording": 1}
{"frame": 0, "name": "wall", "rings": [[[50, 0], [52, 0], [52, 40], [50, 40]]]}
{"frame": 0, "name": "ball", "radius": 1, "translation": [0, 20]}
{"frame": 1, "name": "ball", "translation": [20, 20]}
{"frame": 2, "name": "ball", "translation": [40, 20]}
{"frame": 3, "name": "ball", "translation": [60, 20]}
{"frame": 4, "name": "ball", "translation": [80, 20]}
{"frame": 5, "name": "ba`;

inBrowser("a click leads from a dropped recording to its tunnel, and a test", async (page) => {
  await openTriangle(page);
  await drop(page, [fileWith("crash.jsonl", recording)]);
  await titled(page, "crash.jsonl");
  await click(page, [100, 106]); // The event's row.
  const test = await copyWith(page, [1118, 408], "Copied"); // Copy as GoogleTest.
  assert.match(test, /SweepOfBallAgainstWall/);
  assert.match(test, /move\{20\.0f, 0\.0f\}/);
  assert.match(test, /hit->t, 0\.45f/);
});
