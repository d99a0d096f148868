// The review of a game: a chart of each guess's cost and luck, with the coach's words.

import { bar, button, el, fill } from "./dom";
import { messageOf, position, type Board, type Review, type Row, type Turn } from "./engine";
import { code } from "./pegs";
import { think } from "./thinker";

/** Takes the number of rows to keep. */
type Retry = (rows: number) => void;

export function reviewPanel(board: Board, rows: Row[], retry?: Retry): HTMLElement {
  const content = el("div", {}, el("p", {}, "The coach is thinking…"));
  think("review", position(board, rows)).then(
    (answer) =>
      fill(content, "summary" in answer ? chart(board, answer, retry) : el("p", {}, answer.reason)),
    (error) => fill(content, el("p", {}, `No review: ${messageOf(error)}.`)),
  );
  return el("div", { class: "card review" }, el("h3", {}, "Skill and luck"), content);
}

function chart(board: Board, review: Review, retry?: Retry): HTMLElement {
  // A whole guess fills a track, unless some figure is larger.
  const scale = Math.max(1, ...review.rows.flatMap((turn) => [turn.cost, Math.abs(turn.luck)]));
  const turns = review.rows.map((turn, index) => {
    const counts = `${turn.before.toLocaleString("en")} → ${turn.after.toLocaleString("en")}`;
    const again =
      retry &&
      button("Retry", () => retry(index), { "aria-label": `Retry from guess ${index + 1}` });
    return el(
      "li",
      {},
      el(
        "div",
        { class: "line" },
        code(board, turn.guess),
        el("span", { class: "counts" }, counts),
        again ?? null,
      ),
      measure("cost", turn, -turn.cost, scale),
      measure("luck", turn, turn.luck, scale),
      el("p", {}, turn.comment),
    );
  });
  const note = "Bars to the left added guesses; bars to the right saved them.";
  return el(
    "div",
    {},
    el("p", {}, review.summary),
    el("ol", { class: "turns" }, ...turns),
    el("p", { class: "note" }, review.proven ? note : `${note} ~ marks an estimate.`),
  );
}

function measure(name: "cost" | "luck", turn: Turn, saved: number, scale: number): HTMLElement {
  const sign = name === "luck" && turn.luck >= 0 ? "+" : "";
  return el(
    "div",
    { class: "measure" },
    el("span", {}, name),
    el("span", { class: "figure" }, `${turn.proven ? "" : "~"}${sign}${turn[name].toFixed(2)}`),
    el("span", { class: "track left" }, bar(-saved / scale, "added")),
    el("span", { class: "track" }, bar(saved / scale, "saved")),
  );
}
