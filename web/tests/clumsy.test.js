// What a player does by accident: taps twice, or taps on before a field is done.

import assert from "node:assert/strict";
import { button, doubleTap, guess, pageTest, PHONE, sees, tap } from "./browser.js";

const ROWS = ["1122=1,0", "1344=0,1", "3526=1,2"];
const form = (page, name) => page.getByRole("form", { name, exact: true });
const field = (page, name) => form(page, name).getByLabel("guess");
const draft = (page) => page.locator(".draft .code").innerText();
const guesses = (page) => page.locator(".guess").evaluateAll((all) => all.map((it) => it.value));

async function withRows(page, visit, rows = ROWS) {
  await visit("#helper");
  for (const row of rows) {
    await field(page, "New row").fill(row);
    await page.keyboard.press("Enter");
  }
}

/** All that a player could tell apart, once the coach has finished. */
async function picture(page) {
  await page
    .getByText(/is thinking|^This gives nothing/)
    .first()
    .waitFor({ state: "detached" });
  return page.evaluate(() => ({
    text: document.body.innerText,
    fields: [...document.querySelectorAll("input, select")].map((it) => it.value),
    labels: [...document.querySelectorAll("button")].map((it) => [it.ariaLabel, it.ariaPressed]),
  }));
}

const SCENES = {
  "a game": async (page, visit) => {
    await visit("?game=classic&seed=1");
    await guess(page, "1122");
    await page.keyboard.type("?3456");
    await button(page, "Show me").waitFor();
  },
  "a repeated guess": async (page, visit) => {
    await visit("?game=classic&seed=1");
    await guess(page, "1122");
    await page.keyboard.type("1122");
  },
  "the last guess": async (page, visit) => {
    await visit("?game=classic&seed=1");
    await page.keyboard.type("4334");
  },
  "giving up": async (page, visit) => {
    await visit("?game=classic&seed=1");
    if (await button(page, "More").isVisible()) await button(page, "More").press("Enter");
    await button(page, "Give up").press("Enter");
  },
  "a finished game": async (page, visit) => {
    await visit("?game=classic&seed=1");
    for (const code of ["1122", "4334"]) await guess(page, code);
    await sees(page, "Best play usually takes");
  },
  "the new game dialog": async (page, visit) => {
    await visit("?game=gotw&seed=1");
    await guess(page, "rrrr");
    await visit("?game=classic&seed=1");
    await button(page, "New game").press("Enter");
  },
  "the helper": async (page, visit) => {
    await withRows(page, visit);
    await field(page, "New row").fill("1462");
    await page.getByText("Paste a whole game").press("Enter");
    await page.locator("textarea").fill("1111=0,0");
    await button(page, "Use").waitFor();
  },
  "a dead end": async (page, visit) => {
    await withRows(page, visit, [...ROWS, "1462=3,0"]);
    await sees(page, "A dead end");
  },
  "the record": async (page, visit) => {
    await visit("?game=classic&seed=1");
    await guess(page, "1122");
    await visit("#record");
  },
};

for (const [name, setUp] of Object.entries(SCENES)) {
  for (const [device, options] of Object.entries({ tap: PHONE, click: {} })) {
    pageTest(
      `in ${name}, a double ${device} on any button is one`,
      { ...options, serviceWorkers: "block" },
      async (tools) => {
        const { page, visit, leave } = tools;
        const afresh = async () => {
          await leave();
          await page.evaluate(() => localStorage.clear());
          await setUp(page, visit);
          const scope = (await page.locator("dialog").count()) ? "dialog" : "#page";
          return page.locator(
            `${scope} button:visible:enabled:not([data-repeats], [data-repeats] *)`,
          );
        };
        await page.clock.setFixedTime(new Date("2027-02-01T12:00:00Z"));
        page.on("filechooser", () => undefined);
        const count = await (await afresh()).count();
        assert.ok(count > 1);
        for (let index = 0; index < count; index++) {
          const outcomes = [];
          for (const press of [tap, doubleTap]) {
            await press((await afresh()).nth(index));
            outcomes.push(await picture(page));
          }
          assert.deepEqual(outcomes[1], outcomes[0]);
        }
      },
    );
  }
}

pageTest("symbols and Erase may be tapped in quick succession", PHONE, async ({ page, visit }) => {
  await visit("?game=classic&seed=1");
  for (const name of ["1", "2", "Erase"]) await doubleTap(button(page, name));
  assert.equal(await draft(page), "1\n1");
  for (const name of ["3", "4", "Peg 2: 1", "6", "Erase"]) await tap(button(page, name));
  assert.equal(await draft(page), "1\n3\n4");
});

for (const [name, expected] of Object.entries({
  Add: ["1123", "1344", "3526", "1462", ""],
  "Remove row 2": ["1123", "3526", "1462"],
  Clear: ["1462"],
  Undo: ["1122", "1344", "3526", "1462"],
  Use: ["1123", "1344", "3526", "4562"],
})) {
  pageTest(`a row is retyped, and then ${name} tapped`, PHONE, async ({ page, visit }) => {
    await withRows(page, visit);
    await field(page, "New row").fill("1462");
    await field(page, "Row 1").tap();
    await page.keyboard.press("End");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("3");
    if (name === "Use")
      expected[3] = (await page.locator(".suggestion .code").innerText()).replace(/\s/g, "");
    await button(page, name).tap();
    assert.deepEqual(await guesses(page), expected);
  });
}

pageTest("a phone's double space does not cost the counts", PHONE, async ({ page, visit }) => {
  await visit("#helper");
  await page.getByLabel("Game").first().selectOption("custom");
  await page.getByLabel("own symbols").pressSequentially("RGBYOP");
  await field(page, "New row").fill("RRGB. ");
  await form(page, "New row").getByLabel("exact").selectOption("2");
  await form(page, "New row").getByLabel("misplaced").selectOption("1");
  await button(page, "Add").tap();
  const counts = form(page, "Row 1").locator("select");
  assert.deepEqual(await counts.evaluateAll((all) => all.map((it) => it.value)), ["2", "1"]);
});

pageTest("symbols go to the row being edited, and focus stays", PHONE, async ({ page, visit }) => {
  await withRows(page, visit, [...ROWS, "1462=3,0"]);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await tap(page.getByRole("button", { name: "numbers swapped" }));
  assert.equal(await focused(), "Row 4");
  await field(page, "Row 2").tap();
  await tap(button(page, "Erase"));
  await sees(page, "Row 2: a code has exactly 4 symbols, not 3");
  assert.equal(await page.locator(".suggestion").count(), 0);
  await tap(button(page, "5"));
  await tap(button(page, "Remove row 4"));
  assert.deepEqual(
    [await guesses(page), await focused()],
    [["1122", "1345", "3526", ""], "New row"],
  );
});
