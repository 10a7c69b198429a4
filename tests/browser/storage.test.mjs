import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  address,
  downloaded,
  dragFirstVertex,
  inBrowser,
  openTriangle,
  says,
  settled,
  titled,
} from "./browser.mjs";

/** @import { Page } from "playwright-core" */

/** A host that is not secure, so that the page has no Web Locks. The test answers for it. */
const plainHost = "http://vecgon.test/";

/** @param {Page} page */
const corner = (page) => page.screenshot({ clip: { x: 1270, y: 2, width: 4, height: 4 } });

for (const [where, at] of Object.entries({ "from disk": address, "over plain http": plainHost })) {
  /** @param {Page} page */
  const serve = (page) =>
    page
      .context()
      .route(plainHost, (route) =>
        route.fulfill({ contentType: "text/html", body: readFileSync(new URL(address)) }),
      );

  inBrowser(`${where}, two tabs each get their own work back from a reload`, async (first) => {
    await serve(first);
    await openTriangle(first, at);
    await dragFirstVertex(first);
    const second = await first.context().newPage();
    await openTriangle(second, at);
    // Nothing is offered, since the first tab is alive.
    await dragFirstVertex(second, 64);
    for (const [page, vertex] of /** @type {const} */ ([
      [first, "[-55.3, 0]"],
      [second, "[27.7, 0]"],
    ])) {
      await page.bringToFront();
      await page.reload();
      await titled(page, "Recovered (unsaved)");
      await page.reload();
      await titled(page, "Recovered (unsaved)");
      assert.ok((await downloaded(page)).text.includes(vertex));
      await titled(page, "untitled.vecgon");
      await page.reload();
      await titled(page, "T");
    }
  });

  inBrowser(`${where}, a closed tab's work is offered to the next`, async (first) => {
    await serve(first);
    await openTriangle(first, at);
    await dragFirstVertex(first);
    await first.goto("about:blank");
    const second = await first.context().newPage();
    await first.close();
    await second.goto(at);
    await says(second, "Restore unsaved work?");
    await second.keyboard.press("Enter");
    await titled(second, "Recovered (unsaved)");
    assert.ok((await downloaded(second)).text.includes("[-55.3, 0]"));
  });
}

inBrowser("a setting survives a reload, and another tab's change to another", async (first) => {
  const second = await first.context().newPage();
  await openTriangle(second);
  await openTriangle(first);
  const dark = await corner(first);
  await first.keyboard.press("Alt+l");
  await settled(first);
  const light = await corner(first);
  assert.ok(!light.equals(dark));

  await second.mouse.move(238, 400);
  await second.mouse.down();
  await second.mouse.move(300, 400, { steps: 4 });
  await settled(second);
  await second.mouse.up();
  await settled(second);
  await first.reload();
  await titled(first, "T");
  assert.ok((await corner(first)).equals(light));
  assert.match(await first.evaluate(() => JSON.stringify(localStorage)), /left=300/u);
});

inBrowser("with no storage it works, and says that nothing is kept", async (page) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "indexedDB", { value: undefined });
  });
  await openTriangle(page);
  await dragFirstVertex(page);
  await says(page, "Save before you leave");
});
