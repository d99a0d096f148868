// Every screen, at each size and in both themes. Set SCREENSHOTS to a folder to see them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { pageTest, PHONE } from "./browser.js";
import { layoutFaults, tour } from "./screens.js";

/** The width, the height, the theme, and whether axe-core runs, which is slow. */
const SCREENS = [
  [320, 568, "light", false],
  [360, 740, "dark", true],
  [375, 553, "dark", false],
  [390, 720, "light", true],
  [430, 930, "light", false],
  [844, 340, "light", false],
  [1100, 760, "light", true],
  [1280, 720, "dark", false],
];

for (const [width, height, colorScheme, runsAxe] of SCREENS) {
  const options = {
    ...(width < 1000 && PHONE),
    viewport: { width, height },
    colorScheme,
    keepsRules: true,
  };
  pageTest(
    `${width} × ${height}, ${colorScheme}: every screen is whole`,
    options,
    async (tools) => {
      const { page } = tools;
      const faults = [];
      await tour(tools, async (name, ...wanted) => {
        // A scroller follows a change of its size in the next frame.
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
        );
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${width}-${name}.png` });
        const found = await page.evaluate(layoutFaults, wanted);
        if (runsAxe) {
          if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() => window.axe.run());
          const serious = violations.filter(({ impact }) =>
            ["serious", "critical"].includes(impact),
          );
          found.push(...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
        }
        faults.push(...found.map((fault) => `${name}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    },
  );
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
