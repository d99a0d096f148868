// What brings a player back: daily puzzles, their history, and games for a friend.

import assert from "node:assert/strict";
import { button, guess, native, pageTest, PHONE, sees, tap, taps } from "./browser.js";

const today = (page) => page.locator(".today");
const secretOf = (date) => native("play", "--daily", "--date", date).secret;
const streak = (page) =>
  page.locator(".figures > div", { hasText: "day streak" }).locator("dd").innerText();

async function importGames(page, games) {
  const buffer = Buffer.from(JSON.stringify({ format: "mastermind-record", version: 1, games }));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "record.json", mimeType: "application/json", buffer });
  await sees(page, /^Read [\d,]+ games?:/);
}

function wonGame(secret, more) {
  return {
    format: "mastermind-game",
    version: 1,
    game: "classic",
    rules: { pegs: 4, symbols: "123456", distinct: false },
    max_guesses: 10,
    secret,
    adversary: false,
    daily: null,
    rows: [{ guess: secret, exact: 4, misplaced: 0 }],
    gave_up: false,
    hinted: false,
    retried: false,
    played_at: 1,
    ...more,
  };
}

// The clocks of Santiago skip the midnight that ends its day here.
for (const [timezoneId, lateEvening, days] of [
  ["Pacific/Kiritimati", "2027-02-28T09:58:00Z", ["2027-02-27", "2027-02-28", "2027-03-01"]],
  ["America/Los_Angeles", "2027-01-01T07:58:00Z", ["2026-12-30", "2026-12-31", "2027-01-01"]],
  ["America/Santiago", "2026-09-06T03:58:00Z", ["2026-09-04", "2026-09-05", "2026-09-06"]],
]) {
  pageTest(`a streak in ${timezoneId}`, { ...PHONE, timezoneId }, async ({ page, visit }) => {
    await page.clock.install({ time: new Date(lateEvening) });
    await visit();
    await tap(today(page));
    await guess(page, secretOf(days[1]));
    await sees(page, /^[12] min$/);
    await tap(button(page, "Play again"));
    await button(page, "Today's puzzle: solved, streak 1").waitFor();
    await page.clock.fastForward("03:00");
    await page.locator(".today.open").waitFor();
    await tap(today(page));
    await guess(page, secretOf(days[2]));
    assert.equal(await streak(page), "2");

    await tap(page.getByRole("link", { name: "Record" }));
    if (!days[0].startsWith(days[2].slice(0, 7))) await tap(button(page, "Earlier month"));
    await tap(button(page, `${days[0]}: not played`));
    await guess(page, secretOf(days[0]));
    assert.equal(await streak(page), "2");
  });
}

pageTest("an import from another time zone joins a streak", PHONE, async ({ page, visit }) => {
  await page.clock.install({ time: new Date("2026-12-25T12:00:00Z") });
  await visit("#record");
  const puzzle = (daily, ended_on) => ({
    id: `game=classic&daily=${daily}`,
    game: wonGame(secretOf(daily), { daily, ended_on }),
  });
  await importGames(page, [
    puzzle("2026-12-24", "2026-12-24"),
    puzzle("2026-12-23", "2026-12-23"),
    puzzle("2026-12-22", "2026-12-23"),
  ]);
  assert.equal(await streak(page), "2");
  await button(page, "2026-12-22: solved on another day").waitFor();
});

pageTest(
  "a history of 10,000 games is paged, charted, reviewed and pruned",
  {},
  async ({ page, visit, leave }) => {
    await leave();
    await page.evaluate((game) => {
      for (let id = 0; id < 10_000; id++) {
        const rows = id === 7 ? [{ guess: "1111", exact: 0, misplaced: 0 }] : game.rows;
        localStorage.setItem(
          `mastermind.game.game=classic&id=${id}`,
          JSON.stringify({ ...game, rows, played_at: id }),
        );
      }
    }, wonGame("4334"));
    await visit("#record");
    await sees(page, "Won 9999 of 9999");
    await tap(button(page, "Show older (9,989)"));
    assert.equal(await page.getByRole("button", { name: /^Review/ }).count(), 20);
    await sees(page, "in your last 20");
    assert.equal(await page.locator(".chart circle").count(), 40);
    for (const name of ["Discard", "Keep", "Discard", "Really discard?"])
      await tap(button(page, name));
    assert.equal(await page.getByText("Unfinished games").count(), 0);
    await tap(page.getByRole("button", { name: /^Review/ }).first());
    await sees(page, "Best play usually takes");
  },
);

pageTest(
  "a code is set by touch, and played from its link and by the program",
  PHONE,
  async ({ page, visit, context, site }) => {
    await visit();
    await taps(page, "New game", "A code for a friend", "Custom rules");
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("own symbols").fill("RGBYOP");
    await taps(page, "A code for a friend");
    for (const name of ["Y", "O", "R", "R", "Send the link"]) await tap(button(dialog, name));
    const link = (await page.locator("pre").innerText()).split("\n")[1];
    assert.equal(native("play", "--challenge", link).secret, "YORR");

    const friend = await context.newPage();
    await visit(link.slice(site.address.length), friend);
    await friend.reload();
    await sees(friend, "a friend's code");
    for (const code of ["rrgg", "yorr"]) await guess(friend, code);
    await sees(friend, "You won in 2 guesses! Best play usually takes 4 or 5 guesses.");
    await tap(button(friend, "Share"));
    assert.ok(
      (await friend.locator("pre").innerText()).endsWith(
        `Best play usually takes 4 or 5 guesses.\n${link}`,
      ),
    );

    await visit("#challenge=m1cutshort");
    await sees(page, "damaged or cut short");
  },
);
