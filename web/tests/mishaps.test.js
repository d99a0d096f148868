// What a player does in passing, and what must not come of it.

import assert from "node:assert/strict";
import { button, choice, guess, native, pageTest, PHONE, sees, tap, taps } from "./browser.js";

const GAME = "?game=classic&seed=1";

pageTest(
  "the rules show on a first visit and on request",
  { ...PHONE, keepsRules: true },
  async ({ page, visit }) => {
    await visit();
    await taps(page, "Start playing");
    await visit(GAME);
    assert.equal(await page.getByRole("dialog").count(), 0);
    await taps(page, "How to play");
    await sees(page, "right symbol, wrong place");
    await guess(page, "1122");
    await sees(page, "Guess 2 of 10");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  },
);

pageTest(
  "spaces between typed letters hold nothing, and the keys are shown",
  {},
  async ({ page, visit }) => {
    await visit("?game=alphabetic&seed=1");
    for (const code of ["abc", "g h i"]) await guess(page, code);
    assert.deepEqual(await page.locator(".board li:not(.draft) .code").allTextContents(), [
      "abc",
      "ghi",
    ]);
    assert.ok(await page.locator(".key-list").isVisible());
  },
);

pageTest(
  "tomorrow's puzzle from a friend counts, and a later one says that it will not",
  { timezoneId: "UTC" },
  async ({ page, visit }) => {
    await page.clock.setFixedTime(new Date("2027-02-10T20:00:00Z"));
    await visit("?game=classic&daily=2027-02-11");
    await guess(page, native("play", "--daily", "--date", "2027-02-11").secret);
    await button(page, "Today's puzzle: not played, streak 1").waitFor();
    await visit("?game=classic&daily=2027-02-12");
    await sees(page, "it will not count for your streak");
  },
);

pageTest(
  "today's puzzle keeps the game chosen for it, and is discarded only with a warning",
  PHONE,
  async ({ page, visit }) => {
    await visit();
    await taps(page, "New game", "Custom rules");
    await tap(choice(page, "Pegs", "More"));
    await taps(page, "Play a random code", "Today's puzzle: ");
    await sees(page, "Classic Mastermind, puzzle of");
    await taps(page, "Record", "Super");
    await visit("?game=gotw");
    await taps(page, "Today's puzzle: ");
    await sees(page, "Super Mastermind, puzzle of");
    await guess(page, "11223");
    await taps(page, "Record", "Discard");
    await sees(page, "A discarded puzzle counts as lost");
    await taps(page, "Really discard?");
    await button(page, "Today's puzzle: lost").waitFor();
  },
);

pageTest(
  "each code for a friend is a game of its own, and a guest leaves no record",
  PHONE,
  async ({ page, visit }) => {
    await visit();
    await taps(page, "New game", "A code for a friend", "Classic", "1", "2", "3");
    const tokens = [];
    for (const last of ["4", "5", "6"]) {
      await taps(page, last, "Send the link");
      tokens.push((await page.locator("pre").innerText()).split("challenge=")[1]);
      await taps(page, "Close", last === "6" ? "Let them play here" : "Erase");
    }
    await guess(page, "1236");
    await taps(page, "Record");
    await sees(page, "Finish a game");

    for (const token of tokens.slice(0, 2)) {
      await taps(page, "New game");
      await tap(page.getByText("sent you a token"));
      await page.getByLabel("Token or link").fill(`Here is mine (\`${token}\`). Good luck.`);
      await taps(page, "Play their code");
      await page
        .getByRole("heading", { name: "Classic Mastermind, a friend's code", exact: true })
        .waitFor();
      if (token === tokens[0]) await guess(page, "1234");
    }
    await taps(
      page,
      "New game",
      "Super",
      "New game",
      "Continue Classic Mastermind, a friend's code",
    );
  },
);

pageTest(
  "Back returns to the half-played game and to the last riddle",
  {},
  async ({ page, visit }) => {
    await visit(GAME);
    await guess(page, "4334");
    await taps(page, "Play again");
    await guess(page, "1122");
    await visit(`#challenge=${native("challenge", "--secret", "1234").token}`);
    await sees(page, "a friend's code");
    await page.goBack();
    await sees(page, "Guess 2 of 10");
    await taps(page, "Record", "Review");
    await sees(page, "Best play usually takes");
    for (let step = 0; step < 2; step++) await page.goBack();
    await sees(page, "Guess 2 of 10");

    await taps(page, "Riddles");
    for (const [riddle, digit] of [
      ["391=1,0", "9"],
      ["246=0,2", "6"],
    ]) {
      await page.locator("textarea").fill(riddle);
      await taps(page, "Read this riddle");
      await button(page, `Cross out ${digit}`).waitFor();
    }
    await page.goBack();
    await button(page, "Cross out 9").waitFor();
    await page.goForward();
    await button(page, "Cross out 6").waitFor();
  },
);

pageTest(
  "notes on a riddle's places survive a tap on a clue, and starting over",
  PHONE,
  async ({ page, visit }) => {
    await visit(`?riddle=${encodeURIComponent("391=1,0")}#riddles`);
    await tap(page.getByText("What can stand in each place"));
    await tap(choice(page, "Place 2", "3"));
    await taps(page, "Cross out 3", "Cross out 3", "Start over", "Undo");
    assert.equal(await page.locator(".place [aria-pressed=true]").count(), 1);
  },
);

pageTest(
  "the adversary is not offered on a board that is too large for it",
  PHONE,
  async ({ page, visit }) => {
    await visit();
    await taps(page, "New game", "Custom rules");
    await button(page, "The adversary").waitFor();
    for (let pegs = 4; pegs < 11; pegs++) await tap(choice(page, "Pegs", "More"));
    await button(page, "The adversary").waitFor({ state: "detached" });
  },
);

pageTest("the palette breaks evenly", PHONE, async ({ page, visit }) => {
  for (const [game, lines] of Object.entries({
    super: [8],
    alphabetic: [9, 9, 8],
    "bulls-cows": [5, 5],
  })) {
    await visit(`?game=${game}`);
    const tops = await page
      .locator(".palette button")
      .evaluateAll((all) => all.map((it) => it.offsetTop));
    assert.deepEqual(
      [...new Set(tops)].map((top) => tops.filter((it) => it === top).length),
      lines,
    );
  }
});
