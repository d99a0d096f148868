// Two tabs, the address, and the Back button.

import assert from "node:assert/strict";
import { button, guess, pageTest, sees, tap, taps } from "./browser.js";

const GAME = "?game=classic&seed=1";

async function start(page, ...names) {
  await taps(page, "New game", ...names);
}

pageTest("a game won in one tab is won in all", {}, async ({ page, visit, context }) => {
  await visit(GAME);
  await guess(page, "1122");
  await start(page, "Classic");
  await tap(button(page, "New game"));
  const [record, other] = [await context.newPage(), await context.newPage()];
  await visit("#record", record);
  await sees(record, "Finish a game");
  await visit(GAME, other);
  await guess(other, "4334");

  await sees(record, "Won 1 of 1");
  await tap(page.getByRole("button", { name: "Continue" }));
  await sees(page, "You won in 2 guesses!");
  await other.reload();
  await sees(other, "You won in 2 guesses!");
});

pageTest(
  "an older copy that a tab of 1.0 writes is mended",
  { serviceWorkers: "block" },
  async ({ page, visit, context, leave }) => {
    await visit(GAME);
    await guess(page, "1122");
    const key = `mastermind.game.${GAME.slice(1)}`;
    const older = await page.evaluate((key) => localStorage[key], key);
    await guess(page, "4334");
    const other = await context.newPage();
    await leave(other);
    await other.waitForFunction((key) => localStorage[key].includes('"exact":4'), key);
    await other.evaluate(([key, older]) => (localStorage[key] = older), [key, older]);
    await other.waitForFunction((key) => localStorage[key].includes('"exact":4'), key);
  },
);

pageTest("two tabs write in one notebook", {}, async ({ page, visit, context }) => {
  const other = await context.newPage();
  const entry = (tab) => tab.getByRole("form", { name: "New row" }).getByLabel("guess");
  for (const tab of [page, other]) await visit("#helper", tab);
  await entry(other).fill("1344=0,1");
  await entry(page).fill("1122=1,0");
  await entry(page).press("Enter");
  await sees(other, "256 codes left");
  await entry(other).press("Enter");
  await sees(page, "44 codes left");
});

pageTest("each tab reloads to its own game", {}, async ({ page, visit, context }) => {
  await visit();
  await start(page, "The adversary", "Classic");
  await guess(page, "1122");
  await visit("?game=gotw", await context.newPage());
  await page.reload();
  await sees(page, "against the adversary");
});

pageTest("Back returns to the game that the address names", {}, async ({ page, visit, site }) => {
  await visit(GAME);
  await guess(page, "1122");
  await tap(page.getByRole("link", { name: "Record" }));
  await start(page, "The adversary", "Classic");
  await guess(page, "1122");
  assert.equal(new URL(page.url()).search, "");
  await page.goBack();
  await page.goBack();
  await page.getByRole("heading", { name: "Classic Mastermind", exact: true }).waitFor();
  await sees(page, "Guess 2 of 10");
  assert.equal(page.url(), site.address + GAME);
  await page.goForward();
  await page.goForward();
  await sees(page, "against the adversary");
});

pageTest(
  "a bookmark of today's puzzle follows the days, but keeps a begun one",
  {},
  async ({ page, visit, context }) => {
    await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
    await visit("?game=classic&daily=");
    await guess(page, "1122");
    await page.clock.setFixedTime(new Date(2026, 11, 26, 12));
    await taps(page, "Record", "Play");
    await page.reload();
    await sees(page, "puzzle of 2026-12-25");
    const other = await context.newPage();
    await visit("?game=classic&daily=", other);
    await sees(other, "puzzle of 2026-12-26");
    assert.equal(new URL(other.url()).search, "?game=classic&daily=");
  },
);

pageTest("a puzzle given up at once is then a retry", {}, async ({ page, visit }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await visit("?daily=");
  for (const name of ["More", "Give up", "Really give up?"]) await tap(button(page, name));
  await sees(page, "The secret was 6644");
  await start(page, "Classic");
  await start(page, "Today's puzzle");
  await guess(page, "6644");
  await tap(button(page, "Share"));
  await sees(page, "Solved in 1 guess, on a retry");
  await taps(page, "Close", "Record");
  await sees(page, "Won 1 of 2");
});
