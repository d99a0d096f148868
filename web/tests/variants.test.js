import assert from "node:assert/strict";
import {
  button,
  choice,
  guess,
  native,
  pageTest,
  PHONE,
  review,
  sees,
  tap,
  taps,
} from "./browser.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Distinct strings of five letters, spread over the alphabet. */
function words(count) {
  const word = (index) =>
    [0, 1, 2, 3, 4].map((place) => LETTERS[Math.floor((index * 7919) / 26 ** place) % 26]).join("");
  return Array.from({ length: count }, (_, index) => word(index));
}

async function winByHints(page) {
  while (!(await page.locator(".verdict").isVisible())) {
    await tap(button(page, "Hint"));
    const next = page.locator(".hint .primary");
    while ((await next.innerText()) !== "Use") await tap(next);
    await taps(page, "Use", "Guess");
  }
  await sees(page, "You won in");
  await review(page);
}

pageTest(
  "a game on 15,000 words from a file is played to its review",
  PHONE,
  async ({ page, visit }) => {
    await visit();
    await taps(page, "New game", "Custom rules", "Your own words");
    const dialog = page.getByRole("dialog");
    const text = `\ufeff${words(15_000).join("\r\n").toUpperCase()}\r\n<img/src=x>`;
    const file = {
      name: "<b>list.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(text, "utf16le"),
    };
    await dialog.locator("input[type=file]").setInputFiles(file);
    await sees(page, "<b>list.txt, 15,000 words");
    await sees(page, "Left out 1 entry");
    await sees(page, "15,000 words of 5 letters, a mark for each place");
    await taps(page, "Play a random code");

    await guess(page, "aaaab");
    await sees(page, "is not in the word list");
    await page.reload();
    await sees(page, "Word Mastermind");
    await winByHints(page);
    const stored = await page.evaluate(() => Object.values(localStorage).join("").length);
    assert.ok(stored < 3 * text.length, `${stored} characters`);
  },
);

pageTest(
  "a box of colours is tapped in, and played with a mark for each peg",
  PHONE,
  async ({ page, visit }) => {
    await visit();
    await taps(page, "New game", "Custom rules");
    await tap(page.getByText("Scoring and more"));
    await taps(page, "A mark for each place");
    for (const name of ["red", "green", "pink", "blue", "black", "pink"])
      await tap(button(page, name));
    await sees(page, "symbols red green blue black,");
    await taps(page, "Play a random code");
    for (const name of ["red", "red", "blue", "black"]) await tap(button(page, name));
    await tap(button(page, "Guess"));
    await page
      .getByRole("img", { name: /^red red blue black: (\w+, ){3}\w+$/ })
      .first()
      .waitFor();
    await winByHints(page);
  },
);

pageTest(
  "the helper takes a count that is not known, and marks by tapping",
  PHONE,
  async ({ page, visit }) => {
    await visit("#helper");
    await taps(page, "1", "1", "2", "2");
    await tap(choice(page, "exact", "1"));
    await tap(choice(page, "misplaced", "?"));
    await taps(page, "Add");
    await sees(page, native("hint", "1122=1,?").reason);

    await taps(page, "Game: ", "Your own words");
    await page.getByLabel("Word list: paste").fill("speed, erase, abbey");
    await taps(page, "Use these words", "Done");
    await page.getByRole("form", { name: "New row" }).getByLabel("guess").fill("seize");
    await taps(page, "peg 1", "peg 1", "peg 2", "peg 5", "Add");
    await sees(page, "speed is the only word that fits");
    await sees(page, '"seize" is not in the word list');
  },
);
