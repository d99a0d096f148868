// What follows a game: playing on, sharing, and the review.

import { button, el, fill } from "./dom";
import { adversaryGame, linkTo, retriedGame, seededGame } from "./games";
import { reviewPanel } from "./review";
import type { StoredGame } from "./storage";

export function endingPanel(
  { id, game }: StoredGame,
  open: (game: StoredGame) => void,
): HTMLElement {
  const another = game.adversary ? adversaryGame : seededGame;
  const shared = el("div", { class: "shared", "aria-live": "polite" });
  const text = (game.ending?.share ?? "") + (linkTo(id) ?? "");
  return el(
    "div",
    { class: "ending" },
    el(
      "div",
      { class: "actions" },
      button("Share result", () => void share(text, shared)),
      button("Play again", () => open(another(game.board, game.max_guesses)), { class: "primary" }),
    ),
    shared,
    game.rows.length > 0 &&
      reviewPanel(game.board, game.rows, (rows) => open(retriedGame(game, rows))),
  );
}

/** The text is always shown too, since a browser may refuse both the share sheet and the clipboard. */
async function share(text: string, place: HTMLElement): Promise<void> {
  const note = el("p", {}, "This gives nothing away.");
  fill(place, el("pre", {}, text), note);
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      note.textContent = "Copied. It gives nothing away.";
    }
  } catch {
    note.textContent = "Select the text to copy it. It gives nothing away.";
  }
}
