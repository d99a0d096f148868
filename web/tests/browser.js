// Tests of the built page in Chromium.

import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { host, WEB } from "./host.js";
import { findProgram } from "./programs.js";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
});
after(() => browser.close());

/** A test with a fresh profile and host. It fails on a page error or a request to anywhere else.
 * A visit closes the rules that a newcomer is shown, unless it `keepsRules`. */
export function pageTest(name, { keepsRules, ...options }, body) {
  test(name, async () => {
    const site = await host();
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(15_000);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "request",
      (request) => request.url().startsWith(site.address) || faults.push(request.url()),
    );
    const page = await context.newPage();
    const visit = async (rest = "", tab = page) => {
      await tab.goto(site.address + rest);
      await tab.locator("#view section").waitFor();
      if (!keepsRules && (await button(tab, "Start playing").count()))
        await tab.keyboard.press("Escape");
      await tab.locator(keepsRules ? "nav" : "body:not(:has(dialog)) nav").waitFor();
    };
    /** A page of the same origin on which the game does not run. */
    const leave = async (tab = page) => {
      const blank = { contentType: "text/html", body: '<link rel="icon" href="icon.svg">' };
      await context.route("**/blank", (route) => route.fulfill(blank), { times: 1 });
      await tab.goto(`${site.address}blank`);
    };
    try {
      await body({ page, visit, leave, context, site });
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      site.stop();
    }
  });
}

export async function guess(page, code) {
  await page.keyboard.type(code);
  await page.keyboard.press("Enter");
}

export function sees(page, text) {
  return page.getByText(text).first().waitFor();
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** A card or another button that has more to it than its name. */
export function card(page, name) {
  return page.getByRole("button", { name: new RegExp(`^${name}`) }).last();
}

/** Taps each button, link or card in turn. */
export async function taps(page, ...names) {
  for (const name of names) {
    const scope = page.locator("dialog[open], #page:not(:has(dialog[open]))").last();
    const exact = button(scope, name).or(scope.getByRole("link", { name, exact: true }));
    await exact.or(card(scope, name)).first().waitFor();
    await tap((await exact.count()) ? exact.first() : card(scope, name));
  }
}

/** Opens the review of the game that has ended, and waits for it. */
export async function review(page) {
  await taps(page, "Review");
  await sees(page, "Best play usually takes");
}

export function choice(page, group, name) {
  return button(page.getByRole("group", { name: group, exact: true }), name);
}

export async function addRows(page, ...rows) {
  for (const row of rows) {
    await page.getByRole("form", { name: "New row" }).getByLabel("guess").fill(row);
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => document.querySelector(".guess").value === "");
  }
}

/** A tap or a click that is meant, however soon after the last. A key tells the page so. */
export async function tap(target) {
  await target.page().keyboard.press("Shift");
  await ((await hasTouch(target.page())) ? target.tap() : target.click());
}

/** Twice on one spot, whatever is there the second time. */
export async function doubleTap(target) {
  const page = target.page();
  await target.click({ trial: true });
  await page.keyboard.press("Shift");
  const { x, y, width, height } = await target.boundingBox();
  const at = { x: x + width / 2, y: y + height / 2 };
  const [session, isTouch] = [await page.context().newCDPSession(page), await hasTouch(page)];
  // The events carry their own times, so that a slow machine does not pull them apart.
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + 0.1 * clickCount;
    if (isTouch) {
      const touch = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await touch("touchStart", [at]);
      await touch("touchEnd", []);
    } else {
      for (const type of ["mousePressed", "mouseReleased"]) {
        const event = { type, ...at, button: "left", clickCount, timestamp };
        await session.send("Input.dispatchMouseEvent", event);
      }
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.detach();
}

function hasTouch(page) {
  return page.evaluate(() => navigator.maxTouchPoints > 0);
}

let program = process.env.MASTERMIND_PROGRAM;

/** The last JSON line of the native program. */
export function native(...args) {
  return nativeAt(undefined, ...args);
}

/** The same, with its data in the folder `home`. */
export function nativeAt(home, ...args) {
  program ??= execFileSync("cargo", ["build", "--bin=mastermind", "--message-format=json"], {
    cwd: join(WEB, ".."),
    encoding: "utf8",
    maxBuffer: 1 << 26,
  })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .find((message) => message.executable).executable;
  const env = { ...process.env, MASTERMIND_HOME: home };
  const { stdout } = spawnSync(program, [...args, "--json"], { encoding: "utf8", input: "", env });
  return JSON.parse(stdout.trim().split("\n").at(-1));
}
