// Help with a game played elsewhere: its rows, the best guess, and repairs for a dead end.

import { button, el, fill, labelled } from "./dom";
import { ask, messageOf, position, type Board, type DeadEnd, type Hint, type Row } from "./engine";
import { preset } from "./games";
import { code, legend, palette } from "./pegs";
import { reviewPanel } from "./review";
import { RowEditor } from "./row-editor";
import { RulesForm } from "./rules-form";
import { loadPage, savePage, setPageAside } from "./storage";
import { think } from "./thinker";

interface Notebook {
  board: Board;
  rows: Row[];
}

export class HelperView {
  readonly element = el("section", { class: "helper" });
  private notebook = savedNotebook();
  private readonly earlier: Notebook[] = [];
  private readonly rulesPlace = el("div");
  private readonly legendPlace = el("div");
  private readonly rowsPlace = el("div", { class: "rows" });
  private readonly problem = el("p", { class: "problem", role: "alert" });
  private readonly advice = el("div", { class: "card advice", role: "status" });
  private readonly review = el("div");
  private newRow = new RowEditor(this.notebook.board);

  constructor() {
    const pasted = el("textarea", {
      rows: 4,
      spellcheck: "false",
      placeholder: "1122 1 0\n1344: W\n3526 1A2B",
    });
    const paste = (): void =>
      this.attempt(() => {
        const { rows, notices } = ask("history", {
          board: this.notebook.board,
          text: pasted.value,
        });
        this.setRows(rows);
        this.problem.textContent = notices.join(". ");
      });
    const tools = el(
      "div",
      { class: "actions" },
      button("Undo", () => this.show(this.earlier.pop() ?? this.notebook, true)),
      button("Clear", () => this.setRows([])),
      button("Review", () =>
        fill(this.review, reviewPanel(this.notebook.board, this.notebook.rows)),
      ),
    );
    const pasting = el(
      "details",
      {},
      el("summary", {}, "Paste a whole game"),
      labelled("One row a line, in any usual notation", pasted),
      button("Use these rows", paste),
    );
    fill(
      this.element,
      el("div", { class: "heading" }, el("h2", {}, "Help with a game played elsewhere")),
      el("div", { class: "card" }, this.rulesPlace, this.rowsPlace, this.problem),
      el("div", { class: "side" }, this.advice, this.review),
      el("div", { class: "card" }, tools, pasting, this.legendPlace),
    );
    this.show(this.notebook, true);
  }

  private attempt(action: () => void): void {
    this.problem.textContent = "";
    try {
      action();
    } catch (error) {
      this.problem.textContent = `Not taken: ${messageOf(error)}.`;
      this.problem.scrollIntoView({ block: "nearest" });
    }
  }

  private setRows(rows: Row[], board = this.notebook.board): void {
    this.earlier.push(this.notebook);
    this.show({ board, rows });
  }

  private show(notebook: Notebook, withRules = false): void {
    this.notebook = notebook;
    const { board, rows } = notebook;
    savePage({ helper: position(board, rows) });
    if (withRules) this.showRules();
    // Rebuilding the rows must not take the focus from someone who is working down them.
    const controls = (): Element[] => [...this.rowsPlace.querySelectorAll("input, select")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    this.newRow = new RowEditor(board);
    const add = (): void =>
      this.attempt(() => {
        this.setRows([...rows, this.newRow.read()]);
        if (focused >= 0 || matchMedia("(pointer: fine)").matches) this.newRow.guess.focus();
      });
    fill(
      this.rowsPlace,
      ...rows.map((row, index) => this.rowForm(row, index)),
      this.newRow.form("New row", add, el("button", { class: "primary" }, "Add")),
      palette(board, (symbol) => (this.newRow.guess.value += board.symbols[symbol]?.text ?? "")),
    );
    fill(this.legendPlace, legend(board));
    const refocus = controls()[focused];
    if (refocus instanceof HTMLElement) refocus.focus();
    fill(this.review);
    void this.advise();
  }

  /** Rows that are legal under the new rules are kept: wrong rules are a common cause of dead ends. */
  private showRules(): void {
    const form = new RulesForm(this.notebook.board);
    form.element.addEventListener("change", () =>
      this.attempt(() => {
        const board = form.board();
        const text = position(board, this.notebook.rows).rows;
        let rows: Row[] = [];
        try {
          rows = ask("history", { board, text }).rows;
        } catch {
          this.problem.textContent =
            "The rows do not fit these rules and were cleared. Undo brings them back.";
        }
        this.setRows(rows, board);
      }),
    );
    fill(this.rulesPlace, form.element);
  }

  private rowForm(row: Row, index: number): HTMLElement {
    const { board, rows } = this.notebook;
    const editor = new RowEditor(board, row);
    const save = (): void =>
      this.attempt(() => {
        const edited = editor.read();
        if (edited.text !== this.notebook.rows[index]?.text) this.setRows(rows.with(index, edited));
      });
    const remove = button("×", () => this.setRows(rows.toSpliced(index, 1)), {
      "aria-label": `Remove row ${index + 1}`,
    });
    const form = editor.form(`Row ${index + 1}`, save, remove);
    // Deferred, so that Tab has moved the focus on before the rows are rebuilt.
    form.addEventListener("change", () => setTimeout(save));
    form.dataset.number = String(index + 1);
    return form;
  }

  private async advise(): Promise<void> {
    const notebook = this.notebook;
    fill(this.advice, el("p", {}, "The coach is thinking…"));
    const answer = await think("hint", position(notebook.board, notebook.rows)).catch(messageOf);
    if (notebook !== this.notebook) return;
    if (typeof answer === "string") fill(this.advice, el("p", {}, `No suggestion: ${answer}.`));
    else if ("repairs" in answer) this.showDeadEnd(answer);
    else this.showHint(answer);
  }

  private showHint(hint: Hint): void {
    const { board } = this.notebook;
    const use = button("Use", () => {
      this.newRow.guess.value = hint.guess;
      this.newRow.guess.form?.querySelector("select")?.focus();
    });
    const more = hint.remaining > hint.candidates.length ? " …" : "";
    const places = hint.places.map((symbols, peg) =>
      el(
        "li",
        {},
        `Peg ${peg + 1}: ${symbols.length === board.symbols.length ? "any" : symbols.join(" ")}`,
      ),
    );
    fill(
      this.advice,
      el("h3", {}, hint.solved ? "Solved" : `${hint.count} left`),
      el("div", { class: "suggestion" }, code(board, hint.guess), !hint.solved && use),
      el("p", {}, hint.reason),
      hint.remaining > 1 && el("p", { class: "candidates" }, hint.candidates.join(" ") + more),
      hint.remaining > 1 && el("ul", { class: "places" }, ...places),
    );
  }

  private showDeadEnd(deadEnd: DeadEnd): void {
    const { board, rows } = this.notebook;
    this.rowsPlace.children[deadEnd.dead_row - 1]?.classList.add("dead");
    const repairs = deadEnd.repairs.map(({ row, exact, misplaced, description }) => {
      const repaired = (): Row =>
        ask("row", { board, text: `${rows[row - 1]?.guess}=${exact},${misplaced}` });
      return button(description, () => this.setRows(rows.with(row - 1, repaired())), {
        class: "repair",
      });
    });
    const lead =
      repairs.length > 0
        ? "Any one of these would mend it, likeliest first:"
        : "No change to one row's feedback was found to mend it. Check the guesses and the rules.";
    fill(
      this.advice,
      el("h3", {}, "A dead end"),
      el("p", {}, deadEnd.reason),
      el("p", {}, lead),
      ...repairs,
      !deadEnd.repairs_complete &&
        el("p", { class: "note" }, "The board is too large to be sure that these are all."),
    );
  }
}

function savedNotebook(): Notebook {
  const saved = loadPage().helper;
  try {
    if (saved) {
      const board = ask("board", saved.board);
      return { board, rows: ask("history", { board, text: saved.rows }).rows };
    }
  } catch {
    setPageAside();
  }
  return { board: preset("classic"), rows: [] };
}
