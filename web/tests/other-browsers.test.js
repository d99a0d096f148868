import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { firefox, webkit } from "./drivers.js";
import { host } from "./host.js";
import { eventually } from "./programs.js";

/** Sooner than this, the page may take a click for the second half of a double click. */
const BETWEEN_CLICKS_MS = 600;

/** Runs in the page. */
function findButton(name) {
  const button = [...document.querySelectorAll("button:enabled")].find(
    (button) =>
      button.getClientRects().length > 0 &&
      (button.getAttribute("aria-label") ?? button.textContent).trim() === name,
  );
  button?.scrollIntoView({ block: "center", behavior: "instant" });
  return button ?? null;
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} plays, gives a hint, reloads and shares`, async (t) => {
    const site = await host();
    t.after(site.stop);
    const browser = await start(t);
    const sees = (text) =>
      eventually(`"${text}"`, () =>
        browser.run((text) => document.body.innerText.includes(text), text),
      );
    const click = (name) => eventually(`a button "${name}"`, () => browser.click(findButton, name));
    const press = (name) => sleep(BETWEEN_CLICKS_MS).then(() => click(name));
    async function guess(code) {
      for (const symbol of code) await click(symbol);
      await press("Guess");
    }

    await browser.visit(`${site.address}?game=classic&seed=1`);
    await click("Start playing");
    await sleep(BETWEEN_CLICKS_MS);
    await guess("1122");
    await sees("Guess 2 of 10");
    for (const name of ["Hint", "Show me", "Suggest a guess", "Use", "Guess"]) await press(name);
    await sees("Guess 3 of 10");

    await eventually("the service worker", () =>
      browser.run(() => navigator.serviceWorker.controller !== null),
    );
    site.stop();
    await browser.reload();
    await sees("Guess 3 of 10");
    await guess("4334");
    await sees("You won in 3 guesses");
    await press("Share");
    const shared = await eventually("the text to share", () =>
      browser.run(() => document.querySelector("pre")?.textContent),
    );
    assert.match(shared, /Solved in 3 guesses, with hints\n····\n/);
  });
}
