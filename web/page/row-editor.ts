// One row of a game played elsewhere, as a form.

import { el, labelled, numbers, select, textInput } from "./dom";
import { ask, type Board, type Row } from "./engine";

export class RowEditor {
  readonly guess: HTMLInputElement;
  readonly fields: HTMLElement[];
  private readonly counts: HTMLSelectElement[];

  constructor(
    private readonly board: Board,
    row?: Row,
  ) {
    this.guess = textInput({ value: row?.guess ?? "", class: "guess" });
    this.counts = [0, 1].map((index) =>
      select(numbers(0, board.rules.pegs), String(row?.numbers[index] ?? 0)),
    );
    const counts = this.counts.map((count, index) =>
      labelled(board.legend[index]?.name ?? "", count),
    );
    this.fields = [labelled("guess", this.guess), ...counts];
  }

  /** Throws if it is not a row. A whole row typed into the guess field, in any notation, is one. */
  read(): Row {
    const feedback = this.counts.map(
      (count, index) => `${count.value} ${this.board.legend[index]?.name}`,
    );
    try {
      return ask("row", { board: this.board, text: this.guess.value });
    } catch (error) {
      // Beyond symbols it held more, so the complaint about the whole row is the right one.
      if (/[=:|]/.test(this.guess.value)) throw error;
    }
    const guess = ask("symbols", { board: this.board, text: this.guess.value });
    const text = guess.map((symbol) => this.board.symbols[symbol]?.text).join("");
    if (text === "") throw new Error("the guess is missing");
    return ask("row", { board: this.board, text: `${text}=${feedback.join(" ")}` });
  }

  form(label: string, onSubmit: () => void, ...extra: HTMLElement[]): HTMLFormElement {
    const form = el("form", { class: "row-editor", "aria-label": label }, ...this.fields, ...extra);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      onSubmit();
    });
    return form;
  }
}
