import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { guess, pageTest, sees } from "./browser.js";

const SAMPLE = JSON.parse(
  readFileSync(new URL("samples/storage-v1.json", import.meta.url), "utf8"),
);

async function store(page, visit, entries) {
  await visit();
  await page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, entries);
  await visit();
}

pageTest(
  "a game and the record survive a reload, with or without its link",
  {},
  async ({ page, visit, context }) => {
    await visit("?game=classic&seed=1");
    await guess(page, "1122");
    await page.reload();
    await sees(page, "Guess 2 of 10");
    const otherTab = await context.newPage();
    await visit("", otherTab);
    await guess(otherTab, "3456");
    await sees(page, "Guess 3 of 10");
    await guess(page, "4334");
    await visit("?#record");
    await sees(page, "Won 1 of 1");
    await sees(page, "4.34");
  },
);

pageTest(
  "after one visit the page and its coach work with the host gone",
  {},
  async ({ page, visit, site, context }) => {
    await visit();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await context.newCDPSession(page);
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
    site.stop();
    await visit("?game=classic&seed=1");
    await page.keyboard.press("?");
    await sees(page, "1123 could be the secret");
    await guess(page, "4334");
    await sees(page, "You won in 1 guess!");
  },
);

pageTest("what version 1 stored opens whole", {}, async ({ page, visit }) => {
  await store(page, visit, SAMPLE);
  await sees(page, "Alphabetic Mastermind");
  await sees(page, "Guess 2");
  await page.getByRole("link", { name: "Helper" }).click();
  await sees(page, "44 codes left");
  await page.getByRole("link", { name: "Record" }).click();
  await sees(page, "Won 1 of 1");
  assert.equal(await page.locator(".notice").count(), 0);
});

pageTest("damaged and later entries are reported and kept", {}, async ({ page, visit }) => {
  const linked = "mastermind.game.game=classic&seed=1";
  const later = SAMPLE[linked].replace('"version":1', '"version":2');
  await store(page, visit, {
    ...SAMPLE,
    [linked]: later,
    "mastermind.game.x": "{",
    "mastermind.page": "[1",
  });
  await sees(page, "damaged and has been set aside");
  await visit("?game=classic&seed=1");
  await guess(page, "1122");
  await page.getByRole("link", { name: "Record" }).click();
  await sees(page, "format version 2");
  await sees(page, "it is damaged");
  const values = await page.evaluate(() => Object.values(localStorage));
  for (const kept of [later, "{", "[1"]) assert.ok(values.includes(kept), kept);
});

pageTest("without storage the page says so and plays on", {}, async ({ page, visit }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await visit("?game=classic&seed=1");
  await sees(page, "not letting the page save");
  await guess(page, "4334");
  await page.getByRole("link", { name: "Record" }).click();
  await sees(page, "Won 1 of 1");
});
