// What a player does by accident: taps twice, or taps on before a field is done.

import assert from "node:assert/strict";
import {
  addRows,
  button,
  choice,
  doubleTap,
  guess,
  pageTest,
  PHONE,
  sees,
  tap,
  taps,
} from "./browser.js";

const ROWS = ["1122=1,0", "1344=0,1", "3526=1,2"];
const draft = (page) => page.locator(".draft .code").innerText();

async function withRows(page, visit, rows = ROWS) {
  await visit("#helper");
  await addRows(page, ...rows);
}

/** All that a player could tell apart, once the downloads and the coach have finished. */
async function picture(page) {
  await page.locator(":root:not([aria-busy])").waitFor();
  await page
    .getByText(/is thinking|^This gives nothing/)
    .first()
    .waitFor({ state: "detached" });
  return page.evaluate(() => ({
    text: document.body.innerText,
    fields: [...document.querySelectorAll("input")].map((it) => it.value),
    labels: [...document.querySelectorAll("button")].map((it) => [it.ariaLabel, it.ariaPressed]),
  }));
}

const SCENES = {
  "a game": async (page, visit) => {
    await visit("?game=classic&seed=1");
    await guess(page, "1122");
    await page.keyboard.type("3456?");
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
    await button(page, "More").press("Enter");
    await button(page, "Give up").press("Enter");
  },
  "a finished game": async (page, visit) => {
    await visit("?game=classic&seed=1");
    for (const code of ["1122", "4334"]) await guess(page, code);
    await page.locator(".ending dd").first().getByText(/\d/).waitFor();
  },
  "the new game dialog": async (page, visit) => {
    await visit("?game=gotw&seed=1");
    await guess(page, "rrrr");
    await visit("?game=classic&seed=1");
    await button(page, "New game").press("Enter");
  },
  "the helper": async (page, visit) => {
    await withRows(page, visit);
    await page.getByLabel("guess").fill("1462");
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
  Done: "1123 1344 3526",
  "Remove row 1": "1344 3526",
  Clear: "",
  Undo: "1122 1344 3526",
  Use: "1123 1344 3526",
})) {
  pageTest(`a row is retyped, and then ${name} tapped`, PHONE, async ({ page, visit }) => {
    await withRows(page, visit);
    await taps(page, "Correct row 1");
    await page.getByLabel("guess").fill("1123");
    await taps(page, name);
    const rows = await page.getByRole("list", { name: "Rows" }).locator(".code").allTextContents();
    assert.equal(rows.join(" "), expected);
  });
}

pageTest("a phone's double space does not cost the counts", PHONE, async ({ page, visit }) => {
  await visit("#helper");
  await taps(page, "Game: ", "Custom rules");
  await page.getByLabel("own symbols").pressSequentially("RGBYOP");
  await taps(page, "Done");
  await page.getByLabel("guess").fill("RRGB");
  await tap(choice(page, "exact", "2"));
  await tap(choice(page, "misplaced", "1"));
  await page.getByLabel("guess").fill("RRGB. ");
  await taps(page, "Add");
  assert.equal(await page.locator(".helper .words").textContent(), "2 exact 1 misplaced ");
});

pageTest(
  "a half-corrected row stops the advice, and focus stays",
  PHONE,
  async ({ page, visit }) => {
    await withRows(page, visit);
    await taps(page, "Correct row 2", "Erase");
    await sees(page, "Row 2: a code has exactly 4 symbols, not 3");
    assert.equal(await page.locator(".suggestion").count(), 0);
    await taps(page, "Remove row 2");
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "New row");
  },
);
