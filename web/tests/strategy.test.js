// The page that `solve --tree FILE.html` writes.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { button, doubleTap, native, pageTest, PHONE, sees } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "strategy-"));
after(() => rmSync(folder, { recursive: true }));

/** Opens the page of a strategy, and returns the solver's report. */
async function open({ page, site }, ...options) {
  const [file, address] = [join(folder, "strategy.html"), `${site.address}strategy.html`];
  const report = native("solve", "--tree", file, ...options);
  await page.route(address, (route) =>
    route.fulfill({ contentType: "text/html", body: readFileSync(file) }),
  );
  await page.goto("about:blank");
  await page.goto(address);
  await heading(page, "Guess 1");
  return report;
}

function heading(page, name) {
  return page.getByRole("heading", { name, exact: true }).waitFor();
}

function reply(page, exact, misplaced) {
  return page.getByRole("button", { name: `${exact} exact ${misplaced} misplaced` });
}

async function lookUp(page, secret) {
  await page.getByLabel("type a secret").fill(secret);
  await button(page, "Show").tap();
}

function codes(page) {
  return page.locator("main .code").allTextContents();
}

pageTest("replies lead through a strategy, and back", PHONE, async (tools) => {
  const { page } = tools;
  await open(tools);
  await doubleTap(reply(page, 1, 0));
  await sees(page, "256 codes left");
  await page.reload();
  await reply(page, 0, 1).tap();
  assert.deepEqual(await codes(page), ["1122", "1344", "3526"]);
  await sees(page, "44 codes left");
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
  await page.goBack();
  await heading(page, "Guess 2");
  await button(page, "Back").tap();
  await button(page, "It won").tap();
  await heading(page, "Found in 1 guess");
});

pageTest("a typed secret shows its game", PHONE, async (tools) => {
  const { page } = tools;
  await open(tools);
  await lookUp(page, " 3 6 3 2");
  await heading(page, "Found in 5 guesses");
  assert.deepEqual(await codes(page), ["1122", "1344", "3526", "1462", "3632"]);
  await lookUp(page, "7777");
  await sees(page, "That is no secret of this game");
});

pageTest("the page's figures are the solver's, under every kind of rules", PHONE, async (tools) => {
  for (const options of [
    "--game super",
    "--game words --hard",
    "--pegs 3 --scoring total",
    "--pegs 3 --scoring exact --blanks",
    "--pegs 3 --colors 10 --distinct --no-leading-zero --free-guesses",
  ]) {
    const { secrets, average, max } = await open(tools, ...options.split(" "));
    await sees(tools.page, new RegExp(`^${secrets.toLocaleString("en")} \\w+ left`));
    await sees(tools.page, `takes ${average.toFixed(2)} guesses on average, and ${max} at most`);
    assert.ok(await tools.page.evaluate(() => document.documentElement.scrollWidth <= 360));
  }
});

pageTest("a word's marks are tapped on its tiles", PHONE, async (tools) => {
  const [{ page }, words] = [tools, join(folder, "<img src=x>.txt")];
  writeFileSync(words, "çat tub dog");
  await open(tools, "--words", words, "--scoring", "positions", "--first", "çat");
  await button(page, "t, absent").tap();
  await button(page, "That is the reply").tap();
  assert.deepEqual(await codes(page), ["çat", "tub"]);
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("gotw prints on a card, and classic on at most four pages", {}, async (tools) => {
  const pages = async (paper) =>
    (await tools.page.pdf(paper)).toString("latin1").match(/\/Type \/Page\b/g).length;
  await open(tools, "--game", "gotw");
  assert.equal(await pages({ width: "148mm", height: "105mm" }), 1);
  await open(tools, "--strategy", "optimal");
  assert.ok((await tools.page.locator(".lines div").count()) >= 1295);
  for (const format of ["A4", "Letter"]) assert.ok((await pages({ format })) <= 4);
});
