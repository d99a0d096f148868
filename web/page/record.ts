// The player's record: wins, streaks, and game lengths against the best play.

import { bar, el, fill } from "./dom";
import { messageOf, type Tally } from "./engine";
import { allGames } from "./storage";
import { think } from "./thinker";

export function recordView(): HTMLElement {
  const total = el("p", { class: "turn" });
  const cards = el("div", { class: "tallies" }, el("p", {}, "Counting…"));
  think("stats", { saved: allGames().map(({ game }) => game.saved) }).then(
    ({ played, won, games }) => {
      total.textContent = played > 0 ? `Won ${won} of ${played}` : "";
      fill(
        cards,
        ...games.map(card),
        played === 0 && el("p", { class: "card" }, "Finish a game and it will be counted here."),
      );
    },
    (error) => fill(cards, el("p", {}, `No record: ${messageOf(error)}.`)),
  );
  return el(
    "section",
    { class: "record" },
    el("div", { class: "heading" }, el("h2", {}, "Your record"), total),
    cards,
  );
}

function card(tally: Tally): HTMLElement {
  const figures: [string, string][] = [
    ["won", `${tally.won} of ${tally.played}`],
    ["streak", String(tally.streak)],
    ["longest streak", String(tally.longest_streak)],
    ["guesses a win", tally.average?.toFixed(2) ?? "–"],
    [tally.par_proven ? "optimal play" : "best play found", tally.par?.toFixed(2) ?? "–"],
  ];
  const most = Math.max(...tally.distribution);
  const lengths = tally.distribution.map((wins, index) =>
    el(
      "li",
      { class: "length" },
      el("span", {}, `in ${index + 1}`),
      el("span", { class: "figure" }, `${wins}`),
      el("span", { class: "track" }, bar(wins / most, "saved")),
    ),
  );
  return el(
    "div",
    { class: "card" },
    el("h3", {}, tally.title),
    el(
      "dl",
      { class: "figures" },
      ...figures.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
    ),
    tally.won > 0 && el("ul", { "aria-label": "Wins by number of guesses" }, ...lengths),
  );
}
