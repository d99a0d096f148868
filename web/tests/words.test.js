import assert from "node:assert/strict";
import { button, card, guess, native, pageTest, PHONE, sees, tap, taps } from "./browser.js";

pageTest(
  "an empty phone gets to the words that are left in a few taps",
  PHONE,
  async ({ page, visit, context }) => {
    const fetched = [];
    context.on("request", (request) => fetched.push(request.url()));
    await visit();
    // The first tap has closed the rules.
    let count = 1;
    const counted = (target) => tap(target).then(() => count++);
    await counted(page.getByRole("link", { name: "Helper" }));
    await page.getByRole("form", { name: "New row" }).waitFor();
    assert.ok(!fetched.some((address) => address.includes("english")));

    for (const name of ["Game: ", "Words"]) await counted(card(page, name));
    await page.locator(".keyboard").waitFor();
    assert.equal(await page.locator(".keyboard > div").first().textContent(), "qwertyuiop");
    for (const letter of "crane") await tap(button(page, letter));
    for (const peg of [2, 5]) await counted(page.getByRole("button", { name: `peg ${peg}` }));
    await counted(button(page, "Add"));
    const { reason, candidates } = native(
      "hint",
      "--game",
      "words",
      "crane=.Y..Y",
      "--list",
      "all",
    );
    await sees(page, reason);
    await counted(page.getByText("See all the words"));
    await sees(page, candidates.join(" "));
    assert.ok(count < 20, `${count} taps`);
    assert.equal(await page.locator(".keyboard .misplaced").count(), 2);
  },
);

pageTest(
  "a word game opens again offline, and waits for its lists",
  PHONE,
  async ({ page, visit, context }) => {
    await visit("?game=wordle&seed=1");
    await guess(page, "crane");
    await sees(page, "Guess 2 of 6");
    const stored = await page.evaluate(() => localStorage["mastermind.game.game=words&seed=1"]);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await page.reload();
    await sees(page, "Guess 2 of 6");

    await page.evaluate(() => caches.delete("mastermind-words"));
    await page.reload();
    await sees(page, "the word lists could not be downloaded");
    assert.equal(
      await page.evaluate(() => localStorage["mastermind.game.game=words&seed=1"]),
      stored,
    );
  },
);

pageTest("a mistyped password is named, and can be corrected", PHONE, async ({ page, visit }) => {
  await visit("#helper");
  await taps(page, "Game: ", "Hacking game");
  await page.getByLabel("Word list: paste").fill("WAITNG\nWANTING\nWARNING\nWORKING");
  await tap(button(page, "Use these words"));
  await sees(page, 'Left out 1 entry of other lengths than 7 ("waitng").');
  await tap(button(page, "See and edit"));
  const list = page.getByRole("textbox", { name: "Word list" });
  await list.fill((await list.inputValue()).replace("WAITNG", "WAITING"));
  await tap(button(page, "Use these words"));
  await taps(page, "Done");
  await sees(page, "4 words left");
});
