import assert from "node:assert/strict";
import { button, guess, native, pageTest, PHONE, review, sees, tap, taps } from "./browser.js";

const status = (page) => page.locator(".status");

pageTest(
  "Alphabetic Mastermind is won by keyboard, and each feedback is announced",
  {},
  async ({ page, visit }) => {
    await visit("?game=alphabetic&seed=1");
    await guess(page, "ggj");
    await sees(page, "g appears twice");
    for (let erased = 0; erased < 2; erased++) await page.keyboard.press("Backspace");
    await guess(page, "rj");
    assert.match(await status(page).textContent(), /Guess 1: g r j\. 1 hit, 2 matches/);
    await guess(page, "GJR");
    await sees(page, "You won in 2 guesses!");
    await review(page);
  },
);

pageTest(
  "the three-colour game is won by keyboard, even after a click",
  {},
  async ({ page, visit }) => {
    await visit("?game=gotw&seed=1");
    await taps(page, "More");
    await page.getByLabel("Show codes left").click();
    await taps(page, "Close");
    await guess(page, "rbrr");
    assert.match(await status(page).textContent(), /4 colours, 2 in place/);
    await sees(page, "3 codes left");
    await guess(page, "rrbr");
    await sees(page, "You won in 2 guesses!");
  },
);

pageTest(
  "a game is won by touch on a phone, shared and retried",
  PHONE,
  async ({ page, visit }) => {
    await visit("?game=classic&seed=1");
    for (const name of [
      "1",
      "1",
      "2",
      "2",
      "Guess",
      "Hint",
      "Show me",
      "Suggest a guess",
      "Use",
      "Guess",
      "4",
      "3",
      "3",
      "5",
      "Erase",
      "4",
      "Guess",
    ])
      await tap(button(page, name));
    await sees(page, "You won in 3 guesses!");
    await tap(button(page, "Share"));
    const shared = await page.locator("pre").textContent();
    assert.match(shared, /Solved in 3 guesses, with hints\n····\n/);
    assert.doesNotMatch(shared.replace(/:\d+\//, ""), /4334/);
    await taps(page, "Close", "Review");
    await tap(page.locator(".reviewed .row").nth(1));
    await taps(page, "Retry from row 2");
    await sees(page, "Guess 2 of 10");
  },
);

pageTest(
  "seeded and daily secrets are those of the native program",
  { timezoneId: "Pacific/Kiritimati" },
  async ({ page, visit }) => {
    for (const game of ["alphabetic", "gotw", "classic", "super", "words", "bulls-cows"]) {
      await visit(`?game=${game}&seed=18446744073709551615`);
      await guess(page, native("play", "--game", game, "--seed", "18446744073709551615").secret);
      await sees(page, "You won in 1 guess!");
    }
    // There it is already the next day.
    await page.clock.setFixedTime(new Date("2027-02-28T12:00:00Z"));
    await taps(page, "New game", "Change the game", "Bulls and Cows");
    await guess(
      page,
      native("play", "--game", "bulls-cows", "--daily", "--date", "2027-03-01").secret,
    );
    await sees(page, "puzzle of 2027-03-01");
    await sees(page, "You won in 1 guess!");
  },
);

pageTest("custom symbols and the adversary", PHONE, async ({ page, visit }) => {
  await visit();
  await taps(page, "New game", "Custom rules");
  await page.getByLabel("own symbols").fill("<img src=x>");
  await sees(page, "cannot be a name");
  await page.getByLabel("own symbols").fill("🔴👩‍🚀א");
  await taps(page, "The adversary");
  for (const name of ["🔴", "🔴", "👩‍🚀", "א", "Guess"])
    await page.getByRole("button", { name, exact: true }).tap();
  await sees(page, "Guess 2");
  await sees(page, "against the adversary");
});

pageTest("a mangled link gets a plain message and a game", {}, async ({ page, visit }) => {
  for (const link of [
    "?game=<b>x</b>",
    "?game=classic&seed=-1",
    "?seed=1e99",
    "?daily=2026-02-30",
    "?game=%E0%A4",
  ]) {
    await visit(link);
    await sees(page, "That link does not name a game");
    await sees(page, "Guess 1 of 10");
  }
});
