// The game's current message: a prompt or a warning.

import type { JSX } from "preact";
import type { BoardView } from "../../pkg/mastermind_web";
import { sentence } from "./parts";
import { spoken, spokenReply } from "./pegs";
import type { BoardProps } from "./play-board";

export function Status({ board, act }: BoardProps): JSX.Element {
  const { setup, rows, refusal, guess_warning, ending } = board;
  const last = rows.at(-1);
  const heard =
    last &&
    `Guess ${rows.length}: ${spoken(setup, last.guess.symbols)}. ${spokenReply(setup, last)}. `;
  const warning = refusal
    ? sentence(refusal.message)
    : guess_warning && `${sentence(guess_warning.reason)} Guess again to play it.`;
  return (
    <div class="status" role="status" aria-atomic="false">
      <span class="unseen">{heard}</span>
      <p class={warning ? "problem" : ""} data-code={refusal?.code}>
        {warning ?? (ending ? null : prompt(board))}
      </p>
      {board.mode === "marking" && <button onClick={() => act("start_marking")}>Done</button>}
    </div>
  );
}

function prompt(board: BoardView): string | null {
  const { setup, mode, awaits_reply, is_retry, rows, hint, draft, notice } = board;
  if (mode === "marking") return `Tap each ${setup.symbol_noun} to rule out, or to bring back.`;
  if (mode === "filling") return `Tap a ${setup.symbol_noun} to fill the row with it.`;
  if (awaits_reply) return "The adversary is thinking…";
  if (hint || rows.length > 0) return null;
  if (notice) return notice;
  if (is_retry) return "The same secret again. Your record keeps retries separate.";
  return draft.pegs.includes(null) ? "Tap or type a guess." : "Now press Guess.";
}
