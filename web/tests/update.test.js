import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { button, guess, pageTest, sees } from "./browser.js";
import { DIST } from "./host.js";
import { eventually } from "./programs.js";
import { buildAgain } from "./second-build.js";

const GAME = "?game=classic&seed=1";
const NOTICE = "A new version is ready.";

const scratch = mkdtempSync(join(tmpdir(), "mastermind-update-"));
after(() => rmSync(scratch, { recursive: true }));
const SECOND = buildAgain(scratch);

const isTold = (tab) => tab.getByText(NOTICE).isVisible();
const cacheCount = (tab) => tab.evaluate(async () => (await caches.keys()).length);
const installed = (tab) => tab.waitForFunction(() => navigator.serviceWorker.controller);
/** Every tab of a headless browser is visible all the time. */
const returnTo = (tab) => tab.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** A look that is already under way answers for one that is asked for, so one may not be enough. */
function returnUntil(tab, what, probe) {
  return eventually(what, () => returnTo(tab).then(probe));
}

async function isSecondBuild(tab) {
  const scripts = await tab.evaluate(() => [...document.scripts].map(({ src }) => src));
  const assets = readdirSync(join(SECOND, "assets"));
  return scripts.every((script) => assets.includes(script.split("/").at(-1)));
}

async function getsAHint(tab) {
  await button(tab, "Hint").click();
  await tab
    .locator(".hint button")
    .filter({ hasText: /Use|Show me/ })
    .waitFor();
}

async function takeTheUpdate(tab) {
  await Promise.all([tab.waitForEvent("load"), button(tab, "Reload").click()]);
  assert.ok(await isSecondBuild(tab));
}

pageTest("a new build reaches two open tabs", {}, async ({ page, visit, context, site }) => {
  const assets = (build) => readdirSync(join(build, "assets"));
  const shared = assets(DIST).filter((file) => assets(SECOND).includes(file));
  assert.doesNotMatch(shared.join(), /\.wasm|\.worker/, "the coach's files must differ");

  await visit(GAME);
  await installed(page);
  await guess(page, "1122");
  await sees(page, "Guess 2 of 10");
  const other = await context.newPage();
  await visit("?game=classic&seed=2", other);
  assert.ok(!(await isTold(page)), "the first install is no update");

  site.publish(SECOND);
  await returnUntil(page, "the notice", () => isTold(page));
  await sees(other, NOTICE);
  await takeTheUpdate(page);
  await sees(page, "Guess 2 of 10");
  await getsAHint(page);
  assert.ok(!(await isTold(page)));

  // This tab has not loaded its coach yet, and the host no longer has it.
  assert.ok(!(await isSecondBuild(other)));
  await getsAHint(other);
  assert.equal(await cacheCount(page), 2);

  await takeTheUpdate(other);
  await returnUntil(other, "the old cache to go", async () => (await cacheCount(other)) === 1);
  site.stop();
  await visit(GAME);
  assert.ok(await isSecondBuild(page));
  await getsAHint(page);
});

pageTest("an open page looks for a new build by itself", {}, async ({ page, visit, site }) => {
  await page.clock.install();
  await visit(GAME);
  await installed(page);
  // Queues behind the page's first look, which would otherwise find the new build.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  site.publish(SECOND);
  await eventually("the notice", () => page.clock.fastForward("01:00:00").then(() => isTold(page)));
});

pageTest(
  "a page is told of a build that took over while it was loading",
  {},
  async ({ page, visit, context, site }) => {
    await visit(GAME);
    await installed(page);
    const slow = await context.newPage();
    await slow.addInitScript(() => {
      // Holds the page back, and keeps from it the event that it would have been too late for.
      const tookOver = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", (event) => {
          event.stopImmediatePropagation();
          resolve();
        }),
      );
      const load = window.fetch;
      window.fetch = (...request) => tookOver.then(() => load(...request));
    });
    await slow.goto(site.address + GAME);
    site.publish(SECOND);
    await returnUntil(page, "the notice", () => isTold(page));
    await sees(slow, NOTICE);
  },
);

const breakOff = (body, response) =>
  response.write(body.subarray(0, 100), () => response.destroy());

const FAULTS = {
  "a file is missing": [".wasm", (_, response) => response.writeHead(404).end()],
  "a stand-in answers for a file": [".wasm", (_, response) => response.end("<p>Not found")],
  "the connection breaks": [".wasm", breakOff],
  "the connection breaks in an icon": [".png", breakOff],
  "the host still has the old page": [
    ".html",
    (_, response) => response.end(readFileSync(join(DIST, "index.html"))),
  ],
};

for (const [fault, [ending, answer]] of Object.entries(FAULTS)) {
  pageTest(`the old build works offline if ${fault}`, {}, async ({ page, visit, site }) => {
    await visit(GAME);
    await installed(page);
    site.publish(SECOND, (file, body, response) => {
      if (file.endsWith(ending)) answer(body, response);
      return file.endsWith(ending);
    });
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) => (window.outcome ??= target.state);
      };
    });
    const outcome = await returnUntil(page, "the download to end", () =>
      page.evaluate(() => window.outcome),
    );
    assert.equal(outcome, "redundant");
    assert.ok(!(await isTold(page)));

    site.stop();
    await visit(GAME);
    assert.ok(!(await isSecondBuild(page)));
    await getsAHint(page);
  });
}
