import assert from "node:assert/strict";
import { native, pageTest, PHONE, sees } from "./browser.js";

async function read(page, game, text) {
  await page.getByLabel("Game").first().selectOption(game);
  await page.locator("details", { hasText: "Paste a whole game" }).evaluate((details) => (details.open = true));
  await page.locator("textarea").fill(text);
  await page.getByRole("button", { name: "Read these rows" }).click();
}

async function paste(page, game, text) {
  await read(page, game, text);
  await page.getByRole("button", { name: "Use these rows" }).first().click();
}

pageTest(
  "a dead end is repaired with one tap, and a row by editing it",
  PHONE,
  async ({ page, visit }) => {
    await visit("#helper");
    await paste(page, "classic", "1122 1 0\n1344: W\n3526 1A2B");
    const newRow = page.getByRole("form", { name: "New row" });
    await newRow.getByLabel("guess").fill("1462");
    await newRow.getByLabel("exact").selectOption("3");
    await newRow.getByRole("button", { name: "Add" }).tap();
    await sees(page, "row 4 (1462: 3 exact, 0 misplaced) contradicts");
    await page.getByRole("button", { name: "numbers swapped" }).tap();
    await sees(page, "4625 is the only code that fits");
    await page.getByRole("form", { name: "Row 4" }).getByLabel("exact").selectOption("1");
    await sees(page, native("hint", "1122=1,0", "1344=0,1", "3526=1,2", "1462=1,3").reason);
    await page.getByRole("button", { name: "Undo" }).tap();
    await page.reload();
    await sees(page, "4625 is the only code that fits");
  },
);

pageTest("hints and reviews are those of the native program", {}, async ({ page, visit }) => {
  await visit("#helper");
  for (const [game, ...rows] of [
    ["classic", "1122=1,0"],
    ["gotw", "rbrr 3 1"],
    ["alphabetic", "xyz=0,1"],
    ["alphabetic", "abc=0,1", "abd=0,1"],
    ["bulls-cows", "0123=0,1", "0145=0,2"],
    ["super", "11223=1,1"],
    ["super", "12345=1,2", "66778=0,1"],
  ]) {
    await paste(page, game, rows.join("\n"));
    await sees(page, native("hint", "--game", game, ...rows).reason);
    await page.getByRole("button", { name: "Review" }).click();
    await sees(page, native("review", "--game", game, ...rows).summary);
  }
});

pageTest("pasted markup stays text", {}, async ({ page, visit }) => {
  await visit("#helper");
  await read(page, "classic", "<img src=x onerror=alert(1)> game\n1122 1 0");
  await sees(page, 'skipped "<img src=x onerror=alert(1)> game"');
  await read(page, "classic", "1122 <u>bold</u>");
  await sees(page, '"<u>bold</u>" is not a feedback');
  assert.equal(await page.locator("main img, .problem u").count(), 0);
});

pageTest("rows that need other rules offer those rules", PHONE, async ({ page, visit }) => {
  await visit("#helper");
  await read(page, "classic", "11223=1,1\n45561=0,2");
  await page.getByRole("button", { name: "Switch to 5 pegs" }).tap();
  await page.getByRole("button", { name: "Use these rows" }).tap();
  await sees(page, native("hint", "--pegs", "5", "11223=1,1", "45561=0,2").reason);
});
