// On a small screen, whatever a tap changes is in view.

import assert from "node:assert/strict";
import { button, guess, pageTest, PHONE, review, sees, tap, taps } from "./browser.js";

const SCREENS = {
  "320 × 568": [320, 568, "100%"],
  "667 × 331": [667, 331, "100%"],
  "360 × 700 with 200% text": [360, 700, "200%"],
  "320 × 568 with 200% text": [320, 568, "200%"],
};
const GAMES = {
  classic: "1111 2222 3333 1122 1133 2233 1123 1223 1233 1415",
  super: "11223 44556 77881 12345 23456 34567 45678 56781 67812 78123 81234 13572",
  alphabetic: "abc def ghi jkl mno pqr stu vwx",
};

/** Whether all of it is on the screen, with nothing over it and no edge of a scroller across it. */
function isInView(target) {
  return target.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 3, y],
      [right - 3, y],
    ];
    return points.every((point) => element.contains(document.elementFromPoint(...point)));
  });
}

async function assertInView(page, ...selectors) {
  // A scroller follows a change of its size in the next frame.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  for (const selector of selectors) {
    assert.ok(
      await isInView(page.locator(selector).last()),
      `${selector} at ${await page.locator("main .heading").first().innerText()}`,
    );
  }
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize().width,
  );
}

for (const [screen, [width, height, fontSize]] of Object.entries(SCREENS)) {
  const options = { ...PHONE, viewport: { width, height } };
  const open = async ({ page, visit }, address) => {
    await visit(address);
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
  };

  for (const [game, codes] of Object.entries(GAMES)) {
    pageTest(`${screen}: a game of ${game} stays in view`, options, async (tools) => {
      const { page } = tools;
      await open(tools, `?game=${game}&seed=11`);
      await assertInView(
        page,
        "h1",
        "nav button",
        ".today",
        ".draft",
        ".palette button",
        ".primary",
      );
      await tap(button(page, "More"));
      await tap(page.getByLabel("Show codes left"));
      await tap(button(page, "Close"));
      for (const [turn, code] of codes.split(" ").entries()) {
        const always = [
          ".draft",
          ".turn",
          ".palette button",
          ".primary",
          ...(turn ? [".fresh", ".fresh .words"] : []),
        ];
        await page.locator(".turn").getByText("left").waitFor();
        if (turn === 4) {
          await tap(button(page, "Hint"));
          for (const stage of ["Show me", "Suggest a guess", "Use"]) {
            await button(page, stage).waitFor();
            await assertInView(page, ".draft", ".hint .scroller", ".hint .primary");
            await tap(button(page, stage === "Use" ? "Close" : stage));
          }
        }
        await tap(button(page, code[0]));
        await tap(button(page, "Guess"));
        await assertInView(page, ...always, ".status .problem");
        for (const symbol of code.slice(1)) await button(page, symbol).tap();
        await assertInView(page, ...always);
        await tap(button(page, "Guess"));
      }
      if (game === "alphabetic") {
        await tap(button(page, "More"));
        for (const name of ["Give up", "Really give up?"]) await tap(button(page, name));
      }
      await assertInView(page, ".fresh", ".verdict");
      await review(page);
      await tap(page.locator(".reviewed .row").first());
      await taps(page, "Retry");
      await sees(page, "The same secret again");
      await assertInView(page, ".draft", ".play h2", ".status p");
    });
  }

  pageTest(
    `${screen}: the focus is never hidden, and every section fits`,
    options,
    async (tools) => {
      const { page } = tools;
      await open(tools, "?game=alphabetic&seed=1");
      for (const code of GAMES.alphabetic.split(" ")) await guess(page, code);
      for (let press = 0; press < 36; press++) {
        await page.keyboard.press("Tab");
        if (await page.locator("button:focus").count()) await assertInView(page, "button:focus");
      }
      for (const section of ["Riddles", "Record", "Helper"]) {
        await tap(page.getByRole("link", { name: section }));
        await page.locator(`section.${section.toLowerCase()}`).waitFor();
        await assertInView(page);
      }
      await taps(page, "Game: ", "Super");
      const field = page.getByRole("form", { name: "New row" }).getByLabel("guess");
      await field.fill("88888");
      assert.ok(await field.evaluate((input) => input.scrollWidth <= input.clientWidth));
    },
  );
}

for (const [reducedMotion, isMoving] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  pageTest(
    `with motion set to ${reducedMotion}`,
    { ...PHONE, reducedMotion },
    async ({ page, visit }) => {
      await visit("?game=classic&seed=1");
      await guess(page, "3456");
      await page.keyboard.type("1");
      for (const selector of [".fresh .key.misplaced", ".draft .peg:not(.hole)"]) {
        const name = await page
          .locator(selector)
          .first()
          .evaluate((it) => getComputedStyle(it).animationName);
        assert.equal(name !== "none", isMoving);
      }
    },
  );
}
