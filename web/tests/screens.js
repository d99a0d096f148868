// A tour of every screen, and what must hold on each.

import { addRows, button, choice, guess, sees, tap, taps } from "./browser.js";

/** Calls `inspect` with the name of each screen, and the selectors of what must be in view there. */
export async function tour({ page, visit }, inspect) {
  const playing = [".draft", ".palette", ".toolbar"];
  const thought = () => page.getByText("is thinking").waitFor({ state: "detached" });
  await visit("?game=classic&seed=1");
  await inspect("rules");
  await taps(page, "Start playing");
  await inspect("first", ...playing);
  for (const code of ["1122", "3456", "3344"]) await guess(page, code);
  await taps(page, "More");
  await inspect("options", "dialog .actions");
  await taps(page, "Close");
  await guess(page, "4334");
  await page.locator(".ending dd").first().getByText(/\d/).waitFor();
  await inspect("won", ".verdict", ".ending .secret", ".distribution", ".ending .actions");
  await taps(page, "Review");
  await inspect("review", ".reviewed .lit", ".review .actions");

  await visit("?game=alphabetic&seed=1");
  for (const code of ["abc", "jgx", "rst", "rst"]) await guess(page, code);
  await inspect("alphabetic", ...playing, ".status .problem");
  await visit("?game=super&seed=1");
  for (const code of ["11223", "45678"]) await guess(page, code);
  await inspect("super", ...playing);
  for (const [stage, next] of [
    ["Hint", "Show me"],
    ["Show me", "Suggest a guess"],
    ["Suggest a guess", "Use"],
  ]) {
    await taps(page, stage);
    await button(page, next).waitFor();
    await inspect(
      `hint-${next.split(" ")[0].toLowerCase()}`,
      ".hint p",
      ".hint .actions",
      ".draft",
    );
  }
  await visit("?game=words&daily=2026-12-01");
  for (const word of ["crane", "moist", "fuzzy"]) await guess(page, word);
  await page.keyboard.type("bu");
  await inspect("words", ...playing);
  for (const word of ["lky", "vexed", "jumbo"]) await guess(page, word);
  await page.locator(".ending dd").first().getByText(/\d/).waitFor();
  await inspect("lost", ".verdict", ".ending .secret", ".ending .actions");
  await taps(page, "Review");
  await inspect("words-review", ".review .actions");

  await taps(page, "New game");
  await inspect("new-game", ".today-card");
  await taps(page, "A code for a friend", "Alphabetic");
  await page.keyboard.type("fox");
  await inspect("challenge", "dialog .palette");
  await taps(page, "Back", "Custom rules");
  for (let pegs = 0; pegs < 8; pegs++) await choice(page, "Pegs", "More").click();
  await page.getByLabel("own symbols").fill("🍎🍌🍇🍒🥝");
  await inspect("custom");
  await taps(page, "Back", "Back", "Custom rules", "Play a random code");
  for (const symbol of ["🍎", "🍌"]) await taps(page, symbol, "More", "Fill the row", "Guess");
  await inspect("long-code", ...playing);

  await taps(page, "Record");
  await sees(page, "Are you getting better?");
  await thought();
  await inspect("record");
  await taps(page, "Riddles", "New riddle", "Show the first step");
  await inspect("riddle");
  await taps(page, "Helper");
  await thought();
  await inspect("helper-empty", ".editor");
  await addRows(page, "1122=1,0", "1344=0,1");
  await taps(page, "3", "5", "2", "6");
  await tap(choice(page, "exact", "1"));
  await thought();
  await inspect("helper", ".editor");
  await taps(page, "Add");
  await addRows(page, "1462=3,1");
  await sees(page, "A dead end");
  await inspect("dead-end", ".editor");
  await taps(page, "Game: ");
  await inspect("helper-games");
  await taps(page, "Words");
  await addRows(page, "crane=.Y..Y");
  await taps(page, "p", "o");
  await thought();
  await inspect("helper-words", ".editor");
}

/** Runs in the page. Returns what overlaps, what is cut off, and which of `wanted` are not whole in view. */
export function layoutFaults(wanted) {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const name = (it) => `${it.tagName}.${it.className} "${it.textContent.slice(0, 20)}"`;
  const faults = [];
  /** The part of an element that its ancestors leave, and whether one cuts it that cannot scroll. */
  const measure = (element) => {
    const whole = element.getBoundingClientRect();
    const part = { left: whole.left, right: whole.right, top: whole.top, bottom: whole.bottom };
    let isCut = whole.left < -1 || whole.right > innerWidth + 1;
    for (let it = element.parentElement; it && root.contains(it); it = it.parentElement) {
      const { overflowY } = getComputedStyle(it);
      if (overflowY === "visible") continue;
      const box = it.getBoundingClientRect();
      isCut ||= whole.left < box.left - 1 || whole.right > box.right + 1;
      isCut ||= overflowY === "hidden" && (part.top < box.top - 1 || part.bottom > box.bottom + 1);
      [part.top, part.bottom] = [Math.max(part.top, box.top), Math.min(part.bottom, box.bottom)];
    }
    isCut ||= part.bottom > part.top && (part.top < -1 || part.bottom > innerHeight + 1);
    return { ...part, isCut, isWhole: !isCut && part.bottom - part.top > whole.height - 1.5 };
  };
  const parts = [
    ...root.querySelectorAll(
      "button, a, input, textarea, p, h1, h2, h3, dd, dt, summary, .peg, .keys, .words, .row-verdict, .choices > span",
    ),
  ]
    .filter((it) => it.checkVisibility() && it.clientHeight > 1 && !it.closest(".unseen, .ahead"))
    .map((element) => ({ element, ...measure(element) }));
  for (const [index, one] of parts.entries()) {
    const spills =
      !one.element.matches("input, .slot") && one.element.scrollWidth > one.element.clientWidth + 1;
    if (one.isCut || spills) faults.push(`cut off: ${name(one.element)}`);
    for (const other of parts.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const isUnderHeading = one.element.closest("dialog .heading") && root.scrollTop > 0;
      if (across > 1 && down > 1 && !isUnderHeading && !one.element.contains(other.element))
        faults.push(`overlap: ${name(one.element)} and ${name(other.element)}`);
    }
  }
  for (const selector of wanted) {
    const element = document.querySelector(selector);
    if (!element?.checkVisibility() || !measure(element).isWhole)
      faults.push(`not in view: ${selector}`);
  }
  return faults;
}
