import assert from "node:assert/strict";
import { button, choice, pageTest, PHONE, sees, tap } from "./browser.js";

const RIDDLE = `<img src=x> A lock
391: one digit is right and in its place
375: one digit is right but in the wrong place
183: two digits are right but in the wrong places`;

const steps = (page) => page.locator(".steps li");

pageTest("a pasted riddle is worked a step at a time", PHONE, async ({ page, visit }) => {
  await visit("#riddles");
  await page.locator("textarea").fill(RIDDLE);
  await tap(button(page, "Read this riddle"));
  await tap(button(page, "Show the first step"));
  await steps(page).first().waitFor();
  await tap(button(page, "Cross out 9"));
  await page.getByLabel("Your answer").fill("851");
  await page.reload();
  await tap(button(page, "Check"));
  await page.locator(".verdict").waitFor();
  assert.equal(await steps(page).count(), 1);
  assert.equal(await button(page, "Cross out 9").getAttribute("aria-pressed"), "true");
  assert.equal(await page.locator("main img").count(), 0);
});

pageTest(
  "a link brings its riddle, and a new one takes its place",
  PHONE,
  async ({ page, visit }) => {
    await visit(`?riddle=${encodeURIComponent(RIDDLE)}#riddles`);
    await button(page, "Cross out 9").waitFor();
    await tap(choice(page, "Level", "Hard"));
    await tap(button(page, "New riddle"));
    await page.locator(".turn", { hasText: "hard" }).waitFor();
    await page.locator("textarea").fill("391: one digit is right, or maybe two");
    await tap(button(page, "Read this riddle"));
    await sees(page, /line 1/i);
    assert.equal(await page.locator(".turn").textContent(), "hard");
  },
);

pageTest("conditions stand with the clues, and an answer must meet them", PHONE, async (test) => {
  const { page, visit } = test;
  await visit("#riddles");
  const clues = "475: nothing is right\n816: two are right and in place\n493=1,0";
  await page.locator("textarea").fill(`${clues}\nThe code is divisible by 7.`);
  await tap(button(page, "Read this riddle"));
  await page.locator(".conditions", { hasText: "divisible by 7" }).waitFor();
  await page.getByLabel("Your answer").fill("813");
  await page.reload();
  await tap(button(page, "Check"));
  await sees(page, "813 does not meet condition 1");
  await page.getByLabel("Your answer").fill("896");
  await tap(button(page, "Check"));
  await page.locator(".verdict").waitFor();
});

pageTest("several pasted riddles are shown one at a time", PHONE, async ({ page, visit }) => {
  await visit("#riddles");
  const heading = (number) => `Riddle ${number} (easy): 3 digits`;
  await page.locator("textarea").fill([heading(1), "391=1,0", heading(2), "246=0,2"].join("\n"));
  await tap(button(page, "Read this riddle"));
  await button(page, "Cross out 9").waitFor();
  await tap(button(page, "Next riddle"));
  await button(page, "Cross out 6").waitFor();
  await sees(page, /2 of 2/);
});
