import assert from "node:assert/strict";
import { button, guess, native, pageTest, PHONE, sees, tap } from "./browser.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Distinct strings of five letters, spread over the alphabet. */
function words(count) {
  const word = (index) =>
    [0, 1, 2, 3, 4].map((place) => LETTERS[Math.floor((index * 7919) / 26 ** place) % 26]).join("");
  return Array.from({ length: count }, (_, index) => word(index));
}

async function customRules(form, scoring) {
  await form.getByLabel("Game").first().selectOption("custom");
  await tap(form.getByText("Scoring and more"));
  await form.getByLabel("Scoring").selectOption(scoring);
}

async function winByHints(page) {
  while (!(await page.locator(".verdict").isVisible())) {
    await tap(button(page, "Hint"));
    await page.locator(".status button").waitFor();
    while (!(await button(page, "Use").isVisible())) await tap(button(page, "Hint"));
    await tap(button(page, "Use"));
    await tap(button(page, "Guess"));
  }
  await sees(page, "You won in");
  await sees(page, "Best play usually takes");
}

pageTest(
  "a game on 15,000 words from a file is played to its review",
  PHONE,
  async ({ page, visit }) => {
    await visit();
    await tap(button(page, "New game"));
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Game").first().selectOption("own-words");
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
    await tap(page.getByRole("button", { name: "Random code" }));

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
    await tap(button(page, "New game"));
    await customRules(page.getByRole("dialog"), "positions");
    for (const name of ["red", "green", "pink", "blue", "black", "pink"])
      await tap(button(page, name));
    await sees(page, "symbols red green blue black,");
    await tap(page.getByRole("button", { name: "Random code" }));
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
    const row = page.getByRole("form", { name: "New row" });
    await row.getByLabel("guess").fill("1122");
    await row.getByLabel("exact").selectOption("1");
    await row.getByLabel("misplaced").selectOption({ label: "?" });
    await tap(button(page, "Add"));
    await sees(page, native("hint", "1122=1,?").reason);

    await page.getByLabel("Game").first().selectOption("own-words");
    await page.getByLabel("Word list: paste").fill("speed, erase, abbey");
    await tap(button(page, "Use these words"));
    await row.getByLabel("guess").fill("seize");
    for (const peg of [1, 1, 2, 5]) await tap(row.getByRole("button", { name: `peg ${peg}` }));
    await tap(button(page, "Add"));
    await sees(page, "speed is the only word that fits");
    await sees(page, '"seize" is not in the word list');
  },
);
