// The dialog that starts a game or takes up an unfinished one.

import { button, el, labelled, numbers, select } from "./dom";
import { messageOf, type Board } from "./engine";
import { adversaryGame, dailyGame, seededGame } from "./games";
import { RulesForm } from "./rules-form";
import { allGames, type StoredGame } from "./storage";

export function askForNewGame(
  last: Board,
  currentId: string,
  open: (game: StoredGame) => void,
): void {
  const dialog = el("dialog", { "aria-labelledby": "new-game-title" });
  const rules = new RulesForm(last);
  const limit = select(
    [["usual", "The game's usual"], ["none", "None"], ...numbers(1, 30)],
    "usual",
  );
  const summary = el("p", { class: "note", role: "status" });

  /** Shows what the rules come to, or why they cannot be played. */
  const withBoard = (action?: (board: Board) => void): void => {
    try {
      const board = rules.board();
      summary.textContent = `${board.description}.`;
      action?.(board);
    } catch (error) {
      summary.textContent = `Not playable: ${messageOf(error)}.`;
    }
  };
  const choose = (game: StoredGame): void => {
    dialog.close();
    open(game);
  };
  const choice = (name: string, detail: string, act: () => void, kind = ""): HTMLElement =>
    button(el("span", {}, el("b", {}, name), el("small", {}, detail)), act, {
      class: `choice ${kind}`,
    });
  const starter = (start: (board: Board, limit: number | null) => StoredGame) => (): void =>
    withBoard((board) =>
      choose(
        start(board, limit.value === "usual" ? board.max_guesses : Number(limit.value) || null),
      ),
    );

  const unfinished = allGames().filter(
    ({ id, game }) => id !== currentId && !game.ending && game.rows.length > 0,
  );
  dialog.append(
    el(
      "div",
      { class: "line" },
      el("h2", { id: "new-game-title" }, "New game"),
      button("Close", () => dialog.close()),
    ),
    rules.element,
    summary,
    labelled("Guess limit", limit),
    choice("Random code", "A fresh secret", starter(seededGame), "primary"),
    choice(
      "Today's puzzle",
      "The same secret for everyone, with the usual limit",
      starter((board) => dailyGame(board)),
    ),
    choice("The adversary", "It dodges for as long as any code fits", starter(adversaryGame)),
    ...unfinished.map((stored) =>
      choice("Continue", `${stored.game.title}, at guess ${stored.game.rows.length + 1}`, () =>
        choose(stored),
      ),
    ),
  );
  rules.element.addEventListener("input", () => withBoard());
  dialog.addEventListener("close", () => dialog.remove());
  withBoard();
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("select")?.focus();
}
