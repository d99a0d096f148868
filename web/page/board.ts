// The board itself: the covered secret, the rows played, the row being made and those to come.

import { button, el, fill } from "./dom";
import type { Draft } from "./draft";
import type { Game } from "./engine";
import { code, keyPegs, peg, reply, spoken } from "./pegs";

/** Rows shown from the start where there is no guess limit, and the most ever shown ahead. */
const OPEN_ROWS = 6;
const MOST_ROWS_AHEAD = 12;

export class BoardView {
  readonly element = el("div", { class: "board" });
  readonly draftRow = el("li", { class: "row draft", tabindex: -1 });
  private slots: HTMLButtonElement[] = [];

  constructor(private readonly onSlot: (peg: number) => void) {}

  show(game: Game, animateLastRow: boolean): void {
    const { board, rows, ending } = game;
    const length = board.rules.pegs;
    const number = (index: number): HTMLElement =>
      el("span", { class: "number" }, String(index + 1));
    const holes = (): HTMLElement[] => Array.from({ length }, () => peg(board, undefined));
    const noReply = (): HTMLElement => el("span", { class: "reply" }, keyPegs("·".repeat(length)));

    const played = rows.map((row, index) => {
      const isFresh = animateLastRow && index === rows.length - 1;
      return el(
        "li",
        { class: isFresh ? "row fresh" : "row" },
        number(index),
        code(board, row.symbols),
        reply(row),
      );
    });
    this.slots = holes().map((hole, index) =>
      button(hole, () => this.onSlot(index), { class: "slot" }),
    );
    fill(
      this.draftRow,
      number(rows.length),
      el("span", { class: "code" }, ...this.slots),
      noReply(),
    );
    const ahead = ending
      ? 0
      : Math.min((game.max_guesses ?? OPEN_ROWS) - rows.length - 1, MOST_ROWS_AHEAD);
    const toCome = Array.from({ length: Math.max(0, ahead) }, (_, index) =>
      el(
        "li",
        { class: "row", "aria-hidden": "true" },
        number(rows.length + 1 + index),
        el("span", { class: "code" }, ...holes()),
        noReply(),
      ),
    );

    const covers = Array.from({ length }, () => el("span", { class: "peg cover" }, "?"));
    const secret = ending
      ? code(board, ending.secret)
      : el("span", { class: "code", "aria-hidden": "true" }, ...covers);
    this.element.style.setProperty("--pegs", String(length));
    this.element.classList.toggle("crowded", length > 6);
    fill(
      this.element,
      el(
        "div",
        { class: ending ? "row secret revealed" : "row secret" },
        el("span", { class: "number" }),
        secret,
        el("span", { class: "reply" }, ending ? "the secret" : "hidden"),
      ),
      el("ol", { "aria-label": "Guesses" }, ...played, !ending && this.draftRow, ...toCome),
    );
  }

  showDraft({ board }: Game, draft: Draft): void {
    this.slots.forEach((slot, index) => {
      const symbol = draft.pegs[index];
      const label = `Peg ${index + 1}: ${symbol === undefined ? "empty" : spoken(board, [symbol])}`;
      // Left alone when unchanged, so that only a new peg is animated.
      if (slot.getAttribute("aria-label") !== label) fill(slot, peg(board, symbol));
      slot.setAttribute("aria-label", label);
      slot.setAttribute("aria-current", String(index === draft.cursor));
    });
  }
}
