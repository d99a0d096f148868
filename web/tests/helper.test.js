import assert from "node:assert/strict";
import { addRows, button, choice, native, pageTest, PHONE, sees, tap, taps } from "./browser.js";

const TITLES = {
  classic: "Classic",
  gotw: "Three",
  alphabetic: "Alphabetic",
  "bulls-cows": "Bulls",
  super: "Super",
};

async function read(page, text) {
  if (!(await page.locator("textarea").count())) await taps(page, "Paste a whole game");
  await page.locator("textarea").fill(text);
  await taps(page, "Read these rows");
}

async function paste(page, text) {
  await read(page, text);
  await tap(page.getByRole("button", { name: "Use these rows" }).first());
}

pageTest(
  "a dead end is repaired with one tap, and a row by tapping it",
  PHONE,
  async ({ page, visit }) => {
    await visit("#helper");
    await paste(page, "1122 1 0\n1344: W\n3526 1A2B");
    await taps(page, "1", "4", "6", "2", "Add");
    await sees(page, "choose the reply that this guess got");
    await tap(choice(page, "exact", "3"));
    await taps(page, "Add");
    await sees(page, "row 4 (1462: 3 exact, 0 misplaced) contradicts");
    await tap(page.getByRole("button", { name: "numbers swapped" }));
    await sees(page, "4625 is the only code that fits");
    await taps(page, "Correct row 4");
    await tap(choice(page, "exact", "1"));
    await sees(page, native("hint", "1122=1,0", "1344=0,1", "3526=1,2", "1462=1,3").reason);
    await taps(page, "Undo");
    await page.reload();
    await sees(page, "4625 is the only code that fits");
    assert.equal(await page.locator("select").count(), 0);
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
    await taps(page, "Game: ", TITLES[game]);
    await paste(page, rows.join("\n"));
    await sees(page, native("hint", "--game", game, ...rows).reason);
    await taps(page, "Review");
    await sees(page, native("review", "--game", game, ...rows).summary);
    await taps(page, "Done");
  }
});

pageTest("pasted markup stays text", {}, async ({ page, visit }) => {
  await visit("#helper");
  await read(page, "<img src=x onerror=alert(1)> game\n1122 1 0");
  await sees(page, 'skipped "<img src=x onerror=alert(1)> game"');
  await read(page, "1122 <u>bold</u>");
  await sees(page, '"<u>bold</u>" is not a feedback');
  assert.equal(await page.locator("main img, .problem u").count(), 0);
});

pageTest("rows that need other rules offer those rules", PHONE, async ({ page, visit }) => {
  await visit("#helper");
  await read(page, "11223=1,1\n45561=0,2");
  await taps(page, "Switch to 5 pegs", "Use these rows");
  await sees(page, native("hint", "--pegs", "5", "11223=1,1", "45561=0,2").reason);
});

pageTest("a corrected paste is read again", PHONE, async ({ page, visit }) => {
  await visit("#helper");
  await read(page, "1122=1,0");
  await page.locator("textarea").fill("1122=0,0");
  await button(page, "Use these rows").waitFor({ state: "detached" });
  await paste(page, "1122=0,0");
  await sees(page, native("hint", "1122=0,0").reason);
});

pageTest(
  "cleared rows stay away, and taps go on after a correction",
  PHONE,
  async ({ page, visit }) => {
    await visit("#helper");
    await addRows(page, "1122=1,0");
    await taps(page, "Correct row 1", "3", "3", "4", "4", "5");
    await sees(page, native("hint", "3344=1,0").reason);
    assert.equal(
      await page.getByRole("form", { name: "New row" }).getByLabel("guess").inputValue(),
      "5",
    );

    await taps(page, "Game: ", "Custom rules");
    await tap(choice(page, "Colours", "More"));
    await taps(page, "Done", "Clear", "Game: ", "Classic");
    await sees(page, "1,296 codes left");
  },
);

pageTest(
  "the first paste after a failed download is read",
  { serviceWorkers: "block" },
  async ({ page, visit, context }) => {
    await context.route(/coach_bg/, (route) => route.abort());
    await visit("#helper");
    await sees(page, "could not be downloaded");
    await context.unroute(/coach_bg/);
    await paste(page, "1122 1 0");
    await sees(page, "256 codes left");
  },
);
