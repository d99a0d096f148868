// Every section, in both themes and at both sizes. Set SCREENSHOTS to a folder to see them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { guess, pageTest, PHONE, sees } from "./browser.js";

const SIZES = { phone: PHONE, desktop: { viewport: { width: 1100, height: 760 } } };

for (const [size, options] of Object.entries(SIZES)) {
  for (const colorScheme of ["light", "dark"]) {
    pageTest(
      `${size}, ${colorScheme}: accessible, and no wider than the screen`,
      { ...options, colorScheme },
      async ({ page, visit }) => {
        const click = (name) => page.getByRole("button", { name, exact: true }).click();
        const inspect = async (name) => {
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() => window.axe.run());
          const serious = violations.filter(({ impact }) =>
            ["serious", "critical"].includes(impact),
          );
          if (process.env.SCREENSHOTS)
            await page.screenshot({
              path: `${process.env.SCREENSHOTS}/${size}-${colorScheme}-${name}.png`,
            });
          assert.deepEqual(
            serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
            [],
          );
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            options.viewport.width,
            name,
          );
        };

        await visit("?game=alphabetic&seed=1");
        await inspect("first");
        for (const code of ["abc", "jgx", "rst"]) await guess(page, code);
        await inspect("alphabetic");
        await visit("?game=super&seed=1");
        for (const code of ["11223", "45678"]) await guess(page, code);
        await page.keyboard.type("68?");
        for (const [stage, name] of [
          ["rows", "Show me"],
          ["steps", "Suggest a guess"],
        ]) {
          await page.getByRole("button", { name }).waitFor();
          await inspect(stage);
          await page.keyboard.type("?");
        }
        await sees(page, "will be left");
        await inspect("hint");
        await visit("?game=classic&seed=1");
        for (const code of ["1122", "3456", "3344", "4334"]) await guess(page, code);
        await sees(page, "Best play usually takes");
        await inspect("review");
        await click("New game");
        await page.getByRole("dialog").getByRole("combobox").first().selectOption("custom");
        await page.getByLabel("Pegs").selectOption("12");
        await inspect("new-game");
        await page.getByRole("button", { name: "A code for a friend" }).click();
        await page.keyboard.type("1234561234561");
        await inspect("challenge");
        await page.keyboard.press("Shift");
        await click("Back");
        await page.getByRole("button", { name: "Random code" }).click();
        await guess(page, "112233445566");
        await guess(page, "112233445566");
        await inspect("twelve-pegs");
        await page.getByRole("link", { name: "Record" }).click();
        await sees(page, "Are you getting better?");
        await inspect("record");
        await page.getByRole("link", { name: "Helper" }).click();
        for (const row of ["1122=1,0", "1344=0,1", "3526=1,2", "1462=3,0"]) {
          await page.getByRole("form", { name: "New row" }).getByLabel("guess").fill(row);
          await click("Add");
        }
        await sees(page, "A dead end");
        await inspect("helper");
      },
    );
  }
}

test("the board and the coach keep within their sizes", (context) => {
  const entries = readdirSync(new URL("../dist", import.meta.url), {
    recursive: true,
    withFileTypes: true,
  });
  const sizes = { board: 0, coach: 0, later: 0 };
  for (const { parentPath, name } of entries.filter((entry) => entry.isFile())) {
    // The board does not wait for the word lists, or for the icons of the installed app.
    const part = /coach/.test(name) ? "coach" : /\.(png|txt)$/.test(name) ? "later" : "board";
    sizes[part] += gzipSync(readFileSync(`${parentPath}/${name}`)).length;
  }
  context.diagnostic(`bytes with gzip: ${JSON.stringify(sizes)}`);
  assert.ok(sizes.board < 365_000 && sizes.coach < 645_000, JSON.stringify(sizes));
});
