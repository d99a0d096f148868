import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button, guess, nativeAt, pageTest, PHONE, review, sees, tap, taps } from "./browser.js";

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
    await sees(page, "Try 1123.");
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
  const later = SAMPLE[linked].replace('"version":1', '"version":9');
  await store(page, visit, {
    ...SAMPLE,
    [linked]: later,
    "mastermind.game.x": "{",
    "mastermind.page": "[1",
  });
  await sees(page, "left as it is: mastermind.page: it is damaged");
  await visit("?game=classic&seed=1");
  await guess(page, "1122");
  await page.getByRole("link", { name: "Record" }).click();
  await sees(page, "format version 9");
  await sees(page, "it is damaged");
  const values = await page.evaluate(() => Object.values(localStorage));
  for (const kept of [later, "{", "[1"]) assert.ok(values.includes(kept), kept);
  await visit("?game=classic&seed=1");
  await sees(page, "Guess 2 of 10");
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
  await page.reload();
  await sees(page, "not letting the page save");
  assert.equal(await page.getByText("a saved game").count(), 0);
});

pageTest(
  "the row, held pegs, marks and custom rules survive a reload",
  PHONE,
  async ({ page, visit }) => {
    await visit();
    await taps(page, "New game", "Custom rules");
    await page.getByLabel("own symbols").fill("RGBYOP");
    await taps(
      page,
      "Play a random code",
      "R",
      "Peg 1: R",
      "More",
      "Hold this peg",
      "Peg 2: empty",
      "G",
    );
    await taps(page, "More", "Rule out colours", "P", "O", "Done");
    await visit();
    for (const name of ["Peg 1: R, held", "Peg 2: G", "P, ruled out", "O, ruled out"])
      await button(page, name).waitFor();
    await visit("?game=gotw");
    await taps(page, "New game", "Custom rules");
    assert.equal(await page.getByLabel("own symbols").inputValue(), "RGBYOP");
  },
);

pageTest(
  "with storage full, the warning is in view and the win is kept",
  PHONE,
  async ({ page, visit, context }) => {
    await visit("?game=super&seed=1");
    await page.evaluate(() => {
      for (let size = 1 << 22, count = 0; size > 0;) {
        try {
          localStorage.setItem(`${count++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    for (let turn = 0; turn < 11; turn++)
      await guess(page, `11${1 + (turn >> 3)}1${1 + (turn % 8)}`);
    const warning = page.getByText("storage is full");
    const { y, height } = await warning.boundingBox();
    assert.ok(y >= 0 && y + height < 200, `${y}, ${height}`);
    await guess(page, nativeAt(undefined, "play", "--game", "super", "--seed", "1").secret);
    await review(page);

    await page.reload();
    await sees(page, "You won in 12 guesses");
    await page.close();
    const restarted = await context.newPage();
    await visit("#record", restarted);
    await sees(restarted, "Won 1 of 1");
    await restarted.evaluate(() => localStorage.removeItem("0"));
    await restarted.getByText("storage is full").waitFor({ state: "detached" });
    const stored = await restarted.evaluate(
      () => localStorage["mastermind.game.game=super&seed=1"],
    );
    assert.equal(JSON.parse(stored).rows.length, 12);
  },
);

pageTest("the page asks to keep its storage after a finished game", {}, async ({ page, visit }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await visit("?game=classic&seed=1");
  await guess(page, "1122");
  await page.reload();
  await sees(page, "Guess 2 of 10");
  assert.equal(await page.evaluate(() => window.asked), undefined);
  await guess(page, "4334");
  assert.equal(await page.evaluate(() => window.asked), true);
});

pageTest("the record goes to the program and back", {}, async ({ page, visit }) => {
  const home = mkdtempSync(join(tmpdir(), "mastermind-transfer-"));
  const [out, back] = [join(home, "out.txt"), join(home, "back.txt")];
  await store(page, visit, SAMPLE);
  await visit("?#record");
  const [file] = await Promise.all([page.waitForEvent("download"), tap(button(page, "Export"))]);
  await file.saveAs(out);
  assert.deepEqual(nativeAt(home, "import", out), { added: 2, updated: 0, unchanged: 0 });
  nativeAt(home, "export", back);

  await store(page, visit, {});
  await visit("?#record");
  const picker = page.locator("input[type=file]");
  for (const report of ["2 new", "2 already here"]) {
    await picker.setInputFiles(back);
    await sees(page, report);
    await sees(page, "Won 1 of 1");
  }
  await picker.setInputFiles({
    name: "a.json",
    mimeType: "text/plain",
    buffer: Buffer.from("<b>"),
  });
  await sees(page, "Nothing was imported: it is not a record of games");
  rmSync(home, { recursive: true });
});

for (const part of [/\.worker-/, /coach_bg/]) {
  pageTest(
    `a failed download of ${part} costs only that hint`,
    { serviceWorkers: "block" },
    async ({ page, visit, context }) => {
      await visit("?game=classic&seed=1");
      await context.route(part, (route) => route.abort());
      await tap(button(page, "Hint"));
      await sees(page, "No hint: the coach could not be downloaded");
      await context.unroute(part);
      await guess(page, "4334");
      await review(page);
      await taps(page, "Done");
      await tap(button(page, "Share"));
      assert.match(await page.locator("pre").textContent(), /Solved in 1 guess\n/);
    },
  );
}

pageTest("a failed first download blames the connection", {}, async ({ page, context, site }) => {
  await context.route(/\.wasm/, (route) => route.abort(), { times: 1 });
  await page.goto(site.address);
  await sees(page, "Check the connection");
  await tap(button(page, "Try again"));
  await sees(page, "Guess 1 of 10");
});
