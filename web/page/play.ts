// Playing a game: the keys, the palette and the coach's help.

import { BoardView } from "./board";
import { button, el, fill, type Child } from "./dom";
import { Draft } from "./draft";
import { endingPanel } from "./ending";
import { ask, messageOf, position, type Change, type Game } from "./engine";
import { code, legend, palette, spoken } from "./pegs";
import { saveGame, type StoredGame } from "./storage";
import { think } from "./thinker";

/** On larger boards the adversary takes long enough to need the worker. */
const INSTANT_ADVERSARY = 2 ** 18;

export class PlayView {
  readonly element = el("section", { class: "play" });
  readonly id: string;
  private game: Game;
  private draft: Draft;
  private isWaiting = false;
  private showsCount = false;
  private readonly board = new BoardView((peg) => this.edit(() => this.draft.moveTo(peg)));
  private readonly turn = el("p", { class: "turn" });
  private readonly status = el("div", { class: "status", role: "status" });
  private readonly controls = el("div", { class: "controls" });
  private readonly side = el("div", { class: "side" });
  private readonly inputs: HTMLElement[];

  constructor(
    { id, game }: StoredGame,
    private readonly open: (game: StoredGame) => void,
  ) {
    [this.id, this.game, this.draft] = [id, game, new Draft(game.board.rules.pegs)];
    const erase = button("Erase", () => this.edit(() => this.draft.erase()));
    const guess = button("Guess", () => this.submit(), { class: "primary" });
    const hint = button("Hint", () => void this.hint());
    this.inputs = [
      palette(game.board, (symbol) => this.edit(() => this.put(symbol))),
      el("div", { class: "actions" }, hint, erase, guess),
    ];
    fill(this.controls, this.status, ...this.inputs);
    const heading = el("div", { class: "heading" }, el("h2", {}, game.title), this.turn);
    fill(this.element, heading, this.board.element, this.controls, this.side);
    this.show(game, false);
    if (!game.ending) this.say(`${game.board.description}. Tap or type a guess.`);
  }

  show(game: Game, isNewRow: boolean): void {
    this.game = game;
    this.board.show(game, isNewRow);
    this.board.showDraft(game, this.draft);
    this.element.classList.toggle("over", game.ending !== null);
    for (const input of this.inputs) input.hidden = game.ending !== null;
    fill(
      this.side,
      game.ending ? endingPanel({ id: this.id, game }, this.open) : this.rulesPanel(),
    );
    void this.showTurn();
    const last = isNewRow ? game.rows.at(-1) : undefined;
    const heard = last
      ? `Guess ${game.rows.length}: ${spoken(game.board, last.symbols)}. ${last.words.join(", ")}. `
      : "";
    this.say(
      el("span", { class: "unseen" }, heard),
      game.ending && el("b", { class: "verdict" }, game.ending.verdict),
    );
  }

  /** Takes the keys of the game wherever the focus is, but leaves a button its own Enter. */
  onKey(event: KeyboardEvent): void {
    const onControl = event.target instanceof Element && event.target.closest("button, a, summary");
    const onPegs = onControl && onControl.closest(".palette, .board");
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    if (this.game.ending || isShortcut) return;
    const edits: Record<string, (() => void) | undefined> = {
      Backspace: () => this.draft.erase(),
      Delete: () => this.draft.erase(),
      ArrowLeft: () => this.draft.moveTo(this.draft.cursor - 1),
      ArrowRight: () => this.draft.moveTo(this.draft.cursor + 1),
      ArrowUp: () => this.draft.cycle(1, this.game.board.symbols.length),
      ArrowDown: () => this.draft.cycle(-1, this.game.board.symbols.length),
    };
    const edit = edits[event.key];
    if (event.key === "Enter" && (!onControl || (onPegs && this.draft.isFull))) this.submit();
    else if (event.key === "?") void this.hint();
    else if (edit) this.edit(edit);
    else if ([...event.key].length === 1 && event.key !== " ") this.type(event.key);
    else return;
    event.preventDefault();
    this.focusDraft();
  }

  type(text: string): void {
    if (this.game.ending) return;
    this.edit(() => {
      for (const symbol of ask("symbols", { board: this.game.board, text })) this.put(symbol);
    });
  }

  /** Brings the row being made into view above the controls, and gives it the keys. */
  focusDraft(): void {
    const row = this.board.draftRow;
    const isCovered = getComputedStyle(this.controls).bottom === "0px";
    row.style.scrollMarginBottom = `${(isCovered ? this.controls.offsetHeight : 0) + 16}px`;
    row.focus({ preventScroll: true });
    (this.game.ending ? this.status : row).scrollIntoView({ block: "nearest" });
  }

  private say(...content: Child[]): void {
    fill(this.status, el("p", {}, ...content));
  }

  private edit(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.say(`${messageOf(error)}.`);
    }
    this.board.showDraft(this.game, this.draft);
  }

  private put(symbol: number): void {
    if (!this.draft.put(symbol)) throw new Error("The row is full: guess, or erase a peg");
  }

  private submit(): void {
    void this.apply({ guess: this.draft.symbols });
  }

  private async apply(change: Change): Promise<void> {
    if (this.isWaiting) return;
    const request = { saved: this.game.saved, change, now: Date.now() };
    const isGuess = typeof change === "object";
    try {
      this.isWaiting = isGuess && this.game.adversary && this.game.board.codes > INSTANT_ADVERSARY;
      if (this.isWaiting) this.say("The adversary is thinking…");
      const game = this.isWaiting ? await think("change", request) : ask("change", request);
      saveGame({ id: this.id, game });
      if (isGuess) this.draft = new Draft(game.board.rules.pegs);
      this.show(game, isGuess);
      this.focusDraft();
    } catch (error) {
      this.say(`Not counted: ${messageOf(error)}.`);
    } finally {
      this.isWaiting = false;
    }
  }

  private async hint(): Promise<void> {
    await this.apply("hinted");
    const { board, rows } = this.game;
    this.say("The coach is thinking…");
    const hint = await think("hint", position(board, rows)).catch(messageOf);
    if (this.game.rows.length !== rows.length || this.game.ending) return;
    if (typeof hint === "string" || !("guess" in hint)) {
      this.say(`No hint: ${typeof hint === "string" ? hint : hint.reason}.`);
      return;
    }
    const use = (): void => {
      this.draft = new Draft(board.rules.pegs);
      this.type(hint.guess);
      this.focusDraft();
    };
    const suggestion = el(
      "div",
      { class: "suggestion" },
      code(board, hint.guess),
      button("Use", use),
    );
    fill(this.status, suggestion, el("p", {}, `${hint.count} left. ${hint.reason}`));
    this.focusDraft();
  }

  private async showTurn(): Promise<void> {
    const game = this.game;
    const limit = game.max_guesses === null ? "" : ` of ${game.max_guesses}`;
    const turn = game.ending ? "" : `Guess ${game.rows.length + 1}${limit}`;
    this.turn.textContent = turn;
    if (!this.showsCount || game.ending) return;
    const count = await think("remaining", position(game.board, game.rows)).catch(() => undefined);
    if (count && this.game === game && this.showsCount)
      this.turn.textContent = `${turn} · ${count} left`;
  }

  private rulesPanel(): HTMLElement {
    const { board, adversary } = this.game;
    const toggle = el("input", { type: "checkbox", checked: this.showsCount });
    toggle.addEventListener("change", () => {
      this.showsCount = toggle.checked;
      void this.showTurn();
    });
    const giveUp = button("Give up", () => {
      if (giveUp.dataset.sure) void this.apply("give_up");
      giveUp.dataset.sure = "yes";
      giveUp.textContent = "Really give up?";
    });
    const goal = adversary
      ? "The adversary dodges for as long as any code fits"
      : "Find the hidden code";
    return el(
      "div",
      { class: "card" },
      el("h3", {}, "How to play"),
      el("p", {}, `${goal}: ${board.description}. Each guess earns two counts.`),
      legend(board),
      el(
        "div",
        { class: "line" },
        el("label", { class: "check" }, toggle, "Show codes left"),
        giveUp,
      ),
    );
  }
}
